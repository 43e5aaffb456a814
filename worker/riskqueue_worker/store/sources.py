"""Where the rows of a file or query job come from. Stored as JSON with the job."""

from datetime import datetime

import msgspec

from riskqueue_schemas.inbox import Stamp
from riskqueue_schemas.request import Options


class Query(msgspec.Struct, frozen=True):
    source: str
    sql: str


class Awaited(msgspec.Struct, frozen=True, kw_only=True):
    """A scheduled file that may not have arrived yet."""

    pattern: str
    newer_than: datetime | None
    # After a night with no file, one that came before this time may be that night's, late.
    late_before: datetime | None = None
    until: datetime
    settle_seconds: float


class Source(msgspec.Struct, kw_only=True, omit_defaults=True):
    options: Options
    file: str | None = None
    stamp: Stamp | None = None
    query: Query | None = None
    awaited: Awaited | None = None
    # The inbox folder with the pieces of the newest plan.
    spool: str | None = None

    @property
    def files(self) -> list[str]:
        """What to ask the inbox to remove when the job is over. It leaves users' own files alone."""
        return [name for name in (self.file, self.spool) if name]
