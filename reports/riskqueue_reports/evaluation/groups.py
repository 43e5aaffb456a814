"""Pools small groups, so that no figure, and no figure less those within it, is about a few patients."""

from itertools import permutations

import numpy as np
import pandas as pd

from riskqueue_scoring.rows import Positions
from riskqueue_training.cards.card import SMALLEST_GROUP

POOLED = -1
# The column of the grouping that has everybody in one group.
_ALL = -1


def pooled(patients: Positions, groupings: list[Positions]) -> list[Positions]:
    """Each row's group in each grouping, numbered from 0, with POOLED in place of those that must be hidden."""
    cells = pd.DataFrame(dict(enumerate([np.zeros(len(patients), np.int8), *groupings], _ALL)))
    cells = cells.assign(patient=patients).drop_duplicates()
    columns = range(len(groupings))
    for column in columns:
        _pool(cells, column, _too_small(cells, column))
    while any(_pool_exposed(cells, *pair) for pair in permutations([_ALL, *columns], 2) if pair[1] != _ALL):
        pass
    return [
        np.where(np.isin(groups, cells[column].unique()), groups, POOLED)
        for column, groups in enumerate(groupings)
    ]


def _pool_exposed(cells: pd.DataFrame, outer: int, inner: int) -> bool:
    """Pool more where an outer group, less the inner groups that lie wholly in it, leaves a few patients."""
    groups = cells.groupby(inner).agg(size=("patient", "nunique"), first=(outer, "min"), last=(outer, "max"))
    within = groups[(groups["first"] == groups["last"]) & (groups["size"] >= SMALLEST_GROUP)].sort_values(
        "size"
    )
    exposed = _too_small(cells[~cells[inner].isin(within.index)], outer)
    within = within[within["first"].isin(exposed)]
    named = within.drop(POOLED, errors="ignore")
    if len(named):
        _pool(cells, inner, named.drop_duplicates("first").index)
    elif len(within):
        # Only the inner pool lies in the exposed group. Either that group goes, or the pool must outgrow it.
        others = groups.drop(POOLED)["size"]
        column, group = (
            (inner, others.idxmin())
            if within["first"].iloc[0] == POOLED
            else (outer, within["first"].iloc[0])
        )
        _pool(cells, column, pd.Index([group]))
    return bool(len(within))


def _too_small(cells: pd.DataFrame, column: int) -> pd.Index:
    sizes = cells.groupby(column).patient.nunique()
    return sizes.index[sizes < SMALLEST_GROUP]


def _pool(cells: pd.DataFrame, column: int, groups: pd.Index) -> None:
    cells.loc[cells[column].isin(groups), column] = POOLED
