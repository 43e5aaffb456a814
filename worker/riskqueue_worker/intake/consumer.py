"""Draining the request stream. An entry leaves it only after its outcome is in SQL."""

import logging
import queue
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from redis import ResponseError

from riskqueue_schemas import limits
from riskqueue_schemas.errors import describe
from riskqueue_storage import broker, leases
from riskqueue_storage.database import is_outage
from riskqueue_worker.context import Context
from riskqueue_worker.intake import replies
from riskqueue_worker.intake import requests as intake
from riskqueue_worker.intake.requests import Arrival
from riskqueue_worker.intake.stream import Stream
from riskqueue_worker.jobs.submit import remove_repeated_copy
from riskqueue_worker.loops import RETRY_SECONDS, note_trouble

log = logging.getLogger(__name__)

MAX_DELIVERIES = 5
_CRASHED = "The request ended its worker's process each time it was tried, perhaps for want of memory."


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

    def drain(self) -> None:
        if not self._lease.is_fresh or sum(self._files_in_hand.copy().values()) > limits.UPLOAD_BYTES:
            self._stop.wait(0.05)
            return
        try:
            if time.monotonic() - self._reclaimed_at > 1:
                broker.claim(self._redis, self._context.database)
                self._reclaim()
                self._reclaimed_at = time.monotonic()
            arrivals = self._stream.read(milliseconds=500)
        except ResponseError:
            self._reclaimed_at = float("-inf")
            self._stream.create_group()
            self._stop.wait(0.05)
            return
        self._handle(arrivals)

    def admit_file(self) -> None:
        with suppress(queue.Empty):
            arrival = self._files.get(timeout=0.5)
            try:
                self._settle([arrival])
                if arrival.job_id and arrival.request and arrival.request.file:
                    self._context.dispatch(arrival.job_id)
                    if arrival.key is not None:
                        remove_repeated_copy(self._context, arrival.job_id, arrival.request.file)
            finally:
                self._files_in_hand.pop(arrival.entry_id, None)

    def _reclaim(self) -> None:
        """Take over from dead consumers, and from ourselves where a reply from Redis was lost."""
        in_hand = set(self._files_in_hand)
        consumers, gone = self._stream.consumers(), {self._lease.worker_id}
        if self._lease.can_reap:
            with self._context.database.autocommit() as connection:
                gone |= consumers.keys() - leases.live_ids(connection)
        for name in gone - {self._lease.worker_id}:
            self._stream.forget_if_empty(name)
        held = [entry for name in gone if consumers.get(name) for entry in self._stream.pending(name)]
        pending = [entry for entry in held if entry["message_id"].decode() not in in_hand]
        for deliveries, entries in groupby(pending, lambda entry: entry["times_delivered"]):
            group = list(entries)
            # If two processes died with a request in hand, it is retried on its own.
            size = 1 if deliveries > 1 else 500
            for start in range(0, len(group), size):
                arrivals = self._stream.claim(group[start : start + size])
                if deliveries >= MAX_DELIVERIES:
                    self._refuse_crashing(arrivals)
                else:
                    self._handle(arrivals)

    def _refuse_crashing(self, arrivals: Sequence[Arrival]) -> None:
        for arrival in arrivals:
            arrival.refusal = _CRASHED
            # Parsing may be what kills. But an upload's request is small, and needed to keep the upload.
            (intake.read if arrival.upload else intake.salvage)(arrival)
        self._settle(arrivals)

    def _handle(self, arrivals: Sequence[Arrival]) -> None:
        inline = []
        for arrival in arrivals:
            intake.read(arrival)
            if arrival.names_file:
                self._files_in_hand[arrival.entry_id] = arrival.size
                self._files.put(arrival)
            else:
                inline.append(arrival)
        self._settle(inline)

    def _settle(self, arrivals: Sequence[Arrival]) -> None:
        if not arrivals:
            return
        try:
            answers = self._take_with_retries(arrivals)
        except Exception as error:
            if self._stop.is_set() or all(arrival.request is None for arrival in arrivals):
                raise
            if len(arrivals) == 1:
                log.exception("A request could not be handled", extra={"request_id": arrivals[0].request_id})
                arrivals[0].request, arrivals[0].refusal = (
                    None,
                    f"The request could not be handled. {describe(error)}",
                )
            half = (len(arrivals) + 1) // 2
            self._settle(arrivals[:half])
            self._settle(arrivals[half:])
            return
        self._stream.settle(arrivals, answers)
        log.debug("Requests taken", extra={"requests": len(arrivals)})
        for arrival in arrivals:
            if arrival.refusal:
                log.warning("Request refused; see dead_letters", extra={"request_id": arrival.request_id})

    def _take_with_retries(self, arrivals: Sequence[Arrival]) -> dict[str, bytes]:
        """Store the batch and build its replies. An outage is waited out, so it costs no delivery."""
        inbox_failures = 0
        while True:
            try:
                intake.take(self._context, arrivals)
                return replies.answers(self._context.database, arrivals)
            except Exception as error:
                # A dead letter can name a file, but cannot keep an upload that the inbox would not take.
                inbox_failures += isinstance(error, OSError) and not arrivals[0].upload
                passes = is_outage(error) or (isinstance(error, OSError) and inbox_failures < MAX_DELIVERIES)
                if not passes or self._stop.wait(RETRY_SECONDS * 2**inbox_failures):
                    raise
                note_trouble("stream", error)
