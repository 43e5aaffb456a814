"""Reading tables and scoring them with no worker and no network."""

import io
from types import SimpleNamespace

import msgspec
import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

from riskqueue_schemas.features import Feature
from riskqueue_schemas.request import Options
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.formats import open_table
from riskqueue_scoring.readers.layouts import Layout
from riskqueue_scoring.readers.read import read_chunk
from riskqueue_scoring.score import score_rows
from riskqueue_scoring.validate import check

AGE = Feature(name="age", kind="number", minimum=0, maximum=120)
SEX = Feature(name="sex", kind="category", values=("0", "1"), required=False)
FEATURES = (AGE, SEX)
CLEAN = "id,age,sex\n007,60,1\nNA,2.5,0\n"
EXPECTED = [("007", [60, 1]), ("NA", [2.5, 0])]
LINES = '{"id":"007","age":60,"sex":true}\n{"sex":0,"id":"N\\u0041","age":2.5}'
SMALL = ChunkSize(2, 64)


def spec_of(features=FEATURES, trained_id=None, **options):
    required = frozenset(feature.name for feature in features if feature.required)
    names = tuple(feature.name for feature in features)
    return ColumnSpec(names, required, trained_id, Options(model="m", **options))


def model_of(features=FEATURES, trained_id=None):
    """A stand-in for a network, whose probability moves with every value."""
    manifest = SimpleNamespace(
        id_column=trained_id, threshold=0.5, tiers=[], preprocessing=SimpleNamespace(features=features)
    )
    return SimpleNamespace(
        features=features, manifest=manifest, predict=lambda values: np.cos(np.nansum(values, axis=0)) ** 2
    )


def outcome(rows, features=FEATURES):
    """Each row's id, and its values unless it is rejected."""
    checked = check(rows, features)
    values = [[None if cell != cell else cell for cell in row] for row in checked.values.T.tolist()]
    found = zip(checked.ids.to_pylist(), values, checked.accepted, strict=True)
    return [(record_id, row if accepted else None) for record_id, row, accepted in found]


def chunks_of(data, spec, size=SMALL):
    """The rows of each chunk, which is read by its byte range where it has one, as a worker does."""
    data, parts = data.encode() if isinstance(data, str) else data, []
    with open_table(pa.BufferReader(data), spec, size) as table:
        first_row, layout = 1, msgspec.json.decode(msgspec.json.encode(table.layout), type=Layout)
        for chunk in table.chunks:
            if chunk.offset is not None:
                chunk = chunk._replace(data=memoryview(data)[chunk.offset :][: len(chunk.data)])
            parts.append(read_chunk(chunk, layout, first_row))
            first_row += chunk.rows
    return parts


def read(data, features=FEATURES, size=SMALL, **options):
    parts = chunks_of(data, spec_of(features, **options), size)
    return [row for rows in parts for row in outcome(rows, features)]


def stored(parts, model):
    """What a job would store of each row, without the columns that are NULL."""
    found, start = {}, 0
    for rows in parts:
        scored = score_rows(model, rows)
        for result in (scored.scores, scored.rejects):
            for position, row in zip(result.positions, pa.table(result.columns).to_pylist(), strict=True):
                found[start + position] = {name: cell for name, cell in row.items() if cell is not None}
        start += rows.count
    return [found[position] for position in range(start)]


def parquet(columns):
    file = io.BytesIO()
    pq.write_table(pa.table(columns), file)
    return file.getvalue()


def workbook(sheets, formats=()):
    """`formats` are number formats, by cell, for the last sheet."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cell in formats:
        sheet[cell].number_format = formats[cell]
    book.save(file)
    return file.getvalue()
