"""A local folder and an S3 prefix behind fsspec's interface, with the few things that the inbox adds to it."""

import os
import re
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from fsspec.implementations.arrow import ArrowFSWrapper  # type: ignore[import-untyped]
from fsspec.implementations.local import LocalFileSystem  # type: ignore[import-untyped]

from riskqueue_schemas.errors import InputError, SetupError

_TYPES = {stat.S_IFREG: "file", stat.S_IFDIR: "directory"}
_S3_ADVICE = {
    "NO_SUCH_BUCKET": "there is no such bucket. Check RISKQUEUE_INBOX",
    "NETWORK_CONNECTION": "S3 does not answer. Check AWS_ENDPOINT_URL and the network",
    "ACCESS_DENIED": "access is denied. Check the AWS credentials, and that they may list, get, put and delete",
}


class InboxUnavailable(SetupError):
    """The inbox is full, down or set up wrongly. The work is not at fault, and can be tried again."""

    code = "inbox_unavailable"


def files_under(files: Any, folder: str) -> dict[str, Any]:
    """Describe every file under a folder, by its sorted relative name, leaving out none and doubling none."""
    found = files.find(folder, detail=True, strict=True)
    if len({files.resolve(path) for path in found}) < len(found):
        raise InputError("A link in the folder leads to files that are in it already. Remove the link.")
    return {path.removeprefix(f"{folder}/"): info for path, info in found.items()}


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

    def ls(self, path: str, detail: bool = False, strict: bool = False, **_: Any) -> Any:
        """List a folder. `find` passes over one that raises OSError, which `strict` forbids."""
        try:
            return super().ls(path, detail)
        except OSError as error:
            if strict:
                raise InputError(f"A part of the folder cannot be listed: {error.strerror}.") from None
            raise

    def open_arrow(self, path: str) -> Any:
        from pyarrow.fs import LocalFileSystem

        if self.info(path)["type"] != "file":  # Opening a named pipe would wait for ever.
            raise FileNotFoundError
        return LocalFileSystem().open_input_file(path)

    @contextmanager
    def create(self, path: str) -> Iterator[Any]:
        """Open a file to write, which no reader sees until it is whole."""
        root, target = Path(self.root), Path(path)
        partial = target.with_name(f".{secrets.token_hex(8)}")
        try:
            root.mkdir(0o700, parents=True, exist_ok=True)
            for folder in reversed(target.relative_to(root).parents[:-1]):
                with suppress(FileExistsError):
                    (root / folder).mkdir(0o700)
                    self._share(root / folder, stat.S_ISGID | 0o770)
            partial.touch(0o600, exist_ok=False)
            self._share(partial, 0o660)
            with partial.open("r+b") as file:
                yield file
            partial.replace(target)
        except OSError as error:
            raise InboxUnavailable(f"The inbox {root} cannot be written to: {error.strerror}.") from None
        finally:
            with suppress(OSError):
                partial.unlink()

    def remove_old_versions(self, folder: str) -> None:
        """A local folder keeps none."""

    def _share(self, path: Path, allowed: int) -> None:
        """Give the inbox's owner and group the access that they have to it, and others none."""
        inbox = Path(self.root).stat()
        # The group of an inbox that all may write to says nothing about the workers', so we keep our own.
        group = -1 if inbox.st_mode & stat.S_IWOTH else inbox.st_gid
        with suppress(OSError):
            os.chown(path, inbox.st_uid if os.geteuid() == 0 else -1, group)
        path.chmod((inbox.st_mode | 0o700) & allowed)


class S3Prefix(ArrowFSWrapper):  # type: ignore[misc]
    cachable = False

    def __init__(self, location: str) -> None:
        from pyarrow.fs import S3FileSystem

        self.root = location.removeprefix("s3://")
        self._bucket = self.root.partition("/")[0]
        self._endpoint = os.getenv("AWS_ENDPOINT_URL_S3") or os.getenv("AWS_ENDPOINT_URL")
        self._region = os.getenv("AWS_REGION") or os.getenv("AWS_DEFAULT_REGION")
        patience = {"connect_timeout": 5, "request_timeout": 60}
        super().__init__(S3FileSystem(endpoint_override=self._endpoint, region=self._region, **patience))

    def resolve(self, path: str) -> str:
        return path

    def info(self, path: str, **_: Any) -> Any:
        with self._explained():
            return super().info(path)

    def ls(self, path: str, detail: bool = False, **_: Any) -> Any:
        with self._explained():
            return super().ls(path, detail)

    def rm(self, path: str, recursive: bool = False, **_: Any) -> None:
        with self._explained():
            super().rm(path, recursive)

    def open_arrow(self, path: str) -> Any:
        with self._explained():
            return self.fs.open_input_file(path)

    @contextmanager
    def create(self, path: str) -> Iterator[Any]:
        with self._explained(), self.fs.open_output_stream(path, compression=None) as upload:
            yield upload

    def remove_old_versions(self, folder: str) -> None:
        """Delete what a versioned bucket keeps of removed files. Arrow cannot, so this uses boto3."""
        import boto3  # type: ignore[import-untyped]
        from botocore.exceptions import BotoCoreError, ClientError  # type: ignore[import-untyped]

        s3 = boto3.Session().client("s3", endpoint_url=self._endpoint, region_name=self._region)
        prefix = f"{folder}/".removeprefix(f"{self._bucket}/")
        try:
            for page in s3.get_paginator("list_object_versions").paginate(Bucket=self._bucket, Prefix=prefix):
                for old in page.get("Versions", ()):
                    if not old["IsLatest"]:
                        s3.delete_object(Bucket=self._bucket, Key=old["Key"], VersionId=old["VersionId"])
        except (BotoCoreError, ClientError) as error:
            cause = error.response["Error"]["Code"] if isinstance(error, ClientError) else "no answer"
            raise InboxUnavailable(
                f"Old versions of our copies may remain under s3://{folder}/ ({cause}). "
                "Allow s3:ListBucketVersions and s3:DeleteObjectVersion there."
            ) from None

    def _make_entry(self, info: Any) -> dict[str, Any]:
        return {**super()._make_entry(info), "mtime_ns": info.mtime_ns}

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Name the cause of a failure. Arrow's own message holds the file's name, which may be a patient's."""
        try:
            yield
            return
        except FileNotFoundError:
            if not self._lacks_bucket():
                raise
            code = "NO_SUCH_BUCKET"
        except OSError as error:
            if not (found := re.search(r"AWS Error (\w+( \(HTTP status \d+\))?)", str(error))):
                raise
            code = found[1]
        advice = _S3_ADVICE.get(code, f"S3 answered {code}. Check AWS_REGION and the AWS credentials")
        raise InboxUnavailable(f"The inbox s3://{self.root} cannot be used: {advice}.") from None

    def _lacks_bucket(self) -> bool:
        with suppress(OSError):  # A user who is confined to the prefix may not ask.
            return bool(self.fs.get_file_info(self._bucket).type.name == "NotFound")
        return False
