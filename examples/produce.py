"""Score a patient from Python. Needs riskqueue-client, RISKQUEUE_BROKER_URL and RISKQUEUE_DATABASE_URL."""

import json
from pathlib import Path

from riskqueue import Client

request = json.loads(Path(__file__).with_name("request.json").read_text())

job = Client().submit("heart", request["records"], key="example-python")
for row in job.wait(timeout=30).results():
    print(row["record_id"], row["probability"])
