"""The two ways in which a sink can fail."""

from collections.abc import Iterator
from contextlib import contextmanager

from riskqueue_schemas.errors import InputError, RiskqueueError
from riskqueue_storage.sources.errors import Cause, diagnose, is_driver_error

# A sink is read-only for a moment during a failover.
_PASSING = (Cause.LOCKED, Cause.CANCELLED, Cause.SILENT, Cause.OUTAGE, Cause.READ_ONLY)


class SinkUnavailable(RiskqueueError):
    """A sink failed in a way that may pass."""

    code = "sink_unavailable"


class SinkRefused(InputError):
    """A sink's table cannot take the rows as they are. Trying again would not help."""

    code = "sink_refused"


@contextmanager
def sink_errors(connecting: bool = False) -> Iterator[None]:
    """Raise a driver's error as one of the two above, with none of its words."""
    try:
        yield
    except Exception as error:
        if not is_driver_error(error):
            raise
        cause, words = diagnose(error)
        if connecting:
            raise SinkUnavailable(
                "The sink database cannot be reached, or refused the login. Check its URL."
            ) from None
        if cause in _PASSING:
            raise SinkUnavailable(f"The sink database cannot be written now: {words}.") from None
        raise SinkRefused(f"The sink database refused the change: {words}.") from None
