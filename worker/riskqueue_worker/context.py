"""What the flow works with. It is wired once, at the edge."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from riskqueue_schemas.settings import Settings
from riskqueue_storage.database import Database

if TYPE_CHECKING:
    from riskqueue_storage.inbox import Inbox
    from riskqueue_worker.model_cache import ModelCache


@dataclass
class Context:
    """The inbox and the models are made when first used, which keeps commands that only read quick."""

    settings: Settings
    database: Database
    # Tells workers that a step is ready. A lost call costs a second, never the step.
    wake: Callable[[], None] = lambda: None

    @property
    def embedded(self) -> bool:
        return self.settings.broker_url is None

    @cached_property
    def inbox(self) -> "Inbox":
        from riskqueue_storage.inbox import Inbox

        return Inbox(self.settings.inbox)

    @cached_property
    def models(self) -> "ModelCache":
        from riskqueue_worker.model_cache import ModelCache

        return ModelCache(self.database)
