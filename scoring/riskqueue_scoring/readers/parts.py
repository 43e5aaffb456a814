"""Reading a folder of part files, as Spark, Hive and Dask write them, as one table."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import PurePosixPath

import msgspec
import pyarrow as pa

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.readers.chunks import Chunk, ChunkSize, Table, reader
from riskqueue_scoring.readers.formats import open_table, readable, text_table, unpacked, utf8_blocks
from riskqueue_scoring.readers.layouts import CsvLayout, Layout, own_layouts

OpenFile = Callable[[str], pa.NativeFile]

# Such a folder also holds the files of earlier versions, whose rows would be scored again.
_VERSIONED = {"_delta_log": "Delta Lake", ".hoodie": "Hudi", "metadata": "Iceberg"}
_JSON_LINES = {".json", ".jsonl", ".ndjson"}


def part_names(names: Iterable[str]) -> list[str]:
    """Pick the data files among the names of all files under a folder, relative to it, and order them."""
    paths = list(map(PurePosixPath, names))
    folders = {folder for path in paths for folder in path.parts[:-1]}
    if "_temporary" in folders:
        raise InputError(
            "The folder is still being written: it holds _temporary. Try again once it is complete."
        )
    if kind := next((kind for folder, kind in _VERSIONED.items() if folder in folders), None):
        raise InputError(f"The folder is a versioned table of {kind}. Export it as plain Parquet.")
    parts = [str(path) for path in paths if not any(name.startswith(("_", ".")) for name in path.parts)]
    if len(parts) > limits.PARTS:
        raise InputError(f"The folder has more than {limits.PARTS:,} files. Write fewer, larger ones.")
    return sorted(parts, key=lambda name: (re.sub(r"\d+", lambda digits: digits[0].zfill(20), name), name))


@contextmanager
def open_parts(
    names: Sequence[str], open_file: OpenFile, spec: ColumnSpec, size: ChunkSize
) -> Iterator[Table]:
    """Open the files that `part_names` gave as one table. None of its chunks has an offset."""
    _refuse_partition_columns(names, spec)
    with readable(), ExitStack() as stack:
        if names and all(_JSON_LINES.intersection(PurePosixPath(name).suffixes) for name in names):
            # A field that is null throughout one part is not in it, so the parts are read as one text.
            yield text_table(lambda: reader(_joined(names, open_file, spec)), spec, size, in_place=False)
            return
        tables = _tables(names, open_file, spec, size, stack)
        if (first := next(tables, None)) is None:
            raise InputError("There are no rows: the folder has no part files, or only empty ones.")

        def chunks() -> Iterator[Chunk]:
            table: Table | None = first
            while table is not None:
                for chunk in table.chunks:
                    if not _reads_alike(first.layout, table.layout):
                        raise InputError("The folder's files do not all have the same format and columns.")
                    yield chunk._replace(offset=None)
                table = next(tables, None)

        yield Table(first.match, first.layout, chunks())


def _tables(
    names: Sequence[str], open_file: OpenFile, spec: ColumnSpec, size: ChunkSize, stack: ExitStack
) -> Iterator[Table]:
    """Open each part that is not empty, and close it when the next is asked for."""
    for number, name in enumerate(names, 1):
        file = stack.enter_context(open_file(name))
        if unpacked(file).read(1):
            try:
                table = stack.enter_context(open_table(file, spec, size))
            except InputError as error:
                raise InputError(f"File {number} of the folder's {len(names)}: {error}") from None
            yield table
        stack.close()


def _joined(names: Sequence[str], open_file: OpenFile, spec: ColumnSpec) -> Iterator[bytes]:
    for name in names:
        with open_file(name) as file:
            blocks = utf8_blocks(lambda: unpacked(file), spec)
            yield next(blocks, b"").removeprefix(b"\xef\xbb\xbf")
            yield from blocks
        yield b"\n"


def _reads_alike(first: Layout, other: Layout) -> bool:
    ours, theirs = own_layouts(first), own_layouts(other)
    for signature, layout in theirs.items():
        model = ours.get(signature)
        # A part may have no number that shows its decimal mark.
        if (
            isinstance(layout, CsvLayout)
            and isinstance(model, CsvLayout)
            and None in (layout.decimal, model.decimal)
        ):
            theirs[signature] = msgspec.structs.replace(layout, decimal=model.decimal)
    return all(theirs.get(signature) == layout for signature, layout in ours.items())


def _refuse_partition_columns(names: Sequence[str], spec: ColumnSpec) -> None:
    needed = spec.known_keys.union(spec.kept_keys.values())
    for folder in {folder for name in names for folder in PurePosixPath(name).parts[:-1]}:
        column, is_partition, _ = folder.partition("=")
        if is_partition and spec.names.key(column) in needed:
            raise InputError(
                f"The column {column} is only in the names of subfolders. "
                "Write the table without partitioning it by that column."
            )
