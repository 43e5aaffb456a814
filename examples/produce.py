"""Score a patient from Python. Needs riskqueue-client and RISKQUEUE_BROKER_URL."""

import json
from pathlib import Path

from riskqueue import Client

request = json.loads(Path(__file__).with_name("request.json").read_text())

answer = Client().score("heart", request["records"], key="example-python")
for row in answer.results:
    print(row["record_id"], row["probability"])
