"""The console's pages. Each function reads what its template shows."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import flask

from riskqueue_reports.console import problems
from riskqueue_reports.job_report import model_label, quick_report, share_flagged
from riskqueue_reports.schedule_plots import Lines
from riskqueue_schemas.states import ACTIVE, JobStatus, VersionState
from riskqueue_storage import job_summary, models, overview, views
from riskqueue_storage.database import Connection
from riskqueue_training.cards.card import card_of

Values = dict[str, Any]

_ACTIVE_SHOWN, _RECENT_SHOWN, _PAGE_JOBS = 10, 8, 50
_RUNS_PLOTTED, _RUNS_LISTED, _FEATURES_PLOTTED = 366, 30, 3
_EVALUATIONS_SHOWN = 5
_MAX_ID = 2**63 - 1


def home(connection: Connection) -> Values:
    watch = flask.current_app.extensions["watch"]
    watch.start()
    running, running_count = overview.oldest_jobs(connection, _ACTIVE_SHOWN, JobStatus.RUNNING)
    waiting, waiting_count = overview.oldest_jobs(connection, _ACTIVE_SHOWN, JobStatus.QUEUED)
    last_runs = overview.last_runs(connection)
    listed = [
        each | {"last": [job for job in last_runs if job["schedule"] == each["name"]]}
        for each in overview.schedules(connection)
    ]
    newest = overview.newest_jobs(connection, _RECENT_SHOWN + len(running) + len(waiting))
    reading = watch.read()
    return {
        "reading": reading,
        "problems": list(problems.find(connection, reading, listed)),
        "active": overview.with_progress(connection, running + waiting),
        "running_count": running_count,
        "waiting_count": waiting_count,
        "workers": overview.workers(connection),
        "schedules": listed,
        "recent": [job for job in newest if job["status"] not in ACTIVE][:_RECENT_SHOWN],
    }


def jobs(connection: Connection) -> Values:
    asked = flask.request.args
    if name := asked.get("find", "").strip():
        flask.abort(flask.redirect(flask.url_for("job", name=views.find_job(connection, name)["job_id"])))
    status, before = asked.get("status", type=JobStatus), asked.get("before", _MAX_ID, type=int)
    listed = overview.newest_jobs(connection, _PAGE_JOBS + 1, status, max(1, min(before, _MAX_ID)))
    return {
        "jobs": overview.with_progress(connection, listed[:_PAGE_JOBS]),
        "status": status,
        "statuses": list(JobStatus),
        "older": listed[_PAGE_JOBS - 1]["job_id"] if len(listed) > _PAGE_JOBS else None,
    }


def job(connection: Connection, name: int) -> Values:
    (found,) = overview.with_progress(connection, [views.find_job(connection, name)])
    return {
        "job": found,
        "delivery": views.delivery_of(connection, found["job_id"]),
        "report": quick_report(connection, found),
        "commands": problems.commands_for(connection, found),
    }


def _lines(runs: list[Values], measure: Callable[[Values], float | None]) -> tuple[Lines, list[Any]]:
    """A line for each model's published runs, and the points of the runs that were not published."""
    lines: Lines = defaultdict(list)
    unpublished = []
    for run in reversed(runs):
        if (value := measure(run)) is None or run["superseded"]:
            continue
        if run["status"] == JobStatus.SUCCEEDED:
            lines[f"{model_label(run)} (shadow)" if run["shadow"] else run["model"]].append(
                (run["as_of"], value)
            )
        elif not run["shadow"]:
            unpublished.append((run["as_of"], value))
    return dict(lines), unpublished


def _drift_lines(connection: Connection, runs: list[Values]) -> Lines:
    shown = {run["job_id"]: run for run in runs if not (run["shadow"] or run["superseded"])}
    has_several = len({run["model"] for run in shown.values()}) > 1
    lines: Lines = defaultdict(list)
    for row in overview.most_drifted(connection, shown, _FEATURES_PLOTTED):
        run = shown[row["job_id"]]
        lines[row["feature"] + (f" ({run['model']})" if has_several else "")].append(
            (run["as_of"], row["psi"])
        )
    highest_first = sorted(lines, key=lambda name: (-max(psi for _, psi in lines[name]), name))
    return {name: sorted(lines[name]) for name in highest_first[:_FEATURES_PLOTTED]}


def schedule(connection: Connection, name: str) -> Values:
    found = next((each for each in overview.schedules(connection) if each["name"] == name), None)
    runs = overview.runs(connection, name, _RUNS_PLOTTED)
    if not (found or runs):
        flask.abort(404, f"There is no schedule {name}.")
    return {
        "name": name,
        "schedule": found,
        "commands": {"To resume it": problems.command("schedule", "resume", name)}
        if found and found["paused"]
        else {},
        "runs": overview.with_progress(connection, runs[:_RUNS_LISTED]),
        "rows": _lines(runs, lambda run: None if run["shadow"] else run["rows_total"]),
        "flagged": _lines(runs, share_flagged),
        "drift": _drift_lines(connection, runs),
    }


def model_list(connection: Connection) -> Values:
    return {"versions": models.listed(connection)}


def model(connection: Connection, name: str) -> Values:
    version = models.resolve(connection, name)
    manifest = job_summary.manifest_of(connection, version.model, version.version)
    is_live = version.state == VersionState.LIVE
    return {
        "version": version,
        "versions": [each for each in reversed(models.listed(connection)) if each.model == version.model],
        "history": models.history(connection, version.model)[::-1],
        "commands": {}
        if is_live
        else {"To put it to use": problems.command("models", "promote", version.label)},
        "evaluations": overview.evaluations(connection, version.model, _EVALUATIONS_SHOWN),
        "label": version.label,
        "manifest": manifest,
        "card": card_of(manifest, version.label),
    }


PAGES: dict[str, Callable[..., Values]] = {
    "/": home,
    "/jobs": jobs,
    "/jobs/<int:name>": job,
    "/schedules/<name>": schedule,
    "/models": model_list,
    "/models/<name>": model,
}
