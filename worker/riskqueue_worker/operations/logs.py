"""One JSON object for each log line."""

import logging
import re
import traceback
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from riskqueue_schemas.errors import describe

_FACTS = (
    "job_id",
    "step",
    "step_id",
    "attempt",
    "tries",
    "seconds",
    "requests",
    "request_id",
    "event_id",
    "reason",
)
_PASSWORD = re.compile(r"(://[^/:@\s]*):[^\s]*@")
# These log statements, rows, URLs or message bodies when asked to be verbose.
_TALKATIVE = (
    "sqlalchemy",
    "psycopg",
    "urllib3",
    "botocore",
    "charset_normalizer",
    "h5py",
    "kombu",
    "redis",
)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname,
            "logger": record.name,
            "pid": record.process,
            "message": _PASSWORD.sub(r"\1:***@", record.getMessage()),
            **{name: getattr(record, name) for name in _FACTS if hasattr(record, name)},
        }
        error = record.exc_info and record.exc_info[1]
        if error:
            frames = traceback.extract_tb(error.__traceback__)
            line["error"] = describe(error)
            line["at"] = [f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames]
        return msgspec.json.encode(line).decode()


def configure(level: int | str, file: str | None = None) -> None:
    handler = logging.FileHandler(file) if file else logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.ERROR)
    logging.getLogger("alembic").setLevel(logging.WARNING)
    if logging.getLogger().level > logging.DEBUG:
        # A "received" and a "succeeded" for each task would bury our own lines.
        for name in ("celery.app.trace", "celery.worker.strategy"):
            logging.getLogger(name).setLevel(logging.WARNING)
