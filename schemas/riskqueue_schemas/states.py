"""The states of jobs, steps and model versions. docs/architecture.md has the diagram."""

from enum import StrEnum, auto


class JobStatus(StrEnum):
    QUEUED = auto()
    RUNNING = auto()
    SUCCEEDED = auto()
    FAILED = auto()
    CANCELLED = auto()
    WITHDRAWN = auto()


ACTIVE = (JobStatus.QUEUED, JobStatus.RUNNING)
# A job in one of these may yet read its input.
UNPUBLISHED = (*ACTIVE, JobStatus.FAILED, JobStatus.CANCELLED)
# The error_code of a failed job that keeps its rows until it is released.
HELD = "held"


class StepKind(StrEnum):
    PLAN = auto()
    SCORE = auto()
    PUBLISH = auto()
    MERGE = auto()
    CLEAN = auto()
    DELIVER = auto()


class StepState(StrEnum):
    WAITING = auto()
    RUNNING = auto()
    DONE = auto()


class VersionState(StrEnum):
    CANDIDATE = auto()
    LIVE = auto()
    RETIRED = auto()
    ROLLED_BACK = auto()


class DeliveryStatus(StrEnum):
    WAITING = auto()
    DELIVERED = auto()
    FAILED = auto()
    WITHDRAWN = auto()
