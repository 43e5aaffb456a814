"""Options and output that commands share."""

import atexit
import sys
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache, partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rich.table import Table
    from rich.text import Text

    from riskqueue_schemas.request import Options
    from riskqueue_schemas.settings import Settings
    from riskqueue_storage.database import Database
    from riskqueue_worker.context import Context

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
JobName = Annotated[str, typer.Argument(metavar="JOB", help="A job's id or key.")]
Limit = Annotated[int, typer.Option(min=1, metavar="N", help="How many to show.")]
Reason = Annotated[str | None, typer.Option(metavar="TEXT", help="Why, for the record.")]

_reading = partial(typer.Option, rich_help_panel="Reading the table")
IdColumn = Annotated[
    str | None, _reading("--id", metavar="COL", help="The column that identifies a patient.")
]
Map = Annotated[
    list[str] | None, _reading("--map", metavar="FEATURE=COL", help="Read a feature from this column.")
]
Columns = Annotated[
    str | None, _reading("--columns", metavar="COL,COL", help="The column names of a file with no header.")
]
Sheet = Annotated[str | None, _reading("--sheet", metavar="NAME", help="The sheet of a workbook.")]
Encoding = Annotated[
    str | None, _reading("--encoding", metavar="NAME", help="The file's text encoding, such as cp1251.")
]

_PROSE = 24
_COLOURS = {
    "succeeded": "green",
    "ok": "green",
    "failed": "red",
    "held": "yellow",
    "cancelled": "yellow",
    "withdrawn": "yellow",
    "warning": "yellow",
}


def settings() -> Settings:
    from riskqueue_schemas.settings import load_settings

    return load_settings()


@cache
def context() -> Context:
    from riskqueue_worker.context import open_context

    opened = open_context(settings())
    atexit.register(opened.database.close)  # Or a copy of a SQLite file would lack what is still in its log.
    return opened


def database() -> Database:
    return context().database


def options(
    model: str,
    id_column: str | None = None,
    map: list[str] | None = None,
    columns: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    **others: Any,
) -> Options:
    import msgspec

    from riskqueue_schemas.request import Options

    pairs = [pair.partition("=") for pair in map or ()]
    renamed = {feature.strip(): column.strip() for feature, _, column in pairs}
    if not all(renamed.values()) or len(renamed) < len(pairs):
        raise typer.BadParameter("Write FEATURE=COLUMN, once for each feature.", param_hint="--map")
    names = [name.strip() for name in columns.split(",")] if columns else None
    given = {"model": model, "id_column": id_column, "map": renamed or None, "columns": names, "sheet": sheet}
    given["encoding"] = encoding
    try:
        return msgspec.convert(given | others, Options)
    except msgspec.ValidationError as error:
        if "$.model" in str(error):
            raise typer.BadParameter("Name a model as NAME or NAME@VERSION, such as heart@2.") from None
        raise typer.BadParameter(str(error)) from None


def share(text: str, option: str | None = None) -> float:
    try:
        value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        raise typer.BadParameter("Write a share such as 0.25 or 25%.", param_hint=option)
    return value


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    import msgspec

    print(msgspec.json.format(msgspec.json.encode(value)).decode())


def print_table(rows: Sequence[Mapping[str, Any]], title: str = "") -> None:
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table(title=Text(title, "bold") if title else None, title_justify="left", box=box.SIMPLE_HEAD)
    table.show_edge = table.pad_edge = False
    table.collapse_padding, needed = True, -2
    for name in rows[0] if rows else ():
        is_number = any(isinstance(row[name], int | float) for row in rows)
        cells = [name, *(_cell(name, row[name]).plain for row in rows)]
        # Only prose is wrapped, and between words. A table that is still too wide runs past the edge.
        is_prose = max(map(len, cells)) > _PROSE
        narrowest = max(
            len(word) for cell in cells for word in (cell.split() if is_prose else [cell]) or [""]
        )
        narrowest = max(narrowest, _PROSE) if is_prose else narrowest
        table.add_column(Text(name), justify="right" if is_number else "left", no_wrap=not is_prose)
        needed += narrowest + 2
    for row in rows:
        table.add_row(*(_cell(name, value) for name, value in row.items()))
    _print(table, needed)


def print_facts(facts: Mapping[str, Any]) -> None:
    from rich.table import Table
    from rich.text import Text

    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold")
    grid.add_column(overflow="fold")
    for name, value in facts.items():
        if value is not None:
            grid.add_row(Text(name), _cell(name, value))
    _print(grid)


def _print(table: Table, needed: int = 0) -> None:
    from rich.console import Console

    console = Console(width=None if sys.stdout.isatty() else 160)
    console.width = max(console.width, needed)
    with console.capture() as drawn:
        console.print(table)
    print("\n".join(line.rstrip() for line in drawn.get().splitlines()), flush=True)


def _cell(name: str, value: Any) -> Text:
    from rich.text import Text

    match value:
        case None:
            text = ""
        case datetime():
            text = f"{value:%Y-%m-%d %H:%M}"
        case float():
            text = f"{value:.4g}"
        case int() if name in ("rows", "scored", "rejected"):
            text = f"{value:,}"
        case _:
            # Ids and keys are other people's text, and must not steer the terminal.
            text = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in str(value))
    return Text(text, _COLOURS.get(text, "") if name == "status" else "")
