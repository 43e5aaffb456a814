"""Judging a scheduled run against the schedule's recent published nights.

The row count is compared with a forecast. All else passes if it is like any one of the last seven nights,
so that weekends and released changes count as normal. Each limit is a tolerance plus what chance explains.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import sqrt
from statistics import median
from typing import Any

import numpy as np

from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Manifest
from riskqueue_schemas.tolerances import Tolerances
from riskqueue_scoring.rows import Floats

WEEK, MAX_NIGHTS = 7, 35
# A histogram comes from a sample, so more rows than this make it no surer.
_MAX_SAMPLE = 2000
# So many rows do not all go missing by chance.
_MANY_ROWS = 15


@dataclass(frozen=True)
class Column:
    """One feature on one night. The bins are those of that night's model version."""

    feature: Feature
    edges: Sequence[float]
    counts: Floats
    missing_rate: float
    mean: float | None


@dataclass(frozen=True, kw_only=True)
class Night:
    as_of: datetime
    version_id: int
    rows: int
    flagged: int
    columns: Mapping[str, Column]
    repeated_ids: int = 0
    without_id: int | None = None
    released: bool = False


def columns_of(drift_rows: Sequence[Mapping[str, Any]], manifest: Manifest) -> dict[str, Column]:
    """Join a job's rows of the drift table to its version's bins."""
    features = {feature.name: feature for feature in manifest.preprocessing.features}
    return {
        (name := row["feature"]): Column(
            features[name],
            manifest.references[name].edges,
            np.array(row["counts"], float),
            row["missing_rate"],
            row["mean"],
        )
        for row in drift_rows
    }


def findings(tonight: Night, history: Sequence[Night], tolerances: Tolerances) -> list[str]:
    """Say what moved too far, and by how much. `history` has the nearest night first, and may be empty."""
    return list(filter(None, _checks(tonight, history, tolerances)))


def _checks(tonight: Night, history: Sequence[Night], tolerances: Tolerances) -> Iterator[str | None]:
    recent, rows = history[:WEEK], tonight.rows
    yield _row_count(tonight, history, tolerances.rows)
    yield _repeats(tonight, recent, tolerances.repeats)
    without_id = [night.without_id / night.rows for night in recent if night.without_id is not None]
    yield _gaps("The id", (tonight.without_id or 0) / rows, without_id, rows, tolerances.gaps)
    for name, column in tonight.columns.items():
        before = [night.columns[name] for night in recent if name in night.columns]
        missing = [other.missing_rate for other in before]
        yield _gaps(name, column.missing_rate, missing, rows, tolerances.gaps) or _distribution(
            column, before, tolerances.distribution
        )
    # Another version flags another share of the same patients.
    flagged = [night.flagged / night.rows for night in recent if night.version_id == tonight.version_id]
    yield _flagged(tonight.flagged / rows, flagged, rows, tolerances.flagged)


def _row_count(tonight: Night, history: Sequence[Night], tolerance: float) -> str | None:
    if not history:
        return None
    expected = [_forecast(tonight, history)]
    # The forecast takes some nights to follow a released change, and the change may not last.
    if released := [index for index, night in enumerate(history[: 2 * WEEK]) if night.released]:
        since, before = history[: released[0] + 1], history[released[0] + 1 :]
        if before and len(since) <= 2:
            expected.append(_forecast(tonight, before))
        expected.append(median(night.rows for night in since[:WEEK]))
    for usual in expected:
        larger = max(tonight.rows, usual)
        if abs(tonight.rows - usual) <= max(tolerance * larger, min(10, larger / 2)):
            return None
    usual = expected[-1]
    return (
        f"The row count is {tonight.rows:,}, which is {tonight.rows / usual:.0%} of the usual {usual:,.0f}."
    )


def _forecast(tonight: Night, history: Sequence[Night]) -> float:
    """Scale the last week's row count by how this day of the week has compared with the week up to it."""

    def level(index: int) -> float:
        return median(night.rows for night in history[index : index + WEEK])

    ages = [round((tonight.as_of - night.as_of) / timedelta(days=1)) for night in history]
    same_day = [index for index, age in enumerate(ages) if age and not age % WEEK]
    # The oldest nights have no full week before them, and take the oldest week that there is.
    factors = [history[index].rows / level(max(0, min(index, len(history) - WEEK))) for index in same_day]
    return level(0) * median(factors or [1])


def _repeats(tonight: Night, recent: Sequence[Night], tolerance: float) -> str | None:
    usual = tonight.rows * max((night.repeated_ids / night.rows for night in recent), default=0)
    if tolerance == 1 or tonight.repeated_ids <= tolerance * tonight.rows + 1.25 * usual + 4 * sqrt(usual):
        return None
    against = f", against at most {usual:,.0f} lately" if usual else ""
    return f"The id of an earlier row is repeated in {tonight.repeated_ids:,} of the rows{against}."


def _gaps(name: str, missing: float, before: Sequence[float], rows: int, tolerance: float) -> str | None:
    def is_like(usual: float) -> bool:
        has_vanished = _has_vanished(1 - missing, 1 - usual, rows)
        return abs(missing - usual) <= tolerance + _chance(missing, usual, rows) and not has_vanished

    if not before or tolerance == 1 or any(map(is_like, before)):
        return None
    return f"{name} is missing in {missing:.0%} of rows, against the usual {median(before):.0%}."


def _flagged(share: float, before: Sequence[float], rows: int, tolerance: float) -> str | None:
    def is_like(usual: float) -> bool:
        # Measured on the smaller side, since 90% cannot grow by much.
        larger = min(max(share, usual), 1 - min(share, usual))
        return abs(share - usual) <= tolerance * larger + _chance(share, usual, rows)

    if not before or tolerance == 1 or any(map(is_like, before)):
        return None
    return f"{share:.1%} of rows are flagged, against the usual {median(before):.1%}."


def _distribution(column: Column, before: Sequence[Column], tolerance: float) -> str | None:
    before = [other for other in before if other.feature.kind == column.feature.kind and other.counts.any()]
    if not before or tolerance == 1 or not column.counts.any():
        return None
    changes = [_change(column, other, tolerance) for other in before]
    return f"{column.feature.name} {changes[0]}." if all(changes) else None


def _change(column: Column, other: Column, tolerance: float) -> str | None:
    """Say how a feature differs from one earlier night, unless that is within the tolerance."""
    rows = min(float(column.counts.sum()), _MAX_SAMPLE * (1 - column.missing_rate)) or 1
    if column.feature.kind == "category":
        now, then = _by_category(column, other)
        moved = np.abs(now - then).sum() / 2
        chance = (0.6 * np.sqrt((now + then) / 2).sum() + 0.8) / sqrt(rows)
        commonest = now.argmax()
        if _has_vanished(1 - now[commonest], 1 - then[commonest], rows):
            return f"has one value in {now[commonest]:.0%} of rows, against the usual {then[commonest]:.0%}"
    else:
        moved, chance = _moved(column, other), 1.6 / sqrt(rows)
        if column.mean is not None and other.mean and min(column.edges, default=0) >= 0:
            # Bins see little of a column that is mostly zeros, and one outlier can move a mean. Both must move.
            ratio = column.mean / other.mean
            if moved > tolerance / (1 if 0.5 < ratio < 2 else 4) + chance and not 2 / 3 < ratio < 3 / 2:
                return f"has {ratio:.3g} times its usual mean: check the unit"
    return f"has shifted: {moved:.0%} of its values moved" if moved > tolerance + chance else None


def _by_category(column: Column, other: Column) -> tuple[Floats, Floats]:
    """Return both nights' shares of each category. Those that only one version knows share the last place."""
    known = sorted(set(column.feature.values) & set(other.feature.values))

    def shares(night: Column) -> Floats:
        by_name = dict(zip(night.feature.values, night.counts / night.counts.sum(), strict=False))
        listed = [by_name[name] for name in known]
        return np.array([*listed, max(0, 1 - sum(listed))])

    return shares(column), shares(other)


def _moved(column: Column, other: Column) -> float:
    """Return the largest gap between two cumulative histograms. With unlike bins, it is the gap that is certain."""
    now = (column.counts.cumsum() / column.counts.sum())[:-1]
    then = np.append(0, other.counts.cumsum() / other.counts.sum())
    at_least = then[np.searchsorted(other.edges, column.edges, side="right")]
    at_most = then[np.searchsorted(other.edges, column.edges, side="left") + 1]
    return float(np.maximum(at_least - now, now - at_most).max(initial=0))


def _has_vanished(share: float, usual: float, rows: float) -> bool:
    """Tell whether a share that was small, but too large to miss, has all but gone."""
    return usual >= 0.02 and usual * rows >= _MANY_ROWS and share < usual / 20


def _chance(share: float, usual: float, rows: int) -> float:
    """Return three standard errors of the difference between two shares."""
    middle = (share + usual) / 2
    return 3 * sqrt(2 * middle * (1 - middle) / rows)
