"""The table that the demo scores."""

from sklego.datasets import load_hearts


def numbered_patients() -> str:
    """The heart-disease table as CSV text. It has no ids, so its rows are given some."""
    table = load_hearts(as_frame=True).drop(columns="target")
    table.insert(0, "patient_id", [f"{number:03d}" for number in range(1, len(table) + 1)])
    return table.to_csv(index=False)
