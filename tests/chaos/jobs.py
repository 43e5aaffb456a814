"""File and query jobs of every kind, one after another, so that faults meet each step."""

import gzip
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle

import psycopg
import pyarrow as pa

from riskqueue_schemas.errors import JobError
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
        self._rig, self._site, self._stop = rig, rig.site, threading.Event()
        self.sent, self.retries = [], 0
        # Held while a job is sent, so that each is clearly before or after an erasure.
        self.sending = threading.RLock()
        sizes = dict(zip(KINDS, (rows // 60, rows, rows // 2, rows // 3, rows // 5, rows // 10), strict=True))
        self.tables = {kind: with_bad_rows(patients(size, seed + size), 100) for kind, size in sizes.items()}
        files = {kind: write_csv(table, self._site.folder / kind) for kind, table in self.tables.items()}
        for kind in ("small", "large", "gzip"):
            text = files[kind].read_bytes()
            (self._site.inbox / kind).write_bytes(gzip.compress(text, 1) if kind == "gzip" else text)
        self._load_source(self.tables["query"].schema, files["query"])

    def __enter__(self):
        self._submitting = ThreadPoolExecutor(1).submit(self._keep_submitting)
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._submitting.exception()

    def check(self):
        if self._submitting.done():
            self._submitting.result()

    def submit(self, kind):
        with self.sending:
            key = f"{kind}-{len(self.sent)}"
            patiently(lambda: self._send(kind, key))
            keys = [f"{key}/{name}" for name in (SHADOW, *MODELS)] if kind == "group" else [key]
            self.sent += [Sent(key, kind) for key in keys]
        return keys[-1]

    def has_succeeded(self, key):
        """A job that faults have robbed of all its tries is retried, as its error tells an operator to."""
        found = self._rig.sql("SELECT * FROM jobs WHERE job_key = :key", key=key)
        if found and found[0]["status"] == "failed":
            assert found[0]["error_code"] == "step_failed", found
            with suppress(JobError):  # Another thread has retried it.
                patiently(lambda: control.retry(self._site.context, found[0]["job_id"]))
                self.retries += 1
        return bool(found) and found[0]["status"] in ("succeeded", "withdrawn")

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

    def _keep_submitting(self):
        for kind in cycle(KINDS):
            key = self.submit(kind)
            while not self.has_succeeded(key):
                if self._stop.wait(0.1):
                    return
            if self._stop.is_set():
                return

    def _load_source(self, schema, file):
        types = {pa.string(): "TEXT", pa.int64(): "INTEGER", pa.float64(): "DOUBLE PRECISION"}
        columns = ", ".join(f"{column.name} {types[column.type]}" for column in schema)
        with psycopg.connect(self._rig.source_url) as source:
            source.execute(f"CREATE TABLE patients ({columns}, position SERIAL)")
            with source.cursor().copy(
                f"COPY patients ({', '.join(schema.names)}) FROM STDIN CSV HEADER"
            ) as copy:
                copy.write(file.read_bytes())
