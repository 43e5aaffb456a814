"""The tables that the demo scores."""

from collections.abc import Sequence
from datetime import date

import pandas as pd
from sklego.datasets import load_hearts


def numbered_patients() -> str:
    """The heart-disease table as CSV text. It has no ids, so its rows are given some."""
    table = load_hearts(as_frame=True).drop(columns="target")
    table.insert(0, "patient_id", [f"{number:03d}" for number in range(1, len(table) + 1)])
    return table.to_csv(index=False)


def nightly_patients(nights: Sequence[date]) -> pd.DataFrame:
    """Made-up extracts, resampled from the table. Heart rates fall in the last few, and the last is cut short."""
    cohort = load_hearts(as_frame=True).drop(columns="target").sample(1_400, replace=True, random_state=0)
    cohort.insert(0, "patient_id", [f"P{number:09d}" for number in range(len(cohort))])
    cohort["facility"] = [("North", "South", "East")[number % 3] for number in range(len(cohort))]
    extracts = []
    for index, night in enumerate(nights):
        nights_left = len(nights) - 1 - index
        extract = cohort.sample(1_000 + 12 * index if nights_left else 310, random_state=index)
        extracts.append(
            extract.assign(night=str(night), thalach=extract.thalach - 5 * max(0, 5 - nights_left))
        )
    return pd.concat(extracts)
