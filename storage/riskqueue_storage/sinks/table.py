"""Defines a sink's table, checks one that exists, and fits batches of results to it."""

from collections.abc import Mapping

import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa
from sqlalchemy.engine.interfaces import ReflectedColumn

from riskqueue_storage.sinks.backend import Backend
from riskqueue_storage.sinks.errors import SinkRefused
from riskqueue_storage.sinks.names import OWNER, Kind, columns_for, split_table

_FILLS_ITSELF = ("nullable", "default", "autoincrement", "identity", "computed", "primary_key")


def define(name: str, columns: Mapping[str, Kind], backend: Backend) -> sa.Table:
    """Return the table that is created where there is none."""
    return _table(
        name, [sa.Column(column, backend.types[kind], quote=True) for column, kind in columns.items()]
    )


def reflect(name: str, columns: Mapping[str, Kind], backend: Backend) -> sa.Table:
    """Return the columns to fill as the database has them, or raise `SinkRefused`, naming each misfit."""
    used, others = _find(name, columns, backend)
    faults = [
        f"{key} has a type that would change its values (make it {_type_name(columns[key], backend)})"
        for key, column in used.c.items()
        if not backend.fits(columns[key], column.type)
    ]
    faults += [
        f"{column['name']} is NOT NULL and riskqueue has no value for it (allow NULL, or give it a default)"
        for column in others
        if not any(map(column.get, _FILLS_ITSELF))
    ]
    _refuse(name, faults)
    backend.check(used)
    return used


def reflect_keys(name: str, backend: Backend) -> sa.Table:
    """Return only the columns by which rows are removed, so that no other misfit can hold up an erasure."""
    columns = {key: columns_for(())[key] for key in (OWNER, "job_id", "row_no", "record_id")}
    return _find(name, columns, backend)[0]


def _find(name: str, columns: Mapping[str, Kind], backend: Backend) -> tuple[sa.Table, list[ReflectedColumn]]:
    """Return a table of the given columns, found in any letter case, and the columns that are left."""
    schema, bare_name = split_table(name)
    existing = {
        found["name"]: found for found in sa.inspect(backend.connection).get_columns(bare_name, schema)
    }
    in_any_case = {column.lower(): column for column in existing}
    used, faults = [], []
    for key, kind in columns.items():
        if found := existing.pop(key if key in existing else in_any_case.get(key.lower(), key), None):
            used.append(
                sa.Column(found["name"], found["type"], key=key, nullable=found["nullable"], quote=True)
            )
        else:
            faults.append(f"{key} is missing (add it as {_type_name(kind, backend)})")
    if not used:
        faults = ["it has none of riskqueue's columns (name a table that does not exist yet)"]
    _refuse(name, faults)
    return _table(name, used), list(existing.values())


def _type_name(kind: Kind, backend: Backend) -> str:
    return backend.types[kind].compile(backend.connection.dialect).partition(" COLLATE")[0]


def _refuse(name: str, faults: list[str]) -> None:
    if faults:
        raise SinkRefused(f"The table {name} does not fit: {'; '.join(faults)}.")


def _table(name: str, columns: list[sa.Column[object]]) -> sa.Table:
    schema, bare_name = split_table(name)
    return sa.Table(bare_name, sa.MetaData(), *columns, schema=schema, quote=True, quote_schema=True)


def fit(
    cells: Mapping[str, pa.Array], columns: Mapping[str, Kind], table: sa.Table, backend: Backend
) -> pa.RecordBatch:
    """Return the cells in the table's order and types, or raise `SinkRefused` if a column cannot hold one."""
    arrays = []
    for column in table.c:
        where = f"The column {column.name} of {table.fullname}"
        try:
            array = cells[column.key].cast(backend.arrow_type(columns[column.key], column.type))
        except pa.ArrowInvalid:
            raise SinkRefused(f"{where} is too small for a value. Widen it.") from None
        # Databases drop trailing spaces that do not fit, even where they refuse other text.
        length = getattr(column.type, "length", None) if array.type == pa.string() else None
        if length and (pc.max(pc.utf8_length(array)).as_py() or 0) > length:
            raise SinkRefused(f"{where} holds {length} characters, and a value has more. Widen it.")
        if array.null_count and not column.nullable:
            raise SinkRefused(f"{where} is NOT NULL, and a row has no value for it. Allow NULL.")
        arrays.append(array)
    return pa.record_batch(arrays, names=table.c.keys())
