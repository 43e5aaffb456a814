"""No label of a card's plots covers another."""

from itertools import combinations

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from riskqueue_reports import model_plots
from riskqueue_training.cards.card import DataSummary, Histogram, Node

NAMES = [f"a_long_laboratory_name_{number}" for number in range(31)]
BRANCHES = [Node(f"branch_{number}", "Dense, relu", 64, 0, ["features"]) for number in range(6)]
NODES = [
    Node("features", "Input", 9, 0, []),
    *BRANCHES,
    Node("sum", "Add", 1, 0, [node.name for node in BRANCHES]),
]


@pytest.mark.parametrize(
    ("plot", "data"),
    [
        (model_plots.histogram, Histogram(NAMES[0], [40_000] * 12, labels=NAMES[:12])),
        (model_plots.histogram, Histogram("platelets", [50] * 20, edges=list(range(0, 1_050_000, 50_000)))),
        (model_plots.correlations, DataSummary(correlated=NAMES, correlations=np.eye(31).tolist())),
        (model_plots.importance, dict.fromkeys(NAMES, 0.1)),
        (model_plots.diagram, NODES),
    ],
)
def test_labels_are_apart_and_distinct(plot, data, monkeypatch):
    boxes, draw = {}, Text.draw

    def record(text, renderer):
        if text.get_visible() and text.get_text():
            boxes[text] = text.get_window_extent(renderer).padded(-0.5)
        draw(text, renderer)

    def save(figure, *_, **__):
        FigureCanvasAgg(figure).draw()
        monkeypatch.setattr(Text, "draw", record)
        figure.canvas.draw()

    monkeypatch.setattr(matplotlib.figure.Figure, "savefig", save)
    plot(data)
    assert len(boxes) > 5
    assert not [(a, b) for a, b in combinations(boxes, 2) if boxes[a].overlaps(boxes[b])]
    names = [text.get_text() for text in boxes if "…" in text.get_text() and not text.get_rotation()]
    assert len(set(names)) == len(names)
