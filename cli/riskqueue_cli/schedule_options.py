"""A schedule as the options that would make it, so that `add`, `change` and `list` speak of the same things."""

from typing import Any

import msgspec
import typer

from riskqueue_cli import scoring, shared
from riskqueue_schemas.tolerances import Tolerances
from riskqueue_worker.schedules.cron import Schedule

Given = dict[str, Any]

DEFAULTS: Given = {
    **dict.fromkeys(("cron", "models", "shadows", "file", "source", "query", "id", "map", "columns")),
    **dict.fromkeys(("sheet", "encoding", "keep", "deliver", "tolerances")),
    "timezone": "UTC",
    "explain": False,
    "max_rejected": "10%",
    "wait_minutes": 60,
    "settle_seconds": 30,
    "gate": True,
}
_PLURALS = {"model": "models", "shadow": "shadows", "tolerance": "tolerances"}


def build(name: str, given: Given) -> Schedule:
    given = DEFAULTS | given
    if not given["models"]:
        raise typer.BadParameter("A schedule needs a model.", param_hint="--model")
    reading = (given[option] for option in ("id", "map", "columns", "sheet", "encoding"))
    options = shared.options(
        given["models"][0],
        *reading,
        explain=given["explain"],
        max_rejected=shared.share(given["max_rejected"], "--max-rejected"),
        keep=scoring.kept_columns(given["keep"]),
    )
    return Schedule(
        name=name,
        options=options,
        shadows=given["shadows"] or [],
        query=scoring.query_unless_file(given["file"], given["source"], given["query"]),
        deliver=scoring.destination(given["deliver"]),
        tolerances=_tolerances(given["tolerances"] or []),
        **{
            o: given[o]
            for o in ("cron", "timezone", "models", "file", "wait_minutes", "settle_seconds", "gate")
        },
    )


def describe(schedule: Schedule) -> Given:
    """Return every option of a schedule, as it would be typed."""
    options, query = schedule.options, schedule.query
    tolerances = msgspec.structs.asdict(schedule.tolerances)
    return {
        "cron": schedule.cron,
        "timezone": schedule.timezone,
        "models": schedule.models,
        "shadows": schedule.shadows,
        "file": schedule.file,
        "source": query and query.source,
        "query": query and query.sql,
        "id": options.id_column,
        "map": [f"{feature}={column}" for feature, column in (options.map or {}).items()],
        "columns": options.columns and ",".join(options.columns),
        "sheet": options.sheet,
        "encoding": options.encoding,
        "keep": options.keep and ",".join(options.keep),
        "explain": options.explain,
        "max_rejected": _percent(options.max_rejected),
        "deliver": schedule.deliver and str(schedule.deliver),
        "wait_minutes": schedule.wait_minutes,
        "settle_seconds": schedule.settle_seconds,
        "gate": schedule.gate,
        "tolerances": [f"{check}={_percent(share)}" for check, share in tolerances.items()],
    }


def edited(schedule: Schedule, given: Given, unset: list[str]) -> Schedule:
    """Return a schedule with some options changed, and others back at their defaults."""
    kept = describe(schedule)
    for option in unset:
        name = option.lstrip("-").replace("-", "_")
        if kept.pop(_PLURALS.get(name, name), ...) is ...:
            raise typer.BadParameter(f"A schedule has no option {option}.", param_hint="--unset")
    # One kind of input replaces the other.
    for option in ("source", "query") if "file" in given else ("file",) if "query" in given else ():
        kept.pop(option, None)
    tolerances = [*kept.get("tolerances", ()), *given.get("tolerances", ())]
    return build(schedule.name, kept | given | {"tolerances": tolerances})


def as_text(value: Any) -> str | None:
    match value:
        case bool():
            return "on" if value else "off"
        case int() | float():
            return f"{value:g}"
        case list():
            return " ".join(value) or None
    return value


def _percent(share: float) -> str:
    return f"{100 * share:.12g}%"


def _tolerances(pairs: list[str]) -> Tolerances:
    checks, named = Tolerances.__struct_fields__, {}
    for check, _, text in (pair.partition("=") for pair in pairs):
        if check not in checks:
            raise typer.BadParameter(
                f"Write CHECK=SHARE, such as rows=30%. The checks are {', '.join(checks)}.",
                param_hint="--tolerance",
            )
        named[check] = 1.0 if text == "off" else shared.share(text, "--tolerance")
    return Tolerances(**named)
