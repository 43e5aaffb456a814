"""Enqueue patient records for riskqueue, and read their scores."""

from riskqueue.client import Client
from riskqueue.job import Job
from riskqueue_schemas.errors import InputError, JobError, RiskqueueError, SetupError

__all__ = ["Client", "InputError", "Job", "JobError", "RiskqueueError", "SetupError"]
