"""The ways in: plan a large source as pieces for the workers, or read a whole one here."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pyarrow as pa

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.inbox import Inbox, Stamp
from riskqueue_worker.reading.columns import Wanted
from riskqueue_worker.reading.cuts import Size, Source
from riskqueue_worker.reading.formats import file_source, text_source
from riskqueue_worker.reading.pieces import CHANGED, Piece, checksum, read_cut
from riskqueue_worker.reading.rows import ID_FIELD, Rows, concatenate

_SIZE = Size()


@dataclass(frozen=True)
class Plan:
    id_column: str | None
    # Optional features that have no column.
    absent: tuple[str, ...]
    # Found as they are asked for. The source stays open until the last.
    pieces: Iterator[Piece]


def plan_file(inbox: Inbox, name: str, wanted: Wanted, spool: str, size: Size = _SIZE) -> Plan:
    """`spool` is the inbox folder for pieces that are no byte range of the file."""
    stamp = inbox.stamp(name)
    return _plan(_unchanged_source(inbox, name, stamp, wanted, size), inbox, spool, name, stamp.size)


def plan_query(url: str, query: str, wanted: Wanted, inbox: Inbox, spool: str, size: Size = _SIZE) -> Plan:
    from riskqueue_worker.reading.query import query_source

    return _plan(query_source(url, query, wanted, size), inbox, spool)


def read_table(path: Path, wanted: Wanted, size: Size = _SIZE) -> Rows:
    """A whole local file of any format."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    with file_source(pa.BufferReader(data), wanted, size) as source:
        return _read_all(source, wanted)


def read_text(text: str, wanted: Wanted) -> Rows:
    """The `csv` of a request."""
    read = BytesIO(text.encode(errors="replace")).read
    return _read_all(text_source(read, wanted, _SIZE, in_place=False), wanted)


@contextmanager
def _unchanged_source(inbox: Inbox, name: str, stamp: Stamp, wanted: Wanted, size: Size) -> Iterator[Source]:
    with inbox.open(name) as file, file_source(file, wanted, size) as source:
        yield source
    try:
        if inbox.stamp(name) == stamp:
            return
    except InputError:
        pass
    raise InputError(CHANGED)


def _plan(
    opening: AbstractContextManager[Source], inbox: Inbox, spool: str, name: str = "", file_size: int = 0
) -> Plan:
    opened = ExitStack()
    source = opened.enter_context(opening)

    def pieces() -> Iterator[Piece]:
        first_row = 1
        with opened:
            for cut in source.cuts:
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


def _read_all(source: Source, wanted: Wanted) -> Rows:
    parts, first_row = [], 1
    for cut in source.cuts:
        parts.append(read_cut(cut, source.layout, first_row))
        first_row += cut.rows
    if not parts:
        nothing = pa.array([], pa.string())
        ids = None if source.match.id_column is None else nothing
        return Rows(0, dict.fromkeys(source.match.positions, nothing), ids)
    rows = concatenate(parts)
    # A nested value in a column that nobody asked for by name only leaves its cell empty.
    rows.faults = [fault for fault in rows.faults if fault.field in (None, ID_FIELD, *wanted.sources)]
    return rows
