"""The folder or s3:// prefix that all workers can read. No name reaches outside it."""

import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from functools import cached_property
from glob import has_magic
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO

import xxhash
from fsspec.utils import glob_translate  # type: ignore[import-untyped]

from riskqueue_schemas.errors import InputError, SetupError
from riskqueue_schemas.job_input import Stamp
from riskqueue_schemas.limits import MIB
from riskqueue_storage.filesystems import InboxUnavailable, LocalFolder, S3Prefix, files_under
from riskqueue_storage.outside_files import (
    is_open_for_writing,
    open_outside,
    refuse_if_being_written,
    unchanged,
)

STAGING = ".riskqueue"
# The name is not repeated in errors: it could hold a patient's id.
_OUTSIDE = "The file must be named by a path within the inbox, with no `..`, URL or link that leads out."
_ABSENT = (
    "There is no such file in the inbox. Check its name, and that RISKQUEUE_INBOX is the same everywhere."
)


class Inbox:
    """Holds users' files, which it only reads, and our own copies, each in a folder under `.riskqueue`."""

    def __init__(self, location: str) -> None:
        self.is_local = not location.startswith("s3://")
        if self.is_local and "://" in location:
            raise SetupError("RISKQUEUE_INBOX must be a folder or an s3:// prefix.")
        self.location = str(Path(location).expanduser().absolute()) if self.is_local else location.rstrip("/")

    def __str__(self) -> str:
        return self.location

    def stamp(self, name: str) -> Stamp:
        """Return the size and time of a file, or the total size and newest time of a folder's files."""
        found = self._describe(name).values()
        return Stamp(sum(info["size"] for info in found), max(info["mtime_ns"] for info in found))

    def files_of(self, name: str) -> list[str]:
        """List the files under a folder by their sorted relative names. A plain file has none."""
        return [part for part in self._describe(name) if part]

    def open(self, name: str) -> Any:
        """Open a file as an Arrow file with random access."""
        with _reading():
            return self._files.open_arrow(self._path(name))

    def digest(self, name: str) -> str:
        """Hash a file, or a folder's files. Their own names are left out: Spark draws them at random."""
        digest = xxhash.xxh3_128()
        for part, info in self._describe(name).items():
            if part:
                digest.update(os.fsencode(f"{PurePosixPath(part).parent}/{info['size']}/"))
            with self.open(f"{name}/{part}") as file:
                while block := file.read_buffer(MIB if self.is_local else 16 * MIB):
                    digest.update(block)
        return digest.hexdigest()

    def glob(self, pattern: str) -> dict[str, Stamp]:
        """Find users' files. As in a shell, `**` crosses folders and wildcards pass over hidden names.

        A folder matches once it has the `_SUCCESS` file with which Spark marks it as complete.
        """
        parts = [part if part == "**" else re.sub(r"\*+", "*", part) for part in _parts(pattern)]
        fixed = list(takewhile(lambda part: not has_magic(part), parts))
        depth = None if "**" in parts else len(parts) - len(fixed)
        found = {}
        for name in ["/".join(fixed)] if depth == 0 else self._find("/".join(fixed), depth):
            if _matches(name, parts) and not self.is_staged(name):
                with suppress(InputError):
                    if self._files.isfile(path := self._path(name)) or self._files.isfile(f"{path}/_SUCCESS"):
                        found[name] = self.stamp(name)
        return found

    def is_being_written(self, name: str) -> bool:
        """Tell whether a program on this machine has the file open for writing."""
        return self.is_local and is_open_for_writing([os.path.realpath(self._path(name))])

    def name_of(self, path: str | Path) -> str | None:
        """Return the inbox's name for a local path, an s3:// URL or such a name. None if it is outside."""
        name = str(path)
        if name.startswith("s3://"):
            return name.removeprefix(f"{self.location}/") if name.startswith(f"{self.location}/") else None
        if os.path.exists(name):  # noqa: PTH110 (Path.exists raises for a name that is too long)
            real, root = Path(name).resolve(), self.is_local and self._files.root
            if not root or not real.is_relative_to(root):
                return None
            refuse_if_being_written([str(real)])
            return real.relative_to(root).as_posix()
        with suppress(InputError):
            self.stamp(name)
            return "/".join(_parts(name))
        return None

    def new_folder(self) -> str:
        return f"{STAGING}/{secrets.token_hex(16)}"

    def stage(self, source: BinaryIO) -> str:
        """Copy a stream into a new folder of our own, and return the copy's name."""
        with self._staging() as name:
            self._copy(source, name)
        return name

    def stage_file(self, path: str | Path) -> str:
        """Copy in a file or folder from outside, and return the copy's name. Fail if it is being written."""
        with self._staging() as name, unchanged(Path(path)) as parts:
            for part in parts:
                with open_outside(Path(path, part)) as source:
                    self._copy(source, f"{name}/{part}")
        return name

    def stage_stdin(self) -> str:
        """Copy in standard input, with the same care as a file if it is redirected from one."""
        with self._staging() as name, unchanged(Path("/dev/stdin")):
            self._copy(sys.stdin.buffer, name)
        return name

    def write(self, name: str, data: bytes | memoryview) -> None:
        with self._files.create(self._path(name)) as target:
            target.write(data)

    def is_staged(self, name: str) -> bool:
        parts = PurePosixPath(name).parts
        return len(parts) > 1 and parts[0] == STAGING and ".." not in parts and "\0" not in name

    def remove(self, name: str) -> None:
        """Remove one of our own folders, given its name or that of a file in it. Users' files stay."""
        if self.is_staged(name):
            folder = f"{self._files.root}/{folder_of(name)}"
            if self._files.resolve(folder) == folder and self._files.isdir(folder):
                with suppress(FileNotFoundError):
                    self._files.rm(folder, recursive=True)

    def remove_old_versions(self) -> None:
        """Delete what a versioned bucket still keeps of our removed copies."""
        self._files.remove_old_versions(f"{self._files.root}/{STAGING}")

    def check_room(self) -> None:
        """Raise InboxUnavailable if it is a folder on a full disk."""
        with suppress(OSError):
            if self.is_local and shutil.disk_usage(self.location).free < MIB:
                raise InboxUnavailable(f"The inbox {self} is full.")

    def staged(self) -> dict[str, datetime]:
        """List our own folders, with the time at which each was last written to."""
        newest: dict[str, datetime] = {}
        for name, info in self._find(STAGING).items():
            if self.is_staged(name) and info.get("mtime_ns") is not None:
                folder = folder_of(name)
                written = datetime.fromtimestamp(info["mtime_ns"] / 1e9, UTC)
                newest[folder] = max(written, newest.get(folder, written))
        return newest

    @cached_property
    def _files(self) -> Any:
        return (LocalFolder if self.is_local else S3Prefix)(self.location)

    def _path(self, name: str) -> str:
        path: str = self._files.resolve("/".join([self._files.root, *_parts(name)]))
        if not PurePosixPath(path).is_relative_to(self._files.root):
            raise InputError(_OUTSIDE)
        return path

    def _describe(self, name: str) -> dict[str, Any]:
        """Describe a folder's files by their relative names, or a plain file under the name ""."""
        with _reading():
            info = self._files.info(path := self._path(name))
        is_folder = info["type"] == "directory" and _parts(name) != (STAGING,)
        found = files_under(self._files, path) if is_folder else {"": info}
        if not found or any(info["type"] != "file" for info in found.values()):
            raise InputError(_ABSENT)
        return found

    def _find(self, folder: str, depth: int | None = None) -> dict[str, Any]:
        found = self._files.find(f"{self._files.root}/{folder}", depth, withdirs=True, detail=True)
        return {path.removeprefix(f"{self._files.root}/"): info for path, info in found.items()}

    def _copy(self, source: BinaryIO, name: str) -> None:
        with self._files.create(self._path(name)) as target:
            shutil.copyfileobj(source, target, 8 * MIB)

    @contextmanager
    def _staging(self) -> Iterator[str]:
        name = f"{self.new_folder()}/input"
        try:
            yield name
        except BaseException:
            with suppress(OSError, InboxUnavailable):
                self.remove(name)
            raise


def folder_of(name: str) -> str:
    """Name the folder of our own that holds a copy or a spooled chunk."""
    return "/".join(PurePosixPath(name).parts[:2])


def _parts(name: str) -> tuple[str, ...]:
    path = PurePosixPath(name)
    if not path.parts or path.is_absolute() or ".." in path.parts or "://" in name or "\0" in name:
        raise InputError(_OUTSIDE)
    if len(os.fsencode(name)) > 1024 or any(len(os.fsencode(part)) > 255 for part in path.parts):
        raise InputError(_ABSENT)
    return path.parts


def _matches(name: str, pattern: list[str]) -> bool:
    hidden = [part for part in name.split("/") if part.startswith(".")]
    is_shown = all(any(own[0] == "." and fnmatchcase(part, own) for own in pattern) for part in hidden)
    return is_shown and re.match(glob_translate("/".join(pattern)), name) is not None


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError, NotADirectoryError:
        raise InputError(_ABSENT) from None
    except PermissionError:
        raise InputError("The file in the inbox may not be read by this user. Change its mode.") from None
