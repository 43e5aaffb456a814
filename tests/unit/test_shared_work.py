"""Models that score the same rows share work, and each still gets what it would get alone."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
from msgspec import structs

from riskqueue_schemas.features import Feature
from riskqueue_scoring.rows import KEPT, Rows
from tests.support.reading import AGE, SEX, model_of, stored


def test_models_with_other_contracts_do_not_get_each_other_s_values():
    columns = {
        "age": ["60", "<5", "99", "old"] * 5,
        "sex": ["0", "1", "yes", None, "2"] * 4,
        KEPT + "ward": "ab" * 10,
    }
    rows = Rows(20, {name: pa.array([*cells]) for name, cells in columns.items()}, pa.array([*"abcde" * 4]))
    models = [
        model_of((structs.replace(AGE, missing_codes=(99.0, "old"), required=False), SEX)),
        model_of((AGE, structs.replace(SEX, values=("2", "1", "0")))),
        model_of((structs.replace(AGE, capped="reject", maximum=70), SEX)),
    ]
    sharing = replace(rows, shared={})
    alone = [stored([rows], model) for model in models]
    assert [stored([sharing], model) for model in models] == alone
    assert sharing.shared and alone[0] != alone[1] != alone[2]


def test_imputed_names_every_gap_among_many_features():
    names, rng = [f"lab {index}" for index in range(21)], np.random.default_rng(0)
    gaps = rng.random((200, len(names))) < 0.1
    rows = Rows(
        200, {name: pa.array(np.ones(200), mask=mask) for name, mask in zip(names, gaps.T, strict=True)}
    )
    model = model_of([Feature(name=name, kind="number", required=False) for name in names])
    expected = [",".join(np.compress(row, names)) or None for row in gaps]
    assert [row.get("imputed") for row in stored([rows], model)] == expected
    assert None in expected
