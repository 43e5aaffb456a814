"""Making Redis write its files afresh, since they keep what has been deleted."""

import time
from contextlib import suppress
from typing import Any

from redis import ResponseError

from riskqueue_schemas.errors import SetupError
from riskqueue_storage.broker import Redis

_MAX_SECONDS = 120
_BUSY = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")


def rewrite(redis: Redis) -> None:
    """Rewrite the append-only file and the snapshot, where they are in use, and wait until that is done."""
    try:
        state = redis.info("persistence")
    except ResponseError:
        raise SetupError(
            "Redis's files may still hold requests, and this Redis user may not look. "
            "As an administrator, run BGREWRITEAOF and BGSAVE."
        ) from None
    has_snapshot = bool(state.get("rdb_saves"))
    with suppress(ResponseError):
        has_snapshot |= any(redis.config_get("save").values())
    wanted = [("BGREWRITEAOF", "aof_last_bgrewrite_status")] if state.get("aof_enabled") else []
    wanted += [("BGSAVE", "rdb_last_bgsave_status")] if has_snapshot else []
    if failed := [command for command, status in wanted if not _run(redis, command, status)]:
        raise SetupError(
            "Redis's files may still hold requests and replies, since it did not rewrite them for this user. "
            f"As an administrator, run {' and '.join(failed)}."
        )


def _run(redis: Redis, command: str, status: str) -> bool:
    # One that is running already began before the deletion.
    while _await_idle(redis):
        try:
            redis.execute_command(command)
        except ResponseError as error:
            if "progress" in str(error) or "is active" in str(error):
                continue
            return False
        return _await_idle(redis).get(status) == "ok"
    return False


def _await_idle(redis: Redis) -> dict[str, Any]:
    """Return Redis's state once it writes no file, or nothing if that takes too long."""
    deadline = time.monotonic() + _MAX_SECONDS
    while time.monotonic() < deadline:
        state: dict[str, Any] = redis.info("persistence")
        if not any(map(state.get, _BUSY)):
            return state
        time.sleep(0.02)
    return {}
