"""Sorts drivers' errors by cause. Their messages can quote rows and the query, so no word of them is kept."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

import sqlalchemy as sa

from riskqueue_schemas.errors import InputError, SourceError
from riskqueue_storage.database import is_outage


class SourceLocked(SourceError):
    """Another session holds a lock on a table that the query reads."""


class Cause(Enum):
    LOCKED = "a table is locked by another session"
    CANCELLED = "it cancelled the statement, perhaps for its statement_timeout or max_statement_time"
    SILENT = "it did not answer in time; add ?read_timeout=SECONDS to its URL to wait longer"
    OUTAGE = "the connection was lost, or the server could not go on"
    READ_ONLY = "it is read-only"
    NO_TABLE = "a table or schema does not exist"
    NO_COLUMN = "a column does not exist"
    NO_FUNCTION = "a function or operator does not exist"
    SYNTAX = "syntax error"
    DENIED = "permission denied"
    ENCODING = "some text does not fit the database's encoding"
    CONSTRAINT = "a key or constraint does not allow a row"
    VALUE = "a value does not fit its type"
    OTHER = "an error"


# PostgreSQL's and ODBC's SQLSTATE, the numbers of MySQL and SQL Server, and SQLite's names and phrases.
_CODES = {
    Cause.LOCKED: "55P03|mysql:(1205|3572)|mssql:1222|SQLITE_(BUSY|LOCKED).*",
    Cause.CANCELLED: "57014|mysql:(1317|1969|3024)",
    Cause.SILENT: "timed out|HYT0.",
    Cause.READ_ONLY: "25006|mysql:(1290|1792|1836)|mssql:3906|SQLITE_READONLY.*",
    Cause.OUTAGE: "08...|40...|25P0[34]|mssql:(1105|9002|40197|40501|40613)|"
    r"mysql:(0|20\d\d|1021|1037|1038|104[017]|1053|1114|115[2-9]|116[01]|1180|1213|1412|1927|4031)",
    Cause.NO_TABLE: "42P01|3F000|42S02|mysql:(1049|1146)|no such table|unknown database",
    Cause.NO_COLUMN: "42703|42S22|mysql:1054|no such column",
    Cause.NO_FUNCTION: "42883|mysql:1305|no such function",
    Cause.SYNTAX: "42601|mysql:1064|mssql:(102|156)|syntax error",
    Cause.DENIED: "42501|mysql:(1044|114[23]|1227|1370)|mssql:(229|230|262)",
    Cause.ENCODING: "22021|22P05|mysql:(1300|1366)|Could not decode",
    Cause.CONSTRAINT: "23...|mysql:(1048|1062|1364|145[12]|3819|4025)|SQLITE_CONSTRAINT.*",
    Cause.VALUE: "22...|mysql:(126[45]|1292|1406|1690)",
}
_SQLITE_PHRASES = re.compile(
    "^(no such (table|column|function)|unknown database|Could not decode)|syntax error$"
)


def is_driver_error(error: BaseException) -> bool:
    """Tell whether an error comes from SQLAlchemy or from a driver, whose errors all descend from `Error`."""
    return isinstance(error, sa.exc.SQLAlchemyError) or any(
        kind.__name__ == "Error" for kind in type(error).__mro__
    )


def diagnose(error: BaseException) -> tuple[Cause, str]:
    """Return the cause of a driver's error, and words for it that are safe to show."""
    original = getattr(error, "orig", None) or error
    codes = _codes(original)
    cause = next(
        (cause for cause in _CODES if any(re.fullmatch(_CODES[cause], code) for code in codes)), None
    )
    if cause is None:
        lost = getattr(error, "connection_invalidated", False)
        cause = (
            Cause.OUTAGE if lost or (_package(original) != "pymysql" and is_outage(error)) else Cause.OTHER
        )
    shown = next((code for code in codes if " " not in code), type(original).__name__)
    return cause, f"{cause.value} ({shown.rpartition(':')[2]})"


def _package(error: BaseException) -> str:
    return type(error).__module__.partition(".")[0]


def _codes(error: BaseException) -> list[str]:
    first, last = (str(error.args[index]) if error.args else "" for index in (0, -1))
    if isinstance(error, sqlite3.Error):
        phrase = _SQLITE_PHRASES.search(first)
        codes = [getattr(error, "sqlite_errorname", None), phrase and phrase[0]]
    elif _package(error) == "pymysql":
        is_silent = first in ("2006", "2013") and "timed out" in last
        codes = [f"mysql:{first}" if first.isdigit() else None, "timed out" if is_silent else None]
    elif _package(error) == "pyodbc":
        number = re.search(r"\((\d+)\) \(SQL\w+\)", last)
        codes = [first if re.fullmatch(r"\w{5}", first) else None, number and f"mssql:{number[1]}"]
    else:
        codes = [getattr(error, "sqlstate", None), "timed out" if first == "timed out" else None]
    return [code for code in codes if code]


@contextmanager
def source_errors(connecting: bool = False) -> Iterator[None]:
    """Raise a driver's error as a `SourceError` if trying again may help, and else as an `InputError`."""
    try:
        yield
    except Exception as error:
        if not is_driver_error(error):
            raise
        cause, words = diagnose(error)
        if cause is Cause.LOCKED:
            raise SourceLocked(f"The source cannot be read yet: {words}.") from None
        if connecting:
            raise SourceError(
                "The source database cannot be reached, or refused the login. Check its URL."
            ) from None
        if cause in (Cause.CANCELLED, Cause.SILENT, Cause.OUTAGE):
            raise SourceError(f"The source database failed during the query: {words}.") from None
        advice = "Run it in a SQL client for the full message."
        if cause is Cause.READ_ONLY:
            words, advice = "it would change the database", "Use a SELECT that only reads."
        raise InputError(f"The source database refused the query: {words}. {advice}") from None
