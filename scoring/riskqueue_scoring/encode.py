"""Checked values to network inputs: the one encoder that training and scoring share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from riskqueue_schemas.manifest import (
    Binned,
    Encoding,
    Lookup,
    OneHot,
    Preprocessing,
    Ramps,
    Scaled,
    Stepped,
    WasMissing,
)
from riskqueue_scoring.rows import Floats, Mask


def encode(values: Floats, preprocessing: Preprocessing) -> list[NDArray[Any]]:
    """One array of shape (rows, width) for each input of the network."""
    missing = np.isnan(values)
    columns = {}
    for feature, column, gaps in zip(preprocessing.features, values, missing, strict=True):
        fill = preprocessing.fills.get(feature.name)
        columns[feature.name] = (column if fill is None else np.where(gaps, fill, column), gaps)
    arrays = []
    for network_input in preprocessing.inputs:
        width = sum(encoding.width for encoding in network_input.encodings)
        dtype = object if network_input.dtype == "string" else network_input.dtype
        # Writing each column in one piece and transposing once is several times faster.
        array = np.empty((width, values.shape[1]), dtype)
        index = 0
        for encoding in network_input.encodings:
            array[index : index + encoding.width] = _apply(encoding, *columns[encoding.feature])
            index += encoding.width
        arrays.append(array.T)
    return arrays


def _apply(encoding: Encoding, column: Floats, missing: Mask) -> NDArray[Any]:
    match encoding:
        case Scaled(center=center, scale=scale, clip=clip):
            scaled = (column - center) / scale
            return scaled if clip is None else scaled.clip(*clip)
        case OneHot(levels=levels):
            return np.array(levels)[:, None] == column
        case Binned(edges=edges):
            return np.arange(encoding.width)[:, None] == np.searchsorted(edges, column, side="right")
        case Ramps(edges=edges):
            # Between two equal edges, the ramp is a step.
            rising = column - np.array(edges[:-1])[:, None]
            rising *= 1 / np.maximum(np.diff(edges), 1e-30)[:, None]
            return rising.clip(0, 1, out=rising)
        case Stepped(edges=edges, table=table):
            return np.array(table)[np.searchsorted(edges, column, side="right")]
        case Lookup(table=table):
            return np.array(table, object if isinstance(table[0], str) else float)[column.astype(np.intp)]
        case WasMissing(table=table):
            return np.where(missing, table[1], table[0])
