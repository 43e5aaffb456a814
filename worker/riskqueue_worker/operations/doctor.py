"""Checks of an installation, each with its fix. Nothing is changed, but for a test file in the inbox."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Literal

from redis import RedisError

from riskqueue_schemas.errors import RiskqueueError, describe
from riskqueue_schemas.settings import Settings
from riskqueue_storage import broker, health
from riskqueue_storage.database import Database, explain_failure
from riskqueue_storage.inbox import Inbox
from riskqueue_storage.migrate import REVISION
from riskqueue_worker.operations.backlog import backlog as measure_backlog

_OLD_BACKLOG_SECONDS = 300

Status = Literal["ok", "warning", "failed"]


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    found: str
    fix: str | None = None


def examine(settings: Settings) -> Iterator[Finding]:
    database = yield from _database(settings)
    if database is not None:
        with database.autocommit() as connection:
            yield from _work(health.measure(connection), settings)
    if settings.broker_url is None:
        yield Finding("broker", "ok", "none is set, so `score` works in its own process")
    else:
        try:
            yield from _broker(broker.connect(settings.broker_url), database)
        except RedisError as error:
            yield Finding("broker", "failed", str(error), "Start Redis, and check RISKQUEUE_BROKER_URL.")
        except RiskqueueError as error:
            yield Finding("broker", "failed", "it cannot be used", str(error))
    yield _inbox(settings)


def _judged(check: str, is_fine: object, found: str, fix: str, otherwise: Status = "failed") -> Finding:
    return Finding(check, "ok", found) if is_fine else Finding(check, otherwise, found, fix)


def _database(settings: Settings) -> Generator[Finding, None, Database | None]:
    try:
        database = Database(settings.database_url)
        revision = database.revision()
    except Exception as error:
        yield Finding(
            "database", "failed", explain_failure(error), "Start it, and check RISKQUEUE_DATABASE_URL."
        )
        return None
    yield Finding("database", "ok", str(database))
    fix = "Upgrade riskqueue." if (revision or "") > REVISION else "Run `riskqueue db upgrade`."
    found = f"format {revision}, where this riskqueue uses {REVISION}" if revision else "not set up yet"
    is_usable = revision == REVISION
    yield _judged(
        "migration",
        is_usable,
        f"format {revision}" if is_usable else found,
        fix,
        "failed" if revision else "warning",
    )
    return database if is_usable else None


def _work(state: health.Health, settings: Settings) -> Iterator[Finding]:
    if settings.broker_url is not None:
        yield _judged(
            "workers",
            state.live_processes,
            f"{state.live_processes} live processes",
            "Run `riskqueue worker`.",
        )
    late = state.late_schedules
    fix = "Start a worker, or cancel the schedule's previous run if it is stuck."
    yield _judged("schedules", not late, f"late: {', '.join(late)}" if late else "none is late", fix)
    failed = state.failed_schedules
    found, fix = f"failed: {', '.join(failed)}" if failed else "none failed", "See `riskqueue schedule list`."
    yield _judged("last runs", not failed, found, fix, "warning")
    fix = "See `riskqueue dead-letters list`."
    yield _judged("dead letters", not state.dead_letters, str(state.dead_letters), fix, "warning")
    if settings.webhook_url is not None:
        found, fix = (
            f"{state.undelivered_events} events keep failing",
            "Check the receiver at RISKQUEUE_WEBHOOK_URL.",
        )
        yield _judged("webhook", not state.undelivered_events, found, fix, "warning")


def _broker(redis: broker.Redis, database: Database | None) -> Iterator[Finding]:
    facts = redis.info()
    if database is not None:
        broker.check_pairing(redis, database)
    yield Finding("broker", "ok", f"Redis {facts['redis_version']}")
    is_logged, policy = facts.get("aof_enabled"), facts.get("maxmemory_policy")
    fix = "Set `appendonly yes` in Redis, or a restart loses waiting requests."
    yield _judged("persistence", is_logged, f"append-only file is {'on' if is_logged else 'off'}", fix)
    fix = "Set `maxmemory-policy noeviction` in Redis, or waiting requests can be evicted."
    yield _judged("eviction", policy == "noeviction", str(policy), fix)
    backlog = measure_backlog(redis)
    found = (
        f"{backlog.requests:,} requests, the oldest {backlog.seconds:.0f} s old"
        if backlog.requests
        else "empty"
    )
    fix = "Start more workers, or see in their logs what they wait for."
    yield _judged("backlog", backlog.seconds < _OLD_BACKLOG_SECONDS, found, fix)


def _inbox(settings: Settings) -> Finding:
    try:
        inbox = Inbox(settings.inbox)
        folder = inbox.new_folder()
        inbox.write(f"{folder}/doctor", b"")
        inbox.remove(folder)
    except (OSError, RiskqueueError) as error:
        return Finding("inbox", "failed", describe(error), "Make RISKQUEUE_INBOX writable for this user.")
    return Finding("inbox", "ok", f"{settings.inbox} can be written")
