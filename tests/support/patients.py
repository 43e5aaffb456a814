"""Made-up patients in the shape of the heart table. They have no medical meaning."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

REFERENCE = {
    "patient_id": "007",
    "age": 60,
    "sex": 1,
    "cp": 1,
    "trestbps": 145,
    "chol": 233,
    "fbs": 1,
    "restecg": 2,
    "thalach": 150,
    "exang": 0,
    "oldpeak": 2.3,
    "slope": 3,
    "ca": 0,
    "thal": "fixed",
}
_THAL = pa.array(["fixed", "normal", "reversible"])


def patients(rows, seed=1):
    """Ids are shuffled, since a real extract is rarely sorted and sorted ids flatter an index."""
    rng = np.random.default_rng(seed)
    numbers = pa.array(rng.permutation(rows)).cast(pa.string())
    return pa.table(
        {
            "patient_id": pc.binary_join_element_wise("P", pc.utf8_lpad(numbers, 9, "0"), ""),
            "age": rng.integers(29, 78, rows),
            "sex": rng.integers(0, 2, rows),
            "cp": rng.integers(1, 5, rows),
            "trestbps": rng.integers(94, 200, rows),
            "chol": rng.integers(126, 564, rows),
            "fbs": rng.integers(0, 2, rows),
            "restecg": rng.integers(0, 3, rows),
            "thalach": rng.integers(71, 202, rows),
            "exang": rng.integers(0, 2, rows),
            "oldpeak": rng.integers(0, 62, rows) / 10,
            "slope": rng.integers(1, 4, rows),
            "ca": rng.integers(0, 4, rows),
            "thal": _THAL.take(rng.integers(0, 3, rows)),
        }
    )


def with_column(table, name, cells):
    return table.set_column(table.schema.get_field_index(name), name, pa.array(cells))


def with_bad_rows(table, every):
    """Rows 1, 1 + every, 1 + 2 every and so on get a category that does not exist."""
    return with_column(
        table,
        "thal",
        pc.if_else(np.arange(len(table)) % every == 0, "unheard", table["thal"]).combine_chunks(),
    )


def padded(table):
    """A column that no model reads makes several chunks of few rows."""
    return table.append_column("remarks", pa.repeat("x" * 300, len(table)))


def write_csv(table, path, **options):
    csv.write_csv(table, path, csv.WriteOptions(**{"quoting_style": "none", **options}))
    return path
