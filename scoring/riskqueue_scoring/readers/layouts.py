"""What a worker must know to read one chunk of a table. A layout holds no patient value."""

from collections.abc import Callable

import msgspec

from riskqueue_scoring.columns import ColumnSpec, Match


class CsvLayout(msgspec.Struct, frozen=True, tag="csv"):
    separator: str
    # The fields of a row. Those past the header's come from trailing separators and must be empty.
    width: int
    header_width: int
    positions: dict[str, int]
    id_position: int | None
    decimal: str | None
    # Whether spaces line the fields up, and so are no part of an id or a kept value.
    padded: bool
    # The header's line, which is skipped where it comes again. Empty if there is none.
    header: bytes
    # Whether the text was written here, from a workbook, and so has sound quotes.
    from_sheet: bool


class JsonLayout(msgspec.Struct, frozen=True, tag="json"):
    spec: ColumnSpec
    # Those that some record has.
    fields: tuple[str, ...]
    id_column: str | None
    # The id and kept columns that were asked for and that no record has, which rejects every row.
    lacking: tuple[str, ...] = ()


class ArrowLayout(msgspec.Struct, frozen=True, tag="arrow"):
    positions: dict[str, int]
    id_position: int | None


OwnLayout = CsvLayout | JsonLayout | ArrowLayout


class SharedLayout(msgspec.Struct, frozen=True, tag="shared"):
    """The layouts of several models for one table, by the signature of each model's spec."""

    layouts: dict[str, OwnLayout]


Layout = OwnLayout | SharedLayout


def layout_for(match: Match, make: Callable[[Match], OwnLayout]) -> Layout:
    """Make the layout of one model's match, or of each model in a combined one."""
    if not match.members:
        return make(match)
    return SharedLayout({signature: make(own) for signature, own in match.members.items()})


def own_layouts(layout: Layout) -> dict[str, OwnLayout]:
    return dict(layout.layouts) if isinstance(layout, SharedLayout) else {"": layout}
