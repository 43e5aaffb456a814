"""The ways in: plan a large source as pieces for the workers, or read a whole one here."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.job_input import Stamp
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import ChunkSize, Table
from riskqueue_scoring.readers.formats import open_table
from riskqueue_storage.inbox import Inbox
from riskqueue_worker.jobs.chunks import CHANGED, Piece, checksum

_SIZE = ChunkSize()


@dataclass(frozen=True)
class Plan:
    id_column: str | None
    # Optional features that have no column.
    absent: tuple[str, ...]
    # Found as they are asked for. The source stays open until the last.
    pieces: Iterator[Piece]


def plan_file(inbox: Inbox, name: str, wanted: ColumnSpec, spool: str, size: ChunkSize = _SIZE) -> Plan:
    """`spool` is the inbox folder for pieces that are no byte range of the file."""
    stamp = inbox.stamp(name)
    return _plan(_unchanged_source(inbox, name, stamp, wanted, size), inbox, spool, name, stamp.size)


def plan_query(
    url: str, query: str, wanted: ColumnSpec, inbox: Inbox, spool: str, size: ChunkSize = _SIZE
) -> Plan:
    from riskqueue_storage.sources.query import open_query

    return _plan(open_query(url, query, wanted, size), inbox, spool)


@contextmanager
def _unchanged_source(
    inbox: Inbox, name: str, stamp: Stamp, wanted: ColumnSpec, size: ChunkSize
) -> Iterator[Table]:
    with inbox.open(name) as file, open_table(file, wanted, size) as source:
        yield source
    try:
        if inbox.stamp(name) == stamp:
            return
    except InputError:
        pass
    raise InputError(CHANGED)


def _plan(
    opening: AbstractContextManager[Table], inbox: Inbox, spool: str, name: str = "", file_size: int = 0
) -> Plan:
    opened = ExitStack()
    source = opened.enter_context(opening)

    def pieces() -> Iterator[Piece]:
        first_row = 1
        with opened:
            for cut in source.chunks:
                if first_row + cut.rows - 1 > limits.ROWS_PER_JOB:
                    raise InputError(
                        f"There are more than {limits.ROWS_PER_JOB:,} rows. Split them over jobs."
                    )
                digest = checksum(cut.data)
                # The checksum in the name keeps a stale planner from overwriting its successor's piece.
                holder = f"{spool}/{first_row}-{digest}" if cut.offset is None else name
                if cut.offset is None:
                    inbox.write(holder, cut.data)
                yield Piece(
                    first_row=first_row,
                    rows=cut.rows,
                    name=holder,
                    file_size=len(cut.data) if cut.offset is None else file_size,
                    offset=cut.offset or 0,
                    length=len(cut.data),
                    checksum=digest,
                    multiline=cut.multiline,
                    layout=source.layout,
                )
                first_row += cut.rows

    return Plan(source.match.id_column, source.match.absent, pieces())
