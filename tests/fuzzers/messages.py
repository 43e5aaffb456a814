"""Fuzzers of what comes through Redis and PostgreSQL, and of taking a patient out of it."""

import base64
import json
from contextlib import ExitStack
from functools import cache
from types import SimpleNamespace

import pyarrow as pa
import sqlalchemy as sa

from riskqueue_schemas.errors import ModelError
from riskqueue_schemas.request import parse_request
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_scoring.readers.records import read_records
from riskqueue_storage.backends import binary_copy
from riskqueue_storage.backends.postgresql_copy import copy_in
from riskqueue_storage.database import Database
from riskqueue_storage.inbox import Inbox
from riskqueue_worker.intake import relay
from riskqueue_worker.operations.erase import dead_letters
from riskqueue_worker.operations.erase.patients import Patients
from tests.fuzzers.files import CSV, JSON, RECORDS, rows_of
from tests.fuzzers.mutation import PATIENT, Fuzzer, edit, unless_refused
from tests.support.reading import outcome, spec_of
from tests.support.servers import Postgres

REQUEST = b'{"model":"m","records":[%s]}' % RECORDS
# Whoever runs the fuzzer of COPY closes this.
SERVERS = ExitStack()
_CELLS = sa.Table("cells", sa.MetaData(), sa.Column("number", sa.BigInteger), sa.Column("cell", sa.Text))


def records_in(body):
    request = unless_refused(parse_request, body)
    return (request and request.records) or []


def check_request(body):
    """A request reads the same beside another, and as a file."""
    records = records_in(body)
    alone = outcome(read_records([records], spec_of()))
    together = read_records([records, [{"MRN": "n", "Age": "5"}]], spec_of())
    assert outcome(together) == [*alone, ("n", [5, None])]
    if is_scored := any(values for _, values in alone):
        assert rows_of(json.dumps(records).encode()) == alone
    return is_scored


def as_celery_message(call):
    headers = {"task": relay.TASK, "id": "1"}
    body = base64.b64encode(call).decode()
    return json.dumps({"body": body, "content-type": "application/json", "headers": headers}).encode()


def edit_celery_message(seed, chance):
    if chance.random() < 0.5:
        return edit(seed, chance)
    return as_celery_message(edit(base64.b64decode(json.loads(seed)["body"]), chance))


def check_celery_message(message):
    body, _, refusal = relay.unwrap(message)
    assert PATIENT not in str(refusal)
    return refusal is None and check_request(body)


def check_erasing(data):
    """A search never misses a patient whom reading finds, and a dead letter loses that patient alone."""

    def no_model():
        raise ModelError("There is no model.")

    def ids_in(body):
        return [record_id for record_id, _ in outcome(read_records([records_in(body)], spec_of()))]

    patients = Patients([PATIENT])
    is_in_file = any(patients.has(record_id) for record_id, _ in rows_of(data))
    assert patients.may_be_in(data) or not is_in_file
    context = SimpleNamespace(inbox=Inbox("unused"), database=SimpleNamespace(autocommit=no_model))
    left = dead_letters._without(context, data, patients)
    assert not any(map(patients.has, ids_in(left or b"")))
    if left and len(records_in(left)) == len(records_in(data)):
        assert left == data
    if left and "8" in ids_in(data):
        assert any(record.get("age") == "2.5" for record in records_in(left)) or b'"age":2.5,' not in data
    return is_in_file or left != data


@cache
def _database():
    database = Database(SERVERS.enter_context(Postgres(settings=["fsync=off"])).new_database())
    SERVERS.callback(database.close)
    with database.transaction() as connection:
        _CELLS.create(connection)
    return database


def check_copy(data):
    """Text comes out of PostgreSQL as it went in."""
    texts = data.decode(errors="replace").replace("\0", "").split("|")
    cells = [None if text == "null" else text for text in texts]
    with _database().connect() as connection:
        connection.begin()
        copy_in(
            connection, _CELLS, pa.record_batch([range(len(cells)), pa.array(cells, "str")], _CELLS.c.keys())
        )
        for size in (ChunkSize(), ChunkSize(rows=1)):
            batches = binary_copy.read(
                connection, "SELECT cell FROM cells ORDER BY number", [pa.string()], size
            )
            assert [cell for (column,) in batches for cell in column.to_pylist()] == cells
            query = "SELECT cell, length(cell), cell = '', number FROM cells ORDER BY number"
            types = [pa.string(), pa.int32(), pa.bool_(), pa.int64()]
            assert [
                row
                for batch in binary_copy.read(connection, query, types, size)
                for row in zip(*(column.to_pylist() for column in batch), strict=True)
            ] == [tuple(row) for row in connection.exec_driver_sql(query)]
    return True


FUZZERS = {
    "requests": Fuzzer(lambda: [REQUEST], check_request),
    "celery": Fuzzer(
        lambda: [as_celery_message(b"[[%s],{},{}]" % REQUEST)], check_celery_message, edit_celery_message
    ),
    "erase": Fuzzer(
        lambda: [REQUEST, REQUEST, b'{"model":"m","csv":"id\\nP4711"}', *CSV, *JSON], check_erasing
    ),
    "copy": Fuzzer(lambda: [b'a||null|\\.|"x",\r\n|\xef\xbb\xbfb| |\\N'], check_copy),
}
