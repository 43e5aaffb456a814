"""Putting a chunk in the order of its ids, which makes the index far cheaper to build."""

from os.path import commonprefix

import numpy as np
import pyarrow as pa

from riskqueue_scoring.rows import Positions, text_bytes, text_offsets

_KEY_BYTES = 8


def nearly_sorted(ids: pa.Array) -> Positions:
    """By the eight bytes after the prefix that a sample of them share. Only speed depends on the order."""
    sample = ids.view(pa.binary())[:: len(ids) // 100 + 1].to_pylist()
    shared = len(commonprefix(list(filter(None, sample))))  # noqa: RUF071 (these are no paths)
    text, offsets = text_bytes(ids), text_offsets(ids)
    padded = np.append(text, np.zeros(shared + _KEY_BYTES, np.uint8))
    words = np.ndarray(len(text) + shared + 1, ">u8", padded, strides=1)
    keys = words[offsets[:-1] - offsets[0] + shared].astype(np.uint64)
    # What follows a short id belongs to the next.
    surplus = (8 * (_KEY_BYTES + shared - np.diff(offsets)).clip(0, _KEY_BYTES - 1)).astype(np.uint64)
    keys = keys >> surplus << surplus
    # On 16-bit digits NumPy sorts by radix. Whole words take over twice as long on some processors.
    return np.lexsort([(keys >> shift).astype(np.uint16) for shift in range(0, 8 * _KEY_BYTES, 16)])
