"""Reading a file from outside the inbox, so that a part of it is never taken for the whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from riskqueue_schemas.errors import InputError

CHANGED = "The file changed while it was being copied. Submit it again once it is complete."


@contextmanager
def unchanged(path: Path) -> Iterator[BinaryIO]:
    """Open a file or pipe, and fail at the end if the file has changed."""
    before = _stamp(path)
    try:
        source = path.open("rb")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    with source:
        yield source
    if _stamp(path) != before:
        raise InputError(CHANGED)


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        return ((found := path.stat()).st_ino, found.st_size, found.st_mtime_ns) if path.is_file() else None
    except OSError:
        return None
