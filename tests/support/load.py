"""A steady flow of one-record requests, and the check that each was scored once."""

import json
import threading
from contextlib import contextmanager

import numpy as np
import psycopg
from redis import RedisError

from tests.support.oracle import expected_scores
from tests.support.servers import eventually


class Flow:
    """Sends each row of a table as a request of its own, and again if Redis gives an error."""

    def __init__(self, site, table, per_second=200, prefix="flow"):
        self.site, self.table, self.prefix, self.sent = site, table, prefix, 0
        self._burst, self._stop = max(1, per_second // 20), threading.Event()
        self._thread = threading.Thread(target=self._send)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()

    def send_range(self, start, stop):
        pipeline = self.site.redis.pipeline(transaction=False)
        for at, record in enumerate(self.table.slice(start, stop - start).to_pylist(), start):
            request = {"model": "heart", "key": f"{self.prefix}-{at}", "records": [record]}
            pipeline.xadd("riskqueue:requests", {"request": json.dumps(request)})
        pipeline.execute()

    def _send(self):
        while self.sent < len(self.table):
            stop = min(self.sent + self._burst, len(self.table))
            try:
                self.send_range(self.sent, stop)
                self.sent = stop
            except RedisError:
                self._stop.wait(0.05)
            if self._stop.wait(0.05):
                return

    def assert_scored_once(self, bundle):
        self.site.await_drained(180)
        self.site.database.close()  # The server may have been restarted.
        found = self.site.sql(
            "SELECT job_key, record_id, probability FROM jobs JOIN results USING (job_id) WHERE job_key LIKE :keys",
            keys=f"{self.prefix}-%",
        )
        found.sort(key=lambda row: int(row["job_key"].rpartition("-")[2]))
        # The last burst may have reached Redis although its reply did not reach us.
        assert 0 < self.sent <= len(found) <= self.sent + self._burst
        table = self.table.slice(0, len(found))
        assert [row["record_id"] for row in found] == table["patient_id"].to_pylist()
        assert np.abs([row["probability"] for row in found] - expected_scores(bundle, table)).max() < 1e-6
        assert not self.site.sql(
            "SELECT * FROM dead_letters WHERE job_key LIKE :keys", keys=f"{self.prefix}-%"
        )


# The table that each phase needs in the middle of its transaction. Two of them need it for a COPY.
_NEEDED = {
    "chunk": "riskqueue_rejects",
    "publish": "riskqueue_drift",
    "merge": "riskqueue_latest",
    "intake": "riskqueue_scores",
}
_WAITING = """
    SELECT application_name FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock' AND application_name LIKE 'riskqueue worker%'
"""


# Planning takes no table that others do not, so a trigger makes it wait for a lock.
_STALL_PLANNING = """
    CREATE OR REPLACE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NEW; END';
    CREATE OR REPLACE TRIGGER stall BEFORE INSERT ON riskqueue_steps FOR EACH ROW WHEN (NEW.kind = 'score')
    EXECUTE FUNCTION stall()
"""


@contextmanager
def stalled(site, phase):
    """Hold workers at a known point. Yields a function that waits for one to get there and gives its pid."""
    if phase == "plan":
        site.sql(_STALL_PLANNING)
    with psycopg.connect(site.settings["database_url"]) as blocker:
        blocker.execute(
            "SELECT pg_advisory_xact_lock(1)" if phase == "plan" else f"LOCK {_NEEDED[phase]} IN SHARE MODE"
        )
        yield lambda: int(eventually(lambda: site.value(_WAITING)).split("-")[1])
