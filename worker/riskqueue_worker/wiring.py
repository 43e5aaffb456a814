"""Building the flow's context from the settings."""

from functools import partial

from riskqueue_schemas.settings import Settings
from riskqueue_storage import leases
from riskqueue_storage.database import Database
from riskqueue_worker.context import Context


def open_context(settings: Settings) -> Context:
    """For a command: once it is clear that the broker and the database belong together."""
    database = Database(settings.database_url)
    if settings.broker_url is not None:
        from riskqueue_storage import broker

        broker.check_reader(broker.connect(settings.broker_url), database)
    return make_context(settings, database.set_up_if_empty())


def make_context(settings: Settings, database: Database) -> Context:
    if settings.broker_url is None:
        return Context(settings, database)
    from riskqueue_storage import broker
    from riskqueue_worker.waking import wake

    return Context(settings, database, partial(wake, broker.connect(settings.broker_url)))


def enlist(settings: Settings, database_id: str) -> tuple[Context, leases.Lease]:
    """For a process that takes steps: connections that a sweeper can tell are its own, and its lease."""
    worker_id = leases.new_worker_id(database_id)
    context = make_context(settings, Database(settings.database_url, leases.CONNECTION_NAME + worker_id))
    return context, leases.Lease(context.database, worker_id, settings.lease_seconds, context.embedded)
