"""What a worker must know to read one chunk of a table. A layout holds no patient value."""

import msgspec

from riskqueue_scoring.columns import ColumnSpec


class CsvLayout(msgspec.Struct, frozen=True, tag="csv"):
    separator: str
    # The fields of a row. Those past the header's come from trailing separators and must be empty.
    width: int
    header_width: int
    positions: dict[str, int]
    id_position: int | None
    decimal: str | None
    # Whether a space follows each separator, and so is no part of an id.
    padded: bool


class JsonLayout(msgspec.Struct, frozen=True, tag="json"):
    spec: ColumnSpec
    # Those that some record has.
    fields: tuple[str, ...]
    id_column: str | None


class ArrowLayout(msgspec.Struct, frozen=True, tag="arrow"):
    positions: dict[str, int]
    id_position: int | None


Layout = CsvLayout | JsonLayout | ArrowLayout
