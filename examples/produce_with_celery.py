"""Enqueue a patient from a service that has Celery and nothing of riskqueue. Read the score in SQL."""

import json
import os
from pathlib import Path

from celery import Celery

request = json.loads(Path(__file__).with_name("request.json").read_text())

app = Celery(broker=os.environ["RISKQUEUE_BROKER_URL"])
app.send_task("riskqueue.submit", [{**request, "key": "example-celery"}])
