"""Reading JSON Lines: msgspec turns each line into a record, and the records reader does the rest."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np
import pyarrow as pa

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_schemas.request import decode_json, has_repeated_names, is_too_deep
from riskqueue_scoring.columns import TOO_MANY_COLUMNS, ColumnSpec, Match, match_columns
from riskqueue_scoring.readers.chunks import Chunk, ChunkSize, Table
from riskqueue_scoring.readers.layouts import JsonLayout, layout_for
from riskqueue_scoring.readers.lines import split_lines
from riskqueue_scoring.readers.records import TWICE, Record, Records, lacking_reason, named_keys
from riskqueue_scoring.readers.text import decode
from riskqueue_scoring.readers.unsupported import unsupported
from riskqueue_scoring.rows import Fault, Rows

FHIR_FIELD = "resourceType"
_NOT_A_RECORD = f"not a record: expected one JSON object, nested at most {limits.NESTING} levels deep"
_STRING = rb'"(?:[^"\\]++|\\.?)*+"?'
_TOKEN = re.compile(rb"(%s|[{}])\s*+(:?)" % _STRING)
# Python writes these words, though JSON has none of them.
_UP_TO_CONSTANT = re.compile(rb'((?:[^"NI-]++|%s|(?!NaN|-?Infinity).)*+)(NaN|-?Infinity|\Z)' % _STRING)
_CONSTANTS = {b"NaN": b"null", b"Infinity": b'"Infinity"', b"-Infinity": b'"-Infinity"', b"": b""}


def json_table(split: Callable[[ChunkSize], Iterator[Chunk]], spec: ColumnSpec, size: ChunkSize) -> Table:
    """Open JSON Lines as a table. Each call of `split` goes through the text from its start."""
    names = _field_names(split(ChunkSize(limits.RECORDS_PER_REQUEST // 4, limits.MIB)), spec)
    if not names:
        raise InputError("The JSON holds no records. Write one object on each line, or one array of objects.")
    keys = set(map(spec.names.key, names))
    # The Client sends many records as a file that allows any rejects. It must end as a request would.
    as_records = spec.options.max_rejected == 1 and FHIR_FIELD not in names
    needed = (column for name, column in spec.sources.items() if name in spec.required or column != name)
    asked = filter(None, [*needed, spec.options.id_column, *(spec.options.keep or ())])
    assumed = [name for name in asked if as_records and spec.names.key(name) not in keys]
    try:
        match = match_columns(names + assumed, spec, has_header=False)
    except InputError:
        if FHIR_FIELD in names:
            raise unsupported("FHIR resources") from None
        raise
    return Table(
        match, layout_for(match, partial(_layout, keys)), split(size.for_width(len(match.positions)))
    )


def read_json(chunk: Chunk, layouts: Sequence[JsonLayout]) -> list[Rows]:
    """Parse a chunk once, and give its rows as each layout sees them."""
    parsed = parse_lines(bytes(chunk.data))
    return [_rows(parsed, layout) for layout in layouts]


def _layout(keys: set[str], match: Match) -> JsonLayout:
    """`keys` has the names that some record has."""
    spec, fields = match.spec, tuple(match.positions)
    lacking = tuple(field for field, key in named_keys(spec).items() if key not in keys)
    features = tuple(field for field in fields if field not in spec.kept_keys)
    return JsonLayout(
        replace(spec, features=features) if spec.others else spec, fields, match.id_column, lacking
    )


def _rows(parsed: list[Record | None], layout: JsonLayout) -> Rows:
    spec = layout.spec
    records = Records([record or {} for record in parsed], spec)
    if len(records.spellings) > limits.COLUMNS:
        raise InputError(TOO_MANY_COLUMNS)
    id_key = None if layout.id_column is None else spec.names.key(layout.id_column)
    if records.id_key not in (None, *spec.id_keys[spec.id_keys.index(id_key) if id_key else 0 :]):
        raise InputError("Later records have an id field that the first ones lack. Choose one with --id.")
    rows = records.rows(None if id_key is None else records.values(id_key))
    rows.columns = {
        field: rows.columns.get(field, pa.nulls(rows.count, pa.string())) for field in layout.fields
    }
    rows.faults[:0] = [
        Fault(np.arange(rows.count), field, lacking_reason(field, spec)) for field in layout.lacking
    ]
    if None in parsed:
        rows.faults.insert(
            0, Fault(np.flatnonzero([record is None for record in parsed]), None, _NOT_A_RECORD)
        )
    return rows


def parse_lines(data: bytes) -> list[Record | None]:
    """Return each line's record, or None where a line is not one."""
    found = split_lines(data, None)
    lines = found.select(np.arange(len(found.starts))).to_pylist()
    with suppress(ValueError, RecursionError):
        records = list(map(decode_json, lines))
        if set(map(type, records)) == {dict}:
            is_flat = b"[" not in data and data.count(b":") == sum(map(len, records))
            if is_flat or not (
                has_repeated_names(data, records) or any(map(_is_deep, lines, records, strict=True))
            ):
                return records
    return list(map(_parse_line, lines))


def without_constants(text: bytes) -> bytes:
    """Write NaN as null, and Infinity as text."""
    if b"NaN" not in text and b"Infinity" not in text:
        return text
    return b"".join(before + _CONSTANTS[word] for before, word in _UP_TO_CONSTANT.findall(text))


def _parse_line(line: bytes) -> Record | None:
    line = without_constants(decode(line).encode().rstrip().removesuffix(b","))
    try:
        record = decode_json(line)
    except ValueError, RecursionError:
        return None
    if not isinstance(record, dict) or _is_deep(line, record):
        return None
    if has_repeated_names(line, record):
        record |= {name: TWICE for name, count in Counter(_names(line)).items() if count > 1}
    return record


def _is_deep(line: bytes, record: Record) -> bool:
    return line.count(b"[") + line.count(b"{") > limits.NESTING and is_too_deep(record)


def _names(line: bytes) -> Iterator[str]:
    """Yield the names of a valid record's own fields, with any repeats."""
    depth = 0
    for token, colon in _TOKEN.findall(line):
        depth += (token == b"{") - (token == b"}")
        if colon and depth == 1:
            yield decode_json(token)


def _field_names(chunks: Iterator[Chunk], spec: ColumnSpec) -> list[str]:
    """Collect the names in a request's worth of records, and read on while a needed one has not shown."""
    names: dict[str, None] = {}
    count, specs = 0, spec.members or [spec]
    for chunk in chunks:
        names |= dict.fromkeys(chain.from_iterable(filter(None, parse_lines(bytes(chunk.data)))))
        count += chunk.rows
        if len(names) > limits.COLUMNS:
            raise InputError(TOO_MANY_COLUMNS)
        if count >= limits.RECORDS_PER_REQUEST and all(_has_all(names, own) for own in specs):
            break
    return list(names)


def _has_all(names: Iterable[str], spec: ColumnSpec) -> bool:
    keys = set(map(spec.names.key, names))
    needed = (spec.keys | spec.kept_keys).values()
    return not spec.others and keys.issuperset(needed) and not keys.isdisjoint(spec.id_keys)
