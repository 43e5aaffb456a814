"""Draining the request stream. An entry leaves it only after its outcome is in SQL.

No request can stop the others. A batch that fails is halved until the request that fails it is alone, and that
one becomes a dead letter. If the failure may pass, or not even a dead letter can be stored, it is postponed:
it stays in the stream and is tried again on its own.
"""

import logging
import queue
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from redis import RedisError

from riskqueue_schemas import limits
from riskqueue_schemas.errors import JobError, SetupError, code_of, describe
from riskqueue_storage import broker, leases
from riskqueue_storage.database import is_outage
from riskqueue_worker.context import Context
from riskqueue_worker.intake import replies, requests
from riskqueue_worker.intake.requests import Arrival
from riskqueue_worker.intake.stream import MAX_ENTRIES, Pending, Stream
from riskqueue_worker.jobs.submit import remove_repeated_copy
from riskqueue_worker.loops import RETRY_SECONDS, note_trouble

log = logging.getLogger(__name__)

MAX_DELIVERIES = 5
# A request that has been delivered this often is retried on its own.
ALONE = 2
RECLAIM_SECONDS = 1
POSTPONE_SECONDS = 3
# How often a batch is tried against a database that fails it and yet renews our lease.
MAX_OUTAGE_TRIES = 20
_CRASHED = "It ended its worker's process each time it was tried, perhaps for want of memory."


def take_and_settle(context: Context, stream: Stream, arrivals: Sequence[Arrival]) -> None:
    """Store the outcomes of requests that have been read, reply to them, and delete their entries."""
    requests.take(context, arrivals)
    for group, answers in replies.in_groups(context.database, arrivals):
        stream.settle(group, answers)


class Consumer:
    def __init__(
        self, context: Context, redis: broker.Redis, lease: leases.Lease, stop: threading.Event
    ) -> None:
        self._context, self._redis, self._lease, self._stop = context, redis, lease, stop
        self._stream = Stream(redis, lease.worker_id)
        self._reclaimed_at = float("-inf")
        # Checking a file's key means reading the whole file, so a second thread takes these requests.
        self._files: queue.SimpleQueue[Arrival] = queue.SimpleQueue()
        self._files_in_hand: dict[str, int] = {}  # the bytes that each holds
        self._postponed: dict[str, tuple[float, int]] = {}  # when each is due, and how often it has failed

    def drain(self, milliseconds: int = 500) -> None:
        """Handle one batch, waiting this long for it."""
        if not self._can_take_more():
            self._stop.wait(0.05)
            return
        if time.monotonic() - self._reclaimed_at > RECLAIM_SECONDS:
            broker.claim(self._redis, self._context.database)
            try:
                self._reclaim()
            except Exception as error:
                note_trouble("stream", error)
            self._reclaimed_at = time.monotonic()
        self._handle(self._stream.read(milliseconds))

    def admit_file(self, seconds: float = 0.5) -> None:
        """Handle one request that names a file, waiting this long for it."""
        with suppress(queue.Empty):
            arrival = self._files.get(timeout=seconds)
            try:
                self._process([arrival])
                if arrival.job_id and arrival.request and arrival.request.file:
                    self._context.dispatch(arrival.job_id)
                    if arrival.key is not None:
                        remove_repeated_copy(self._context, arrival.job_id, arrival.request.file)
            finally:
                self._files_in_hand.pop(arrival.entry_id, None)

    def _can_take_more(self) -> bool:
        return self._lease.is_fresh and sum(self._files_in_hand.copy().values()) <= limits.UPLOAD_BYTES

    def _reclaim(self) -> None:
        """Handle what dead consumers held, and what this one postponed or failed to acknowledge."""
        pending = self._unattended()
        while pending and self._can_take_more() and not self._stop.is_set():
            batch = list(takewhile(lambda entry: entry.deliveries < ALONE, pending[:MAX_ENTRIES]))
            tried = len(batch) or 1
            try:
                tried, arrivals = self._stream.claim(pending[:tried])
                if arrivals and pending[0].deliveries >= MAX_DELIVERIES:
                    self._give_up(arrivals[0], JobError(_CRASHED, "worker_crashed"))
                else:
                    self._handle(arrivals)
            except broker.OUTAGES:
                raise
            except Exception as error:
                note_trouble("stream", error)
            del pending[:tried]

    def _unattended(self) -> list[Pending]:
        in_hand, postponed = set(self._files_in_hand), self._postponed.copy()
        consumers, gone = self._stream.consumers(), {self._lease.worker_id}
        if self._lease.can_reap:
            with self._context.database.autocommit() as connection:
                gone |= consumers.keys() - leases.live_ids(connection)
        for name in gone - {self._lease.worker_id}:
            self._stream.forget_if_empty(name)
        held = [entry for name in gone if consumers.get(name) for entry in self._stream.pending(name)]
        for entry_id in postponed.keys() - {entry.entry_id for entry in held}:
            del self._postponed[entry_id]
        busy = in_hand | {entry_id for entry_id, (due, _) in postponed.items() if due > time.monotonic()}
        return [entry for entry in held if entry.entry_id not in busy]

    def _handle(self, arrivals: Sequence[Arrival]) -> None:
        inline = []
        for arrival in arrivals:
            try:
                requests.read(arrival)
                if arrival.names_file:
                    self._files_in_hand[arrival.entry_id] = arrival.size
                    self._files.put(arrival)
                else:
                    inline.append(arrival)
            except Exception as error:
                self._give_up(arrival, error)
        if inline:
            self._process(inline)

    def _process(self, arrivals: Sequence[Arrival]) -> None:
        try:
            self._take_with_retries(arrivals)
        except Exception as error:
            # Whatever is not acknowledged is reclaimed.
            if isinstance(error, RedisError) or self._stop.is_set():
                raise
            if is_outage(error) or (len(arrivals) == 1 and self._should_wait_for_inbox(arrivals[0], error)):
                self._postpone(arrivals, error)
            elif len(arrivals) == 1:
                self._give_up(arrivals[0], error)
            else:
                self._process(arrivals[: len(arrivals) // 2])
                self._process(arrivals[len(arrivals) // 2 :])

    def _take_with_retries(self, arrivals: Sequence[Arrival]) -> None:
        """Store a batch and acknowledge it. An outage is waited out with the batch in hand."""
        tries = 0
        while True:
            try:
                take_and_settle(self._context, self._stream, arrivals)
                break
            except Exception as error:
                tries += self._lease.is_fresh
                has_waited = tries >= MAX_OUTAGE_TRIES or arrivals[0].entry_id in self._postponed
                if not is_outage(error) or has_waited or self._stop.wait(RETRY_SECONDS):
                    raise
                note_trouble("stream", error)
        log.debug("Requests taken", extra={"requests": len(arrivals)})
        for arrival in arrivals:
            if arrival.refusal:
                log.warning("Request refused; see dead_letters", extra={"request_id": arrival.request_id})

    def _should_wait_for_inbox(self, arrival: Arrival, error: Exception) -> bool:
        _, failures = self._postponed.get(arrival.entry_id, (0, 0))
        return isinstance(error, OSError | SetupError) and arrival.names_file and failures < MAX_DELIVERIES

    def _give_up(self, arrival: Arrival, error: Exception) -> None:
        """Keep a request as a dead letter, by a short path that does not score it."""
        log.error("A request could not be handled", exc_info=error, extra={"request_id": arrival.request_id})
        refusal = JobError(f"The request could not be handled. {describe(error)}", code_of(error))
        try:
            requests.store_refusal(self._context, arrival, refusal)
            answers = {}
            with suppress(Exception):  # The outcome is in SQL, with or without a reply.
                answers = replies.without_results(arrival)
            self._stream.settle([arrival], answers)
        except Exception as failure:
            self._postpone([arrival], failure)

    def _postpone(self, arrivals: Sequence[Arrival], error: Exception) -> None:
        note_trouble("stream", error)
        for arrival in arrivals:
            _, failures = self._postponed.get(arrival.entry_id, (0, 0))
            self._postponed[arrival.entry_id] = (time.monotonic() + POSTPONE_SECONDS, failures + 1)
        # Waiting must not count as crashing.
        self._stream.set_deliveries([arrival.entry_id for arrival in arrivals], ALONE)
