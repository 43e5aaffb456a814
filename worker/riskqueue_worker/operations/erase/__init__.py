"""Erasing patients from the database, the inbox, Redis and delivered tables.

Work that is under way is never rewritten, since that would renumber other patients' rows. Waiting requests
are stored and files are read to their end, as a worker would. Then the patients' rows and our copies go.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

import msgspec
from redis import RedisError

from riskqueue_schemas.errors import SetupError
from riskqueue_storage import broker, broker_files
from riskqueue_storage.erasures import Erasure
from riskqueue_worker.context import Context
from riskqueue_worker.jobs.deliver import erase_delivered
from riskqueue_worker.operations.erase import copies, dead_letters, redis_keys
from riskqueue_worker.operations.erase.patients import Patients


class Erased(msgspec.Struct, omit_defaults=True):
    rows: int
    dead_letters: int
    kept_inputs: int
    delivered_rows: int = 0
    # Each says what may be left, and the step to take.
    not_reached: list[str] = []


def erase(context: Context, record_ids: Collection[str]) -> Erased:
    """Remove all that was sent of these patients so far. It is safe to repeat."""
    patients, erased = Patients(record_ids), Erased(0, 0, 0)
    erasure = Erasure(context.database, patients.ids)
    with _reaching(erased):
        redis_keys.store_waiting_requests(context, patients)
    # From here on, no job that has been submitted publishes the patients.
    erasure.delete_rows()
    erased.dead_letters = dead_letters.scrub(context, patients)
    for group_id in copies.unpublished_groups(context):
        with _reaching(erased):
            erased.kept_inputs += copies.remove_of_group(context, group_id, patients)
    with _reaching(erased):
        erased.dead_letters += dead_letters.remove_files(context, patients)
        erased.kept_inputs += copies.remove_unowned(context, patients)
    erased.rows = erasure.delete_rows()
    # Whatever holds copies of stored rows comes last, when nothing can copy them again.
    erased.delivered_rows, missed = erase_delivered(context, erasure.stored_ids)
    erased.not_reached += missed
    if not context.embedded:
        with _reaching(erased), broker.connect(context.settings.broker_url) as redis:
            redis_keys.scrub_replies(redis, patients)
            broker_files.rewrite(redis)
    with _reaching(erased):
        context.inbox.remove_old_versions()
    with _reaching(erased):
        erasure.forget_deleted()
    return erased


@contextmanager
def _reaching(erased: Erased) -> Iterator[None]:
    """Note a place that cannot be reached, and go on to the next."""
    try:
        yield
        return
    except RedisError as error:
        problem = f"Redis may still hold requests and replies, since it cannot be used: {error}"
    except OSError as error:
        problem = f"The inbox may still hold copies, since it cannot be used: {error.strerror}."
    except SetupError as error:
        problem = str(error)
    if problem not in erased.not_reached:
        erased.not_reached.append(problem)
