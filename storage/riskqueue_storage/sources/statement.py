"""Checks that a user's SQL is one query that only reads, and fills in its `:as_of`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from riskqueue_schemas.errors import InputError

AS_OF = ":as_of"
_QUERY_STARTS = ("select", "with", "values", "table")
# SQL Server needs no semicolon between statements. These words are reserved there, so none is a bare name.
_CHANGES = frozenset(
    re.findall(
        r"\w+",
        "alter backup begin checkpoint commit create dbcc delete deny drop exec execute grant insert kill merge "
        "openquery openrowset reconfigure restore revoke rollback set shutdown truncate update updatetext writetext",
    )
)


@dataclass(frozen=True)
class Syntax:
    """The rules by which one database tells code from comments, strings and quoted names."""

    line_comment: str = r"--[^\r\n]*"
    nested_comments: bool = False
    # The kinds of quote inside which a backslash escapes the next character.
    backslash_quotes: str = ""
    other_quotes: tuple[str, ...] = ()
    timestamp: str = "TIMESTAMP '{} {}'"
    # Words that no query may hold. With INTO, a SELECT makes a table or writes a file on the server.
    forbidden: frozenset[str] = _CHANGES | {"into"}


_BACKTICKS, _BRACKETS = r"`[^`]*`", r"\[(?:[^\]]|\]\])*+\]"
POSTGRESQL = Syntax(
    nested_comments=True,
    other_quotes=(r"[Ee]'(?:[^'\\]|\\.|'')*+'", r"(?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag)"),
    timestamp="CAST('{} {}{}' AS timestamptz)",
    forbidden=frozenset(),
)
MYSQL = Syntax(
    line_comment=r"(?:--(?=[\0- ]|$)|#)[^\n]*",
    backslash_quotes="'\"",
    other_quotes=(_BACKTICKS,),
    # The server runs what stands in a comment that starts so.
    forbidden=frozenset({"into", "/*!", "/*m!"}),
)
_SYNTAXES = {
    "postgresql": POSTGRESQL,
    "postgres": POSTGRESQL,
    "mysql": MYSQL,
    "mariadb": MYSQL,
    # SQLite has no type for times. This is the text that its own functions write.
    "sqlite": Syntax(
        r"--[^\n]*", other_quotes=(_BACKTICKS, _BRACKETS), timestamp="'{} {}'", forbidden=frozenset()
    ),
    "mssql": Syntax(nested_comments=True, other_quotes=(_BRACKETS,), timestamp="CAST('{}T{}' AS datetime2)"),
}
_ANY = replace(
    POSTGRESQL, line_comment=r"(?:--|#(?![>-]))[^\r\n]*", other_quotes=(*POSTGRESQL.other_quotes, _BACKTICKS)
)


def syntax_of(url: str) -> Syntax:
    """Return the syntax of the database that a URL, or the bare name of a dialect, stands for."""
    return _SYNTAXES.get(re.split("[+:]", url)[0], Syntax())


def uses_as_of(sql: str, url: str | None = None) -> bool:
    """Tell whether a query holds `:as_of` outside its strings and comments."""
    return any(word == AS_OF for word, _ in _tokens(sql, syntax_of(url) if url else _ANY))


def local_time(as_of: datetime) -> tuple[datetime, str]:
    """Return `as_of` in the time zone that it names, or else in UTC, and its offset, such as +01:00."""
    moment = as_of if isinstance(as_of.tzinfo, ZoneInfo) else as_of.astimezone(UTC)
    offset = f"{moment:%z}"
    return moment, f"{offset[:3]}:{offset[3:5]}"


def prepare(sql: str, syntax: Syntax, as_of: datetime | None) -> str:
    """Return the query to send: with `:as_of` as a timestamp, and with no closing semicolon."""
    tokens = list(_tokens(sql, syntax))
    while tokens and tokens[-1][0] == ";":
        tokens.pop()
    words = [word for word, _ in tokens]
    if (
        next((word for word in words if word != "("), None) not in _QUERY_STARTS
        or ";" in words
        or "\0" in sql
    ):
        raise InputError(
            "riskqueue refused the query: it must be one statement that starts with SELECT or WITH."
        )
    if found := syntax.forbidden.intersection(words):
        raise InputError(
            f"riskqueue refused the query: it holds {min(found).upper()}, which could change the source. "
            "If that is a name, quote it."
        )
    parts, start = [], 0
    for token in (token for word, token in tokens if word == AS_OF):
        if as_of is None:
            raise InputError("The query uses :as_of, but the job has no such time. Give --as-of.")
        moment, offset = local_time(as_of)
        timestamp = syntax.timestamp.format(moment.date(), moment.time(), offset)
        parts += [sql[start : token.start()], f"({timestamp})"]
        start = token.end()
    return "".join([*parts, sql[start : tokens[-1][1].end()]])


def _tokens(sql: str, syntax: Syntax) -> Iterator[tuple[str, re.Match[str]]]:
    """Yield each word, sign and quoted text in lower case, with its place. Comments are left out."""
    quotes = [
        rf"{mark}(?:[^{mark}\\]|\\.)*+{mark}"
        if mark in syntax.backslash_quotes
        else f"{mark}[^{mark}]*{mark}"
        for mark in "'\""
    ]
    # A number ends where a word starts: servers read 1into as 1 INTO.
    code = [
        r"/\*(?:[Mm]?!)?",
        r":+[^\W\d]\w*",
        r"0[Xx][\dA-Fa-f]*",
        r"\d+\.?\d*(?:[Ee][+-]?\d+)?",
        r"\w[\w$]*",
        r"\S",
    ]
    pattern = re.compile(
        "|".join([f"(?P<comment>{syntax.line_comment})", *syntax.other_quotes, *quotes, *code]), re.DOTALL
    )
    position = 0
    while token := pattern.search(sql, position):
        word, position = token[0].lower(), token.end()
        if word.startswith("/*") and word not in syntax.forbidden:
            position = _comment_end(sql, position, syntax.nested_comments)
        elif not token["comment"]:
            yield word, token


def _comment_end(sql: str, position: int, nested: bool) -> int:
    depth = 1
    for mark in re.compile(r"/\*|\*/" if nested else r"\*/").finditer(sql, position):
        depth += 1 if mark[0] == "/*" else -1
        if not depth:
            return mark.end()
    raise InputError("riskqueue refused the query: it opens a comment that is not closed.")
