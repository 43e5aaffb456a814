"""The producer's side of riskqueue."""

import gzip
import io
from contextlib import suppress
from datetime import date
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from redis import RedisError

from riskqueue.answer import Answer, block_times, parse_reply
from riskqueue.job import Job, Outcomes
from riskqueue.records import Records, as_parquet, as_rows, encode, encode_lines, is_frame
from riskqueue.request_body import (
    NO_REPLY,
    NOT_TAKEN,
    broker_errors,
    inline_body,
    request_fields,
    score_body,
    validate,
)
from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError, SetupError, code_of
from riskqueue_schemas.settings import load_settings
from riskqueue_storage import broker
from riskqueue_storage.database import Database, explain_failure
from riskqueue_storage.inbox import Inbox
from riskqueue_storage.outcomes import OutcomeReader

RETRIES = 2


class Client:
    """Sends requests, from any number of threads. Arguments left out come from the RISKQUEUE_* settings."""

    def __init__(
        self, broker_url: str | None = None, database_url: str | None = None, inbox: str | None = None
    ) -> None:
        self._settings = load_settings(broker_url=broker_url, database_url=database_url, inbox=inbox)
        self._broker = broker.connect(self._settings.broker_url, RETRIES)
        self._reader: OutcomeReader | None = None

    def score(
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
        body = score_body(request_fields(model, key, as_of, options), records)
        return parse_reply(self._ask(body, timeout))

    def submit(
        self,
        model: str,
        records: Records | Any,
        *,
        key: str | None = None,
        as_of: date | str | None = None,
        **options: Any,
    ) -> Job:
        """Enqueue dicts or a DataFrame as one job. `options` are other request fields, such as id_column."""
        fields = request_fields(model, key, as_of, options)
        id_column = options.get("id_column")
        is_long_frame = is_frame(records) and len(records) > limits.RECORDS_PER_REQUEST
        if not (is_long_frame and (upload := self._as_parquet(records, id_column))):
            rows = as_rows(records, id_column)
            if body := inline_body(fields, rows):
                return self._enqueue(body)
            upload = gzip.compress(encode_lines(rows), compresslevel=1, mtime=0)
        # Too much for one request, so it travels as a file, and is judged as records are.
        fields["max_rejected"] = 1
        body = validate(encode({**fields, "file": "upload"}))
        if len(upload) <= limits.UPLOAD_BYTES:
            return self._enqueue(body, upload)
        return self._enqueue_copy(fields, self._inbox.stage(io.BytesIO(upload)))

    def submit_file(
        self,
        model: str,
        path: str | Path,
        *,
        key: str | None = None,
        as_of: date | str | None = None,
        **options: Any,
    ) -> Job:
        """Enqueue a file. One that is outside the inbox is copied into it."""
        fields = request_fields(model, key, as_of, options)
        name = self._inbox.name_of(path)
        body = validate(encode({**fields, "file": name or "copy"}))
        if name is not None:
            return self._enqueue(body)
        if not Path(path).exists():
            raise InputError(f"There is no file {path}, here or in the inbox.")
        return self._enqueue_copy(fields, self._inbox.stage_file(path))

    def _as_parquet(self, frame: Any, id_column: str | None) -> bytes | None:
        return as_parquet(frame, id_column)

    def _ask(self, body: bytes, timeout: float | None) -> bytes:
        with broker_errors(NOT_TAKEN):
            entry_id = self._broker.xadd(broker.STREAM, broker.new_entry(body)[1]).decode()
        times = block_times(timeout)
        with broker_errors(NO_REPLY):
            while not (popped := self._broker.blpop(broker.REPLIES + entry_id, next(times))):
                pass
        return popped[1]

    def _enqueue(self, body: bytes, upload: bytes | None = None) -> Job:
        request_id, entry = broker.new_entry(body, upload)
        with broker_errors(NOT_TAKEN):
            self._broker.xadd(broker.STREAM, entry)
        return Job(request_id, self._outcomes)

    def _enqueue_copy(self, fields: dict[str, Any], name: str) -> Job:
        try:
            return self._enqueue(encode({**fields, "file": name}))
        except SetupError:
            self._inbox.remove(name)
            raise

    @cached_property
    def _inbox(self) -> Inbox:
        inbox = Inbox(self._settings.inbox)
        if not inbox.is_local and find_spec("pyarrow") is None:
            raise SetupError("An inbox on S3 needs pyarrow. Install the client as `riskqueue-client[s3]`.")
        return inbox

    @cached_property
    def _database(self) -> Database:
        return Database(self._settings.database_url)

    def _outcomes(self) -> Outcomes | None:
        """Open the database, or return None while it is empty. It may be the wrong one, so it is never set up."""
        if self._reader is None:
            try:
                reader = OutcomeReader(self._database)
                is_set_up = reader.is_set_up()
                database_id = reader.database_id() if is_set_up else ""
                with suppress(RedisError):  # A broker that is down keeps nobody from reading SQL.
                    if database_id is not None and (owner := self._broker.get(broker.OWNER)):
                        broker.check_owner(owner, self._database, database_id)
            except Exception as error:
                code = code_of(error) if isinstance(error, SetupError) else "database_unavailable"
                message = f"The request is queued, but its outcome cannot be read. {explain_failure(error)}"
                raise SetupError(message, code) from None
            self._reader = reader if is_set_up else None
        return self._reader
