"""Why ready work is not moving. `doctor`, the gauges and the log all report what this finds."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from redis import RedisError

from riskqueue_schemas.errors import RiskqueueError
from riskqueue_schemas.settings import Settings
from riskqueue_schemas.states import StepKind
from riskqueue_storage import broker, progress
from riskqueue_storage.database import Connection, Database, explain_failure
from riskqueue_storage.inbox import Inbox
from riskqueue_worker.celery_app import QUEUES
from riskqueue_worker.intake import relay
from riskqueue_worker.intake.stream import Stream

log = logging.getLogger(__name__)

REASONS = ("database", "locks", "workers", "queues", "steps", "broker", "backlog", "inbox")
# Work has stalled when nothing moves for the first of these, or when it waits for the second behind other work.
STALL_SECONDS, MAX_WAIT_SECONDS = 15.0, 300.0
LOCK_SECONDS = 5.0
# Longer than a worker takes over a batch of requests.
BATCH_SECONDS = 3.0
_REPEAT_SECONDS = 60
_SEE_LOGS = "The workers' logs may say more."
_AFTER_THE_END = {
    StepKind.MERGE: "Until the cause is put right, the job's scores are right but slower to query.",
    StepKind.CLEAN: "Until the cause is put right, the job's hidden rows and our copy of its input stay.",
    StepKind.DELIVER: "Until the cause is put right, your table does not show the job as it stands.",
}


@dataclass(frozen=True)
class Stall:
    reason: str
    found: str
    fix: str


@dataclass(frozen=True)
class Backlog:
    requests: int
    seconds: float
    oldest_id: str | None


def backlog(redis: broker.Redis) -> Backlog:
    """Measure the requests that wait. Entries are deleted once they are in SQL, so the stream is the backlog."""
    oldest = Stream(redis, "").oldest_id()
    seconds = max(0, redis.time()[0] - int(oldest.partition("-")[0]) / 1000) if oldest else 0
    return Backlog(redis.xlen(broker.STREAM) + relay.count_waiting(redis), seconds, oldest)


def find(settings: Settings, has_database: bool = True, has_inbox: bool = True) -> list[Stall]:
    """Look for stalls, on connections of its own that never wait long. At most one has each reason."""
    found: list[Stall] = []
    troubles: list[str] = []
    try:
        if has_database:
            with closing(Database(settings.database_url)) as database:
                for stall in _in_database(database, settings, troubles):
                    found.append(stall)
    except Exception as error:
        found.append(
            Stall("database", explain_failure(error), "Work goes on by itself once that is put right.")
        )
    try:
        if settings.broker_url is not None:
            with broker.connect(settings.broker_url) as redis:
                for stall in _in_broker(redis, troubles):
                    found.append(stall)
    except (RedisError, RiskqueueError) as error:
        fix = "Check RISKQUEUE_BROKER_URL, and that Redis is up, is the primary and has room."
        found.append(Stall("broker", f"Redis cannot be used: {error}", fix))
    try:
        if has_inbox:
            Inbox(settings.inbox).check_room()
    except RiskqueueError as error:
        found.append(Stall("inbox", str(error), "Make room there. `riskqueue prune` removes old copies."))
    return found


def _in_database(database: Database, settings: Settings, troubles: list[str]) -> Iterator[Stall]:
    with database.autocommit() as connection:
        database.backend.limit_waiting(connection, 2)
        if blockers := database.backend.blockers(connection, LOCK_SECONDS):
            found = f"workers wait for a lock that is held by {', '.join(blockers)}"
            yield Stall("locks", found, "Let that transaction end, or end it with pg_terminate_backend.")
        processes = progress.processes(connection)
        troubles += processes.troubles
        # An installation that delivers nothing needs no worker for that.
        needed = {
            QUEUES[kind] for kind in (StepKind.PLAN, StepKind.SCORE, *progress.waiting_kinds(connection))
        }
        if settings.broker_url is not None and not processes.count:
            yield Stall("workers", "0 live processes", "Run `riskqueue worker`.")
        elif settings.broker_url is not None and (unserved := needed - processes.queues):
            names = ",".join(sorted(unserved))
            yield Stall("queues", f"no worker serves {names}", f"Run `riskqueue worker --queues {names}`.")
        if stall := _of_steps(connection, settings, troubles):
            yield stall


def _of_steps(connection: Connection, settings: Settings, troubles: list[str]) -> Stall | None:
    if failing := progress.failing_step(connection, STALL_SECONDS):
        found = f"the {failing.kind} step of job {failing.job_id} failed. {failing.error}"
        fix = _AFTER_THE_END.get(failing.kind, "Put the cause right, or cancel the job.")
        return Stall("steps", found, f"It is tried again by itself. {fix}")
    if (left := progress.longest_ready(connection, embedded=True)) and left.seconds > STALL_SECONDS:
        found = f"job {left.job_id} was started with no broker, and its command has ended"
        return Stall("steps", found, f"Run `riskqueue jobs retry {left.job_id}`, or cancel it.")
    step = settings.broker_url and progress.longest_ready(connection, embedded=False)
    if not step or step.seconds < STALL_SECONDS:
        return None
    found = f"the {step.kind} step of job {step.job_id} has waited {step.seconds:.0f} s"
    if progress.idle_seconds(connection) < STALL_SECONDS:
        is_starved = step.seconds > MAX_WAIT_SECONDS
        return Stall("steps", f"{found} behind other work", "Start more workers.") if is_starved else None
    if busy := progress.longest_running(connection):
        found += f", while the {busy.kind} step of job {busy.job_id} has run for {busy.seconds:.0f} s"
    return Stall("steps", _because(found, troubles), f"Start more workers. {_SEE_LOGS}")


def _in_broker(redis: broker.Redis, troubles: list[str]) -> Iterator[Stall]:
    first = backlog(redis)
    if first.seconds > STALL_SECONDS:
        deadline, now = time.monotonic() + BATCH_SECONDS, first
        while now.oldest_id == first.oldest_id and time.monotonic() < deadline:
            time.sleep(0.1)
            now = backlog(redis)
        found = f"{now.requests:,} requests, the oldest {now.seconds:.0f} s old"
        if now.oldest_id == first.oldest_id:
            yield Stall("backlog", _because(f"{found} and not moving", troubles), _SEE_LOGS)
        elif now.seconds > MAX_WAIT_SECONDS:
            yield Stall("backlog", found, "Start more workers.")
    # A Redis that is full, read-only or unable to save refuses this, and says which. It writes nothing.
    redis.set("riskqueue:probe", "", xx=True)


def _because(found: str, troubles: list[str]) -> str:
    return f"{found}. Workers report: {' '.join(troubles)}" if troubles else found


class StallLog:
    """Logs each stall when it begins, every minute while it lasts, and when it ends."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._logged_at: dict[str, float] = {}

    def check(self) -> None:
        # A worker that is starting has no live process yet, and need not say so of itself.
        stalls = {stall.reason: stall for stall in find(self._settings) if stall.reason != "workers"}
        for reason in self._logged_at.keys() - stalls.keys():
            del self._logged_at[reason]
            log.info("Work is moving again", extra={"reason": reason})
        for reason, stall in stalls.items():
            if time.monotonic() - self._logged_at.get(reason, float("-inf")) > _REPEAT_SECONDS:
                self._logged_at[reason] = time.monotonic()
                said = f"{stall.found.rstrip('.')}. {stall.fix}"
                log.warning("Work is not moving: %s", said, extra={"reason": reason})
