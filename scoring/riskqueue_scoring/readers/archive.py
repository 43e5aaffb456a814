"""Finding the one table in a zip archive."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO

import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.readers.unsupported import unsupported

_OTHER_DOCUMENTS = {
    "META-INF/manifest.xml": "an OpenDocument file (ods)",
    "xl/workbook.bin": "a binary workbook (xlsb)",
    "word/document.xml": "a Word document",
    "Index/Document.iwa": "an Apple Numbers document",
}
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def only_member(archive: zipfile.ZipFile) -> zipfile.ZipInfo | None:
    """Return the archive's one file, or None if the archive is itself a workbook."""
    names = set(archive.namelist())
    if kind := next((kind for name, kind in _OTHER_DOCUMENTS.items() if name in names), None):
        raise unsupported(kind)
    if "[Content_Types].xml" in names:
        return None
    members = [
        member
        for member in archive.infolist()
        if not member.filename.endswith("/")
        and not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(member.filename).parts)
    ]
    if len(members) != 1:
        raise InputError(f"The zip archive holds {len(members):,} files. Give one that holds only the table.")
    if members[0].flag_bits & 1:
        raise InputError("The zip archive has a password. Unpack it first.")
    if members[0].compress_type not in _METHODS:
        raise InputError("The zip archive is packed in an unusual way, such as Deflate64. Unpack it first.")
    return members[0]


def open_archive(file: pa.NativeFile) -> zipfile.ZipFile:
    with _whole():
        return zipfile.ZipFile(file)


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    with _whole():
        return archive.open(member)


@contextmanager
def _whole() -> Iterator[None]:
    """Report damage as such, where zipfile takes it for a feature that it lacks."""
    try:
        yield
    except NotImplementedError, ValueError, OverflowError:
        raise zipfile.BadZipFile from None
