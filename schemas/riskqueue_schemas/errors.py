"""Errors whose text is safe to show and to store: it never holds a patient value or id."""

import os


class RiskqueueError(Exception):
    """Something the user can put right. The message gives the cause and the fix."""


class SetupError(RiskqueueError):
    """The settings, database, broker or inbox cannot be used as they are."""


class InputError(RiskqueueError):
    """A request, file or table cannot be read as it is. Trying again would not help."""


class ModelError(RiskqueueError):
    """A model is unknown or damaged, or cannot be trained or imported."""


class SourceError(RiskqueueError):
    """A source database failed in a way that may pass."""


class JobError(RiskqueueError):
    """A job is unknown, was refused or did not succeed."""


def describe(error: BaseException) -> str:
    """Only our own errors are quoted: a library's message may hold patient values."""
    if isinstance(error, RiskqueueError):
        return str(error)
    cause = getattr(error, "orig", None) or error
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
    detail = os.strerror(cause.errno) if isinstance(cause, OSError) and cause.errno else code
    return f"It raised {type(cause).__name__}" + (f" ({detail})." if detail else ".")
