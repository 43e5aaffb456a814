"""What a worker makes sure of before it takes any work."""

import logging
import time
from contextlib import closing

from redis import AuthenticationError, ConnectionError, OutOfMemoryError, TimeoutError

from riskqueue_schemas.errors import SetupError
from riskqueue_schemas.settings import Settings
from riskqueue_storage import broker, migrate
from riskqueue_storage.database import Database, explain_failure, is_outage

log = logging.getLogger(__name__)

# PostgreSQL gives no code when it turns a connection away.
_NO_USE_WAITING = ("authentication failed", "does not exist", "no password", "pg_hba", "permission denied")


def await_services(settings: Settings) -> str:
    """Wait until the database and the broker are up and belong together. Returns the database's id."""
    with broker.connect(settings.broker_url) as redis:
        while True:
            try:
                with closing(Database(settings.database_url)) as database:
                    broker.check_pairing(redis, database)
                    broker.claim(redis, migrate.set_up_if_empty(database))
                    return database.database_id
            except AuthenticationError:
                raise SetupError("Redis refused the password in RISKQUEUE_BROKER_URL.") from None
            except (ConnectionError, TimeoutError, OutOfMemoryError) as error:
                log.warning("Waiting for the broker: %s", error)
            except Exception as error:
                if not is_outage(error):
                    raise
                cause = explain_failure(error)
                if any(words in cause for words in _NO_USE_WAITING):
                    raise SetupError(f"{cause} Check RISKQUEUE_DATABASE_URL.") from None
                log.warning("Waiting for the database. %s", cause)
            time.sleep(2)
