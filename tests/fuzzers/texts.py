"""Fuzzers of what people type: queries, schedules, option values and cells."""

import math
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from itertools import islice, pairwise

import pandas as pd
import pyarrow as pa

from riskqueue_schemas.request import parse_time
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_storage.sinks.names import split_table
from riskqueue_storage.sources.statement import prepare, syntax_of
from riskqueue_training.adjustment import parse_tiers
from riskqueue_training.dates import read_times
from riskqueue_training.recipes.recipe import date_split
from tests.fuzzers.mutation import Fuzzer, unless_refused
from tests.support.flow import schedule

NOW = datetime(2027, 3, 27, 23, 30, tzinfo=UTC)
QUERIES = [
    b"SELECT ':as_of;' AS \"a;\", :as_of AS [b;] -- ; :as_of\n, 1 AS `c` /* ; */ ;",
    b"WITH t AS (SELECT 'it''s', 1.5e3) SELECT *, :as_of FROM t",
]
SCHEDULES = [b"30 2 * * *|Europe/Berlin|in/{date:%Y%m%d}.csv", b"*/15 1-3 29 2 1#5|America/Santiago|in/*.csv"]
OPTIONS = [
    b"low,medium=0.1,high=0.3",
    b"2027-01-31T02:00:00+01:00",
    b"admitted=2026-06-30",
    b"bi.risk scores",
]


def on_text(check):
    return lambda data: check(data.decode(errors="replace"))


def _on_sqlite(sql, parameters=()):
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            return connection.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            return str(error)


def check_query(sql):
    """SQLite's own parser must find one statement in what we send, and the same rows as in what was typed."""
    for dialect in ("postgresql", "mysql", "mssql", "oracle"):
        unless_refused(prepare, sql, syntax_of(dialect), NOW)
    if (prepared := unless_refused(prepare, sql, syntax_of("sqlite"), NOW)) is None:
        return False
    found, expected = _on_sqlite(prepared), _on_sqlite(sql, {"as_of": "2027-03-27 23:30:00"})
    assert "one statement" not in found
    return isinstance(expected, list) and assert_equal(found, expected)


def assert_equal(found, expected):
    assert found == expected
    return True


def check_schedule(text):
    """A schedule that can be added can also run, and each slot comes once."""
    cron, timezone, file, *_ = [*text.split("|"), "", ""]
    added = schedule(cron=cron, timezone=timezone, file=file)
    if not unless_refused(added.first_slot, NOW) or unless_refused(added.pattern, NOW) is None:
        return False
    slots = list(islice(added.slots(NOW), 4))
    assert all(earlier < later for earlier, later in pairwise([NOW, *slots]))
    return all(added.awaited(slot, slot, None, by_hand=False) for slot in slots)


def check_option(text):
    tiers, *others = (
        unless_refused(parse, text) for parse in (parse_tiers, parse_time, date_split, split_table)
    )
    assert all(0 <= low.lower < high.lower < 1 for low, high in pairwise(tiers or ()))
    return tiers or any(others)


def check_numbers(text):
    """A cell reads the same beside others, and a plain number as Python reads it."""
    cells = text.split("|")
    for decimal in (None, ",", "."):
        together = parse_numbers(pa.array(cells), decimal).values.tolist()
        alone = [parse_numbers(pa.array([cell]), decimal).values.item() for cell in cells]
        assert repr(together) == repr(alone)
    for cell, number in zip(cells, together, strict=True):
        if re.fullmatch(r"-?[0-9]+\.?[0-9]*(e-?[0-9]+)?", cell) and math.isfinite(float(cell)):
            assert number == float(cell)
    return any(map(math.isfinite, together))


def check_dates(text):
    times = unless_refused(read_times, pd.Series(text.split("|")), "admitted", "Europe/Berlin")
    return times is not None and assert_equal(len(times), text.count("|") + 1)


FUZZERS = {
    "sql": Fuzzer(lambda: QUERIES, on_text(check_query)),
    "cron": Fuzzer(lambda: SCHEDULES, on_text(check_schedule)),
    "options": Fuzzer(lambda: OPTIONS, on_text(check_option)),
    "numbers": Fuzzer(
        lambda: [b"60|-2.5e-3|1,234.5|1.234,5|<5|90+|NA| 7 ", b"1|20|3.25"], on_text(check_numbers)
    ),
    "dates": Fuzzer(
        lambda: [b"2027-03-28 02:30|2027-01-31T02:00:00Z|", b"31/01/2027|1/2/2027", b"31JAN2027"],
        on_text(check_dates),
    ),
}
