"""A user's table, read and checked by the same code as the rows that a worker scores."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from riskqueue_schemas.errors import InputError
from riskqueue_schemas.features import Feature
from riskqueue_schemas.request import Options
from riskqueue_scoring.columns import NUMERIC, ColumnSpec
from riskqueue_scoring.readers.read import read_table
from riskqueue_scoring.rows import Floats, Rows
from riskqueue_scoring.validate import MOSTLY_MISSING, Checked, check
from riskqueue_training.dataset import Cohort, linked_rows

# Five folds need a patient of each outcome in each.
MIN_OF_EACH = 5
_FEW_OF_EACH = 30


@dataclass(frozen=True)
class Table:
    name: str
    rows: Rows
    id_column: str | None = None

    def require(self, columns: Sequence[str]) -> None:
        if absent := [name for name in columns if name not in self.rows.columns]:
            # The first row of a file with no header is a patient's, and must not be shown.
            advice = (
                "If it has no header, name its columns with --columns."
                if any(
                    NUMERIC.fullmatch(name) or re.search(r"\d{4}|\d/\d", name) for name in self.rows.columns
                )
                else f"Its columns are {', '.join(filter(str.isprintable, list(self.rows.columns)[:40]))}."
            )
            raise InputError(f"{self.name} has no column {', '.join(absent)}. {advice}")

    def identified_by(self, column: str | None) -> Table:
        if column == self.id_column or column not in self.rows.columns:
            return self
        ids = self.rows.columns[column].cast(pa.string())
        return Table(self.name, replace(self.rows, ids=ids), column)


def read(path: Path, options: Options, columns: Sequence[str] = (), trained_id: str | None = None) -> Table:
    """Every column of a file. Those in `columns` must be there, and are found as a worker finds them."""
    wanted = ColumnSpec(tuple(columns), frozenset(columns), trained_id, options, others=True)
    rows = read_table(path, wanted)
    if not rows.count:
        raise InputError(f"{path.name} has no rows of data.")
    names = {wanted.names.key(name): name for name in rows.columns}
    return Table(path.name, rows, next((names[key] for key in wanted.id_keys if key in names), None))


def checked_rows(
    table: Table,
    features: Sequence[Feature],
    advice: str = "Correct the file or the recipe, or leave those columns out.",
) -> tuple[Checked, list[str]]:
    """The rows against the contract, and a note on any that break it. Too many are an error, as in a job."""
    checked = check(table.rows, features)
    rejected = int((~checked.accepted).sum())
    if not rejected:
        return checked, []
    counts: Counter[tuple[str | None, str]] = Counter()
    # Rows with few values say that the table is sparse, not that it is the wrong table.
    broken, unread = np.zeros((2, table.rows.count), bool)
    for fault in table.rows.faults:
        unread[fault.rows] = True
    for fault in checked.faults:
        # A row that could not be read is not also missing each of its values.
        rows = fault.rows[~unread[fault.rows]] if fault.reason.startswith("missing") else fault.rows
        counts += Counter({(fault.field, fault.reason): len(rows)})
        broken[rows] |= fault.reason != MOSTLY_MISSING
    causes = "; ".join(
        f"{field or 'the whole row'} in {n:,} ({reason})" for (field, reason), n in counts.most_common(5)
    )
    if broken.sum() > max(10, table.rows.count / 10) or rejected == table.rows.count:
        raise InputError(
            f"{rejected:,} of the {table.rows.count:,} rows of {table.name} break the input contract: {causes}. "
            f"{advice}"
        )
    return checked, [f"Left out {count_rows(rejected)} that a worker would reject: {causes}."]


def cohort_of(table: Table, features: Sequence[Feature], outcomes: Floats) -> tuple[Cohort, list[str]]:
    """The rows that can be scored and have an outcome, and notes on the rest."""
    checked, notes = checked_rows(table, features)
    usable = checked.accepted & ~np.isnan(outcomes)
    if unknown := int((checked.accepted & ~usable).sum()):
        notes.append(f"Left out {count_rows(unknown)} with no outcome.")
    values = checked.values[:, usable]
    cohort = Cohort(
        values, outcomes[usable] == 1, linked_rows(values, checked.ids.filter(usable)), np.flatnonzero(usable)
    )
    positives, negatives = (len(set(cohort.groups[cohort.outcomes == side])) for side in (True, False))
    found = f"{table.name} has {positives:,} patients with the outcome and {negatives:,} without"
    if min(positives, negatives) < MIN_OF_EACH:
        raise InputError(f"{found}, and {MIN_OF_EACH} of each are needed. Check --positive and --id.")
    if min(positives, negatives) < _FEW_OF_EACH:
        notes.append(f"{found}, so the figures here are rough.")
    if repeats := len(cohort) - len(set(cohort.groups)):
        notes.append(f"Found {count_rows(repeats)} repeating a patient or a row. No split separates repeats.")
    return cohort, notes


def count_rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"
