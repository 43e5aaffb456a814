"""An inbox on S3."""

import gzip
import io
import logging
import secrets

import boto3
import pytest
from moto.server import ThreadedMotoServer

from riskqueue_schemas.errors import InputError, SetupError
from riskqueue_storage.inbox import Inbox
from riskqueue_worker.jobs.chunks import addresses, open_file, read_at
from tests.support.flow import score
from tests.support.oracle import assert_scored_once
from tests.support.patients import patients, write_csv
from tests.support.reading import CLEAN, EXPECTED, outcome, parquet, spec_of
from tests.support.servers import free_port
from tests.support.site import Site

PLAIN = CLEAN.encode()
PARQUET = parquet({"id": ["007", "NA"], "age": [60, 2.5], "sex": [True, False]})


@pytest.fixture(scope="module")
def s3():
    port = free_port()
    variables = {"ENDPOINT_URL": f"http://127.0.0.1:{port}", "REGION": "us-east-1"}
    variables |= {"EC2_METADATA_DISABLED": "true", "ACCESS_KEY_ID": "test", "SECRET_ACCESS_KEY": "test"}
    server = ThreadedMotoServer("127.0.0.1", port, verbose=False)
    server.start()
    with pytest.MonkeyPatch.context() as patch:
        for name, text in variables.items():
            patch.setenv(f"AWS_{name}", text)
        yield boto3.Session().client("s3", region_name="us-east-1")
    server.stop()


@pytest.fixture
def bucket(s3):
    s3.create_bucket(Bucket=(name := f"clinic-{secrets.token_hex(4)}"))
    return name


@pytest.fixture
def inbox(bucket):
    return Inbox(f"s3://{bucket}/in")


def read(inbox, data):
    inbox.write("f", data)
    with open_file(inbox, "f", spec_of()) as table:
        found = addresses(table, inbox, "f", inbox.new_folder())
        return [row for address in found for row in outcome(read_at(inbox, address))]


def test_files_are_written_read_and_removed(inbox):
    assert read(inbox, PLAIN) == read(inbox, gzip.compress(PLAIN)) == read(inbox, PARQUET) == EXPECTED
    assert inbox.digest(inbox.stage(io.BytesIO(PARQUET))) == inbox.digest("f")
    assert list(inbox.glob("**")) == ["f"]
    assert len(inbox.staged()) == 3
    for folder in inbox.staged():
        inbox.remove(folder)
    assert not inbox.staged()
    with pytest.raises(InputError, match="no such file"):
        inbox.open("absent")


def test_a_job_reads_its_file_in_place_or_copies_it_there_and_clears_it_away(inbox, heart, tmp_path):
    table = patients(3000)
    text = write_csv(table, tmp_path / "local.csv").read_bytes()
    inbox.write("night.csv", text)
    (tmp_path / "local.csv.gz").write_bytes(gzip.compress(text, 1))
    with Site(tmp_path, inbox=str(inbox)) as site:
        site.add_model(heart)
        for name in (f"{inbox}/night.csv", tmp_path / "local.csv.gz"):
            assert_scored_once(site, score(site, name)["job_id"], heart, table)
    assert inbox.staged() == {} and list(inbox.glob("*")) == ["night.csv"]


def test_a_folder_has_parts(inbox):
    for name in ("night/_SUCCESS", "night/a=1/part#0", "night/a=2/part?1"):
        inbox.write(name, b"x")
    assert inbox.files_of("night") == ["_SUCCESS", "a=1/part#0", "a=2/part?1"]
    assert inbox.glob("n*") == {"night": inbox.stamp("night")} and inbox.stamp("night").size == 3


def test_a_pattern_lists_no_more_than_it_can_match(inbox, caplog):
    for name in ("night.csv", "archive/old.csv"):
        inbox.write(name, b"x")

    def listings(pattern):
        caplog.clear()
        with caplog.at_level(logging.INFO, "werkzeug"):
            assert list(inbox.glob(pattern)) == ["night.csv"]
        return [message for message in caplog.messages if "list-type" in message]

    assert listings("night.csv") == []
    assert (found := listings("*.csv")) and all("delimiter" in one and "archive" not in one for one in found)


def test_a_wrong_bucket_or_dead_endpoint_is_named(s3, monkeypatch):
    inbox = Inbox("s3://absent/in")
    for use in (inbox.stamp, inbox.open, inbox.glob, lambda name: inbox.write(name, b"x")):
        with pytest.raises(SetupError, match="s3://absent/in cannot be used: there is no such bucket"):
            use("P7*")
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{free_port()}")
    with pytest.raises(SetupError, match="does not answer") as raised:
        Inbox("s3://absent/in").glob("P7/*")
    assert "P7" not in str(raised.value)


def test_old_versions_of_our_copies_can_be_removed_and_users_versions_stay(s3, bucket, inbox):
    s3.put_bucket_versioning(Bucket=bucket, VersioningConfiguration={"Status": "Enabled"})
    for _ in range(2):
        inbox.write("theirs", b"x")
    kept = inbox.stage(io.BytesIO(b"x"))
    inbox.remove(inbox.stage(io.BytesIO(b"x")))
    inbox.remove_old_versions()
    versions = s3.list_object_versions(Bucket=bucket)["Versions"]
    assert sorted(one["Key"] for one in versions if one["Size"]) == [f"in/{kept}", "in/theirs", "in/theirs"]
