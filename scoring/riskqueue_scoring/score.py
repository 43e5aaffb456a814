"""Rows in, scores and rejects out. Every route and format passes through `score_rows`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas.features import Feature
from riskqueue_scoring.explain import reasons
from riskqueue_scoring.model import Model
from riskqueue_scoring.rows import Fault, Floats, Positions, Rows
from riskqueue_scoring.validate import check

_NO_PROBABILITY = "the model gave no probability from 0 to 1 for these values"


@dataclass(frozen=True)
class Outcome:
    """Some of the rows, by position, and what is stored about each."""

    positions: Positions
    columns: dict[str, pa.Array]

    def __len__(self) -> int:
        return len(self.positions)


@dataclass(frozen=True)
class Scored:
    scores: Outcome
    rejects: Outcome
    values: Floats
    probabilities: Floats


def score_rows(model: Model, rows: Rows, explain: bool = False) -> Scored:
    checked = check(rows, model.features)
    faults, positions, values = checked.faults, np.flatnonzero(checked.accepted), checked.accepted_values()
    probabilities = model.predict(values)
    sound = (probabilities >= 0) & (probabilities <= 1)
    if not sound.all():
        faults = [*faults, Fault(positions[~sound], None, _NO_PROBABILITY)]
        positions, values, probabilities = positions[sound], values[:, sound], probabilities[sound]
    columns = {
        "probability": pa.array(probabilities),
        "record_id": checked.ids.take(positions) if faults else checked.ids,
    }
    imputed = _imputed(values, model.features)
    if imputed is not None:
        columns["imputed"] = imputed
    if explain:
        columns["reasons"] = reasons(model, values, probabilities)
    return Scored(Outcome(positions, columns), _rejects(faults, checked.ids), checked.values, probabilities)


def _rejects(faults: Sequence[Fault], ids: pa.Array) -> Outcome:
    if not faults:
        return Outcome(np.empty(0, np.intp), {})
    first = np.full(len(ids), -1)
    for index in reversed(range(len(faults))):
        first[faults[index].rows] = index
    positions = np.flatnonzero(first >= 0)
    columns = {
        "record_id": ids.take(positions),
        "field": pa.array([fault.field for fault in faults], pa.string()).take(first[positions]),
        "reason": pa.array([fault.reason for fault in faults]).take(first[positions]),
    }
    return Outcome(positions, columns)


def _imputed(values: Floats, features: Sequence[Feature]) -> pa.Array | None:
    """List, for each row, the names of its missing features with commas between."""
    optional = [index for index, feature in enumerate(features) if not feature.required]
    rows, which = np.nonzero(np.isnan(values[optional]).T)
    if not len(rows):
        return None
    counts = np.bincount(rows, minlength=values.shape[1])
    names = pa.array([features[index].name for index in optional]).take(which)
    offsets = np.concatenate([[0], counts.cumsum()]).astype(np.int32)
    return pc.binary_join(pa.ListArray.from_arrays(offsets, names, mask=pa.array(counts == 0)), ",")
