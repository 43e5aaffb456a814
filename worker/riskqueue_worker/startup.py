"""What a worker makes sure of before it takes any work."""

import logging
import time
from contextlib import closing

from redis import AuthenticationError, OutOfMemoryError, ResponseError
from redis.exceptions import NoPermissionError

from riskqueue_schemas.errors import SetupError
from riskqueue_schemas.settings import Settings
from riskqueue_storage import broker, migrate
from riskqueue_storage.database import Database, explain_failure, is_outage

log = logging.getLogger(__name__)

# PostgreSQL gives no code when it turns a connection away.
_NO_USE_WAITING = ("authentication failed", "does not exist", "no password", "pg_hba", "permission denied")
_CHANNELS = ("celery.pidbox", "celeryev/worker.*")
_RIGHTS = "Give the workers' Redis user these rights: ~* &* +@all -@dangerous +info"


def await_services(settings: Settings) -> str:
    """Wait until the database and the broker are up and belong together. Returns the database's id."""
    with broker.connect(settings.broker_url) as redis:
        while True:
            try:
                check_broker(redis)
                with closing(Database(settings.database_url)) as database:
                    broker.check_pairing(redis, database)
                    broker.claim(redis, migrate.set_up_if_empty(database))
                    return database.database_id
            except AuthenticationError:
                raise SetupError("Redis refused the password in RISKQUEUE_BROKER_URL.") from None
            except NoPermissionError as error:
                raise SetupError(f"Redis refused a command: {error}. {_RIGHTS}") from None
            except (*broker.OUTAGES, OutOfMemoryError) as error:
                log.warning("Waiting for the broker: %s", error)
            except Exception as error:
                if not is_outage(error):
                    raise
                cause = explain_failure(error)
                if any(words in cause for words in _NO_USE_WAITING):
                    raise SetupError(f"{cause} Check RISKQUEUE_DATABASE_URL.") from None
                log.warning("Waiting for the database. %s", cause)
            time.sleep(2)


def check_broker(redis: broker.Redis) -> None:
    """Refuse a Redis on which a worker would start, and then never run a file job."""
    try:
        is_cluster = b"cluster" in redis.execute_command("HELLO")
    except ResponseError as error:
        if not (is_cluster := "cluster mode" in str(error)):  # A cluster has no numbered databases.
            raise
    if is_cluster:
        raise SetupError("Redis is in cluster mode, which riskqueue cannot use. Turn cluster mode off.")
    number = redis.get_connection_kwargs().get("db", 0)
    for channel in (f"/{number}.{name}" for name in _CHANNELS):
        with redis.pubsub() as subscriber:
            try:
                subscriber.psubscribe(channel)
                subscriber.get_message(timeout=5)
            except NoPermissionError:
                raise SetupError(
                    f"The Redis user may not use Celery's channel {channel}. {_RIGHTS}"
                ) from None
