"""Requests from the stream become jobs or dead letters, a whole batch in one transaction."""

import io
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec

from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError, ModelError, RiskqueueError
from riskqueue_schemas.job_input import JobInput
from riskqueue_schemas.request import Name, Request, parse_request, parse_time
from riskqueue_storage import broker, dead_letters, models, receipts
from riskqueue_storage.admission import (
    NewJob,
    admit,
    checked_as_of,
    digest,
    retry_on_conflict,
)
from riskqueue_storage.database import Connection
from riskqueue_storage.receipts import Receipt
from riskqueue_worker.context import Context
from riskqueue_worker.intake.inline import ScoredJobs, score_requests, store
from riskqueue_worker.jobs.submit import describe_file


class Arrival(msgspec.Struct, gc=False):
    """An entry of the stream, with what is learnt about it on its way to SQL."""

    entry_id: str
    request_id: str
    enqueued_at: int
    body: bytes
    # The bytes of the request's `file`, when they came through the broker.
    upload: bytes | None = None
    request: Request | None = None
    key: str | None = None
    wants_reply: bool = False
    # The outcome: a job's id, or why there is none.
    job_id: int | None = None
    refusal: str | None = None
    code: str | None = None
    # The id under which Celery's `send_task` sent it.
    task_id: str | None = None
    is_resent: bool = False

    def refuse(self, error: RiskqueueError) -> None:
        """Give the reason for its dead letter. The first one stands."""
        self.refusal, self.code = self.refusal or str(error), self.code or error.code

    @property
    def reply_to(self) -> str:
        return broker.CELERY_RESULTS + self.task_id if self.task_id else self.entry_id

    @property
    def size(self) -> int:
        return len(self.body) + len(self.upload or b"")

    @property
    def names_file(self) -> bool:
        return self.request is not None and self.request.file is not None


class _Salvage(msgspec.Struct):
    key: msgspec.Raw = msgspec.Raw(b"null")
    reply: msgspec.Raw = msgspec.Raw(b"null")


def read(arrival: Arrival) -> None:
    try:
        request = arrival.request = parse_request(arrival.body)
        arrival.key, arrival.wants_reply = request.key, request.reply
    except InputError as error:
        arrival.refuse(error)
        salvage(arrival)


def salvage(arrival: Arrival) -> None:
    """Find the key and the wish for a reply in a request that is refused."""
    arrival.wants_reply = b'"reply"' in arrival.body
    with suppress(ValueError, RecursionError):
        found = msgspec.json.decode(arrival.body, type=_Salvage)
        arrival.wants_reply = bytes(found.reply) not in (b"null", b"false")
        arrival.key = msgspec.json.decode(found.key, type=Name)


def take(context: Context, arrivals: Sequence[Arrival]) -> None:
    """Give each arrival its outcome, durably. Safe to repeat, here or in another process."""
    _reopen(context, arrivals)
    with context.database.autocommit() as connection:
        known = receipts.find(connection, [arrival.request_id for arrival in arrivals])
        firsts = {a.request_id: a for a in reversed(arrivals) if a.request_id not in known}
        unseen = list(firsts.values())[::-1]
        versions = _versions(connection, unseen)
    jobs, scored = _prepare(context, unseen, versions)
    is_first_try = True

    def commit(connection: Connection) -> list[Receipt]:
        nonlocal is_first_try
        if not is_first_try:
            known.update(receipts.find(connection, firsts))
        is_first_try = False
        for job in jobs.values():
            job.is_new = False
        admit(connection, [job for request_id, job in jobs.items() if request_id not in known])
        issued = [_receipt(a, jobs.get(a.request_id)) for a in unseen if a.request_id not in known]
        receipts.add(connection, issued)
        store(connection, scored)
        return issued

    if unseen:
        known.update({receipt.request_id: receipt for receipt in retry_on_conflict(context.database, commit)})
    for arrival in arrivals:
        outcome = known[arrival.request_id]
        arrival.job_id, arrival.refusal, arrival.code = outcome.job_id, outcome.reason, outcome.code


def store_refusal(context: Context, arrival: Arrival, error: RiskqueueError) -> None:
    """Keep a request as a dead letter, unless it has an outcome already. Its upload is kept in the inbox."""
    if arrival.request is None:
        # Parsing may be what fails. But an upload's request is small, and needed to keep the upload.
        with suppress(Exception):
            (read if arrival.upload else salvage)(arrival)
    arrival.refuse(error)
    if arrival.upload is not None and arrival.request is not None:
        with suppress(InputError):
            _stage_upload(context, arrival, arrival.request, arrival.upload)
    _reopen(context, [arrival])
    with context.database.transaction() as connection:
        if (outcome := receipts.find(connection, [arrival.request_id]).get(arrival.request_id)) is None:
            receipts.add(connection, [outcome := _receipt(arrival, None)])
    arrival.job_id, arrival.refusal, arrival.code = outcome.job_id, outcome.reason, outcome.code


def _reopen(context: Context, arrivals: Sequence[Arrival]) -> None:
    """Drop the dead letters of resent requests. `resend` drops them too, but may not have committed yet."""
    if resent := [arrival.request_id for arrival in arrivals if arrival.is_resent]:
        with context.database.transaction() as connection:
            dead_letters.drop(connection, resent)


def _versions(connection: Connection, arrivals: Sequence[Arrival]) -> dict[str, models.Version | ModelError]:
    """Each model's version, or why it has none."""
    found: dict[str, models.Version | ModelError] = {}
    for name in {arrival.request.model for arrival in arrivals if arrival.request}:
        try:
            found[name] = models.resolve(connection, name)
        except ModelError as error:
            found[name] = error
    return found


def _prepare(
    context: Context, arrivals: Sequence[Arrival], versions: dict[str, models.Version | ModelError]
) -> tuple[dict[str, NewJob], list[ScoredJobs]]:
    jobs: dict[str, NewJob] = {}
    alike: dict[Any, list[tuple[Arrival, Request]]] = defaultdict(list)
    for arrival in arrivals:
        request = arrival.request
        if request is None:
            continue
        try:
            if arrival.upload is not None:
                _stage_upload(context, arrival, request, arrival.upload)
            if arrival.refusal:
                continue
            jobs[arrival.request_id] = _new_job(context, arrival, request, versions[request.model])
        except (InputError, ModelError) as error:
            arrival.refuse(error)
            continue
        if request.records is not None:
            columns = str((request.map, request.keep)) if request.map or request.keep else None
            alike[request.model, request.id_column, request.explain, columns].append((arrival, request))
        elif request.csv is not None:
            alike[arrival.request_id].append((arrival, request))
    scored = []
    for group in alike.values():
        try:
            theirs = [jobs[arrival.request_id] for arrival, _ in group]
            scored.append(score_requests(context, [request for _, request in group], theirs))
        except (InputError, ModelError) as error:
            for arrival, _ in group:
                arrival.refuse(error)
                del jobs[arrival.request_id]
    return jobs, [group for group in scored if group]


def _new_job(
    context: Context, arrival: Arrival, request: Request, version: models.Version | ModelError
) -> NewJob:
    if isinstance(version, ModelError):
        raise ModelError(str(version), version.code)
    as_of = None if request.as_of is None else checked_as_of(parse_time(request.as_of))
    job = NewJob(version, request.key, as_of=as_of, submitted_at=arrival.enqueued_at)
    if request.file is not None:
        job.source = JobInput(options=request.options())
        describe_file(context.inbox, [job], request.file)
    elif request.key is not None:
        job.digest = digest(request, request.records, request.csv)
    return job


def _stage_upload(context: Context, arrival: Arrival, request: Request, upload: bytes) -> None:
    if request.file is None or len(upload) > limits.UPLOAD_BYTES:
        raise InputError(
            f"An upload is the `file` of its request, of at most {limits.UPLOAD_BYTES >> 20} MiB."
        )
    request.file = context.inbox.stage(io.BytesIO(upload))
    arrival.body, arrival.upload = msgspec.json.encode(request), None


def _receipt(arrival: Arrival, job: NewJob | None) -> Receipt:
    if job is None or job.conflict:
        conflict = job and job.conflict
        reason, code = (str(conflict), conflict.code) if conflict else (arrival.refusal, arrival.code)
        letter = {"job_key": arrival.key, "reason": reason, "code": code}
        return Receipt(arrival.request_id, arrival.enqueued_at, None, body=arrival.body, **letter)
    reply_to = arrival.reply_to if arrival.wants_reply and job.source else None
    return Receipt(arrival.request_id, arrival.enqueued_at, job.job_id, reply_to)
