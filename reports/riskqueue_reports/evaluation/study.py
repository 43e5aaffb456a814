"""What to evaluate, and where its outcomes come from."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import Options
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.read import read_all
from riskqueue_storage.sources.query import open_query
from riskqueue_training import table


@dataclass(frozen=True, kw_only=True)
class Study:
    # A job's id or key, or else a schedule with an as_of from `start` to `end`.
    job: str | None = None
    schedule: str | None = None
    start: datetime | None = None
    end: datetime | None = None
    # A file, or a source's URL and a query.
    outcomes: Path | tuple[str, str]
    options: Options
    # The column of outcomes or, with `within`, of the events' dates.
    column: str
    within: timedelta | None = None
    positive: Sequence[str] = ()
    by: Sequence[str] = ()


def read_outcome_table(
    study: Study, columns: Sequence[str], job_id: str | None, trained_id: str | None
) -> table.Table:
    """Read the outcomes, and `columns` beside them. `job_id` is the id column that the job was told to use."""
    try:
        found = _read(study, (study.column, *columns), job_id or trained_id)
    except InputError as error:
        if any(column in str(error) for column in columns):
            raise InputError(
                f"{error} --by takes a column of the outcomes, or one that was scored with --keep."
            ) from None
        raise
    if found.rows.faults:
        unreadable = sum(len(fault.rows) for fault in found.rows.faults)
        raise InputError(
            f"{unreadable:,} rows of {found.name} cannot be read: {found.rows.faults[0].reason}."
        )
    # Visits and patients are both often numbered from 1, so a join by another id would find false matches.
    key = ColumnSpec((), frozenset(), None, study.options).names.key
    if (
        job_id
        and not study.options.id_column
        and key(found.id_column or "") not in (key(job_id), key("record_id"))
    ):
        raise InputError(
            f"The job took its ids from {job_id}, and {found.name} has no such column. Name it with --id."
        )
    return found


def _read(study: Study, columns: tuple[str, ...], likely_id: str | None) -> table.Table:
    if isinstance(study.outcomes, Path):
        return table.read(study.outcomes, study.options, columns, likely_id)
    spec = ColumnSpec(columns, frozenset(columns), likely_id, study.options)
    with open_query(*study.outcomes, spec, ChunkSize()) as source:
        return table.Table("the query's result", read_all(source, spec), source.match.id_column)
