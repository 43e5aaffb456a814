"""Erasing patients: their rows, and their part of any request that is kept for another try."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

import msgspec
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas.errors import InputError, RiskqueueError
from riskqueue_schemas.request import Options, Request, parse_request
from riskqueue_schemas.states import JobStatus
from riskqueue_scoring.columns import USUAL_IDS
from riskqueue_scoring.names import Names
from riskqueue_scoring.readers.read import read_chunk
from riskqueue_storage import dead_letters, erasures, jobs, models
from riskqueue_storage.steps import Stale
from riskqueue_worker.context import Context
from riskqueue_worker.jobs.chunks import open_file


@dataclass(frozen=True)
class Erased:
    rows: int
    dead_letters: int
    kept_inputs: int


def erase(context: Context, record_ids: Collection[str]) -> Erased:
    ids = {record_id for record_id in record_ids if record_id}
    if not ids:
        raise InputError("Name at least one record id.")
    letters, inputs = _scrub_dead_letters(context, ids), _drop_kept_inputs(context, ids)
    with context.database.transaction() as connection:
        rows = erasures.delete_patients(connection, ids)
    context.database.checkpoint(thoroughly=True)
    return Erased(rows, letters, inputs)


def _scrub_dead_letters(context: Context, ids: set[str]) -> int:
    spellings = {text for record_id in ids for text in (record_id, *_escaped(record_id))}
    mention = re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, spellings))})(?![^\W_])")
    letters = dead_letters.bodies(context.database)
    scrubbed = {
        row.request_id: new
        for row in letters
        if (new := _without(context, row.body, ids, mention)) != row.body
    }
    with context.database.transaction() as connection:
        for request_id, body in scrubbed.items():
            dead_letters.set_body(connection, request_id, body)
    return len(scrubbed)


def _escaped(record_id: str) -> list[str]:
    return [json.dumps(record_id, ensure_ascii=only_ascii)[1:-1] for only_ascii in (True, False)]


def _without(context: Context, body: bytes, ids: set[str], mention: re.Pattern[str]) -> bytes | None:
    """A dead letter without the patients. None if they cannot be taken out of it."""
    try:
        request = parse_request(body)
    except InputError:
        return None if mention.search(re.sub(r"\\[nrt]", " ", body.decode(errors="replace"))) else body
    if request.file is not None:
        return None if _remove_if_named(context, request.file, request.options(), None, ids) else body
    if request.records is None:
        return None if mention.search(request.csv or "") else body
    id_keys = _id_keys(context, request)
    names = Names()
    kept = []
    for record in request.records:
        own_ids = [str(value) for name, value in record.items() if names.key(name) in id_keys]
        if not own_ids and ids.intersection(map(str, record.values())):
            return None
        if ids.isdisjoint(own_ids):
            kept.append(record)
    return (
        body
        if kept == request.records
        else msgspec.json.encode(msgspec.structs.replace(request, records=kept))
    )


def _id_keys(context: Context, request: Request) -> set[str]:
    """Every field that could be the id, since what the request says of it may be why it was refused."""
    trained_id = None
    with suppress(RiskqueueError), context.database.autocommit() as connection:
        trained_id = context.models.manifest(models.resolve(connection, request.model).version_id).id_column
    return {Names().key(name) for name in (request.id_column, trained_id, *USUAL_IDS) if name}


def _drop_kept_inputs(context: Context, ids: set[str]) -> int:
    """Failed and cancelled jobs keep our copy of their input. One that holds a patient goes, whole."""
    with context.database.autocommit() as connection:
        kept = jobs.with_status(connection, [JobStatus.FAILED, JobStatus.CANCELLED])
    dropped = 0
    for job in kept:
        source = job.source
        removed = bool(source.file) and _remove_if_named(
            context, source.file or "", source.options, job.version_id, ids
        )
        # Spooled chunks can be made again from their source, so they go unread.
        if removed or source.spool in context.inbox.staged():
            with suppress(Stale), context.database.transaction() as connection:
                jobs.hold(connection, job)
                jobs.abandon(connection, job, keep_input=True)
                context.inbox.remove(source.spool or "")
        dropped += removed
    return dropped


def _remove_if_named(
    context: Context, name: str, options: Options, version_id: int | None, ids: set[str]
) -> bool:
    inbox = context.inbox
    if not inbox.is_staged(name) or not any(name.startswith(f"{folder}/") for folder in inbox.staged()):
        return False
    try:
        with context.database.autocommit() as connection:
            version_id = version_id or models.resolve(connection, options.model).version_id
        with open_file(inbox, name, context.models.spec(version_id, options)) as table:
            chunks = (read_chunk(chunk, table.layout, 1) for chunk in table.chunks)
            named = any(
                rows.faults or rows.ids is None or pc.is_in(rows.ids, pa.array(ids)).true_count
                for rows in chunks
            )
    except RiskqueueError:
        named = True  # What cannot be read cannot be shown to be free of the patient.
    if named:
        inbox.remove(name)
    return named
