"""Where the rows of a file or query job come from. Stored as JSON with the job."""

from datetime import datetime

import msgspec

from riskqueue_schemas.errors import JobError
from riskqueue_schemas.request import Options


class Stamp(msgspec.Struct, frozen=True):
    """A file's size and time of last change."""

    size: int
    mtime_ns: int


class Query(msgspec.Struct, frozen=True):
    source: str
    sql: str


class Destination(msgspec.Struct, frozen=True):
    """A table in the database of RISKQUEUE_SINK_<sink>."""

    sink: str
    table: str

    def __str__(self) -> str:
        return f"{self.sink}:{self.table}"


class Night(msgspec.Struct, frozen=True, kw_only=True):
    """A date in a file's name says which slot it is for. Without one, only these times do."""

    starts: datetime
    # If the previous slot got no file, one that is older than this may be that slot's, come late.
    doubtful_before: datetime | None
    ends: datetime


class Awaited(msgspec.Struct, frozen=True, kw_only=True):
    """A scheduled file that may not have arrived yet."""

    pattern: str
    night: Night | None
    until: datetime
    settle_seconds: float

    def require_still_open(self, now: datetime) -> None:
        if self.night is not None and now >= self.night.ends:
            raise JobError(
                f"{self.pattern} has no date in it, so what matches it now may be a later run's file. "
                "Score the old file with `riskqueue score FILE --as-of WHEN`."
            )


class JobInput(msgspec.Struct, kw_only=True, omit_defaults=True):
    options: Options
    file: str | None = None
    stamp: Stamp | None = None
    query: Query | None = None
    # The schedule's, in which the query sees `:as_of`.
    timezone: str = "UTC"
    awaited: Awaited | None = None
    # Fired by a schedule. Whoever starts or retries a run by hand vouches for its file, and waits for it.
    unattended: bool = False
    # The inbox folder with the pieces of the newest plan.
    spool: str | None = None
    deliver: Destination | None = None

    def fate(self, shadow: bool) -> list[str]:
        """Where the results go, beyond the usual. A key that is repeated with another fate is refused."""
        return ["shadow"] if shadow else [str(self.deliver)] if self.deliver else []

    @property
    def files(self) -> list[str]:
        """What to ask the inbox to remove when the job is over. It leaves users' own files alone."""
        return [name for name in (self.file, self.spool) if name]
