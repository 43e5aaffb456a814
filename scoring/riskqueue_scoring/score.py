"""Rows in, scores and rejects out. Every route and format passes through `score_rows`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import compress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from riskqueue_schemas.features import Feature
from riskqueue_schemas.request import Options
from riskqueue_scoring.columns import ColumnSpec
from riskqueue_scoring.explain import reasons
from riskqueue_scoring.kept import kept_objects
from riskqueue_scoring.model import Model
from riskqueue_scoring.rows import KEPT, Fault, Floats, Mask, Positions, Rows
from riskqueue_scoring.validate import check

_NO_PROBABILITY = "the model gave no probability from 0 to 1 for these values"
_NO_SEPARATOR = pa.array([None, ""])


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
    # The checked values of every row, and the rows that drift is measured on.
    values: Floats
    comparable: Mask
    probabilities: Floats


def score_rows(model: Model, rows: Rows, explain: bool = False) -> Scored:
    """Score the rows that keep the model's contract, and give a reason for each of the others."""
    if rows.by_model:
        own = rows.by_model[ColumnSpec.for_model(model.manifest, Options(model="any")).signature]
        rows = replace(own, shared=rows.shared)
    kept, kept_faults = kept_objects(rows)
    checked = check(replace(rows, faults=rows.faults + kept_faults) if kept_faults else rows, model.features)
    faults, positions, values = checked.faults, np.flatnonzero(checked.accepted), checked.accepted_values()
    probabilities = model.predict(values)
    sound = (probabilities >= 0) & (probabilities <= 1)
    if not sound.all():
        faults = [*faults, Fault(positions[~sound], None, _NO_PROBABILITY)]
        positions, values, probabilities = positions[sound], values[:, sound], probabilities[sound]
    columns = {
        "probability": pa.array(probabilities),
        # In 64 bits, as SQL compares a stored probability with the threshold.
        "label": pa.array((probabilities.astype(float) >= model.manifest.threshold).astype(np.int32)),
        "record_id": checked.ids.take(positions) if faults else checked.ids,
    }
    imputed = _imputed(rows, values, model.features)
    if imputed is not None:
        columns["imputed"] = imputed
    if tiers := model.manifest.tiers:
        places = np.searchsorted([tier.lower for tier in tiers], probabilities.astype(float), "right") - 1
        columns["tier"] = pa.array([tier.name for tier in tiers]).take(places)
    if explain:
        columns["reasons"] = reasons(model, values)
    rejects = _rejects(faults, checked.ids)
    if kept is not None:
        columns["kept"] = kept.take(positions) if faults else kept
        if len(rejects):
            rejects.columns["kept"] = kept.take(rejects.positions)
    return Scored(Outcome(positions, columns), rejects, checked.values, checked.comparable, probabilities)


def _rejects(faults: Sequence[Fault], ids: pa.Array) -> Outcome:
    if not faults:
        return Outcome(np.empty(0, np.intp), {})
    first = np.full(len(ids), -1)
    for index in reversed(range(len(faults))):
        first[faults[index].rows] = index
    positions = np.flatnonzero(first >= 0)
    fields = [fault.field and fault.field.removeprefix(KEPT) for fault in faults]
    columns = {
        "record_id": ids.take(positions),
        "field": pa.array(fields, pa.string()).take(first[positions]),
        "reason": pa.array([fault.reason for fault in faults]).take(first[positions]),
    }
    return Outcome(positions, columns)


def _imputed(rows: Rows, values: Floats, features: Sequence[Feature]) -> pa.Array | None:
    """List, for each row, the features that were missing or taken as "other", with commas between."""
    optional = [index for index, feature in enumerate(features) if feature.other or not feature.required]
    parts = []
    # Eight features make a byte, which picks their part of the list from a table.
    for start in range(0, len(optional), 8):
        group, codes = optional[start : start + 8], np.zeros(values.shape[1], np.uint8)
        for bit, index in enumerate(group):
            replaced = np.isnan(values[index])
            if features[index].other:
                replaced |= values[index] == len(features[index].values) - 1
            codes += replaced.view(np.uint8) * np.uint8(1 << bit)
        if codes.any():
            parts.append((tuple(features[index].name for index in group), codes.tobytes()))
    return rows.once(_joined, *parts) if parts else None


def _joined(*parts: tuple[tuple[str, ...], bytes]) -> pa.Array:
    texts, is_started = [], np.zeros(len(parts[0][1]), bool)
    for names, picks in parts:
        codes = np.frombuffer(picks, np.uint8)
        texts.append(_lists(names).take(codes + is_started * np.uint16(256)))
        is_started |= codes > 0
    # Joining gives NULL where the separator is.
    return pc.binary_join_element_wise(*texts, _NO_SEPARATOR.take(is_started.view(np.uint8)))


@lru_cache(maxsize=1024)
def _lists(names: tuple[str, ...]) -> pa.Array:
    """For each byte, the names that its bits pick. Then the same again, as they continue a list."""
    picked = [[*compress(names, (code >> bit & 1 for bit in range(8)))] for code in range(256)]
    return pa.array([",".join(start + each) for start in ([], [""]) for each in picked])
