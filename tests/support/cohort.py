"""A made-up hospital cohort with 60 features and three outcomes. The rows have no medical meaning."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

LABS = [f"lab_{index}" for index in range(25)]
FLAGS = [f"has_{index}" for index in range(25)]
CATEGORIES = [f"kind_{index}" for index in range(10)]
FEATURES = [*LABS, *FLAGS, *CATEGORIES]
KEPT = ["encounter_id", "facility"]
OUTCOMES = ["readmitted", "died", "admitted"]
# What each feature does to each outcome is the same in every cohort.
_EFFECTS = dict(zip(FEATURES, np.random.default_rng(7).normal(0, 0.25, (60, 3, 1)), strict=True))


def cohort(rows, seed=1, first_id=0):
    """Ids are shuffled, as in a real extract. Later labs have more gaps, and later categories more values."""
    rng = np.random.default_rng(seed)
    columns = {
        "patient_id": _numbered("P", first_id + rng.permutation(rows), digits=9),
        "encounter_id": 7_000_000_000 + seed * rows + np.arange(rows),
        "facility": _numbered("Clinic ", rng.integers(0, 40, rows)),
    }
    log_odds = np.full((len(OUTCOMES), rows), -2.0)
    for index, name in enumerate(LABS):
        deviation = rng.standard_normal(rows)
        values = (8 * (index + 1) * 1.3**deviation).round(1)
        columns[name] = pa.array(values, mask=rng.random(rows) < 0.016 * index)
        log_odds += _EFFECTS[name] * deviation
    for name in FLAGS:
        columns[name] = rng.binomial(1, 0.15, rows).astype(np.int8)
        log_odds += _EFFECTS[name] * 2 * (columns[name] - 0.15)
    for index, name in enumerate(CATEGORIES):
        levels = rng.integers(0, 3 + 2 * index, rows)
        columns[name] = _numbered(f"{name} type ", levels)
        log_odds += _EFFECTS[name] * (levels % 2 - 0.5)
    happened = rng.random(log_odds.shape) < 1 / (1 + np.exp(-log_odds))
    return pa.table(columns | dict(zip(OUTCOMES, happened.astype(np.int8), strict=True)))


def _numbered(prefix, numbers, digits=1):
    return pc.binary_join_element_wise(
        prefix, pc.utf8_lpad(pa.array(numbers).cast(pa.string()), digits, "0"), ""
    )
