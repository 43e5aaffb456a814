"""Prometheus metrics. They are read from SQL and Redis, so any one worker gives those of all."""

from collections.abc import Iterator
from contextlib import closing

from prometheus_client import CollectorRegistry, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from riskqueue_schemas.errors import SetupError
from riskqueue_schemas.settings import Settings
from riskqueue_schemas.states import JobStatus
from riskqueue_storage import broker, health
from riskqueue_storage.database import Database
from riskqueue_worker.operations import stalls


class Gauges(Collector):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def collect(self) -> Iterator[Metric]:
        for name, measure in (("database", self._database), ("broker", self._broker)):
            try:
                measured = list(measure())
            except Exception:
                measured = []
            yield GaugeMetricFamily(f"riskqueue_{name}_up", f"Whether the {name} answered", bool(measured))
            yield from measured
        stalled = GaugeMetricFamily("riskqueue_stalled", "Whether work is not moving", labels=["reason"])
        found = {stall.reason for stall in stalls.find(self._settings)}
        for reason in stalls.REASONS:
            stalled.add_metric([reason], reason in found)
        yield stalled

    def _database(self) -> Iterator[Metric]:
        # No connection is kept, since Celery forks this process.
        with closing(Database(self._settings.database_url)) as database, database.autocommit() as connection:
            database.backend.limit_waiting(connection, 2)
            state, (newest, scored, rejected) = health.measure(connection), health.recent_work(connection)
        yield CounterMetricFamily("riskqueue_jobs", "The newest job id, which counts all jobs", newest)
        by_status = GaugeMetricFamily("riskqueue_file_jobs", "Stored file and query jobs", labels=["status"])
        for status in JobStatus:
            by_status.add_metric([status], state.jobs_by_status.get(status, 0))
        yield by_status
        for name, meaning, value in (
            ("recent_rows_scored", "Rows scored in five minutes, by the newest 100,000 jobs", scored),
            ("recent_rows_rejected", "Rows rejected in five minutes, by the same jobs", rejected),
            ("live_processes", "Pool processes with a lease", state.live_processes),
            ("waiting_chunks", "Chunks that no worker has claimed", state.waiting_chunks),
            ("dead_letters", "Requests that could not become a job", state.dead_letters),
            ("late_schedules", "Schedules over two minutes past their slot", len(state.late_schedules)),
            ("failed_schedules", "Schedules whose last run failed", len(state.failed_schedules)),
            ("failed_deliveries", "Jobs that could not be delivered to their table", state.failed_deliveries),
            ("undelivered_events", "Webhook events that keep failing", state.undelivered_events),
        ):
            yield GaugeMetricFamily(f"riskqueue_{name}", meaning, value)

    def _broker(self) -> Iterator[Metric]:
        with broker.connect(self._settings.broker_url) as redis:
            backlog = stalls.backlog(redis)
        yield GaugeMetricFamily(
            "riskqueue_backlog_requests", "Requests that are not yet in SQL", backlog.requests
        )
        yield GaugeMetricFamily("riskqueue_backlog_seconds", "The age of the oldest of them", backlog.seconds)


def serve(settings: Settings) -> None:
    if settings.metrics_address is None:
        return
    host, _, port = settings.metrics_address.rpartition(":")
    registry = CollectorRegistry()
    registry.register(Gauges(settings))
    try:
        start_http_server(int(port), host or "127.0.0.1", registry)
    except (OSError, OverflowError) as error:
        raise SetupError(f"RISKQUEUE_METRICS_ADDRESS cannot be served: {error}.") from None
