"""The columns of a delivered table, and the names that a table and its kept columns may have."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from riskqueue_storage.sinks.errors import SinkRefused


class Kind(Enum):
    BIGINT = auto()
    INTEGER = auto()
    FLOAT = auto()
    TIME = auto()
    NAME = auto()  # Text that is short enough to index.
    TEXT = auto()


# Marks the rows that one riskqueue database wrote. No other row is ever changed.
OWNER = "installation_id"
# A new job only adds to the end of this index. One that began with record_id would be rewritten every night.
INDEXED = ("job_id", "record_id")
_RESULT_COLUMNS = {
    "job_id": Kind.BIGINT,
    "row_no": Kind.INTEGER,
    "record_id": Kind.NAME,
    "probability": Kind.FLOAT,
    "label": Kind.INTEGER,
    "threshold": Kind.FLOAT,
    "imputed": Kind.TEXT,
    "reasons": Kind.TEXT,
    "model": Kind.NAME,
    "model_version": Kind.INTEGER,
    "as_of": Kind.TIME,
    "scored_at": Kind.TIME,
    "tier": Kind.NAME,
    "schedule": Kind.NAME,
    OWNER: Kind.NAME,
}
# PostgreSQL silently shortens a longer name.
_MAX_NAME_BYTES = 63
_TABLE = re.compile(r"(?:(\w[\w $-]*(?<! ))\.)?(\w[\w $-]*(?<! ))")


def check_names(table: str, kept_names: Sequence[str] = ()) -> None:
    """Raise `SinkRefused` unless a table of this name can hold these kept columns, in any database."""
    split_table(table)
    columns_for(kept_names)


def split_table(table: str) -> tuple[str | None, str]:
    """Return the schema, if there is one, and the table's own name."""
    found = _TABLE.fullmatch(table)
    if not found or any(len(part.encode()) > _MAX_NAME_BYTES for part in found.groups("")):
        raise SinkRefused(
            f"{table[:200]!r} cannot name a table. Write TABLE or SCHEMA.TABLE with no quotes or brackets, "
            f"each in at most {_MAX_NAME_BYTES} letters, digits and underscores."
        )
    return found[1], found[2]


def columns_for(kept_names: Sequence[str]) -> dict[str, Kind]:
    """Return the columns that a delivery fills."""
    taken = set(_RESULT_COLUMNS)
    for name in kept_names:
        # SQLAlchemy misreads a name with such a quote in MariaDB's description of a table.
        is_plain = name.isprintable() and name == name.strip() and not {'"', "`"} & set(name)
        if not (is_plain and 0 < len(name.encode()) <= _MAX_NAME_BYTES):
            raise SinkRefused(
                f"The kept column {name[:200]!r} cannot be delivered: its name must have no quotes and at "
                f"most {_MAX_NAME_BYTES} bytes. Rename it in the input."
            )
        if name.lower() in taken:
            raise SinkRefused(
                f"The kept column {name} cannot be delivered: the table has another of that name. "
                "Rename it in the input."
            )
        taken.add(name.lower())
    return _RESULT_COLUMNS | dict.fromkeys(kept_names, Kind.TEXT)
