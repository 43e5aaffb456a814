"""What became of each request. A request with a receipt is never acted on again."""

from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import Any

import msgspec
import sqlalchemy as sa

from riskqueue_schemas.states import ACTIVE
from riskqueue_schemas.tables import jobs, receipts
from riskqueue_storage.backends import Backend, execute_for
from riskqueue_storage.loading import append_lists


class Receipt(msgspec.Struct, gc=False):
    request_id: str
    received_at: int
    job_id: int | None = None
    # The stream entry that is owed an answer when its file job ends.
    reply_to: str | None = None
    # A dead letter has these four, and no job.
    job_key: str | None = None
    reason: str | None = None
    body: bytes | None = None
    code: str | None = None


def add(connection: sa.Connection, issued: Sequence[Receipt]) -> None:
    # Two batches that take request ids in the same order cannot deadlock.
    in_order = sorted(issued, key=attrgetter("request_id"))
    columns = {name: list(map(attrgetter(name), in_order)) for name in Receipt.__struct_fields__}
    append_lists(connection, receipts, columns)


def find(connection: sa.Connection, request_ids: Collection[str]) -> dict[str, Any]:
    return {row.request_id: row for row in execute_for(connection, _known, request_ids)}


def _known(backend: Backend, request_ids: Any) -> sa.Select[Any]:
    known = sa.select(*receipts.c["request_id", "job_id", "reason", "code"])
    return known.where(backend.among(receipts.c.request_id, request_ids))


def owed_replies(connection: sa.Connection) -> Sequence[Any]:
    """Requests whose file job has ended and that have had no answer."""
    status = sa.select(jobs.c.status).where(jobs.c.job_id == receipts.c.job_id).scalar_subquery()
    owed = sa.select(*receipts.c["request_id", "job_id", "reply_to"]).where(receipts.c.reply_to.is_not(None))
    return connection.execute(owed.where(status.not_in(ACTIVE)).limit(1000)).all()


def take_reply(connection: sa.Connection, request_id: str) -> bool:
    owed = receipts.update().where(receipts.c.request_id == request_id, receipts.c.reply_to.is_not(None))
    return bool(connection.execute(owed.values(reply_to=None)).rowcount)
