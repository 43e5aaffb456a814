"""The stand-ins with which a producer is tested, and how the clients build a request."""

import asyncio
import subprocess
import sys

import pandas as pd
import pytest

from riskqueue import InputError, JobError, RejectedError
from riskqueue.testing import FakeAsyncClient, FakeClient

RECORDS = [{"patient_id": 7, "risk": 0.9}, {"patient_id": 8, "risk": None}]


def risk(record):
    return record["risk"]


def test_score_and_submit_answer_from_the_function():
    fake = FakeClient(risk)
    answer, job = fake.score("heart@2", RECORDS, key="k"), fake.submit("heart", RECORDS).wait()
    for results, rejects in ((answer.results, answer.rejects), (job.results(), job.rejects())):
        assert [(row["record_id"], row["probability"], row["label"]) for row in results] == [("7", 0.9, 1)]
        assert [(row["row_no"], row["record_id"]) for row in rejects] == [(2, "8")]
    assert (answer.model_version, job.summary()["rows_total"]) == (2, 2)
    assert [(request["key"], request["records"]) for request in fake.requests] == [
        ("k", RECORDS),
        (None, RECORDS),
    ]


def test_it_fails_as_the_real_client_does():
    fake = FakeClient(risk)
    with pytest.raises(RejectedError) as raised:
        fake.score("heart", RECORDS[1:])
    assert len(raised.value.rejects) == 1
    with pytest.raises(JobError, match="failed"):
        fake.submit("heart", RECORDS[1:]).wait()
    with pytest.raises(InputError, match="ISO 8601"):
        fake.score("heart", RECORDS, as_of="last night")
    with pytest.raises(InputError, match="Use submit") as raised:
        fake.score("heart", RECORDS * 5001)
    assert raised.value.code == "too_large"
    assert len(fake.submit("heart", RECORDS * 5001).results()) == 5001


def test_the_async_one_does_the_same():
    async def main():
        async with FakeAsyncClient(risk) as fake:
            job = await (await fake.submit("heart", RECORDS)).wait()
            await fake.submit_file("heart", __file__, key="file")
            return await fake.score("heart", RECORDS), await job.results(), fake.requests

    answer, results, requests = asyncio.run(main())
    assert [row["probability"] for row in answer.results + results] == [0.9, 0.9]
    assert (requests[1]["key"], requests[1]["file"]) == ("file", __file__)


@pytest.mark.parametrize("name", ["plain", 'a "quoted"\nname'])
def test_a_dataframe_is_sent_as_its_dicts_are(name):
    fake, records = FakeClient(), [{"z": 1, name: 2.5, "a": "x"}, {"z": 2, name: None, "a": "y"}]
    fake.submit("heart", pd.DataFrame(records))
    fake.submit("heart", records)
    assert str(fake.requests[0]) == str(fake.requests[1])


def test_a_producer_imports_no_heavy_library():
    code = "import sys, riskqueue.testing; sys.exit(any(name in sys.modules for name in ('numpy', 'pyarrow', 'alembic')))"
    subprocess.run([sys.executable, "-c", code], check=True)
