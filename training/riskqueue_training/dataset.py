"""Patients whose outcome is known, as checked values, and the ways to split them."""

import warnings
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from sklearn.model_selection import StratifiedKFold
from sklearn.utils import resample

from riskqueue_scoring.rows import Floats, Mask, Positions


@dataclass(frozen=True)
class Cohort:
    # Of shape (features, rows).
    values: Floats
    outcomes: Mask
    # Rows with the same number stay on one side of every split.
    groups: Positions
    # Where each row stands in its table, if there is one.
    positions: Positions | None = None

    def __len__(self) -> int:
        return len(self.outcomes)

    def __getitem__(self, rows: Mask) -> Cohort:
        positions = None if self.positions is None else self.positions[rows]
        return Cohort(self.values[:, rows], self.outcomes[rows], self.groups[rows], positions)

    def folds(self, count: int, seed: int) -> list[Mask]:
        """Split the rows into parts of about equal size and outcome rate."""
        groups, strata = self._strata()
        # The groups are split as rows: StratifiedGroupKFold takes 1.7 s for 10,000 of them, as long as a fit.
        with warnings.catch_warnings(
            action="ignore"
        ):  # A stratum may have fewer groups than there are folds.
            splits = list(StratifiedKFold(count, shuffle=True, random_state=seed).split(groups, strata))
        return [np.isin(self.groups, groups[test]) for _, test in splits]

    def sample(self, share: float, seed: int) -> Mask:
        """Pick about this share of the rows, with the outcome rate of the whole."""
        groups, strata = self._strata()
        if not (size := round(share * len(groups))):
            return np.zeros(len(self), bool)
        return np.isin(
            self.groups, resample(groups, replace=False, n_samples=size, stratify=strata, random_state=seed)
        )

    def _strata(self) -> tuple[Positions, Positions]:
        """The groups, and whether each has no positive row (0), some (1) or only those (2)."""
        groups, member, sizes = np.unique(self.groups, return_inverse=True, return_counts=True)
        positives = np.bincount(member, self.outcomes)
        return groups, (positives > 0).astype(int) + (positives == sizes)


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
    ends = np.concatenate([key[key >= 0] + rows * (index + 1) for index, key in enumerate(keys)])
    links = coo_array((np.ones(len(starts), bool), (starts, ends)), shape=(3 * rows, 3 * rows))
    return connected_components(links, directed=False)[1][:rows]


def _chance_twins(values: Floats) -> float:
    """How many others a row would equal by chance. With few, coarse features, equal rows are not copies."""
    rows = values.shape[1]
    agreement = [np.square(np.unique(column, return_counts=True)[1] / rows).sum() for column in values]
    return float(rows * np.prod(agreement))
