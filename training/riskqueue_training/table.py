"""A user's table, read and checked by the same code as the rows that a worker scores."""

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
from riskqueue_training.recipes.recipe import Recipe

# Five folds need a patient of each outcome in each.
_MIN_OF_EACH = 5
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
                if any(NUMERIC.fullmatch(name) for name in self.rows.columns)
                else f"Its columns are {', '.join(self.rows.columns)}."
            )
            raise InputError(f"{self.name} has no column {', '.join(absent)}. {advice}")

    def identified_by(self, column: str | None) -> "Table":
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


def brought_by(recipe: Recipe) -> Table:
    if recipe.dataset is None:
        raise InputError("This recipe brings no data. Give it a table of patients with --data FILE.")
    from sklego.datasets import load_hearts

    frame = load_hearts(as_frame=True)
    columns = {name: pa.array([str(cell) for cell in frame[name]]) for name in frame}
    return Table("the Cleveland heart disease table", Rows(len(frame), columns))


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
    broken = np.zeros(table.rows.count, bool)
    for fault in checked.faults:
        is_sparse = fault.reason == MOSTLY_MISSING
        counts[None if is_sparse else fault.field, fault.reason] += len(fault.rows)
        broken[fault.rows] |= not is_sparse
    causes = "; ".join(
        f"{field or 'row'} in {n:,} ({reason})" for (field, reason), n in counts.most_common(5)
    )
    if broken.sum() > max(10, table.rows.count / 10) or rejected == table.rows.count:
        raise InputError(
            f"{rejected:,} of the {table.rows.count:,} rows of {table.name} break the input contract: {causes}. "
            f"{advice}"
        )
    return checked, [f"Left out {_rows(rejected)} that a worker would reject: {causes}."]


def cohort_of(table: Table, features: Sequence[Feature], outcomes: Floats) -> tuple[Cohort, list[str]]:
    """The rows that can be scored and have an outcome, and notes on the rest."""
    checked, notes = checked_rows(table, features)
    usable = checked.accepted & ~np.isnan(outcomes)
    if unknown := int((checked.accepted & ~usable).sum()):
        notes.append(f"Left out {_rows(unknown)} with no outcome.")
    values = checked.values[:, usable]
    cohort = Cohort(values, outcomes[usable] == 1, linked_rows(values, checked.ids.filter(usable)))
    positives, negatives = (len(set(cohort.groups[cohort.outcomes == side])) for side in (True, False))
    found = f"{table.name} has {positives:,} patients with the outcome and {negatives:,} without"
    if min(positives, negatives) < _MIN_OF_EACH:
        raise InputError(f"{found}, and {_MIN_OF_EACH} of each are needed. Check --positive and --id.")
    if min(positives, negatives) < _FEW_OF_EACH:
        notes.append(f"{found}, so the figures here are rough.")
    if repeats := len(cohort) - len(set(cohort.groups)):
        notes.append(f"Found {_rows(repeats)} repeating a patient or a row. No split separates repeats.")
    return cohort, notes


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"
