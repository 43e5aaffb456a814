"""How a job's patients differ from the training data."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any

import msgspec
import numpy as np

from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Manifest, Reference
from riskqueue_scoring.rows import Floats, Mask

SCORE_BINS = 200
_SAMPLE = 2048
# Below this, a mean says too much about single patients and a histogram too little.
MIN_ROWS = 30
_MAX_BINS = 20
_LARGE_PSI = 0.25
_LARGE_MISSING_RISE = 0.2
_RARE = NormalDist().inv_cdf(1 - 1e-5)


class Profile(msgspec.Struct):
    """Sums over some rows. Each list but `scores` has one entry for each feature."""

    rows: int
    missing: list[int]
    totals: list[float]
    counts: list[list[float]]
    scores: list[int]


def references(values: Floats, features: Sequence[Feature]) -> dict[str, Reference]:
    """Describe training rows, given as checked values."""
    described = {}
    for feature, column in zip(features, values, strict=True):
        present = column[np.isfinite(column)]
        known = present if len(present) else np.zeros(1)
        if feature.kind == "category":
            edges = np.arange(1, len(feature.values), dtype=float)
            typical, mean = float(np.bincount(known.astype(int)).argmax()), None
        else:
            edges = np.unique(np.quantile(known, np.linspace(0.1, 0.9, 9), method="lower"))
            typical, mean = np.quantile(known, 0.5, method="lower"), float(known.mean())
        described[feature.name] = Reference(
            typical=float(typical),
            mean=mean,
            missing_rate=1 - len(present) / len(column),
            edges=tuple(edges.tolist()),
            counts=tuple(_histogram(present, edges).tolist()),
        )
    return described


def profile(values: Floats, comparable: Mask, probabilities: Floats, manifest: Manifest) -> Profile:
    """Sum up the comparable rows among some rows of a job. Histograms and means come from a sample."""
    if not comparable.all():
        values = values.compress(comparable, axis=1)
    rows = values.shape[1]
    sample = values
    if rows > _SAMPLE:
        sample = values.take(np.sort(np.random.default_rng(rows).integers(0, rows, _SAMPLE)), axis=1)
    weight = rows / max(1, sample.shape[1])
    totals, counts = [], []
    for feature, column in zip(manifest.preprocessing.features, sample, strict=True):
        present = column[(column >= 0) if feature.kind == "category" else (np.abs(column) < 1e100)]
        totals.append(float(present.sum()) * weight)
        counts.append((_histogram(present, manifest.references[feature.name].edges) * weight).tolist())
    bins = np.minimum((probabilities * SCORE_BINS).astype(np.intp), SCORE_BINS - 1)
    missing = [int(np.count_nonzero(np.isnan(column))) for column in values]
    return Profile(rows, missing, totals, counts, np.bincount(bins, minlength=SCORE_BINS).tolist())


def compare(profiles: Sequence[Profile], manifest: Manifest) -> list[dict[str, Any]]:
    """One row of the drift table for each feature."""
    rows = sum(part.rows for part in profiles)
    compared = []
    for index, feature in enumerate(manifest.preprocessing.features):
        reference = manifest.references[feature.name]
        # Plain lists, since this runs for each request of a few records, where NumPy's calls cost more.
        counts = [sum(bins) for bins in zip(*(part.counts[index] for part in profiles), strict=True)]
        present = sum(counts)
        missing_rate = sum(part.missing[index] for part in profiles) / max(1, rows)
        sampled = sum(sum(part.counts[index]) / max(1, part.rows / _SAMPLE) for part in profiles)
        psi = mean = alarm = None
        if round(sampled) >= MIN_ROWS and any(reference.counts):
            psi, noise = _psi(counts, reference.counts, sampled)
            if reference.mean is not None:
                mean = sum(part.totals[index] for part in profiles) / present
            if psi > _LARGE_PSI + noise:
                alarm = _shift(mean, reference.mean)
        rise = missing_rate - reference.missing_rate
        if rows >= MIN_ROWS and rise > _LARGE_MISSING_RISE + _RARE * 0.5 / rows**0.5:
            alarm = f"missing in {missing_rate:.0%} of rows, against {reference.missing_rate:.0%} in training"
        compared.append(
            {
                "feature": feature.name,
                "missing_rate": missing_rate,
                "training_missing_rate": reference.missing_rate,
                "psi": psi,
                "mean": mean,
                "training_mean": reference.mean,
                "alarm": alarm,
                "counts": list(map(round, counts)),
            }
        )
    return compared


def spread(profiles: Sequence[Profile]) -> dict[str, Any] | None:
    """The histogram of a job's probabilities, and three quantiles read from it."""
    counts = np.sum([part.scores for part in profiles], axis=0)
    if not counts.sum():
        return None
    middles = (np.searchsorted(counts.cumsum() / counts.sum(), [0.1, 0.5, 0.9]) + 0.5) / SCORE_BINS
    return {"counts": counts.tolist(), **dict(zip(("p10", "p50", "p90"), middles.tolist(), strict=True))}


def _histogram(present: Floats, edges: Any) -> Any:
    return np.bincount(np.searchsorted(edges, present, side="right"), minlength=len(edges) + 1)


def _psi(counts: Sequence[float], expected: Sequence[float], sampled: float) -> tuple[float, float]:
    """The population stability index, and how high chance alone takes it once in 100,000 times."""
    if len(counts) > _MAX_BINS:
        # Rare categories share a bin, or chance would decide the index. The last, which may be "other", has its own.
        order = np.append(np.argsort(np.negative(expected[:-1]), kind="stable"), len(counts) - 1)
        starts = [*range(_MAX_BINS - 1), len(counts) - 1]
        counts, expected = (
            np.add.reduceat(np.take(part, order), starts).tolist() for part in (counts, expected)
        )
    now, then = _shares(counts, sampled), _shares(expected, sum(expected))
    freedom = max(1, len(counts) - 1)
    chi_square = freedom * (1 - 2 / (9 * freedom) + _RARE * (2 / (9 * freedom)) ** 0.5) ** 3
    noise = chi_square * (1 / sampled + 1 / sum(expected))
    return sum((a - b) * math.log(a / b) for a, b in zip(now, then, strict=True)), noise


def _shares(counts: Sequence[float], rows: float) -> list[float]:
    """Each bin's share of this many rows, with half a row added so that none is empty."""
    scale, total = rows / sum(counts), rows + len(counts) / 2
    return [(count * scale + 0.5) / total for count in counts]


def _shift(mean: float | None, training_mean: float | None) -> str:
    ratio = mean / training_mean if mean and training_mean else 1
    if ratio > 0 and not 2 / 3 < ratio < 3 / 2:
        return f"the mean is {ratio:.3g} times that of the training data: check the unit"
    return "the distribution differs from the training data"
