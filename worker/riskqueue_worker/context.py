"""What every part of the worker works with: the settings, the database, the inbox, the models and Celery."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from riskqueue_schemas.settings import Settings
from riskqueue_storage import migrate
from riskqueue_storage.database import Database
from riskqueue_storage.leases import Lease

if TYPE_CHECKING:
    from riskqueue_storage.inbox import Inbox
    from riskqueue_worker.dispatcher import Dispatcher
    from riskqueue_worker.model_cache import ModelCache


@dataclass
class Context:
    """Most of it is made when first used, which keeps commands that only read quick."""

    settings: Settings
    database: Database

    @property
    def embedded(self) -> bool:
        """Whether there is no broker, so that a command runs its job's steps itself."""
        return self.settings.broker_url is None

    @cached_property
    def inbox(self) -> Inbox:
        from riskqueue_storage.inbox import Inbox

        return Inbox(self.settings.inbox)

    @cached_property
    def models(self) -> ModelCache:
        from riskqueue_worker.model_cache import ModelCache

        return ModelCache(self.database)

    @cached_property
    def dispatcher(self) -> Dispatcher:
        from riskqueue_worker.dispatcher import Dispatcher

        return Dispatcher(self.database, self.settings.broker_url or "")

    def dispatch(self, group_id: int | None = None) -> None:
        """Send Celery the steps that have become ready."""
        if not self.embedded:
            self.dispatcher.send_ready(group_id)


def open_context(settings: Settings) -> Context:
    """Make a command's context, once it is clear that the broker and the database belong together."""
    database = Database(settings.database_url)
    if settings.broker_url is not None:
        from riskqueue_storage import broker

        broker.check_reader(broker.connect(settings.broker_url), database)
    return Context(settings, migrate.set_up_if_empty(database))


def leased_context(settings: Settings, database_id: str, node: str | None = None) -> tuple[Context, Lease]:
    """Make the context and the lease of a process that takes work."""
    lease = Lease(settings.database_url, database_id, settings.lease_seconds, node)
    return Context(settings, lease.database), lease
