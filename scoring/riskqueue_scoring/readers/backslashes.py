"""Rewriting quotes that are escaped with a backslash, as Spark and MySQL write them, as doubled quotes."""

import re

_QUOTED = rb'"(?:[^"\\]++|\\.)*+"'
_ESCAPE = re.compile(rb"\\.")


def doubles_quotes(head: bytes, separator: str) -> bool:
    """Tell whether a text shows a doubled quote, so that its backslashes are ordinary characters."""
    return b'""' in head and bool(re.search(rb'""(?<=[^"\\\r\n%s]"")' % re.escape(separator).encode(), head))


def without_backslashes(text: bytes, separator: str, is_whole: bool) -> bytes:
    """Rewrite the lines that make sense only with backslash escapes. The length stays the same."""
    if b"\\" not in text or b'\\"' not in text:
        return text
    mark = re.escape(separator).encode()
    standard, escaped = (
        re.compile(rb"(?:(?:%s|(?!\")[^%s\r\n]*+)(?:%s|[\r\n]*\Z))++" % (quoted, mark, mark))
        for quoted in (rb'"(?:[^"]++|"")*+"', _QUOTED)
    )
    field = re.compile(rb"(?<![^%s])%s" % (mark, _QUOTED))
    lines = text.splitlines(keepends=True)
    for index, line in enumerate(lines):
        is_finished = is_whole or line.endswith((b"\n", b"\r"))
        if b'\\"' in line and is_finished and not standard.fullmatch(line) and escaped.fullmatch(line):
            lines[index] = field.sub(_doubled, line)
    return b"".join(lines)


def _doubled(field: re.Match[bytes]) -> bytes:
    return _ESCAPE.sub(lambda escape: b'""' if escape[0] == b'\\"' else escape[0], field[0])
