"""Building a request, and refusing here what a worker would refuse later."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from redis import RedisError

from riskqueue.records import as_rows, encode
from riskqueue_schemas import limits
from riskqueue_schemas.errors import InputError, SetupError
from riskqueue_schemas.request import Options, parse_request, parse_time

NOT_TAKEN = "The broker did not take the request"
NO_REPLY = "The request is queued, but its reply cannot be read"


def request_fields(
    model: str, key: str | None, as_of: date | str | None, options: dict[str, Any]
) -> dict[str, Any]:
    for name in options.keys() - {"reply", *Options.__struct_fields__}:
        known = ", ".join(Options.__struct_fields__[1:])
        raise InputError(f"There is no option {name}. The options are {known}.")
    return {"model": model, "key": key, "as_of": as_of, **options}


def validate(body: bytes) -> bytes:
    """Return the request, or raise the InputError for which a worker would refuse it."""
    as_of = parse_request(body).as_of
    if as_of is not None:
        parse_time(as_of)
    return body


def inline_body(fields: dict[str, Any], rows: list[Any]) -> bytes | None:
    """Encode a request that carries its records, or return None if they are too much for one."""
    if len(rows) > limits.RECORDS_PER_REQUEST:
        return None
    body = encode({**fields, "records": rows})
    return validate(body) if len(body) <= limits.REQUEST_BYTES else None


def score_body(fields: dict[str, Any], records: Any) -> bytes:
    """Encode a request whose reply will hold its results."""
    body = inline_body(fields | {"reply": True}, as_rows(records, fields.get("id_column")))
    if body is None:
        limit = f"{limits.RECORDS_PER_REQUEST:,} records and {limits.REQUEST_BYTES // limits.MIB} MiB"
        raise InputError(f"score takes at most {limit}. Use submit for more.", "too_large")
    return body


@contextmanager
def broker_errors(consequence: str) -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        raise SetupError(f"{consequence}: {error}", "broker_unavailable") from None
