"""Reading a file or folder from outside the inbox, so that a part of it is never taken for the whole."""

import os
import stat
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from riskqueue_schemas.errors import InputError
from riskqueue_storage.filesystems import LocalFolder, files_under

# A file that was written more recently is watched for this long, in case its writer comes back.
_SETTLE_SECONDS = 0.25
_CHANGED = "The file changed while it was being copied. Submit it again once it is complete."
_OPEN = "A program still has the file open for writing. Submit it again once it is complete and closed."


@contextmanager
def unchanged(path: Path) -> Iterator[list[str]]:
    """Yield the relative names of a folder's files, or [""] for a file or pipe. Fail if any of them changes."""
    before, started = _describe(path), time.monotonic()
    if path.is_dir() and not before:
        raise InputError(f"The folder {path} has no files in it.")
    refuse_if_being_written([info["name"] for info in before.values()])
    yield list(before) or [""]
    if any(abs(time.time() - info["mtime_ns"] / 1e9) < _SETTLE_SECONDS for info in before.values()):
        time.sleep(max(0, started + _SETTLE_SECONDS - time.monotonic()))
    if _describe(path) != before:
        raise InputError(_CHANGED)


def open_outside(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def refuse_if_being_written(paths: Collection[str]) -> None:
    if is_open_for_writing(paths):
        raise InputError(_OPEN)


def is_open_for_writing(paths: Collection[str]) -> bool:
    """Catch a writer that is merely paused, where Linux shows us its open files. `paths` have no links.

    One that also reads is let through: that is how spreadsheets and temporary files hold a finished file.
    """
    wanted = set(paths)
    for descriptor in _descriptors() if wanted else ():
        with suppress(OSError):
            if os.readlink(descriptor) in wanted and not os.lstat(descriptor).st_mode & stat.S_IRUSR:  # noqa: PTH115
                return True
    return False


def _descriptors() -> Iterator[os.DirEntry[str]]:
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            yield from list(os.scandir(process / "fd"))


def _describe(path: Path) -> dict[str, Any]:
    files = LocalFolder(str(path))
    if files.isdir(files.root):
        return files_under(files, files.root)
    return {"": files.info(files.root)} if files.isfile(files.root) else {}
