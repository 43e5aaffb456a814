"""A card's view of the data, as counts and means of ten or more rows, and of which features matter."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from sklearn.decomposition import PCA

from riskqueue_schemas.features import Feature
from riskqueue_scoring.rows import Floats, Mask, Positions
from riskqueue_training.cards.card import SMALLEST_GROUP, DataSummary, Histogram, Patch

_MAX_BARS = 12
_MAX_CORRELATED = 30
_MAX_PATCHES = 256
# The most values that one call of the model is given.
_IMPORTANCE_CELLS = 4_000_000


def summarize(features: Sequence[Feature], values: Floats, outcomes: Mask | None) -> DataSummary:
    """The histograms, correlations and principal components of checked values."""
    if values.shape[1] < 3 * SMALLEST_GROUP:
        return DataSummary()
    pairs = list(zip(features, values, strict=True))
    summary = DataSummary(
        [_histogram(*pair) for pair in pairs if np.isfinite(pair[1]).sum() >= SMALLEST_GROUP]
    )
    ordered = {f.name: _standard(column) for f, column in pairs if f.kind == "number" or len(f.values) == 2}
    shown = [(name, column) for name, column in ordered.items() if column.any()][:_MAX_CORRELATED]
    if outcomes is not None:
        shown.append(("(outcome)", _standard(outcomes.astype(float))))
    if len(shown) > 1:
        summary.correlated = [name for name, _ in shown]
        summary.correlations = np.atleast_2d(np.corrcoef([column for _, column in shown])).round(2).tolist()
    levels = [
        column == index
        for f, column in pairs
        if f.name not in ordered
        for index in range(len(f.values))[:_MAX_BARS]
    ]
    table = np.array([*ordered.values(), *levels], float).T
    if np.count_nonzero(table.std(axis=0)) > 1:
        pca = PCA(2, random_state=0)
        plane = pca.fit_transform(table)
        summary.explained_variance = pca.explained_variance_ratio_.round(3).tolist()
        for part in _patches(plane, np.arange(len(plane)), max(SMALLEST_GROUP, len(plane) // _MAX_PATCHES)):
            x, y = plane[part].mean(axis=0).round(3).tolist()
            rate = None if outcomes is None else float(outcomes[part].mean())
            summary.patches.append(Patch(x, y, len(part), rate))
    return summary


def importance(
    predict: Callable[[Floats], Floats], features: Sequence[Feature], values: Floats
) -> dict[str, float]:
    """How far the probability moves on average when each feature is shuffled among the rows, largest first."""
    rng = np.random.default_rng(0)
    sample = values[
        :, rng.permutation(values.shape[1])[: np.clip(_IMPORTANCE_CELLS // len(values) ** 2, 30, 1000)]
    ]
    own = predict(sample)
    changes: dict[str, float] = {}
    for block in np.array_split(range(len(values)), -(-len(values) * sample.size // _IMPORTANCE_CELLS)):
        shuffled = np.repeat(sample[:, None], len(block), axis=1)
        shuffled[block, range(len(block))] = rng.permuted(sample[block], axis=1)
        moved = np.abs(predict(shuffled.reshape(len(values), -1)).reshape(len(block), -1) - own).mean(axis=1)
        changes |= {
            features[index].name: round(float(change), 5) for index, change in zip(block, moved, strict=True)
        }
    return dict(sorted(changes.items(), key=lambda item: -item[1]))


def _histogram(feature: Feature, column: Floats) -> Histogram:
    present = column[np.isfinite(column)]
    levels, counts = np.unique(present, return_counts=True)
    if feature.kind == "category" or len(levels) <= 8:
        common = sorted(index for index in np.argsort(-counts)[:_MAX_BARS] if counts[index] >= SMALLEST_GROUP)
        labels = [feature.values[int(level)] if feature.values else f"{level:g}" for level in levels[common]]
        return Histogram(feature.name, counts[common].tolist(), labels=labels)
    # Round edges, so that none is a patient's value and whole numbers fall evenly into the bins.
    low, high = np.quantile(present, [0.01, 0.99])
    rough = (high - low or np.ptp(levels)) / np.clip(len(present) // 25, 4, 24)
    power = 10 ** np.floor(np.log10(rough))
    width = power * next(step for step in (1, 2, 5, 10) if step * power >= rough)
    edges = np.arange(np.floor(low / width), np.floor(high / width) + 2) * width
    counts = np.histogram(present, edges)[0]
    return Histogram(feature.name, np.where(counts < SMALLEST_GROUP, 0, counts).tolist(), edges.tolist())


def _standard(column: Floats) -> Floats:
    present = column[np.isfinite(column)]
    if len(present) < SMALLEST_GROUP or not np.ptp(present):
        return np.zeros(len(column))
    return np.nan_to_num((column - present.mean()) / present.std()).clip(-6, 6)


def _patches(plane: Floats, rows: Positions, fewest: int) -> Iterator[Positions]:
    """Split the rows in two along their wider axis until another cut would leave too few."""
    if len(rows) < 2 * fewest:
        yield rows
        return
    along = rows[plane[rows, plane[rows].std(axis=0).argmax()].argsort()]
    for half in np.split(along, [len(rows) // fewest // 2 * fewest]):
        yield from _patches(plane, half, fewest)
