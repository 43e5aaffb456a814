"""The sample that comes with an imported model, as its owner's pandas sees it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import pyarrow as pa

from riskqueue_scoring.categories import WORDED_TRUTHS, loose_form
from riskqueue_scoring.numbers import parse_numbers
from riskqueue_training.column_stats import category_counts
from riskqueue_training.table import Table

# What `pd.read_csv` reads as NaN, beyond the words that a worker always reads as missing.
PANDAS_GAPS = ("None", "<NA>", "#NA", "#N/A N/A", "-NaN", "-nan", "1.#IND", "-1.#IND", "1.#QNAN", "-1.#QNAN")


@dataclass(frozen=True)
class Sample:
    table: Table
    # The columns that may be features, in order.
    spare: list[str]
    # What the owner filled each column's gaps with, as it was typed.
    fills: Mapping[str, str] = field(default_factory=dict)
    _counts: dict[str, dict[str, int]] = field(default_factory=dict)

    def counts(self, column: str) -> dict[str, int]:
        if column not in self._counts:
            self._counts[column] = category_counts(self.table.rows.columns[column])
        return self._counts[column]

    def values(self, column: str) -> list[str]:
        """The column's distinct values, sorted as pandas sorts text."""
        return sorted(value for value in self.counts(column) if value not in PANDAS_GAPS)

    def forms(self, column: str) -> set[str]:
        return set(map(loose_form, self.values(column)))

    def has_gaps(self, column: str, categories: Collection[str]) -> bool:
        rows = self.table.rows
        known = sum(
            n for value, n in self.counts(column).items() if value in categories or value not in PANDAS_GAPS
        )
        return known + sum(len(fault.rows) for fault in rows.faults) < rows.count

    def is_text(self, column: str) -> bool:
        """Whether most of the column's values are not numbers."""
        values, counts = self.values(column), self.counts(column)
        unreadable = parse_numbers(pa.array(values, pa.string()), self.table.rows.decimal).unreadable
        return (
            sum(
                counts[value] * (1 if is_word else -1)
                for value, is_word in zip(values, unreadable, strict=True)
            )
            > 0
        )

    def is_boolean(self, column: str) -> bool:
        forms = self.forms(column)
        return bool(forms) and all(form.isalpha() and form in WORDED_TRUTHS for form in forms)
