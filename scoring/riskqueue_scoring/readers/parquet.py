"""Reads a Parquet file as chunks."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from riskqueue_schemas import limits
from riskqueue_scoring.columns import ColumnSpec, match_columns
from riskqueue_scoring.readers.arrow import Batch, arrow_table
from riskqueue_scoring.readers.chunks import ChunkSize, Table

_OPTIONS = {"buffer_size": limits.MIB // 4, "pre_buffer": False, "page_checksum_verification": True}
_MAX_BATCH_BYTES = 32 * limits.MIB
# For columns whose metadata does not tell how large a run of their values can be.
_CAUTIOUS_ROWS = 256
_PLAIN_TYPES = {pa.string_view(): pa.string(), pa.binary_view(): pa.binary()}


def parquet_table(file: pa.NativeFile, spec: ColumnSpec, size: ChunkSize) -> Table:
    parquet = pq.ParquetFile(file, **_OPTIONS)
    names = parquet.schema_arrow.names
    # pandas stores an index that has no name under this one.
    match = match_columns(["" if name.startswith("__index_level_") else name for name in names], spec)
    used = [names[index] for index in match.used]
    return arrow_table(match, _batches(file, parquet, used, size.for_width(len(used)).rows), size)


def _batches(
    file: pa.NativeFile, parquet: pq.ParquetFile, names: list[str], max_rows: int
) -> Iterator[Batch]:
    count = 0
    for group in range(parquet.num_row_groups):
        rows = min(max_rows, _safe_rows(file, parquet, names, group))
        for batch in parquet.iter_batches(rows, [group], names, use_threads=False):
            count += len(batch)
            yield [_unpacked(batch.column(name)) for name in names]
    if count != parquet.metadata.num_rows:
        raise pa.ArrowInvalid("The footer counts other rows than the pages hold.")


def _unpacked(cells: pa.Array) -> pa.Array:
    """Return cells in a form whose slices take only their own room."""
    if pa.types.is_dictionary(cells.type):
        return cells.dictionary_decode()
    return cells.cast(_PLAIN_TYPES[cells.type]) if cells.type in tuple(_PLAIN_TYPES) else cells


def _safe_rows(file: pa.NativeFile, parquet: pq.ParquetFile, names: list[str], group: int) -> int:
    """Return how many rows of a row group fit a batch. A text that is stored once can fill every row."""
    metadata, selected = parquet.metadata.row_group(group), set(names)
    row_bytes, cautious, texts, with_dictionary = 1, False, {}, []
    for index, column in enumerate(parquet.schema):
        if column.path not in selected:
            cautious |= column.path.partition(".")[0] in selected  # A part of a list or an object.
        elif column.physical_type == "BYTE_ARRAY":
            texts[column.path] = index
        else:
            row_bytes += max(8, column.length)
    # Reading a row raises if a column's metadata is damaged, where `metadata.column` would end the process.
    if texts and next(parquet.iter_batches(1, [group], list(texts), use_threads=False), None) is not None:
        for path, stored in zip(texts, map(metadata.column, texts.values()), strict=True):
            row_bytes += stored.total_uncompressed_size // max(metadata.num_rows, 1)
            cautious |= "DELTA_BYTE_ARRAY" in stored.encodings
            cautious |= stored.total_uncompressed_size > _MAX_BATCH_BYTES
            if any("DICTIONARY" in encoding for encoding in stored.encodings):
                with_dictionary.append(path)
    if with_dictionary:
        row_bytes += _longest_entries(file, parquet, with_dictionary, group)
    rows = max(1, _MAX_BATCH_BYTES // row_bytes)
    return min(rows, _CAUTIOUS_ROWS) if cautious else rows


def _longest_entries(file: pa.NativeFile, parquet: pq.ParquetFile, names: list[str], group: int) -> int:
    """Add up the longest entry of each column's dictionary. The first row brings the whole dictionary."""
    packed = pq.ParquetFile(file, metadata=parquet.metadata, read_dictionary=names, **_OPTIONS)
    first = next(packed.iter_batches(1, [group], names, use_threads=False), None)
    # A type such as JSON comes unpacked all the same.
    return sum(
        pc.max(pc.binary_length(cells.dictionary)).as_py() or 0
        if pa.types.is_dictionary(cells.type)
        else _MAX_BATCH_BYTES // _CAUTIOUS_ROWS
        for cells in (first.columns if first else ())
    )
