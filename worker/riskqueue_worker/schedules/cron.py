"""A schedule's definition: when its slots are, and what each of them reads."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
from cronsim import CronSim, CronSimError

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.job_input import Awaited, Destination, Night, Query
from riskqueue_schemas.request import Options
from riskqueue_schemas.tolerances import Tolerances

_PLACEHOLDER = re.compile(r"\{(date|yesterday)(?::([^}]*))?\}")
# However often a new schedule runs, a file that was put in place just before it counts as fresh.
_SETTING_UP = timedelta(hours=1)
# What stands in for the time between slots, where a schedule has none.
_DAY = timedelta(days=1)


class Schedule(msgspec.Struct, kw_only=True):
    name: str
    cron: str | None
    timezone: str
    options: Options
    file: str | None
    query: Query | None
    wait_minutes: float
    settle_seconds: float
    # Left out, it is the model of `options` alone.
    models: list[str] = []
    shadows: list[str] = []
    deliver: Destination | None = None
    gate: bool = True
    tolerances: Tolerances = Tolerances()

    def __post_init__(self) -> None:
        self.models = self.models or [self.options.model]

    def slots(self, start: datetime, backwards: bool = False) -> Iterator[datetime]:
        """Return the slots after `start`, or before it, in UTC."""
        start_there = start.astimezone(ZoneInfo(self.timezone))
        local = () if self.cron is None else CronSim(self.cron, start_there, reverse=backwards)
        # In the hour that comes twice, the first round of a slot is behind a start in the second.
        moments = (slot.astimezone(UTC) for slot in local)
        return (slot for slot in moments if (slot < start if backwards else slot > start))

    def first_slot(self, now: datetime) -> datetime | None:
        try:
            slots = self.slots(now)
            return None if self.cron is None else next(slots)
        except CronSimError as error:
            raise InputError(
                f'The cron expression is not valid: {error}. "30 2 * * *" is 02:30 each night.'
            ) from None
        except StopIteration:
            raise InputError("The cron expression names no day that exists.") from None
        except ZoneInfoNotFoundError, ValueError, OSError:
            raise InputError(
                f"There is no time zone {self.timezone}. Name one such as Europe/Berlin."
            ) from None

    def pattern(self, slot: datetime) -> str:
        local = slot.astimezone(ZoneInfo(self.timezone))

        def written(match: re.Match[str]) -> str:
            return (local - timedelta(days=match[1] == "yesterday")).strftime(match[2] or "%Y-%m-%d")

        filled = _PLACEHOLDER.sub(written, self.file or "")
        if re.search("[{}]", filled):
            raise InputError(
                "The placeholders are {date} and {yesterday}, with a format if need be: {date:%Y%m%d}."
            )
        return filled

    def awaited(
        self, slot: datetime, now: datetime, last_fed: datetime | None, by_hand: bool
    ) -> Awaited | None:
        """Describe the file of a slot, if the schedule reads files. `last_fed` is the newest slot that got one."""
        if self.file is None:
            return None
        awaited = Awaited(
            pattern=self.pattern(slot),
            night=None if _PLACEHOLDER.search(self.file) else self._night(slot, last_fed),
            until=now if by_hand else min(now + timedelta(minutes=self.wait_minutes), next(self.slots(now))),
            settle_seconds=self.settle_seconds,
        )
        awaited.require_still_open(now)
        return awaited

    def _night(self, slot: datetime, last_fed: datetime | None) -> Night:
        if self.cron is None:
            starts = min(last_fed, slot) - _DAY if last_fed else datetime.fromtimestamp(0, UTC)
            return Night(starts=starts, doubtful_before=None, ends=slot + _DAY)
        previous, ends = next(self.slots(slot, backwards=True)), next(self.slots(slot))
        halfway = previous + (slot - previous) / 2
        if last_fed is None:
            lenient = slot - _SETTING_UP
            return Night(starts=min(previous, lenient), doubtful_before=min(halfway, lenient), ends=ends)
        return Night(starts=previous, doubtful_before=halfway if last_fed < previous else None, ends=ends)
