import fcntl
import functools
import gc
import hashlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
import typer.testing

from riskqueue_schemas.bundle import Bundle
from riskqueue_scoring.model import Model
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage import outside_files
from riskqueue_storage.database import Database
from riskqueue_storage.migrate import set_up_if_empty
from riskqueue_worker.jobs import chunks
from tests.support import forks
from tests.support.mariadb import MariaDB
from tests.support.servers import Postgres, Redis
from tests.support.site import Site
from tests.support.statements import share_compiled_statements
from tests.support.user_database import UserDatabase

pytest.register_assert_rewrite("tests.support.oracle")
Site.may_fork = True
share_compiled_statements()
_MAKERS = ("schemas", "scoring", "training")
_load_once = functools.lru_cache(32)(Model.load)
# With TensorFlow imported, collecting as often as Python does takes a tenth of the tests' time.
gc.set_threshold(100_000)
# Or each command that a test calls builds every command's options again.
typer.testing._get_command = functools.cache(typer.testing._get_command)


def pytest_configure():
    """Keep the tests' files in memory where there is room, since waiting for the disk proves nothing here."""
    if sys.platform == "linux" and "TMPDIR" not in os.environ and os.access("/dev/shm", os.W_OK):
        memory = os.statvfs("/dev/shm")
        if memory.f_bavail * memory.f_frsize > 4 << 30 and not memory.f_flag & os.ST_NOEXEC:
            tempfile.tempdir = "/dev/shm"


def pytest_collection_modifyitems(items):
    """The long files go first, so that none is left for the end. Mixed, training fills the faults' waits."""
    items.sort(key=lambda item: item.path.name if item.path.parent.name in ("faults", "training") else "~")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes(specs):
    """xdist's processes are forks too, so that a run imports TensorFlow once."""
    for spec in specs if sys.platform == "linux" else ():
        spec.python = str(forks.server_folder() / "python")


@pytest.fixture(scope="session")
def postgres():
    # No test crashes the machine, so nothing needs to reach the disk.
    with Postgres(settings=["fsync=off"]) as server:
        yield server


@pytest.fixture
def postgres_url(request, postgres):
    """A fresh database. It is empty, unless the test has also asked for `postgres_template`."""
    is_set_up = "postgres_template" in request.fixturenames
    url = postgres.new_database(request.getfixturevalue("postgres_template") if is_set_up else "template1")
    yield url
    postgres.execute(f"DROP DATABASE IF EXISTS {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture(scope="session")
def postgres_template(postgres):
    """The name of a database that is set up, since copying one is quicker than migrating."""
    set_up_if_empty(Database(url := postgres.new_database())).close()
    return url.rpartition("/")[2]


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "riskqueue.db"
    set_up_if_empty(Database(f"sqlite:///{path}")).close()
    return path


@pytest.fixture(scope="session")
def mariadb():
    with MariaDB() as server:
        yield server


@pytest.fixture(scope="session")
def reused_postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgres", "mariadb"])
def user_database(request, tmp_path):
    """An empty database of each kind that can be a source or a sink."""
    url = f"sqlite:///{tmp_path}/user.db"
    if request.param == "postgres":
        url = request.getfixturevalue("reused_postgres_url")
    elif request.param == "mariadb":
        url = request.getfixturevalue("mariadb").new_database()
    database = UserDatabase(request.param, url)
    yield database
    database.clear()


@pytest.fixture
def redis_server():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def heart(pytestconfig):
    """The built-in model."""
    return _trained_heart(pytestconfig, seed=0)


@pytest.fixture(scope="session")
def other_heart(pytestconfig):
    """The built-in model with other weights."""
    return _trained_heart(pytestconfig, seed=1)


def _trained_heart(pytestconfig, seed):
    """One process trains it, and only when what makes it has changed."""
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return _cached_heart(pytestconfig, seed)


def _cached_heart(pytestconfig, seed):
    root, cache = pytestconfig.rootpath, getattr(pytestconfig, "cache", None)
    makers = [path for kind in ("py", "toml") for top in _MAKERS for path in (root / top).rglob(f"*.{kind}")]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, [root / "constraints.txt", *sorted(makers)])))
    kept = cache.get(f"riskqueue/heart-{seed}", {}) if cache else {}
    if kept.get("digest") == digest.hexdigest():
        return Bundle(*map(bytes.fromhex, kept["parts"]))

    from riskqueue_training.train import train_builtin

    bundle = train_builtin("heart", seed)
    parts = [bundle.manifest_json.hex(), bundle.network.hex()]
    if cache:
        cache.set(f"riskqueue/heart-{seed}", {"digest": digest.hexdigest(), "parts": parts})
    return bundle


@pytest.fixture
def models_load_once(monkeypatch):
    """Tests that score in this process share the models that Keras has loaded from the same bytes."""
    monkeypatch.setattr(Model, "load", _load_once)


@pytest.fixture
def new_database(request, tmp_path):
    """Gives the URL of a database that is set up, for "sqlite" or "postgresql"."""

    def new_database(kind):
        if kind == "sqlite":
            return f"sqlite:///{shutil.copy(request.getfixturevalue('sqlite_template'), tmp_path)}"
        request.getfixturevalue("postgres_template")
        return request.getfixturevalue("postgres_url")

    return new_database


@pytest.fixture(params=["sqlite", "postgresql"])
def embedded(request, tmp_path, new_database, heart, monkeypatch, models_load_once):
    """No broker, on each database, with `heart` live. Chunks are small, so that a modest file has three."""
    monkeypatch.setattr(chunks, "SIZE", ChunkSize(rows=10_000))
    # Only this process writes these tests' files, so a job need not look through every process's open files.
    if sys.platform == "linux":
        monkeypatch.setattr(outside_files, "_descriptors", lambda: list(os.scandir("/proc/self/fd")))
    with Site(tmp_path, new_database(request.param)) as site:
        site.add_model(heart)
        yield site


@pytest.fixture
def site(tmp_path, postgres_template, postgres_url, redis_server, heart, models_load_once):
    """PostgreSQL and Redis with `heart` live, and no worker yet."""
    with Site(tmp_path, postgres_url, redis_server, lease_seconds=2) as site:
        site.add_model(heart)
        yield site


@pytest.fixture(scope="module")
def running(tmp_path_factory, postgres, heart):
    """Like `site`, with two workers, and shared by a module's tests."""
    with Redis() as redis, Site(tmp_path_factory.mktemp("site"), postgres.new_database(), redis) as site:
        site.add_model(heart)
        site.start_workers(2)
        yield site
