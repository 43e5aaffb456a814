"""Score a patient from a service that has Celery and nothing of riskqueue. Needs RISKQUEUE_BROKER_URL."""

import json
import os
from pathlib import Path

from celery import Celery

request = json.loads(Path(__file__).with_name("request.json").read_text())

url = os.environ["RISKQUEUE_BROKER_URL"]
app = Celery(broker=url, backend=url)
task = app.send_task("riskqueue.submit", [{**request, "key": "example-celery"}], queue="riskqueue")
reply = task.get(timeout=30)
if reply["status"] != "succeeded":
    raise SystemExit(reply["error"])
for row in reply["results"]:
    print(row["record_id"], row["probability"])
