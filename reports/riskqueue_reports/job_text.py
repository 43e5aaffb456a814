"""A job's figures in words, for its report, the console and `jobs list`."""

from collections.abc import Callable
from datetime import timedelta
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from riskqueue_schemas.states import JobStatus

if TYPE_CHECKING:
    from riskqueue_reports.job_report import Figures
    from riskqueue_storage.jobs import Progress

_UNITS = (("d", 86_400), ("h", 3_600), ("min", 60))


def duration(span: timedelta) -> str:
    """Write a span in the largest unit of which it has two, as in "90 s" or "5 h"."""
    seconds = max(0, int(span.total_seconds()))
    return next((f"{seconds // size} {unit}" for unit, size in _UNITS if seconds >= 2 * size), f"{seconds} s")


def shown_status(job: dict[str, Any]) -> str:
    """A job's status, with a held run told apart from a failed one."""
    return "held" if job["status"] == JobStatus.FAILED and job["error_code"] == "held" else job["status"]


def cause(job: dict[str, Any]) -> str | None:
    """A job's error, without the last line of a held one, which is the command that releases it."""
    return (
        job["error"].rsplit("\n", 1)[0] if shown_status(job) == "held" and not job["shadow"] else job["error"]
    )


def progress(state: Progress) -> str:
    if state.stage != "scoring":
        return state.stage
    if not state.is_planned:
        return f"{state.rows_done:,} rows, still reading"
    return f"{state.rows_done * 100 // state.rows_planned}% of {state.rows_planned:,} rows"


def _median(figures: Figures) -> float | None:
    half = sum(figures.scores) / 2
    reached = (index for index, rows in enumerate(accumulate(figures.scores)) if rows >= half)
    return (next(reached) + 0.5) / len(figures.scores) if half else None


def _share(part: int | None, whole: int | None) -> float | None:
    return part / whole if part is not None and whole else None


def comparison(now: Figures, before: Figures) -> list[tuple[str, str, str, str]]:
    """Each measure's name, its value in the previous run and in this one, and the change."""
    measures: list[tuple[str, Callable[[Figures], float | None], str, Callable[[float], str]]] = [
        ("rows", lambda run: run.job["rows_total"], "{:,}", "{:+,}".format),
        ("rejected", lambda run: _share(run.job["rows_rejected"], run.job["rows_total"]), "{:.1%}", _points),
        ("flagged", lambda run: _share(run.flagged, run.job["rows_scored"]), "{:.1%}", _points),
        ("median probability", _median, "{:.2f}", "{:+z.2f}".format),
    ]
    compared = []
    for name, measure, form, change in measures:
        old, new = measure(before), measure(now)
        if old is not None and new is not None:
            compared.append((name, form.format(old), form.format(new), change(new - old)))
    return compared


def _points(change: float) -> str:
    return f"{100 * change:+z.1f} points"
