import pytest

from riskqueue_scoring.readers.chunks import ChunkSize
from riskqueue_worker.jobs import chunks
from tests.support.mariadb import MariaDB
from tests.support.servers import Postgres, Redis
from tests.support.site import Site
from tests.support.user_database import UserDatabase

pytest.register_assert_rewrite("tests.support.oracle")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """A fresh, empty database."""
    return postgres.new_database()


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
def heart():
    from riskqueue_training.train import train_builtin

    return train_builtin("heart")


@pytest.fixture(params=["sqlite", "postgresql"])
def embedded(request, tmp_path, heart, monkeypatch):
    """No broker, on each database, with `heart` live. Chunks are small, so that a modest file has three."""
    monkeypatch.setattr(chunks, "SIZE", ChunkSize(rows=10_000))
    url = request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    with Site(tmp_path, url, lease_seconds=2) as site:
        site.add_model(heart)
        yield site


@pytest.fixture
def site(tmp_path, postgres_url, redis_server, heart):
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
