import fcntl
import functools
import gc
import hashlib
import secrets
import shutil
from pathlib import Path

import pytest

from riskqueue_schemas.bundle import Bundle
from riskqueue_scoring.model import Model
from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_storage.database import Database
from riskqueue_storage.migrate import set_up_if_empty
from riskqueue_worker.jobs import chunks
from tests.support.fork_server import ForkServer
from tests.support.mariadb import MariaDB
from tests.support.servers import Postgres, Redis
from tests.support.site import Site
from tests.support.user_database import UserDatabase

pytest.register_assert_rewrite("tests.support.oracle")
Site.fork_server = ForkServer()
_MAKERS = ("schemas", "scoring", "training")
_load_once = functools.lru_cache(32)(Model.load)
# With TensorFlow imported, collecting as often as Python does takes a tenth of the tests' time.
gc.set_threshold(100_000)


@pytest.fixture(scope="session")
def postgres():
    # No test crashes the machine, so nothing needs to reach the disk.
    with Postgres(settings=["fsync=off"]) as server:
        yield server


@pytest.fixture
def postgres_url(request, postgres):
    """A fresh database. It is empty, unless the test has also asked for `postgres_template`."""
    if "postgres_template" not in request.fixturenames:
        return postgres.new_database()
    name = f"test_{secrets.token_hex(4)}"
    postgres.execute(f"CREATE DATABASE {name} TEMPLATE {request.getfixturevalue('postgres_template')}")
    return postgres.url(name)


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
    """The built-in model. One process trains it, and only when what makes it has changed."""
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return _cached_heart(pytestconfig)


def _cached_heart(pytestconfig):
    root, cache = pytestconfig.rootpath, getattr(pytestconfig, "cache", None)
    makers = [path for kind in ("py", "toml") for top in _MAKERS for path in (root / top).rglob(f"*.{kind}")]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, [root / "constraints.txt", *sorted(makers)])))
    kept = cache.get("riskqueue/heart", {}) if cache else {}
    if kept.get("digest") == digest.hexdigest():
        return Bundle(*map(bytes.fromhex, kept["parts"]))

    from riskqueue_training.train import train_builtin

    bundle = train_builtin("heart")
    parts = [bundle.manifest_json.hex(), bundle.network.hex()]
    if cache:
        cache.set("riskqueue/heart", {"digest": digest.hexdigest(), "parts": parts})
    return bundle


@pytest.fixture
def models_load_once(monkeypatch):
    """Tests that score in this process share the models that Keras has loaded from the same bytes."""
    monkeypatch.setattr(Model, "load", _load_once)


@pytest.fixture(params=["sqlite", "postgresql"])
def embedded(request, tmp_path, heart, monkeypatch, models_load_once):
    """No broker, on each database, with `heart` live. Chunks are small, so that a modest file has three."""
    monkeypatch.setattr(chunks, "SIZE", ChunkSize(rows=10_000))
    if request.param == "sqlite":
        shutil.copy(request.getfixturevalue("sqlite_template"), tmp_path)
    else:
        request.getfixturevalue("postgres_template")
    url = request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    with Site(tmp_path, url, lease_seconds=2) as site:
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
