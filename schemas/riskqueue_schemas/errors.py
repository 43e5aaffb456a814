"""Errors whose text is safe to show and to store: it never holds a patient value or id."""

import os


class RiskqueueError(Exception):
    """Something the user can put right. The message gives the cause and the fix, and `code` names its kind."""

    code = "internal_error"

    def __init__(self, message: str, code: str | None = None) -> None:
        # A name from a file may hold characters that steer a terminal, or that PostgreSQL cannot store.
        super().__init__("".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in message))
        self.code = code or self.code


class SetupError(RiskqueueError):
    """The settings, database, broker or inbox cannot be used as they are."""

    code = "bad_setup"


class InputError(RiskqueueError):
    """A request, file or table cannot be read as it is. Trying again would not help."""

    code = "bad_input"


class ModelError(RiskqueueError):
    """A model is unknown or damaged, or cannot be trained or imported."""

    code = "bad_model"


class SourceError(RiskqueueError):
    """A source database failed in a way that may pass."""

    code = "source_unavailable"


class JobError(RiskqueueError):
    """A job is unknown, was refused or did not succeed."""

    code = "job_error"


def describe(error: BaseException) -> str:
    """Say what went wrong. Only our own errors are quoted, since a library's message may hold patient values."""
    if isinstance(error, RiskqueueError):
        return str(error)
    cause = getattr(error, "orig", None) or error
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
    detail = os.strerror(cause.errno) if isinstance(cause, OSError) and cause.errno else code
    return f"It raised {type(cause).__name__}" + (f" ({detail})." if detail else ".")


def code_of(error: BaseException) -> str:
    return error.code if isinstance(error, RiskqueueError) else RiskqueueError.code
