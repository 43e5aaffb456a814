"""Enqueue patient records for riskqueue, and read their scores."""

from riskqueue.answer import Answer, RejectedError
from riskqueue.async_client import AsyncClient, AsyncJob
from riskqueue.client import Client
from riskqueue.job import Job
from riskqueue_schemas.errors import InputError, JobError, RiskqueueError, SetupError

__all__ = [
    "Answer",
    "AsyncClient",
    "AsyncJob",
    "Client",
    "InputError",
    "Job",
    "JobError",
    "RejectedError",
    "RiskqueueError",
    "SetupError",
]
