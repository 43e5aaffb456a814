"""Sharing a very large file out as shards: one to each process at a time, and all about as long."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

import sqlalchemy as sa

from riskqueue_storage import leases, shards
from riskqueue_worker.jobs.chunks import Piece
from riskqueue_worker.jobs.score import Chunk

# Every shard adds to the time of a patient's lookup, so none is made small.
FEWEST_ROWS = 750_000
# With wider rows, the workers and not the database are the cost.
_WIDEST_ROW_BYTES = 200


def shard_count(connection: sa.Connection, head: Sequence[Piece]) -> int:
    """Judged by a job's first pieces. Zero where it is better loaded into one table, by small chunks."""
    row_bytes = sum(piece.length for piece in head) / sum(piece.rows for piece in head)
    if connection.dialect.name != "postgresql" or row_bytes > _WIDEST_ROW_BYTES:
        return 0
    # A spooled piece is a file of its own, so a source of unknown length counts as short.
    rows, processes = head[0].file_size / row_bytes, max(1, leases.live_workers(connection))
    count = processes * ceil(rows / (processes * 2 * FEWEST_ROWS))
    return count if 1 < count <= min(rows / FEWEST_ROWS, shards.room(connection)) else 0


def as_shards(pieces: Iterable[Piece], count: int) -> Iterator[Chunk]:
    held: list[Piece] = []
    for piece in pieces:
        held.append(piece)
        first, following = (
            at * count // piece.file_size for at in (held[0].offset, piece.offset + piece.length)
        )
        if following > first:
            yield Chunk.of(held, is_shard=True)
            held = []
    if held:
        yield Chunk.of(held, is_shard=True)
