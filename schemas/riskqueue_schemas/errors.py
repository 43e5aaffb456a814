"""Errors whose text is safe to show and to store: it never holds a patient value or id."""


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
