"""Reads a Parquet file as chunks."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from riskqueue_schemas import limits
from riskqueue_scoring.columns import ColumnSpec, match_columns
from riskqueue_scoring.readers.arrow import arrow_table
from riskqueue_scoring.readers.chunks import ChunkSize, Table


def parquet_table(file: pa.NativeFile, spec: ColumnSpec, size: ChunkSize) -> Table:
    parquet = pq.ParquetFile(
        file, buffer_size=limits.MIB // 4, pre_buffer=False, page_checksum_verification=True
    )
    names = parquet.schema_arrow.names
    # pandas stores an index that has no name under this one.
    match = match_columns(["" if name.startswith("__index_level_") else name for name in names], spec)

    def batches() -> Iterator[list[pa.Array]]:
        selected, rows = [names[position] for position in match.used], 0
        for batch in parquet.iter_batches(
            size.for_width(len(selected)).rows, columns=selected, use_threads=False
        ):
            rows += len(batch)
            yield [batch.column(name) for name in selected]
        if rows != parquet.metadata.num_rows:
            raise pa.ArrowInvalid("The footer counts other rows than the pages hold.")

    return arrow_table(match, batches())
