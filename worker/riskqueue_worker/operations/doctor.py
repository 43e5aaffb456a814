"""Checks of an installation, each with its fix. Nothing is changed, but for a test file in the inbox."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Literal

from redis import RedisError, ResponseError

from riskqueue_schemas.errors import RiskqueueError
from riskqueue_schemas.settings import Settings
from riskqueue_storage import broker, health
from riskqueue_storage.database import Database, explain_failure
from riskqueue_storage.inbox import Inbox
from riskqueue_storage.migrate import REVISION
from riskqueue_worker.operations import stalls
from riskqueue_worker.startup import check_broker

Status = Literal["ok", "warning", "failed"]


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    found: str
    fix: str | None = None


def examine(settings: Settings) -> list[Finding]:
    """Run every check. A stall takes the place of the check that has its reason for a name."""
    findings = {finding.check: finding for finding in _set_up(settings)}
    is_usable = "migration" in findings and findings["migration"].status == "ok"
    for stall in stalls.find(settings, has_database=is_usable):
        if stall.reason not in findings or findings[stall.reason].status != "failed":
            findings[stall.reason] = Finding(stall.reason, "failed", stall.found, stall.fix)
    return list(findings.values())


def _set_up(settings: Settings) -> Iterator[Finding]:
    database = None
    try:
        with closing(Database(settings.database_url)) as opened:
            database = yield from _database(opened, settings)
    except Exception as error:
        yield Finding("database", "failed", explain_failure(error), "Check it, and RISKQUEUE_DATABASE_URL.")
    if settings.broker_url is None:
        yield Finding("broker", "ok", "none is set, so `score` works in its own process")
    else:
        try:
            with broker.connect(settings.broker_url) as redis:
                yield from _broker(redis, database)
        except RedisError as error:
            yield Finding("broker", "failed", str(error), "Start Redis, and check RISKQUEUE_BROKER_URL.")
        except RiskqueueError as error:
            yield Finding("broker", "failed", "it cannot be used", str(error))
    yield _inbox(settings)


def _judged(check: str, is_fine: object, found: str, fix: str, otherwise: Status = "failed") -> Finding:
    return Finding(check, "ok", found) if is_fine else Finding(check, otherwise, found, fix)


def _database(database: Database, settings: Settings) -> Generator[Finding, None, Database | None]:
    """Check the database, and return it if it can be used."""
    revision = database.revision()
    yield Finding("database", "ok", str(database))
    if revision is None:
        yield Finding("migration", "warning", "not set up yet", "Run `riskqueue db upgrade`.")
        return None
    if revision != REVISION:
        fix = "Upgrade riskqueue." if revision > REVISION else "Run `riskqueue db upgrade`."
        yield Finding("migration", "failed", f"format {revision}, where this riskqueue uses {REVISION}", fix)
        return None
    yield Finding("migration", "ok", f"format {revision}")
    with database.autocommit() as connection:
        database.backend.limit_waiting(connection, 2)
        yield from _work(health.measure(connection), settings)
        database.backend.check_room(connection)
    return database


def _work(state: health.Health, settings: Settings) -> Iterator[Finding]:
    if settings.broker_url is not None:
        yield Finding("workers", "ok", f"{state.live_processes} live processes")
    yield Finding("steps", "ok", f"{state.waiting_chunks:,} chunks wait")
    late = state.late_schedules
    fix = "Start a worker, or cancel the schedule's previous run if it is stuck."
    yield _judged("schedules", not late, f"late: {', '.join(late)}" if late else "none is late", fix)
    failed = state.failed_schedules
    found, fix = f"failed: {', '.join(failed)}" if failed else "none failed", "See `riskqueue schedule list`."
    yield _judged("last runs", not failed, found, fix, "warning")
    fix = "See `riskqueue dead-letters list`."
    yield _judged("dead letters", not state.dead_letters, str(state.dead_letters), fix, "warning")
    if state.failed_deliveries:
        yield Finding(
            "deliveries", "warning", f"{state.failed_deliveries} failed", "See the view `deliveries`."
        )
    if settings.webhook_url is not None:
        found, fix = (
            f"{state.undelivered_events} events keep failing",
            "Check RISKQUEUE_WEBHOOK_URL's receiver.",
        )
        yield _judged("webhook", not state.undelivered_events, found, fix, "warning")


def _broker(redis: broker.Redis, database: Database | None) -> Iterator[Finding]:
    check_broker(redis)
    if database is not None:
        broker.check_pairing(redis, database)
    facts = redis.info()
    yield Finding("broker", "ok", f"Redis {facts['redis_version']}")
    if facts.get("aof_enabled"):
        yield Finding("persistence", "ok", "append-only file is on")
    elif _is_managed(redis):
        # Such a service may have no append-only file to offer. It survives a restart through its replicas.
        replicas, fix = (
            facts.get("connected_slaves", 0),
            "Add a replica, or a restart loses waiting requests.",
        )
        yield _judged("persistence", replicas, f"no append-only file, {replicas} replicas", fix, "warning")
    else:
        fix = "Set `appendonly yes` in Redis, or a restart loses waiting requests."
        yield Finding("persistence", "failed", "append-only file is off", fix)
    # A volatile policy evicts only keys that expire, which of ours are the replies.
    policy = facts.get("maxmemory_policy", "unknown")
    loses_requests = "allkeys" in policy
    fix = (
        f"Set `maxmemory-policy noeviction`, or Redis can drop {'requests' if loses_requests else 'replies'}."
    )
    yield _judged("eviction", policy == "noeviction", policy, fix, "failed" if loses_requests else "warning")
    backlog = stalls.backlog(redis)
    found = f"{backlog.requests:,} requests, the oldest {backlog.seconds:.0f} s old"
    yield Finding("backlog", "ok", found if backlog.requests else "empty")


def _is_managed(redis: broker.Redis) -> bool:
    """Whether the server has no CONFIG command, as on ElastiCache and its like."""
    try:
        redis.config_get("appendonly")
    except ResponseError as error:
        return "unknown command" in str(error)
    return False


def _inbox(settings: Settings) -> Finding:
    try:
        inbox = Inbox(settings.inbox)
        folder = inbox.new_folder()
        try:
            inbox.write(f"{folder}/doctor", b"doctor")
        finally:
            inbox.remove(folder)
    except RiskqueueError as error:
        return Finding("inbox", "failed", str(error), "Check RISKQUEUE_INBOX: its room and its rights.")
    return Finding("inbox", "ok", f"{settings.inbox} can be written")
