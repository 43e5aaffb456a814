"""Encoding dicts and DataFrames as JSON records, and large DataFrames as Parquet."""

import io
import math
from collections.abc import Callable, Iterable, Mapping, Sized
from itertools import starmap
from typing import Any, TypeGuard

import msgspec

from riskqueue_schemas.errors import InputError

Records = Iterable[Mapping[str, Any]]
_JSON_SAFE = {int, str}


def _to_builtin(value: Any) -> Any:
    """Convert a NumPy or pandas scalar, without importing either."""
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "isoformat"):
        return value.isoformat()
    if hasattr(value, "tolist"):
        plain = value.tolist()
        # NumPy gives a time in nanoseconds as a whole number, which could pass for a measurement.
        return (
            str(value) if type(plain) is int and type(value).__name__.startswith(("date", "time")) else plain
        )
    raise InputError(f"A value of type {type(value).__name__} cannot be sent as JSON.")


_encoder = msgspec.json.Encoder(enc_hook=_to_builtin, order="sorted")
encode = _encoder.encode
encode_lines = _encoder.encode_lines


def as_rows(records: Any, id_column: str | None) -> list[Any]:
    """List the records of a DataFrame, of one mapping, or of many, each ready to encode as an object."""
    if is_frame(records):
        return _frame_records(records, id_column)
    rows = [records] if isinstance(records, Mapping) else list(records)
    if not all(isinstance(row, Mapping) for row in rows):
        raise InputError("Give records as dicts or a DataFrame. For a file, use submit_file.")
    return [
        {
            str(name): value if type(value) in _JSON_SAFE else _normalize_float(name, value, id_column)
            for name, value in row.items()
        }
        for row in rows
    ]


def is_frame(records: Any) -> TypeGuard[Sized]:
    return hasattr(records, "columns") and hasattr(records, "to_dict")


def as_parquet(frame: Any, id_column: str | None) -> bytes | None:
    """Write a DataFrame as Parquet that reads as its records would, and far sooner.

    Returns None if pyarrow is not installed, or a column mixes types.
    """
    try:
        import pyarrow as pa
        from pyarrow import parquet
    except ImportError:
        return None
    columns = {}
    try:
        for name, column in _columns(frame).items():
            if column.dtype.kind in "iub" or column.dtype.name in ("str", "string"):
                columns[name] = pa.array(column)
            elif column.dtype.kind == "f" and not _may_be_id(name, id_column):
                columns[name] = pa.array(column).cast(pa.float64())
            else:
                cells = msgspec.json.decode(encode(_cells(name, column, id_column)))
                if set(map(type, cells)) - {type(None)} not in (set(), {str}, {int}, {bool}):
                    return None
                columns[name] = pa.array(cells)
    except pa.ArrowException, OverflowError, TypeError:
        return None
    sink = io.BytesIO()
    # In one piece, so that equal frames give equal bytes, which a key asks for.
    parquet.write_table(pa.table(columns).combine_chunks(), sink, compression="zstd", store_schema=False)
    return sink.getvalue()


def _frame_records(frame: Any, id_column: str | None) -> list[Any]:
    columns = {name: _cells(name, column, id_column) for name, column in _columns(frame).items()}
    return list(starmap(_row_type(list(columns)), zip(*columns.values(), strict=True)))


def _columns(frame: Any) -> dict[str, Any]:
    index_names = set(frame.index.names)
    if index_names != {None} and index_names.isdisjoint(frame.columns):
        frame = frame.reset_index()
    columns = {str(name): column for name, column in frame.items()}
    if len(columns) < len(frame.columns):
        raise InputError("The DataFrame has two columns with one name. Keep one of them.")
    return columns


def _cells(name: str, column: Any, id_column: str | None) -> list[Any]:
    cells = column.tolist()
    if set(map(type, cells)) <= _JSON_SAFE:
        return cells
    return [_normalize_float(name, value, id_column) for value in cells]


def _may_be_id(name: str, id_column: str | None) -> bool:
    return name == id_column or str(name).lower().endswith(("id", "mrn"))


def _row_type(names: list[str]) -> Callable[..., Any]:
    """Return what makes a record from a row's values. A Struct is built and encoded four times as fast as a dict."""
    fields = {f"column_{index}": name for index, name in enumerate(names)}
    try:
        return msgspec.defstruct("Row", fields, rename=fields, gc=False)
    except ValueError:  # It takes no name that JSON must escape.
        return lambda *values: dict(zip(names, values, strict=True))


def _normalize_float(name: str, value: Any, id_column: str | None) -> Any:
    if not (isinstance(value, float) or type(value).__name__.startswith("float")):
        return value
    if math.isinf(value):
        return str(value)  # JSON would make it null, and so a value to impute. NaN does mean missing.
    if not float(value).is_integer():
        return float(value)
    # One gap makes pandas hold whole ids as floats.
    if abs(value) >= 2**53 and _may_be_id(name, id_column):
        raise InputError(f"{name} holds a float too large to be an exact id. Read that column as text.")
    return int(value) if abs(value) < 2**53 else float(value)
