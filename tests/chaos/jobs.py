"""File and query jobs of every kind, for the faults to meet."""

import gzip
import time
from dataclasses import dataclass, field

import psycopg
import pyarrow as pa

from riskqueue_schemas.job_input import Destination, Query
from riskqueue_worker.jobs import control
from tests.chaos.installation import patiently
from tests.support.flow import start, start_group
from tests.support.patients import patients, with_bad_rows, write_csv

KINDS = ("small", "large", "gzip", "copied", "query", "group")
# A group reads once for two models and a shadow, keeps a column, and delivers.
MODELS, SHADOW = ("swapped", "second"), "trial@2"
_QUERY = Query("ehr", "SELECT * FROM patients ORDER BY position")


@dataclass
class Sent:
    key: str
    kind: str
    erased: list = field(default_factory=list)


class Jobs:
    def __init__(self, rig, rows, seed):
        self._rig, self._site, self.sent, self.retries = rig, rig.site, [], 0
        sizes = dict(zip(KINDS, (rows // 60, rows, rows // 2, rows // 3, rows // 5, rows // 10), strict=True))
        self.tables = {kind: with_bad_rows(patients(size, seed + size), 100) for kind, size in sizes.items()}
        files = {kind: write_csv(table, self._site.folder / kind) for kind, table in self.tables.items()}
        for kind in ("small", "large", "gzip"):
            text = files[kind].read_bytes()
            (self._site.inbox / kind).write_bytes(gzip.compress(text, 1) if kind == "gzip" else text)
        self._load_source(self.tables["query"].schema, files["query"])

    def submit(self, kind):
        """Send a job, or a group of them, and return the keys."""
        key = f"{kind}-{len(self.sent)}"
        patiently(lambda: self._send(kind, key))
        keys = [f"{key}/{name}" for name in (*MODELS, SHADOW)] if kind == "group" else [key]
        self.sent += [Sent(key, kind) for key in keys]
        return keys

    def start_one(self, rng):
        """Send a job of any kind, and return at a random moment of its life."""
        self.submit(rng.choice(KINDS))
        time.sleep(rng.uniform(0, 0.6))

    def has_succeeded(self, key):
        """A job that faults have robbed of all its tries is retried, as its error tells an operator to."""
        found = self._rig.sql("SELECT * FROM jobs WHERE job_key = :key", key=key)
        if found and found[0]["status"] == "failed":
            assert found[0]["error_code"] == "step_failed", found
            patiently(lambda: control.retry(self._site.context, found[0]["job_id"]))
            self.retries += 1
        return bool(found) and found[0]["status"] == "succeeded"

    def _send(self, kind, key):
        if kind == "query":
            start(self._site, _QUERY, key=key, model="swapped")
        elif kind == "group":
            options = {"key": key, "keep": ["chol"], "deliver": Destination("ward", "risk")}
            start_group(self._site, self._site.folder / kind, MODELS, [SHADOW], **options)
        elif kind == "copied":
            self._site.client.submit_file("swapped", self._site.folder / kind, key=key)
        else:
            self._site.enqueue({"model": "swapped", "key": key, "file": kind})

    def _load_source(self, schema, file):
        types = {pa.string(): "TEXT", pa.int64(): "INTEGER", pa.float64(): "DOUBLE PRECISION"}
        columns = ", ".join(f"{column.name} {types[column.type]}" for column in schema)
        with psycopg.connect(self._rig.source_url) as source:
            source.execute(f"CREATE TABLE patients ({columns}, position SERIAL)")
            with source.cursor().copy(
                f"COPY patients ({', '.join(schema.names)}) FROM STDIN CSV HEADER"
            ) as copy:
                copy.write(file.read_bytes())
