"""The producer's side of riskqueue."""

import gzip
import io
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from redis import RedisError

from riskqueue.job import Job
from riskqueue.records import Records, as_dicts, encode, encode_lines
from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError, SetupError
from riskqueue_schemas.request import Options, parse_request, parse_time
from riskqueue_schemas.settings import load_settings
from riskqueue_storage import broker
from riskqueue_storage.database import Database, explain_failure
from riskqueue_storage.inbox import Inbox


class Client:
    """Sends requests, from any number of threads. Arguments left out come from the RISKQUEUE_* settings."""

    def __init__(
        self, broker_url: str | None = None, database_url: str | None = None, inbox: str | None = None
    ) -> None:
        self._settings = load_settings(broker_url=broker_url, database_url=database_url, inbox=inbox)
        self._broker = broker.connect(self._settings.broker_url, retries=2)
        self._opened: Database | None = None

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
        rows = as_dicts(records, options.get("id_column"))
        request = _request_fields(model, key, as_of, options)
        if len(rows) <= limits.RECORDS_PER_REQUEST:
            body = encode({**request, "records": rows})
            if len(body) <= limits.REQUEST_BYTES:
                return self._enqueue(_validate(body))
        # Too much for one request, so it travels as a file, and is judged as records are.
        request["max_rejected"] = 1
        body = _validate(encode({**request, "file": "upload"}))
        compressed = gzip.compress(encode_lines(rows), compresslevel=1, mtime=0)
        if len(compressed) <= limits.UPLOAD_BYTES:
            return self._enqueue(body, compressed)
        return self._enqueue_copy(request, io.BytesIO(compressed))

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
        request = _request_fields(model, key, as_of, options)
        name = self._inbox.name_of(path)
        body = _validate(encode({**request, "file": name or "copy"}))
        if name is not None:
            return self._enqueue(body)
        if not Path(path).is_file():
            raise InputError(f"There is no file {path}, here or in the inbox.")
        with Path(path).open("rb") as source:
            return self._enqueue_copy(request, source)

    def _enqueue_copy(self, request: dict[str, Any], source: Any) -> Job:
        name = self._inbox.stage(source)
        try:
            return self._enqueue(encode({**request, "file": name}))
        except SetupError:
            self._inbox.remove(name)
            raise

    def _enqueue(self, body: bytes, upload: bytes | None = None) -> Job:
        try:
            return Job(broker.add_request(self._broker, body, upload), self._database)
        except RedisError as error:
            raise SetupError(f"The broker did not take the request: {error}") from None

    @cached_property
    def _inbox(self) -> Inbox:
        return Inbox(self._settings.inbox)

    def _database(self) -> Database | None:
        """Open the database, or return None while it is empty. It may be the wrong one, so it is never set up."""
        if self._opened is None:
            try:
                database = Database(self._settings.database_url)
                broker.check_reader(self._broker, database)
                if not database.is_set_up():
                    database.close()
                    return None
            except Exception as error:
                raise SetupError(
                    f"The request is queued, but its outcome cannot be read. {explain_failure(error)}"
                ) from None
            self._opened = database
        return self._opened


def _request_fields(
    model: str, key: str | None, as_of: date | str | None, options: dict[str, Any]
) -> dict[str, Any]:
    for name in options.keys() - {"reply", *Options.__struct_fields__}:
        raise InputError(
            f"There is no option {name}. The options are {', '.join(Options.__struct_fields__[1:])}."
        )
    return {"model": model, "key": key, "as_of": as_of, **options}


def _validate(body: bytes) -> bytes:
    """Return the request, or raise the InputError for which a worker would refuse it."""
    as_of = parse_request(body).as_of
    if as_of is not None:
        parse_time(as_of)
    return body
