"""Taking patients out of dead letters."""

import base64
from collections.abc import Iterator
from contextlib import suppress

import msgspec
from kombu import compression

from riskqueue_schemas.errors import InputError, RiskqueueError
from riskqueue_schemas.request import Request, parse_request
from riskqueue_scoring.columns import USUAL_IDS
from riskqueue_scoring.names import Names
from riskqueue_storage import dead_letters, models
from riskqueue_worker.context import Context
from riskqueue_worker.operations.erase import copies
from riskqueue_worker.operations.erase.patients import Patients


def scrub(context: Context, patients: Patients) -> int:
    """Take the patients' records out of dead letters, and return how many changed."""
    scrubbed = {
        row.request_id: new
        for row in dead_letters.bodies(context.database)
        if (new := _without(context, row.body, patients)) != row.body
    }
    return _store(context, scrubbed)


def remove_files(context: Context, patients: Patients) -> int:
    """Remove the copies that dead letters name, if they hold a patient. Returns how many letters lost theirs."""
    emptied: dict[str, bytes | None] = {}
    for request_id, request in copies.dead_file_requests(context).items():
        if copies.holds(context, request.file, request.options(), None, patients):
            context.inbox.remove(request.file or "")
            emptied[request_id] = None
    return _store(context, emptied)


def _store(context: Context, bodies: dict[str, bytes | None]) -> int:
    with context.database.transaction() as connection:
        for request_id, body in bodies.items():
            dead_letters.set_body(connection, request_id, body)
    return len(bodies)


def _without(context: Context, body: bytes, patients: Patients) -> bytes | None:
    """Return a dead letter without the patients, or None if they cannot be taken out of it."""
    try:
        request = parse_request(body)
    except InputError:
        return None if any(map(patients.are_mentioned_in, _readings(body))) else body
    if request.records is None:
        # A file that is named after a patient may be the very reason for the dead letter.
        text = request.csv or ("" if context.inbox.is_staged(request.file or "") else request.file)
        return None if patients.are_mentioned_in(text or "") else body
    if not patients.may_be_in(body):
        return body
    id_keys, names, kept = _id_keys(context, request), Names(), []
    for record in request.records:
        own_ids = [value for name, value in record.items() if names.key(name) in id_keys]
        if not own_ids and any(map(patients.has, record.values())):
            return None
        if not any(map(patients.has, own_ids)):
            kept.append(record)
    if kept == request.records:
        return body
    return msgspec.json.encode(msgspec.structs.replace(request, records=kept))


def _readings(body: bytes) -> Iterator[str]:
    """Yield the texts that a body may stand for: Celery can wrap, compress and pickle a request."""
    layers = [body]
    with suppress(Exception):
        layers.append(base64.b64decode(msgspec.json.decode(body)["body"]))
    for method in compression.encoders():
        with suppress(Exception):
            yield compression.decompress(layers[-1], method).decode(errors="replace")
    for layer in layers:
        yield layer.decode(errors="replace")


def _id_keys(context: Context, request: Request) -> set[str]:
    """List every field that could be the id, since what the request says of it may be why it was refused."""
    trained_id = None
    with suppress(RiskqueueError), context.database.autocommit() as connection:
        trained_id = context.models.manifest(models.resolve(connection, request.model).version_id).id_column
    return {Names().key(name) for name in (request.id_column, trained_id, *USUAL_IDS) if name}
