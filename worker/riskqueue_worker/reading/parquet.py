"""Parquet files as sources."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from riskqueue_schemas import limits
from riskqueue_worker.reading.columns import Wanted, match_columns
from riskqueue_worker.reading.cuts import Size, Source
from riskqueue_worker.reading.typed import typed_source


def parquet_source(file: pa.NativeFile, wanted: Wanted, size: Size) -> Source:
    parquet = pq.ParquetFile(
        file, buffer_size=limits.MIB // 4, pre_buffer=False, page_checksum_verification=True
    )
    names = parquet.schema_arrow.names
    # pandas stores an index that has no name under this one.
    match = match_columns(["" if name.startswith("__index_level_") else name for name in names], wanted)

    def batches() -> Iterator[list[pa.Array]]:
        chosen, rows = [names[position] for position in match.used], 0
        for batch in parquet.iter_batches(
            size.for_width(len(chosen)).rows, columns=chosen, use_threads=False
        ):
            rows += len(batch)
            yield [batch.column(name) for name in chosen]
        if rows != parquet.metadata.num_rows:
            raise pa.ArrowInvalid("The footer counts other rows than the pages hold.")

    return typed_source(match, batches())
