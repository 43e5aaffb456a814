"""A model's input as JSON Schema.

It gives each value's plain spelling. Workers also read others, such as "60" for 60 and "Fixed" for "fixed".
"""

import re
from collections.abc import Sequence
from typing import Any

from riskqueue_schemas import limits
from riskqueue_schemas.features import OTHER, Feature

_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}")


def record_schema(title: str, features: Sequence[Feature], id_column: str | None) -> dict[str, Any]:
    record_id = {
        "description": "Identifies the patient",
        "type": ["string", "integer"],
        "maxLength": limits.ID_BYTES,
    }
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A record for {title}",
        "type": "object",
        "properties": {id_column or "patient_id": record_id} | {f.name: _property(f) for f in features},
        "required": [feature.name for feature in features if feature.required],
    }
    if 2 * sum(not feature.required for feature in features) > len(features):
        schema["description"] = "At least half of the features need a value."
    return schema


def _property(feature: Feature) -> dict[str, Any]:
    value = _category(feature) if feature.kind == "category" else _number(feature)
    codes = list(feature.missing_codes)
    if not feature.required:
        value = {"anyOf": [value, {"enum": [None, *codes]}]}
    elif codes:
        value["not"] = {"enum": codes}
    description = " ".join(filter(None, [feature.description, feature.unit and f"({feature.unit})"]))
    return ({"description": description} if description else {}) | value


def _category(feature: Feature) -> dict[str, Any]:
    if feature.other:
        return {
            "type": ["string", "number"],
            "examples": [value for value in feature.values if value != OTHER],
        }
    numbers = [int(value) for value in feature.values if _WHOLE_NUMBER.fullmatch(value)]
    return {"enum": [*numbers, *feature.values]}


def _number(feature: Feature) -> dict[str, Any]:
    rules = {
        "type": "integer" if feature.whole else "number",
        "minimum": feature.minimum,
        "maximum": feature.maximum,
    }
    return {name: rule for name, rule in rules.items() if rule is not None}
