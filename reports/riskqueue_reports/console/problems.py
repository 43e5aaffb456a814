"""What needs a person, and the commands that put it right."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from flask import url_for

from riskqueue_reports.console.watch import Reading
from riskqueue_reports.job_text import cause, shown_status
from riskqueue_schemas.states import DeliveryStatus, JobStatus
from riskqueue_storage import health, overview, schedules, views
from riskqueue_storage.database import Connection

_FAILURES_SHOWN, _FAILURE_SECONDS = 3, 24 * 3600
_PUT_RIGHT = "Once the cause is put right"


@dataclass(frozen=True)
class Problem:
    kind: str
    title: str
    detail: str | None = None
    link: str | None = None
    # What each command is for, and the command.
    commands: dict[str, str] = field(default_factory=dict)


def command(*words: object) -> str:
    """Write a command so that a shell takes each word as it is."""
    return shlex.join(["riskqueue", *map(str, words)])


def commands_for(connection: Connection, job: dict[str, Any]) -> dict[str, str]:
    """What can be done about a job."""
    status, name = shown_status(job), overview.unambiguous_name(connection, job["job_id"])
    # Any other job that failed has to be sent again, since no copy of its input is kept.
    can_retry = status == JobStatus.CANCELLED or (
        job["status"] == JobStatus.FAILED
        and (job["schedule"] or overview.is_set_aside(connection, job["job_id"]))
    )
    delivery = views.delivery_of(connection, job["job_id"])
    is_undelivered = delivery and delivery.status == DeliveryStatus.FAILED
    offered = {
        "If it is right, publish it": status == "held" and not job["shadow"] and ("jobs", "release"),
        "List its rejected rows": status == JobStatus.FAILED and job["rows_rejected"] and ("rejects",),
        _PUT_RIGHT: (is_undelivered or (can_retry and not job["superseded"])) and ("jobs", "retry"),
        "To stop it": job["finished_at"] is None and ("jobs", "cancel"),
    }
    return {purpose: command(*words, name) for purpose, words in offered.items() if words}


def find(connection: Connection, reading: Reading | None, listed: list[dict[str, Any]]) -> Iterator[Problem]:
    """List the problems, those that stop all work first. `listed` has each schedule with its `last` jobs."""
    for found, fix in reading.stalls if reading else ():
        yield _stall(found, fix)
    for name in schedules.due(connection, health.LATE_SECONDS):
        advice = "Start a worker, or cancel the schedule's previous run if it is stuck."
        yield Problem("late", f"Schedule {name} has not started", advice, url_for("schedule", name=name))
    for each in listed:
        if each["error"]:
            title, link = f"Schedule {each['name']} could not start", url_for("schedule", name=each["name"])
            yield Problem(
                "failed", title, each["error"], link, {_PUT_RIGHT: command("schedule", "run", each["name"])}
            )
    last_runs = [job for each in listed for job in each["last"]]
    failures, count = overview.recent_failures(connection, _FAILURES_SHOWN, _FAILURE_SECONDS)
    for job in [*(job for job in last_runs if job["status"] == JobStatus.FAILED), *failures]:
        if job["shadow"] and shown_status(job) == "held":  # It follows the job that it is held with.
            continue
        whose = f"the last run of {job['schedule']}" if job["schedule"] else job["job_key"]
        title = (
            f"Job {job['job_id']}"
            + (f", {whose}" if whose else "")
            + (" (a shadow)" if job["shadow"] else "")
        )
        link = url_for("job", name=job["job_id"])
        commands = commands_for(connection, job)
        advice = "" if _PUT_RIGHT in commands else " Put that right, and send it again."
        yield Problem(shown_status(job), title, f"{cause(job)}{advice}", link, commands)
    if count > len(failures):
        title = f"{counted(count, 'job')} failed in the last day"
        yield Problem("failed", title, link=url_for("jobs", status=JobStatus.FAILED))
    for delivery in overview.failed_deliveries(connection, _FAILURES_SHOWN):
        job_id, table = delivery["job_id"], f"{delivery['sink']}:{delivery['table_name']}"
        commands = {_PUT_RIGHT: command("jobs", "retry", overview.unambiguous_name(connection, job_id))}
        link = url_for("job", name=job_id)
        title = f"The delivery of job {job_id} to {table} failed"
        yield Problem("failed", title, delivery["error"], link, commands)
    if letters := overview.dead_letters(connection):
        commands = {"See why": command("dead-letters", "list")}
        yield Problem("refused", f"{counted(letters, 'request')} could not become a job", commands=commands)
    if events := overview.failing_events(connection):
        advice = "Check the receiver at RISKQUEUE_WEBHOOK_URL. Events are sent again by themselves."
        yield Problem("late", f"The webhook has not taken {counted(events, 'event')}", advice)


def counted(count: int, noun: str) -> str:
    return f"{count:,}{'+' if count >= overview.MAX_COUNT else ''} {noun}{'' if count == 1 else 's'}"


def _stall(found: str, fix: str) -> Problem:
    """A stall's fix is our own sentence. Where it says to run a command, that is shown by itself."""
    title, _, rest = found.partition(". ")
    run = re.match(r"Run `([^`]+)`", fix)
    detail = rest if run else f"{rest} {fix.replace('`', '')}".strip()
    return Problem("stuck", title[:1].upper() + title[1:], detail, commands={"Run": run[1]} if run else {})
