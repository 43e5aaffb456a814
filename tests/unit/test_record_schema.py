"""A model's input as JSON Schema, for the kinds of feature that `heart` does not have."""

import pytest
from jsonschema import Draft202012Validator

from riskqueue_schemas.features import OTHER, Feature
from riskqueue_schemas.record_schema import record_schema

FEATURES = [
    Feature(name="glucose", kind="number", minimum=20, missing_codes=(0,), required=False),
    Feature(name="age", kind="number", whole=True, missing_codes=(999,)),
    Feature(name="ward", kind="category", values=("a", OTHER), other=True),
]


@pytest.mark.parametrize(
    ("change", "is_valid"),
    [
        *(
            (change, True)
            for change in ({}, {"glucose": None}, {"glucose": 0}, {"ward": "new"}, {"extra": 1})
        ),
        *(
            (change, False)
            for change in ({"glucose": 5}, {"age": 999}, {"age": 1.5}, {"ward": None}, {"mrn": []})
        ),
    ],
)
def test_optional_features_missing_codes_and_open_categories(change, is_valid):
    validator = Draft202012Validator(record_schema("m@1", FEATURES, "mrn"))
    assert validator.is_valid({"age": 60, "ward": "a"} | change) == is_valid
