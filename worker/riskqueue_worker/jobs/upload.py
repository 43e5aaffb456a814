"""Bringing a command's file into the inbox. Nothing slow is imported here, so that a copy can start first."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from riskqueue_schemas.errors import InputError
from riskqueue_storage.inbox import Inbox

# Gives the file's name in the inbox, once it is all there. From then on, a copy is the caller's to remove.
Fetch = Callable[[], str]


@contextmanager
def fetching(inbox: Inbox, path: str) -> Iterator[Fetch]:
    """`path` is - for standard input."""
    if path == "-":
        yield lambda: inbox.stage(sys.stdin.buffer)
    elif (name := inbox.name_of(path)) is not None:
        yield lambda: name
    else:
        with _open(path) as source:
            # What is read from a pipe cannot be put back, so a pipe waits until the job is sure to need it.
            if source.seekable():
                yield from _copying(inbox, source)
            else:
                yield lambda: inbox.stage(source)


def _open(path: str) -> BinaryIO:
    try:
        return Path(path).open("rb")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def _copying(inbox: Inbox, source: BinaryIO) -> Iterator[Fetch]:
    is_taken = False

    def take() -> str:
        nonlocal is_taken
        name, is_taken = copy.result(), True
        return name

    with ThreadPoolExecutor(1) as pool:
        copy = pool.submit(inbox.stage, source)
        try:
            yield take
        finally:
            source.close()  # This stops a copy that is under way.
            if not is_taken and copy.exception() is None:
                inbox.remove(copy.result())
