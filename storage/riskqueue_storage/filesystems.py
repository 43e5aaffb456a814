"""A local folder and an S3 prefix behind fsspec's interface, with the few things that the inbox adds to it."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from fsspec.implementations.arrow import ArrowFSWrapper  # type: ignore[import-untyped]
from fsspec.implementations.local import LocalFileSystem  # type: ignore[import-untyped]

_TYPES = {stat.S_IFREG: "file", stat.S_IFDIR: "directory"}


class LocalFolder(LocalFileSystem):  # type: ignore[misc]
    """Imports Arrow only to read, so that a producer does not need it."""

    cachable = False

    def __init__(self, location: str) -> None:
        super().__init__()
        self.root = self.resolve(location)

    def resolve(self, path: str) -> str:
        return os.path.realpath(path)

    def info(self, path: Any, **_: Any) -> dict[str, Any]:
        """Describe a file. fsspec's own rounds the time, and does not follow links in a listing."""
        found = os.stat(path) if os.path.exists(path) else os.lstat(path)  # noqa: PTH110, PTH116
        kind = _TYPES.get(stat.S_IFMT(found.st_mode), "other")
        return {"name": os.fspath(path), "type": kind, "size": found.st_size, "mtime_ns": found.st_mtime_ns}

    def open_arrow(self, path: str) -> Any:
        from pyarrow.fs import LocalFileSystem

        if self.info(path)["type"] != "file":  # Opening a named pipe would wait for ever.
            raise FileNotFoundError
        return LocalFileSystem().open_input_file(path)

    @contextmanager
    def create(self, path: str) -> Iterator[Any]:
        """Open a file to write, which no reader sees until it is whole."""
        root, target = Path(self.root), Path(path)
        root.mkdir(0o700, parents=True, exist_ok=True)
        # Whoever may write to the inbox may clear up after us, whatever our umask.
        mode = stat.S_IMODE(root.stat().st_mode) & ~stat.S_ISVTX
        for folder in reversed(target.relative_to(root).parents[:-1]):
            with suppress(FileExistsError):
                (root / folder).mkdir(mode)
                (root / folder).chmod(mode)
        partial = target.with_name(f".{secrets.token_hex(8)}")
        try:
            with partial.open("xb") as file:
                partial.chmod(mode & 0o666)
                yield file
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


class S3Prefix(ArrowFSWrapper):  # type: ignore[misc]
    cachable = False

    def __init__(self, location: str) -> None:
        from pyarrow.fs import S3FileSystem

        self.root = location.removeprefix("s3://")
        endpoint = os.getenv("AWS_ENDPOINT_URL_S3") or os.getenv("AWS_ENDPOINT_URL")
        region = os.getenv("AWS_REGION") or os.getenv("AWS_DEFAULT_REGION")
        super().__init__(
            S3FileSystem(endpoint_override=endpoint, region=region, connect_timeout=5, request_timeout=60)
        )

    def resolve(self, path: str) -> str:
        return path

    def _make_entry(self, info: Any) -> dict[str, Any]:
        return {**super()._make_entry(info), "mtime_ns": info.mtime_ns}

    def open_arrow(self, path: str) -> Any:
        return self.fs.open_input_file(path)

    def create(self, path: str) -> Any:
        return self.fs.open_output_stream(path, compression=None)
