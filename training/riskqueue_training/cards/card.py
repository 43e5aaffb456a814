"""The model card as plain data, which is stored in the manifest."""

from typing import Any

import msgspec

from riskqueue_schemas.bundle import damaged
from riskqueue_schemas.manifest import Manifest

SMALLEST_GROUP = 10
DISCLAIMER = "This model is not validated for clinical use."

Points = list[tuple[float, float]]


class Operating(msgspec.Struct):
    """What happens at one threshold. A share of nobody is None."""

    threshold: float
    flagged: float
    sensitivity: float | None
    specificity: float | None
    precision: float | None
    accuracy: float


class Group(msgspec.Struct):
    name: str
    rows: int
    outcome_rate: float
    mean_probability: float
    auroc: float | None
    operating: Operating


class Performance(msgspec.Struct):
    rows: int
    positives: int
    auroc: float
    auroc_interval: tuple[float, float]
    average_precision: float
    brier: float
    mean_probability: float
    operating: Operating
    # Actual negatives, then actual positives; in each, not flagged, then flagged.
    confusion: list[list[int]]
    roc: Points
    precision_recall: Points
    calibration: Points
    thresholds: list[Operating]
    groups: list[Group] = []


class Histogram(msgspec.Struct):
    """A number's bins have `edges`, and a category's have `labels`. A count under ten stands as 0."""

    feature: str
    counts: list[int]
    edges: list[float] = []
    labels: list[str] = []


class Patch(msgspec.Struct):
    """Ten or more neighbours in the plane of the first two principal components."""

    x: float
    y: float
    rows: int
    outcome_rate: float | None


class DataSummary(msgspec.Struct):
    """The data that the model was trained on, or the sample that it was imported with."""

    histograms: list[Histogram] = []
    correlated: list[str] = []
    correlations: list[list[float]] = []
    patches: list[Patch] = []
    explained_variance: list[float] = []


class Node(msgspec.Struct):
    """A layer of the network."""

    name: str
    kind: str
    width: int | None
    parameters: int
    sources: list[str]


class Card(msgspec.Struct, kw_only=True):
    description: str = ""
    credit: str = ""
    origin: str = ""
    # Which predictions `performance` is about.
    method: str = ""
    negative: tuple[str, ...] = ()
    notes: list[str] = []
    # What `models adjust` changed from the version that this one was made of.
    changes: list[str] = []
    performance: Performance | None = None
    baseline_auroc: float | None = None
    baseline_brier: float | None = None
    learning_curves: dict[str, list[float]] = {}
    summary: DataSummary = msgspec.field(default_factory=DataSummary, name="portrait")  # Its stored name.
    # By feature, largest first: the mean change in probability when it is shuffled among the patients.
    importance: dict[str, float] = {}
    network: list[Node] = []
    recipe: str = ""

    def stored(self) -> dict[str, Any]:
        return msgspec.to_builtins(self)


def card_of(manifest: Manifest, label: str) -> Card:
    try:
        return msgspec.convert(manifest.card, Card)
    except msgspec.ValidationError:
        raise damaged(label, "its model card cannot be read") from None
