"""The Client for asyncio. Waiting holds no thread; encoding, copying and SQL run in threads."""

import asyncio
from datetime import date
from pathlib import Path
from typing import Any, Self

from riskqueue.answer import Answer, block_times, parse_reply
from riskqueue.client import RETRIES, Client
from riskqueue.job import Job, poll_pauses
from riskqueue.records import Records
from riskqueue.request_body import NO_REPLY, NOT_TAKEN, broker_errors, request_fields, score_body
from riskqueue_schemas.settings import load_settings
from riskqueue_storage import broker


class AsyncJob:
    """A `Job` whose methods are awaited."""

    def __init__(self, job: Job) -> None:
        self._job, self.request_id = job, job.request_id

    @property
    def job_id(self) -> int | None:
        return self._job.job_id

    async def wait(self, timeout: float | None = None) -> Self:
        pauses = poll_pauses(self._job, timeout)
        while not await asyncio.to_thread(self._job.has_succeeded):
            await asyncio.sleep(next(pauses))
        return self

    async def summary(self) -> dict[str, Any]:
        return await asyncio.to_thread(self._job.summary)

    async def results(self) -> list[dict[str, Any]]:
        return await asyncio.to_thread(self._job.results)

    async def rejects(self) -> list[dict[str, Any]]:
        return await asyncio.to_thread(self._job.rejects)


class AsyncClient:
    """A `Client` whose methods are awaited. They take the same arguments."""

    def __init__(
        self, broker_url: str | None = None, database_url: str | None = None, inbox: str | None = None
    ) -> None:
        self._broker_url = load_settings(broker_url=broker_url).broker_url
        self._client = Client(broker_url, database_url, inbox)
        # A connection belongs to the event loop that opened it.
        self._brokers: dict[asyncio.AbstractEventLoop, broker.Redis] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        """Close the connections that `score` opened in this event loop."""
        if redis := self._brokers.pop(asyncio.get_running_loop(), None):
            await redis.aclose()

    async def score(
        self,
        model: str,
        records: Records | Any,
        *,
        timeout: float | None = 30,
        key: str | None = None,
        as_of: date | str | None = None,
        **options: Any,
    ) -> Answer:
        """Score dicts or a DataFrame and wait for the answer. It needs only the broker."""
        body = await asyncio.to_thread(score_body, request_fields(model, key, as_of, options), records)
        return parse_reply(await self._ask(body, timeout))

    async def submit(self, model: str, records: Records | Any, **options: Any) -> AsyncJob:
        """Enqueue dicts or a DataFrame as one job."""
        return AsyncJob(await asyncio.to_thread(self._client.submit, model, records, **options))

    async def submit_file(self, model: str, path: str | Path, **options: Any) -> AsyncJob:
        """Enqueue a file. One that is outside the inbox is copied into it."""
        return AsyncJob(await asyncio.to_thread(self._client.submit_file, model, path, **options))

    async def _ask(self, body: bytes, timeout: float | None) -> bytes:
        redis = self._broker()
        with broker_errors(NOT_TAKEN):
            entry_id = (await redis.xadd(broker.STREAM, broker.new_entry(body)[1])).decode()
        times = block_times(timeout)
        with broker_errors(NO_REPLY):
            while not (popped := await redis.blpop(broker.REPLIES + entry_id, next(times))):
                pass
        return popped[1]

    def _broker(self) -> broker.Redis:
        loop = asyncio.get_running_loop()
        if loop not in self._brokers:
            still_open = {other: redis for other, redis in self._brokers.items() if not other.is_closed()}
            self._brokers = still_open | {loop: broker.connect_async(self._broker_url, RETRIES)}
        return self._brokers[loop]
