"""Patients whose outcome is known, as checked values, and the ways to split them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from riskqueue_scoring.rows import Floats, Mask, Positions


@dataclass(frozen=True)
class Cohort:
    # One line for each feature, one column for each row.
    values: Floats
    outcomes: Mask
    # Rows with the same number stay on one side of every split.
    groups: Positions

    def __len__(self) -> int:
        return len(self.outcomes)

    def __getitem__(self, rows: Mask) -> "Cohort":
        return Cohort(self.values[:, rows], self.outcomes[rows], self.groups[rows])

    def folds(self, count: int, seed: int) -> list[Mask]:
        """Parts of about equal size and outcome rate."""
        place = self._places(seed)
        return [place % count == fold for fold in range(count)]

    def sample(self, share: float, seed: int) -> Mask:
        """About this share of the rows, with the outcome rate of the whole."""
        place = self._places(seed)
        return np.floor((place + 1) * share) > np.floor(place * share)

    def _places(self, seed: int) -> NDArray[Any]:
        """Where each row's group stands when groups are shuffled, then sorted by outcome and size."""
        _, group, sizes = np.unique(self.groups, return_inverse=True, return_counts=True)
        shuffled = np.random.default_rng(seed).permutation(len(sizes))
        order = np.lexsort((shuffled, sizes, np.bincount(group, self.outcomes) > 0))
        return order.argsort()[group]


def linked_rows(values: Floats, ids: pa.Array) -> Positions:
    """A number for each row, shared by the rows of one patient and by copies of one row."""
    rows = values.shape[1]
    if not rows:
        return np.zeros(0, int)
    keys = [ids.dictionary_encode().indices.fill_null(-1).to_numpy()]
    comparable = np.nan_to_num(values, nan=np.inf)
    if _chance_twins(comparable) < 0.1:
        keys.append(np.unique(comparable, axis=1, return_inverse=True)[1].ravel())
    starts = np.concatenate([np.flatnonzero(key >= 0) for key in keys])
    ends = np.concatenate([key[key >= 0] + rows * (at + 1) for at, key in enumerate(keys)])
    links = coo_array((np.ones(len(starts), bool), (starts, ends)), shape=(3 * rows, 3 * rows))
    return connected_components(links, directed=False)[1][:rows]


def _chance_twins(values: Floats) -> float:
    """How many others a row would equal by chance. With few, coarse features, equal rows are not copies."""
    rows = values.shape[1]
    agreement = [np.square(np.unique(line, return_counts=True)[1] / rows).sum() for line in values]
    return float(rows * np.prod(agreement))
