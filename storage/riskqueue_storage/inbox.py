"""The folder or s3:// prefix that all workers can read. No name reaches outside it."""

import errno
import glob
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO

import xxhash

from riskqueue_schemas.errors import InputError, SetupError
from riskqueue_schemas.job_input import Stamp
from riskqueue_schemas.limits import MIB

STAGING = ".riskqueue"
_S3 = "s3://"
# The name is not repeated in errors: it could hold a patient's id.
_OUTSIDE = "The file must be named by a path within the inbox, with no `..`, URL or link that leads out."
_ABSENT = (
    "There is no such file in the inbox. Check its name, and that RISKQUEUE_INBOX is the same everywhere."
)


class Inbox:
    def __init__(self, location: str) -> None:
        self.is_local = not location.startswith(_S3)
        if self.is_local and "://" in location:
            raise SetupError("RISKQUEUE_INBOX must be a folder or an s3:// prefix.")
        self.location = str(Path(location).expanduser().absolute()) if self.is_local else location.rstrip("/")

    def __str__(self) -> str:
        return self.location

    def stamp(self, name: str) -> Stamp:
        with _permitted():
            if self.is_local:  # Without Arrow, which takes longer to import than a job takes to submit.
                found = Path(self._path(name)).stat()
                is_file, stamp = stat.S_ISREG(found.st_mode), Stamp(found.st_size, found.st_mtime_ns)
            else:
                info = self._files.get_file_info(self._path(name))
                is_file, stamp = info.is_file, Stamp(info.size, info.mtime_ns)
        if not is_file:
            raise InputError(_ABSENT)
        return stamp

    def open(self, name: str) -> Any:
        """An Arrow file with random access."""
        if self.is_local:
            self.stamp(name)  # Opening a named pipe would wait for ever.
        with _permitted():
            return self._files.open_input_file(self._path(name))

    def digest(self, name: str) -> str:
        digest = xxhash.xxh3_128()
        with self.open(name) as file:
            while block := file.read_buffer(MIB if self.is_local else 16 * MIB):
                digest.update(block)
        return digest.hexdigest()

    def glob(self, pattern: str) -> dict[str, Stamp]:
        """Users' files by name. As in a shell, `**` crosses folders and wildcards pass over hidden names."""
        parts = _parts(pattern)
        found = {}
        if self.is_local:
            for name in glob.iglob("/".join(parts), root_dir=self._root, recursive=True):  # noqa: PTH207
                with suppress(InputError):
                    found[name] = self.stamp(name)
        else:
            fixed = "/".join(takewhile(lambda part: not glob.has_magic(part), parts[:-1]))
            for name, info in self._under(fixed):
                if info.is_file and _matches(name.split("/"), parts):
                    found[name] = Stamp(info.size, info.mtime_ns)
        return {name: found[name] for name in sorted(found) if not self.is_staged(name)}

    def name_of(self, path: str | Path) -> str | None:
        """The name of a file in the inbox, given as a local path, an s3:// URL or that name itself."""
        name = str(path)
        if name.startswith(_S3):
            return name.removeprefix(f"{self.location}/") if name.startswith(f"{self.location}/") else None
        if os.path.exists(name):  # noqa: PTH110 (Path.exists raises for a name that is too long)
            real = Path(name).resolve()
            inside = self.is_local and real.is_relative_to(self._root)
            return real.relative_to(self._root).as_posix() if inside else None
        try:
            self.stamp(name)
        except InputError:
            return None
        return "/".join(_parts(name))

    def new_folder(self) -> str:
        return f"{STAGING}/{secrets.token_hex(16)}"

    def stage(self, source: BinaryIO) -> str:
        name = f"{self.new_folder()}/input"
        try:
            with self._create(name) as target:
                shutil.copyfileobj(source, target, 8 * MIB)
        except BaseException:
            with suppress(OSError):
                self.remove(name)
            raise
        return name

    def write(self, name: str, data: bytes | memoryview) -> None:
        with self._create(name) as target:
            target.write(data)

    def is_staged(self, name: str) -> bool:
        parts = PurePosixPath(name).parts
        return len(parts) > 1 and parts[0] == STAGING and ".." not in parts

    def remove(self, name: str) -> None:
        """Remove one of our own folders, given its name or that of a file in it. Users' files stay."""
        if not self.is_staged(name) or "\0" in name:
            return
        folder = "/".join([self._root, *PurePosixPath(name).parts[:2]])
        with suppress(FileNotFoundError):
            if not self.is_local:
                self._files.delete_dir_contents(folder, missing_dir_ok=True)
                self._files.delete_dir(folder)
            elif os.path.realpath(folder) == folder and Path(folder).is_dir():
                shutil.rmtree(folder)

    def staged(self) -> dict[str, datetime]:
        """Our own folders, and when each was last written to."""
        newest: dict[str, datetime] = {}
        for name, info in self._under(STAGING):
            if info.mtime_ns is not None:
                folder = "/".join(name.split("/")[:2])
                written = datetime.fromtimestamp(info.mtime_ns / 1e9, UTC)
                newest[folder] = max(written, newest.get(folder, written))
        return newest

    @cached_property
    def _root(self) -> str:
        return os.path.realpath(self.location) if self.is_local else self.location.removeprefix(_S3)

    @cached_property
    def _files(self) -> Any:
        from pyarrow import fs

        if self.is_local:
            return fs.LocalFileSystem()
        setting = os.environ.get
        return fs.S3FileSystem(
            endpoint_override=setting("AWS_ENDPOINT_URL_S3") or setting("AWS_ENDPOINT_URL"),
            region=setting("AWS_REGION") or setting("AWS_DEFAULT_REGION"),
            connect_timeout=5,
            request_timeout=60,
        )

    def _path(self, name: str) -> str:
        path = "/".join([self._root, *_parts(name)])
        if self.is_local:
            path = os.path.realpath(path)
            if not Path(path).is_relative_to(self._root):
                raise InputError(_OUTSIDE)
        return path

    def _under(self, folder: str) -> Iterator[tuple[str, Any]]:
        from pyarrow.fs import FileSelector

        base = f"{self._root}/{folder}".rstrip("/")
        for info in self._files.get_file_info(FileSelector(base, allow_not_found=True, recursive=True)):
            yield info.path.removeprefix(f"{self._root}/"), info

    @contextmanager
    def _create(self, name: str) -> Iterator[Any]:
        """A file to write, which no reader sees until it is whole."""
        if not self.is_local:
            with self._files.open_output_stream(self._path(name), compression=None) as upload:
                yield upload
            return
        root, path = Path(self._root), Path(self._path(name))
        root.mkdir(0o700, parents=True, exist_ok=True)
        # Whoever may write to the inbox may clear up after us, whatever our umask.
        mode = stat.S_IMODE(root.stat().st_mode) & ~stat.S_ISVTX
        for folder in reversed(path.relative_to(root).parents[:-1]):
            with suppress(FileExistsError):
                (root / folder).mkdir(mode)
                (root / folder).chmod(mode)
        partial = path.with_name(f".{secrets.token_hex(8)}")
        try:
            with partial.open("xb") as file:
                partial.chmod(mode & 0o666)
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def _parts(name: str) -> tuple[str, ...]:
    path = PurePosixPath(name)
    if not path.parts or path.is_absolute() or ".." in path.parts or "://" in name or "\0" in name:
        raise InputError(_OUTSIDE)
    if len(os.fsencode(name)) > 1024 or any(len(os.fsencode(part)) > 255 for part in path.parts):
        raise InputError(_ABSENT)
    return path.parts


@contextmanager
def _permitted() -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(_ABSENT) from None
    except PermissionError:
        raise InputError("The file in the inbox may not be read by this user. Change its mode.") from None
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise InputError(_OUTSIDE) from None
        raise


def _matches(name: list[str], pattern: tuple[str, ...]) -> bool:
    if not name or not pattern:
        return not name and pattern in ((), ("**",))
    if pattern[0] == "**":
        return _matches(name, pattern[1:]) or (not name[0].startswith(".") and _matches(name[1:], pattern))
    hidden = name[0].startswith(".") and not pattern[0].startswith(".")
    return not hidden and fnmatchcase(name[0], pattern[0]) and _matches(name[1:], pattern[1:])
