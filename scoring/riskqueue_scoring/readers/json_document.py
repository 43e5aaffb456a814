"""Turning a table that is one JSON object, as pandas and MLflow write it, into JSON Lines."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import decode_json, has_repeated_names
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import Read
from riskqueue_scoring.readers.json_lines import FHIR_FIELD, without_constants
from riskqueue_scoring.readers.text import is_utf8

_FIRST_LINE = re.compile(rb"\s*+([^\r\n]*+)")
_NEXT_RECORD = re.compile(rb"[\r\n][ \t]*+\{")
_WRAPPERS = ("dataframe_split", "inputs")


def document_as_lines(head: bytes, read: Read, spec: ColumnSpec) -> bytes | None:
    """Return a line for each row, or None if the text, which `read` continues, is JSON Lines already."""
    first = _FIRST_LINE.match(head)
    assert first
    is_unfinished = first[1].rstrip().endswith((b"[", b"{", b",")) and not first[1].rstrip().endswith(b"},")
    if not is_unfinished and _NEXT_RECORD.search(head, first.end()):
        return None
    text = head + read(limits.JSON_DOCUMENT_BYTES)
    if len(text) > limits.JSON_DOCUMENT_BYTES:
        raise _too_large()
    text = without_constants(text)
    try:
        document = decode_json(text.decode(errors="replace"))
        records = _records(document, spec)
        if records is None and b"\n" not in text.strip():
            return None
        if not is_utf8(memoryview(text)):
            raise InputError("The JSON is not in UTF-8. Name its encoding, as in --encoding cp1252.")
        if has_repeated_names(text, document):
            raise InputError("The JSON has two fields with one name in one object. Keep one of them.")
        lines, encoder = bytearray(), msgspec.json.Encoder()
        for record in [document] if records is None else records:
            lines += encoder.encode(record) + b"\n"
            # Each line repeats the names, which the object may have held only once.
            if len(lines) > 16 * limits.JSON_DOCUMENT_BYTES:
                raise _too_large()
    except ValueError, RecursionError:
        return None
    return bytes(lines)


def _records(document: dict[str, Any], spec: ColumnSpec) -> Iterable[Any] | None:
    """Return the rows of a table in any of the known shapes, or None if the object is itself a record."""
    values = list(document.values())
    known = [value for name, value in document.items() if spec.names.key(name) in spec.keys.values()]
    if FHIR_FIELD in document or any(not isinstance(value, dict | list) for value in known):
        return None
    for wrapper in _WRAPPERS:
        if isinstance(document.get(wrapper), dict):
            return _records(document[wrapper], spec)
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        return _named(document["columns"], document["data"])
    if values and all(isinstance(value, dict) for value in values):
        return _by_index(document) if known else values
    if known and all(isinstance(value, list) for value in values):
        if len(set(map(len, values))) > 1:
            raise InputError("The JSON's columns are lists of different lengths. Write null for each gap.")
        return _named(list(document), zip(*values, strict=True))
    tables = [value for value in values if isinstance(value, list) and value and isinstance(value[0], dict)]
    return tables[0] if len(tables) == 1 else None


def _named(columns: list[Any], rows: Iterable[Any]) -> Iterator[dict[str, Any] | None]:
    names = list(map(str, columns))
    if len(set(names)) < len(names):
        raise InputError("Two of the JSON's columns have the same name. Rename or remove one.")
    for row in rows:
        fits = isinstance(row, list | tuple) and len(row) == len(names)
        yield dict(zip(names, row, strict=True)) if fits else None


def _by_index(columns: dict[str, dict[str, Any]]) -> Iterable[dict[str, Any]]:
    records: dict[str, dict[str, Any]] = defaultdict(dict)
    for name, cells in columns.items():
        for index, value in cells.items():
            records[index][name] = value
    return records.values()


def _too_large() -> InputError:
    return InputError(
        f"JSON that is one object is read only up to {limits.JSON_DOCUMENT_BYTES // limits.MIB} MiB. Write one "
        'object on each line, as pandas does with to_json(orient="records", lines=True).'
    )
