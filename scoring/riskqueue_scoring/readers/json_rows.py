"""Reading one cut of JSON Lines. Every value is kept as the text that was written."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas import limits
from riskqueue_scoring.readers.chunks import Chunk
from riskqueue_scoring.readers.layouts import JsonLayout
from riskqueue_scoring.readers.lines import QUOTE, split_lines
from riskqueue_scoring.readers.records import SAME_NAME, TWICE, Record, group_spellings, to_cells, values_of
from riskqueue_scoring.readers.text import decode, decode_cells
from riskqueue_scoring.rows import (
    ID_FIELD,
    Bytes,
    Fault,
    Mask,
    Positions,
    Rows,
    concatenate,
    mask,
    spans,
    spread,
    text_bytes,
)

_STRING = r'"[^"\\\x00-\x1f]*"'
_NUMBER = r"-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?"
_PAIR = rf"[ \t]*{_STRING}[ \t]*:[ \t]*({_STRING}|{_NUMBER}|true|false|null|NaN)[ \t]*"
# An object with no nesting and no escapes can be taken apart without a parser.
_FLAT = rf"^[ \t]*\{{{_PAIR}(,{_PAIR})*\}}[ \t]*[\r\n]?$"
_NOT_AN_OBJECT = f"not a record: expected one JSON object, nested at most {limits.NESTING} levels deep"


def read_json(cut: Chunk, layout: JsonLayout) -> Rows:
    lines = split_lines(bytes(cut.data), None)
    texts = lines.select(np.arange(len(lines.starts)))
    flat = mask(pc.match_substring_regex(texts, _FLAT))
    if flat.all():
        return _read_flat(texts, layout)
    parts = [_read_flat(texts.filter(flat), layout), _read_parsed(texts.filter(~flat).to_pylist(), layout)]
    return spread(concatenate(parts), np.append(np.flatnonzero(flat), np.flatnonzero(~flat)), len(flat))


def parse_record(line: bytes) -> Record | None:
    try:
        record = _decode(decode(line.rstrip().removesuffix(b",")))
    except (ValueError, RecursionError):
        return None
    if not isinstance(record, dict):
        return None
    return None if line.count(b"[") + line.count(b"{") > limits.NESTING and _is_too_deep(record) else record


def outside_strings(text: Bytes, marked: Mask) -> Positions:
    """Where marked bytes stand outside the strings of JSON text that has no escaped quotes."""
    places = np.flatnonzero(marked | (text == QUOTE))
    quotes = text[places] == QUOTE
    return places[~(np.logical_xor.accumulate(quotes) | quotes)]


def _record(pairs: list[tuple[str, Any]]) -> Record:
    record = dict(pairs)
    if len(record) < len(pairs):
        record |= {name: TWICE for name, count in Counter(name for name, _ in pairs).items() if count > 1}
    return record


_decode = json.JSONDecoder(
    object_pairs_hook=_record,
    parse_float=str,
    parse_int=str,
    parse_constant=lambda word: None if word == "NaN" else word,
).decode


def _is_too_deep(record: Record) -> bool:
    level: list[Any] = [record]
    for _ in range(limits.NESTING):
        children = (child for node in level for child in (node.values() if isinstance(node, dict) else node))
        level = [child for child in children if isinstance(child, dict | list)]
    return bool(level)


def _read_parsed(lines: Iterable[bytes], layout: JsonLayout) -> Rows:
    parsed = [parse_record(line) for line in lines]
    records = [record or {} for record in parsed]
    rows = Rows(len(records), {})
    if None in parsed:
        rows.faults.append(Fault(np.flatnonzero([record is None for record in parsed]), None, _NOT_AN_OBJECT))
    spellings = group_spellings(set().union(*records), layout.names)

    def column(key: str, field: str) -> pa.Array:
        return to_cells(values_of(records, spellings.get(key, [])), field, rows, text=True)

    rows.ids = None if layout.id_key is None else column(layout.id_key, ID_FIELD)
    rows.columns = {field: column(key, field) for field, key in layout.keys.items()}
    return rows


def _read_flat(lines: pa.Array, layout: JsonLayout) -> Rows:
    text = text_bytes(lines)
    # Each name follows a { or a comma, and each value a colon. A } is the last of its line.
    marks = outside_strings(
        text, (text == ord(",")) | (text == ord(":")) | (text == ord("{")) | (text == ord("}"))
    )
    tokens = spans(text, np.append(marks, len(text)))
    kinds = text[marks]
    values = np.flatnonzero(kinds == ord(":"))
    row_of = np.cumsum(kinds[values - 1] == ord("{"), dtype=np.int32) - 1
    names = tokens.take(values - 1).dictionary_encode()
    keys = [layout.names.key(decode(token.split(b'"')[1])) for token in names.dictionary.to_pylist()]
    numbering = {key: number for number, key in enumerate({*layout.keys.values(), layout.id_key})}
    numbers = np.array([numbering.get(key, len(numbering)) for key in keys], np.uint16)[
        names.indices.to_numpy()
    ]
    order = np.argsort(numbers, kind="stable")
    bounds = np.searchsorted(numbers[order], np.arange(len(numbering) + 1))
    rows = Rows(len(lines), {})

    def column(key: str, field: str) -> pa.Array:
        pairs = order[bounds[numbering[key]] : bounds[numbering[key] + 1]]
        owners = row_of[pairs]
        chosen = np.full(rows.count, -1)
        chosen[owners] = values[pairs]
        if len(twice := np.unique(owners[1:][owners[1:] == owners[:-1]])):
            rows.faults.append(Fault(twice, field, SAME_NAME))
            chosen[twice] = -1
        return _unquoted(decode_cells(tokens.take(pa.array(chosen, mask=chosen < 0))))

    rows.ids = None if layout.id_key is None else column(layout.id_key, ID_FIELD)
    rows.columns = {field: column(key, field) for field, key in layout.keys.items()}
    return rows


def _unquoted(tokens: pa.Array) -> pa.Array:
    cells = pc.ascii_trim(tokens, ": \t")
    text = text_bytes(cells)
    if (text | 0x20 == ord("n")).any():
        cells = pc.if_else(pc.is_in(cells, pa.array(["null", "NaN"])), None, cells)
    return pc.ascii_trim(cells, '"') if (text == QUOTE).any() else cells
