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
    lines = {}
    for feature, line, gaps in zip(preprocessing.features, values, missing, strict=True):
        fill = preprocessing.fills.get(feature.name)
        lines[feature.name] = (line if fill is None else np.where(gaps, fill, line), gaps)
    arrays = []
    for network_input in preprocessing.inputs:
        width = sum(encoding.width for encoding in network_input.encodings)
        dtype = object if network_input.dtype == "string" else network_input.dtype
        # Writing whole lines and transposing once is several times faster than writing columns.
        array = np.empty((width, values.shape[1]), dtype)
        at = 0
        for encoding in network_input.encodings:
            array[at : at + encoding.width] = _apply(encoding, *lines[encoding.feature])
            at += encoding.width
        arrays.append(array.T)
    return arrays


def _apply(encoding: Encoding, line: Floats, missing: Mask) -> NDArray[Any]:
    match encoding:
        case Scaled(center=center, scale=scale, clip=clip):
            scaled = (line - center) / scale
            return scaled if clip is None else scaled.clip(*clip)
        case OneHot(levels=levels):
            return np.array(levels)[:, None] == line
        case Binned(edges=edges):
            return np.arange(encoding.width)[:, None] == np.searchsorted(edges, line, side="right")
        case Ramps(edges=edges):
            # Between two equal edges, the ramp is a step.
            rising = line - np.array(edges[:-1])[:, None]
            rising *= 1 / np.maximum(np.diff(edges), 1e-30)[:, None]
            return rising.clip(0, 1, out=rising)
        case Stepped(edges=edges, table=table):
            return np.array(table)[np.searchsorted(edges, line, side="right")]
        case Lookup(table=table):
            return np.array(table, object if isinstance(table[0], str) else float)[line.astype(np.intp)]
        case WasMissing(table=table):
            return np.where(missing, table[1], table[0])
