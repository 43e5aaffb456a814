"""Checked values to network inputs: the one encoder that training and scoring share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import (
    Binned,
    Encoding,
    Input,
    Lookup,
    OneHot,
    Preprocessing,
    Ramps,
    Scaled,
    Stepped,
    WasMissing,
)
from riskqueue_scoring.categories import UNKNOWN
from riskqueue_scoring.rows import Floats, Mask, Positions

# TensorFlow uses an array in place only if it starts at a multiple of this many bytes.
_ALIGNMENT = 64


class Encoder:
    def __init__(self, preprocessing: Preprocessing) -> None:
        features = preprocessing.features
        self._fills = np.array([[preprocessing.fills.get(feature.name, np.nan)] for feature in features])
        self._has_fills = bool(preprocessing.fills)
        self.inputs = [InputEncoder(each, features) for each in preprocessing.inputs]

    def __call__(self, values: Floats) -> list[NDArray[Any]]:
        """One array for each input. Its shape is (width, rows), which is several times faster to write."""
        # Both functions skip NaN, so this fills the gaps. np.where takes twice as long.
        filled = values
        if self._has_fills:
            filled = np.fmax(values, self._fills)
            np.fmin(values, filled, out=filled)
        return [each(values, filled) for each in self.inputs]


def encode(values: Floats, preprocessing: Preprocessing) -> list[NDArray[Any]]:
    """One array of shape (rows, width) for each input of the network."""
    return [array.T for array in Encoder(preprocessing)(values)]


class InputEncoder:
    """Makes all columns of one usual kind together, so that a wide model needs no more calls than a narrow one."""

    def __init__(self, network_input: Input, features: Sequence[Feature]) -> None:
        places = {feature.name: index for index, feature in enumerate(features)}
        self._dtype = np.dtype(object if network_input.dtype == "string" else network_input.dtype)
        lines: dict[int, tuple[float, ...]] = {}
        levels: dict[int, float] = {}
        gaps: list[int] = []
        self._others: dict[int, Encoding] = {}
        sources: list[int] = []
        for encoding in network_input.encodings:
            start = len(sources)
            sources += [places[encoding.feature]] * encoding.width
            match encoding:
                case Scaled(center=center, scale=scale, clip=clip):
                    lines[start] = (center, scale, *(clip or (-np.inf, np.inf)))
                case Ramps(edges=edges):
                    # Between two equal edges, the ramp is a step.
                    for column, (low, high) in enumerate(pairwise(edges), start):
                        lines[column] = (low, max(high - low, 1e-30), 0, 1)
                case OneHot():
                    levels.update(enumerate(encoding.levels, start))
                case WasMissing(table=(0, 1)):
                    gaps.append(start)
                case _:
                    self._others[start] = encoding
        # The feature that each column comes from.
        self.sources = np.array(sources, np.intp)
        self._lines, self._one_hot, self._gaps = (
            _Columns([*each], self.sources) for each in (lines, levels, gaps)
        )
        self._terms = np.array([*lines.values()], float).T[..., None]
        self._coded, self._codes = np.unique(self._one_hot.sources, return_inverse=True)
        self._levels = np.array([*levels.values()], float)[:, None]
        # The positions of categories mostly fit in a byte, which is an eighth of the work.
        coded = [features[source] for source in self._coded]
        if all(each.kind == "category" for each in coded):
            most = max((len(each.values) for each in coded), default=0)
            self._levels = self._levels.astype(np.min_scalar_type(-most - 1))

    def __call__(self, values: Floats, filled: Floats) -> NDArray[Any]:
        array = aligned((len(self.sources), values.shape[1]), self._dtype)
        if self._lines:
            center, scale, low, high = self._terms
            scaled = filled[self._lines.sources].astype(float, copy=False)
            scaled -= center
            scaled /= scale
            self._lines.write(scaled.clip(low, high, out=scaled), array)
        if self._one_hot:
            codes = filled[self._coded]
            if self._levels.dtype != float:
                codes = np.fmax(codes, UNKNOWN, out=codes).astype(self._levels.dtype)  # NaN is no integer.
            self._one_hot.write(codes[self._codes] == self._levels, array)
        if self._gaps:
            self._gaps.write(np.isnan(values[self._gaps.sources]), array)
        for start, encoding in self._others.items():
            source = self.sources[start]
            array[start : start + encoding.width] = _apply(encoding, filled[source], np.isnan(values[source]))
        return array


class _Columns:
    """Some columns of an input. They are written in runs of neighbours, which saves NumPy a copy."""

    def __init__(self, places: list[int], sources: Positions) -> None:
        self.sources = sources[places]
        starts = [index for index, place in enumerate(places) if not index or place != places[index - 1] + 1]
        self._runs = [
            (slice(start, end), slice(places[start], places[end - 1] + 1))
            for start, end in pairwise([*starts, len(places)])
        ]

    def __bool__(self) -> bool:
        return bool(self._runs)

    def write(self, block: NDArray[Any], array: NDArray[Any]) -> None:
        for in_block, in_array in self._runs:
            array[in_array] = block[in_block]


def aligned(shape: tuple[int, int], dtype: np.dtype[Any]) -> NDArray[Any]:
    """An empty array that TensorFlow need not copy."""
    if dtype.hasobject:
        return np.empty(shape, dtype)
    room = np.empty(shape[0] * shape[1] * dtype.itemsize + _ALIGNMENT, np.uint8)
    return np.ndarray(shape, dtype, room.data, -room.ctypes.data % _ALIGNMENT)


def _apply(encoding: Encoding, column: Floats, missing: Mask) -> NDArray[Any]:
    match encoding:
        case Binned(edges=edges):
            return np.arange(encoding.width)[:, None] == np.searchsorted(edges, column, side="right")
        case Stepped(edges=edges, table=table):
            return np.array(table)[np.searchsorted(edges, column, side="right")]
        case Lookup(table=table):
            return np.array(table, object if isinstance(table[0], str) else float)[column.astype(np.intp)]
        case WasMissing(table=table):
            return np.where(missing, table[1], table[0])
    raise TypeError(type(encoding).__name__)
