"""Rows as they were read: columns of cells, not yet checked against any model."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
Positions = NDArray[np.integer[Any]]


@dataclass(frozen=True)
class Fault:
    """Why some rows cannot be scored. The reason holds no patient value."""

    rows: Positions
    field: str | None
    reason: str


@dataclass
class Rows:
    count: int
    # By feature name. Cells are text, or numbers where the source has types.
    columns: dict[str, pa.Array]
    ids: pa.Array | None = None
    faults: list[Fault] = field(default_factory=list)
    # The mark that is known to be decimal in a number such as 1,234 or 1.234, if any.
    decimal: str | None = "."


def mask(condition: pa.Array) -> Mask:
    """An Arrow condition as NumPy booleans, false where it is null."""
    return (condition.fill_null(False) if condition.null_count else condition).to_numpy(zero_copy_only=False)
