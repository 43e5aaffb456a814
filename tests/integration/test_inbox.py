"""The inbox: finding and reading users' files, and copying in those from outside."""

import io
import os
import stat
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from riskqueue_schemas.errors import InputError, SetupError
from riskqueue_storage.inbox import Inbox
from riskqueue_worker.jobs.chunks import addresses, open_file, read_at
from tests.support.reading import CLEAN, spec_of


@pytest.fixture
def inbox(tmp_path):
    return Inbox(str(tmp_path / "in[box]"))


def test_a_changed_file_is_refused(inbox):
    inbox.write("f", CLEAN.encode())
    with open_file(inbox, "f", spec_of()) as table:
        (address,) = addresses(table, inbox, "f", inbox.new_folder())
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


def test_a_file_whose_writer_is_paused_is_refused_wherever_it_is(inbox, tmp_path):
    inbox.write("night.csv", b"")
    for path, submit in ((tmp_path / "a.csv", inbox.stage_file), (Path(f"{inbox}/night.csv"), inbox.name_of)):
        with path.open("w") as writer:
            print("age\n60", file=writer, flush=True)
            with pytest.raises(InputError, match="open for writing"):
                submit(path)
        with path.open("r+"):
            assert inbox.stamp(submit(path)).size == 7


def test_a_writer_that_appends_and_closes_is_noticed(inbox, tmp_path, monkeypatch):
    (path := tmp_path / "night.csv").write_text("age\n60\n")
    monkeypatch.setattr("riskqueue_storage.outside_files._SETTLE_SECONDS", 60)
    monkeypatch.setattr("time.sleep", lambda _: path.write_text("age\n60\n61\n"))
    with pytest.raises(InputError, match="changed"):
        inbox.stage_file(path)


def test_standard_input_from_a_file_that_is_being_written_is_refused(inbox, tmp_path):
    script = "import sys; from riskqueue_storage.inbox import Inbox; Inbox(sys.argv[1]).stage_stdin()"
    with (tmp_path / "night.csv").open("w"), (tmp_path / "night.csv").open() as source:
        done = subprocess.run([sys.executable, "-c", script, str(inbox)], stdin=source, capture_output=True)
    assert b"open for writing" in done.stderr


def test_a_pipe_is_copied_to_its_end(inbox, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_text, args=["age\n60\n"]).start()
    assert inbox.open(inbox.stage_file(pipe)).read() == b"age\n60\n"


@pytest.mark.parametrize(
    ("inbox_mode", "folder_mode", "file_mode"),
    [(0o700, 0o700, 0o600), (0o755, 0o750, 0o640), (0o2775, 0o2770, 0o660), (0o1777, 0o770, 0o660)],
)
def test_our_copies_are_for_the_inboxs_owner_and_group_only(inbox, inbox_mode, folder_mode, file_mode):
    (root := Path(inbox.location)).mkdir()
    owner = (10001, 10002) if os.geteuid() == 0 else (os.geteuid(), os.getgroups()[-1])
    os.chown(root, *owner)
    root.chmod(inbox_mode)
    copy = root / inbox.stage(io.BytesIO(b"x"))
    made = [path.stat() for path in (copy, *copy.parents[:2])]
    assert [stat.S_IMODE(one.st_mode) for one in made] == [file_mode, folder_mode, folder_mode]
    if inbox_mode != 0o1777:
        assert {(one.st_uid, one.st_gid) for one in made} == {owner}


def test_an_inbox_that_cannot_be_written_to_is_named(inbox):
    Path(inbox.location).touch()
    with pytest.raises(SetupError, match=r"The inbox .* cannot be written to"):
        inbox.stage(io.BytesIO(b"x"))


@pytest.fixture
def spark_folder(tmp_path):
    for name, text in {"site=b/part-0-x.csv": "2", "site=a/part-0-x.csv": "1", "_SUCCESS": ""}.items():
        (path := tmp_path / "night" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return tmp_path / "night"


def test_a_folder_is_staged_stamped_and_digested_like_a_file(inbox, spark_folder):
    name = inbox.stage_file(spark_folder)
    assert inbox.files_of(name) == ["_SUCCESS", "site=a/part-0-x.csv", "site=b/part-0-x.csv"]
    assert inbox.files_of(f"{name}/_SUCCESS") == [] and inbox.stamp(name).size == 2
    (spark_folder / "site=a/part-0-x.csv").rename(spark_folder / "site=a/part-0-y.csv")
    assert inbox.digest(inbox.stage_file(spark_folder)) == inbox.digest(name)
    (spark_folder / "site=b").rename(spark_folder / "site=c")
    assert inbox.digest(inbox.stage_file(spark_folder)) != inbox.digest(name)
    with pytest.raises(InputError, match="no such file"):
        inbox.stamp(".riskqueue")


def test_a_pattern_matches_a_folder_once_it_is_complete(spark_folder):
    inbox = Inbox(str(spark_folder.parent))
    assert list(inbox.glob("n*")) == list(inbox.glob("night")) == ["night"]
    (spark_folder / "_SUCCESS").unlink()
    assert inbox.glob("n*") == {}


def test_no_part_of_a_folder_is_read_twice_or_left_out(inbox, spark_folder, monkeypatch):
    (spark_folder / "latest").symlink_to("site=b")
    with pytest.raises(InputError, match="Remove the link"):
        inbox.stage_file(spark_folder)

    def scandir(path, real=os.scandir):
        if str(path).endswith("site=b"):
            raise PermissionError(13, "Permission denied")
        return real(path)

    monkeypatch.setattr("os.scandir", scandir)
    with pytest.raises(InputError, match="cannot be listed: Permission denied"):
        inbox.stage_file(spark_folder)
