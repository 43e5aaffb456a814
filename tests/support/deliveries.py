"""Batches of results to deliver. As a program, it starts a delivery to a URL and hangs before the commit."""

import sys
import time
from datetime import UTC, datetime

import pyarrow as pa

from riskqueue_storage.sinks.delivery import deliver

AS_OF = datetime(2024, 3, 1, 22, 30, 0, 123456, tzinfo=UTC)
IDS = ("a", "b", "c")


def results(ids=IDS, job_id=1, **others):
    same = {
        "job_id": job_id,
        "probability": 0.1 + 0.2,
        "label": 1,
        "threshold": 1e-300,
        "imputed": None,
        "reasons": None,
        "model": "heart",
        "model_version": 2,
        "as_of": AS_OF,
        "scored_at": AS_OF,
        "tier": None,
        "schedule": "nightly",
    }
    columns = {name: [value] * len(ids) for name, value in same.items()}
    return pa.record_batch(columns | {"row_no": range(1, len(ids) + 1), "record_id": ids} | others)


def send(url, ids=IDS, job_id=1, table="scores", installation="ours", confirm=lambda: None, **kept):
    batch = results(ids, job_id, **kept)
    return deliver(url, table, installation, job_id, list(kept), lambda: [batch[:1], batch[1:]], confirm)


def hang():
    print("written", flush=True)
    time.sleep(60)


if __name__ == "__main__":
    send(sys.argv[1], ["killed"] * 100, confirm=hang)
