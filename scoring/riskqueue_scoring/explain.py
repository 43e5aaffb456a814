"""Each patient's top reasons: the features whose typical value would move the score most."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from riskqueue_scoring.encode import aligned
from riskqueue_scoring.model import Model, log_odds
from riskqueue_scoring.rows import Floats, Mask, Positions

REASONS = 3
# A smaller change in log-odds is rounding noise.
_SMALLEST_EFFECT = 1e-4


def reasons(model: Model, values: Floats) -> pa.Array:
    """Each row's reasons as text, such as "thal raises, age lowers"."""
    chosen = np.empty((REASONS, values.shape[1]), np.intp)
    for batch in model.batches(values.shape[1]):
        chosen[:, batch] = _largest(_effects(model, values[:, batch]))
    phrases = [f"{feature.name} {verb}" for feature in model.features for verb in ("lowers", "raises")]
    first, later = pa.array([*phrases, None]), pa.array([*(f", {phrase}" for phrase in phrases), ""])
    return pc.binary_join_element_wise(first.take(chosen[0]), *map(later.take, chosen[1:]), "")


def _largest(effects: Floats) -> Positions:
    """The places of each row's phrases, largest effect first. One past the last phrase stands for none."""
    sizes, rows = np.abs(effects.T, order="C"), np.arange(effects.shape[1])
    chosen = []
    for _ in range(REASONS):
        top = sizes.argmax(axis=1)
        place = 2 * top + (effects[top, rows] > 0)
        chosen.append(np.where(sizes[rows, top] >= _SMALLEST_EFFECT, place, 2 * len(effects)))
        sizes[rows, top] = 0
    return np.array(chosen)


def _effects(model: Model, values: Floats) -> Floats:
    """By feature and row, how far the log-odds are above those with the feature at its typical value."""
    typical = np.array([[model.manifest.references[feature.name].typical] for feature in model.features])
    # A value that was filled in, or taken as "other", is no fact about the patient.
    ends = np.array([[len(feature.values) - 1 if feature.other else np.inf] for feature in model.features])
    unusual = (values != typical) & (values < ends)
    arrays, usual = model.encoder(values), model.encoder(typical)
    sources = [each.sources for each in model.encoder.inputs]
    if (parts := model.parts) is None:
        return _by_passes(lambda *inputs: log_odds(model.run(*inputs)), arrays, usual, sources, unusual)
    # The default model's log-odds are a sum, so only its small interacting part needs a pass for each feature.
    effects = _by_passes(parts.interacting, arrays[:1], usual[:1], sources[:1], unusual)
    if parts.weights is not None:
        terms = arrays[1]
        terms -= usual[1]
        terms *= parts.weights
        for source, term in zip(sources[1].tolist(), terms, strict=True):
            effects[source] += term
    effects *= unusual
    effects *= (model.manifest.recalibration or (1,))[0]
    return effects


def _by_passes(
    run: Callable[..., Floats],
    arrays: list[NDArray[Any]],
    usual: list[NDArray[Any]],
    sources: Sequence[Positions],
    unusual: Mask,
) -> Floats:
    """Run the rows in which a feature is unusual again, with that feature's columns set to their usual values."""
    own, effects = run(*arrays), np.zeros(unusual.shape, np.float32)
    for index in np.unique(np.concatenate(sources)):
        if len(rows := np.flatnonzero(unusual[index])):
            # Copying all rows is quicker than picking most of them.
            is_dense = 2 * len(rows) > len(own)
            changed = []
            for array, typical, source in zip(arrays, usual, sources, strict=True):
                copy = aligned((len(array), len(own) if is_dense else len(rows)), array.dtype)
                if is_dense:
                    copy[:] = array
                else:
                    array.take(rows, axis=1, out=copy, mode="clip")
                copy[source == index] = typical[source == index]
                changed.append(copy)
            effects[index, rows] = own[rows] - run(*changed)[rows if is_dense else slice(None)]
    return effects
