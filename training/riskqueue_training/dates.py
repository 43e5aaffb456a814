"""Reads a column of dates or times, as people write them."""

import warnings

import pandas as pd
from pandas.tseries.api import guess_datetime_format

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.numbers import MISSING_WORDS

_OFFSET = r"\d:\d\d(?:[:.]\d+)*\s*(?:Z|UTC|[+-]\d\d(?::?\d\d)?)$"
# As SAS, Oracle and spreadsheets write dates.
_UNGUESSED = {"%d%b%Y", "%d-%b-%y", "%m/%d/%y", "%d/%m/%y", "%d.%m.%y"}


def read_times(cells: pd.Series, column: str, timezone: str) -> pd.Series:
    """The cells as times in UTC, with NaT for a gap. A cell with no offset is in `timezone`."""
    texts = cells.fillna("").str.strip()
    texts = texts[~texts.str.lower().isin([*MISSING_WORDS, "nat", "none", "."])]
    times = _parsed(texts, "ISO8601")
    if times.isna().any():
        times = _in_one_other_format(texts, column, int(times.isna().sum()))
    # Of an hour that the clocks repeat, this takes the first.
    local = times.dt.tz_localize(None).dt.tz_localize(timezone, [True] * len(times), "shift_forward")
    return times.where(texts.str.contains(_OFFSET), local.dt.tz_convert("UTC")).reindex(cells.index)


def _in_one_other_format(texts: pd.Series, column: str, unreadable: int) -> pd.Series:
    with warnings.catch_warnings(action="ignore"):
        formats = {guess_datetime_format(texts.iloc[0], dayfirst) for dayfirst in (False, True)} | _UNGUESSED
    readings = [
        _parsed(texts, form) for form in formats if form and "%d" in form and not form.startswith("%Y")
    ]
    readings = [times for times in readings if times.notna().all()]
    if not readings:
        raise InputError(
            f"{column} has {unreadable:,} cells that are no dates. Write them as 2027-01-31, or leave them empty."
        )
    if not readings[0].equals(readings[-1]):
        raise InputError(
            f"The dates in {column} could have the day or the month first. Write them as 2027-01-31."
        )
    return readings[0]


def _parsed(texts: pd.Series, form: str) -> pd.Series:
    return pd.to_datetime(texts, format=form, utc=True, errors="coerce").dt.as_unit("us")
