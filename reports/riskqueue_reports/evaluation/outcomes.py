"""What became of each patient: one outcome, or dated events. Patients are known by a hash of their id."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np
import pandas as pd
import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.rows import Floats, Positions
from riskqueue_training.dates import read_times
from riskqueue_training.table import Table


@dataclass(frozen=True)
class Labels:
    """One outcome for each patient, whenever they were scored."""

    # 1 or 0, by patient.
    outcomes: pd.Series

    @property
    def patients(self) -> pd.Index:
        return self.outcomes.index

    def after(self, as_of: datetime, patients: Positions) -> Floats:
        """1, 0, or NaN where it is not known."""
        return self.outcomes.reindex(patients).to_numpy()


@dataclass(frozen=True)
class Events:
    """Dated events. A patient with none in the window after a score did not have the outcome."""

    # Patients, by the time of their event, in order.
    events: pd.Series
    within: timedelta

    @property
    def patients(self) -> pd.Index:
        return pd.Index(self.events.unique())

    def after(self, as_of: datetime, patients: Positions) -> Floats:
        start, end = self.events.index.searchsorted([as_of, as_of + self.within], side="right")
        return pd.Index(patients).isin(self.events.iloc[start:end]).astype(float)


Outcomes = Labels | Events


def patient_keys(ids: pa.Array | pa.ChunkedArray) -> Positions:
    """64 bits for each id, which take a fraction of its memory."""
    return pd.util.hash_array(ids.to_numpy(zero_copy_only=False), categorize=False).view(np.int64)


def labels_in(table: Table, outcomes: Floats) -> Labels:
    return Labels(_one_for_each(table, pd.Series(outcomes), "both outcomes"))


def events_in(table: Table, column: str, within: timedelta, timezone: str) -> Events:
    events = _by_patient(table, read_times(_text(table, column), column, timezone))
    return Events(pd.Series(events.index, pd.DatetimeIndex(events)).sort_index(), within)


def groups_in(table: Table, columns: Sequence[str], outcomes: Outcomes) -> dict[str, pd.Series]:
    """The value of each column, by patient."""
    groups = {}
    for column in columns:
        cells = _text(table, column).str.strip()
        groups[column] = _one_for_each(table, cells.mask(cells == ""), f"more than one {column}")
        if isinstance(outcomes, Events) and groups[column].index.isin(outcomes.patients).all():
            raise InputError(
                f"{table.name} gives {column} only for patients with an event, so it cannot group the others. Add "
                f"a row with no date for each of them, or score with --keep {column}."
            )
    return groups


def _one_for_each(table: Table, cells: pd.Series, clash: str) -> pd.Series:
    known = _by_patient(table, cells)
    known = known[~known.reset_index(name="cell").duplicated().to_numpy()]
    if clashes := known.index[known.index.duplicated()].nunique():
        raise InputError(f"{table.name} gives {clash} for {clashes:,} of its ids. Keep one for each.")
    return known


def _by_patient(table: Table, cells: pd.Series) -> pd.Series:
    """The cells that have a value and an id."""
    if table.rows.ids is None:
        raise InputError(f"{table.name} has no id column to join by. Name it with --id.")
    ids = table.rows.ids.fill_null("")
    return cells.set_axis(patient_keys(ids))[(ids.to_pandas() != "").to_numpy()].dropna()


def _text(table: Table, column: str) -> pd.Series:
    return table.rows.columns[column].cast(pa.string()).to_pandas()
