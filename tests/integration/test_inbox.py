"""The inbox: finding and reading users' files, and copying in those from outside."""

import gzip
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from riskqueue_schemas.errors import InputError
from riskqueue_storage.inbox import Inbox
from riskqueue_worker.jobs.chunks import addresses, open_file, read_at
from tests.support.reading import CLEAN, EXPECTED, outcome, parquet, spec_of

PLAIN = CLEAN.encode()
PARQUET = parquet({"id": ["007", "NA"], "age": [60, 2.5], "sex": [True, False]})


@pytest.fixture
def inbox(tmp_path):
    return Inbox(str(tmp_path / "in[box]"))


def plan(inbox):
    with open_file(inbox, "f", spec_of()) as table:
        return list(addresses(table, inbox, "f", inbox.new_folder()))


def read(inbox, data):
    inbox.write("f", data)
    return [row for address in plan(inbox) for row in outcome(read_at(inbox, address))]


def test_a_changed_file_is_refused(inbox):
    inbox.write("f", CLEAN.encode())
    (address,) = plan(inbox)
    inbox.write("f", CLEAN.replace("60", "61").encode())
    with pytest.raises(InputError, match="changed"):
        read_at(inbox, address)


def test_no_name_leaves_the_inbox(inbox, tmp_path):
    (tmp_path / "outside").write_text("x")
    inbox.write("mine", b"x")
    (tmp_path / "in[box]/link").symlink_to(tmp_path / "outside")
    for name in ["../outside", str(tmp_path / "outside"), "link", "file:///outside"]:
        with pytest.raises(InputError, match="within the inbox"):
            inbox.open(name)
    for name in ["mine", ".riskqueue/../mine"]:
        inbox.remove(name)
    assert list(inbox.glob("*")) == ["mine"]


def test_an_inbox_on_s3(monkeypatch):
    import boto3
    from moto.server import ThreadedMotoServer

    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    try:
        variables = {"ACCESS_KEY_ID": "x", "SECRET_ACCESS_KEY": "x", "EC2_METADATA_DISABLED": "true"}
        variables |= {
            "DEFAULT_REGION": "us-east-1",
            "ENDPOINT_URL": f"http://127.0.0.1:{server.get_host_and_port()[1]}",
        }
        for name, value in variables.items():
            monkeypatch.setenv(f"AWS_{name}", value)
        boto3.Session().client("s3").create_bucket(Bucket="clinic")
        inbox = Inbox("s3://clinic/in")
        assert read(inbox, PLAIN) == read(inbox, gzip.compress(PLAIN)) == read(inbox, PARQUET) == EXPECTED
        assert inbox.digest(inbox.stage(io.BytesIO(PARQUET))) == inbox.digest("f")
        assert list(inbox.glob("**")) == ["f"]
        assert len(inbox.staged()) == 3
        for folder in inbox.staged():
            inbox.remove(folder)
        assert not inbox.staged()
    finally:
        server.stop()


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("*.csv", ["a.csv"]),
        ("a**.csv", ["a.csv"]),
        ("a.csv", ["a.csv"]),
        ("absent/*.csv", []),
        (".*", [".b.csv"]),
        ("*/c.csv", ["linked/c.csv", "night/c.csv"]),
        ("night/**/*.csv", ["night/c.csv", "night/deep/d.csv"]),
        (".riskqueue/**", []),
    ],
)
def test_patterns_match_as_in_a_shell(inbox, pattern, expected):
    for name in ["a.csv", ".b.csv", "night/c.csv", "night/deep/d.csv", "night/.tmp/e.csv", ".riskqueue/f/g"]:
        inbox.write(name, b"x")
    for link, target in {"linked": "night", "loop.csv": "loop.csv", "out.csv": __file__}.items():
        Path(inbox.location, link).symlink_to(target)
    os.mkfifo(f"{inbox}/pipe.csv")
    assert list(inbox.glob(pattern)) == expected


def test_a_stamp_keeps_every_nanosecond(inbox):
    inbox.write("a", b"xy")
    os.utime(f"{inbox}/a", ns=(0, 1_700_000_000_123_456_789))
    assert (inbox.stamp("a").size, inbox.stamp("a").mtime_ns) == (2, 1_700_000_000_123_456_789)


def test_a_producer_copies_a_file_without_arrow(inbox):
    script = "import sys; sys.modules['pyarrow'] = None; from riskqueue_storage.inbox import Inbox; "
    script += "inbox = Inbox(sys.argv[1]); print(inbox.name_of(inbox.stage_file(sys.argv[2])))"
    name = subprocess.check_output([sys.executable, "-c", script, str(inbox), __file__], text=True).strip()
    assert inbox.open(name).read().startswith(b'"""The inbox')


@pytest.mark.parametrize("size", [2, 20])
def test_a_file_that_changes_while_it_is_copied_is_refused(inbox, tmp_path, monkeypatch, size):
    path = tmp_path / "night.csv"
    path.write_text("age\n60\n")
    monkeypatch.setattr("shutil.copyfileobj", lambda *_: os.truncate(path, size))
    with pytest.raises(InputError, match="changed"):
        inbox.stage_file(path)
    assert inbox.staged() == {}
