"""The figures of a model card."""

from collections import defaultdict
from typing import Any

import numpy as np

from riskqueue_reports.canvas import BLUE, GREY, ORANGE, image, short
from riskqueue_training.cards.card import DataSummary, Histogram, Node, Performance

_MAX_BOXES = 6
_MAX_IMPORTANT = 15


@image(3.5, 3.1)
def roc(axes: Any, performance: Performance) -> None:
    axes.plot([0, 1], [0, 1], ":", color=GREY)
    axes.plot(*zip(*performance.roc, strict=True), color=BLUE)
    at = performance.operating
    axes.plot(1 - (at.specificity or 0), at.sensitivity, "o", color=ORANGE, label="threshold in use")
    axes.set(title="ROC", xlabel="1 - specificity", ylabel="sensitivity")
    axes.legend(loc="lower right")


@image(3.5, 3.1)
def precision_recall(axes: Any, performance: Performance) -> None:
    axes.axhline(performance.positives / performance.rows, linestyle=":", color=GREY)
    axes.plot(*zip(*performance.precision_recall, strict=True), color=BLUE)
    axes.plot(performance.operating.sensitivity, performance.operating.precision or 0, "o", color=ORANGE)
    axes.set(title="Precision and recall", xlabel="recall (sensitivity)", ylabel="precision", ylim=(0, 1.04))


@image(3.5, 3.1)
def calibration(axes: Any, performance: Performance) -> None:
    reach = min(1, 1.1 * np.max(performance.calibration))
    axes.plot([0, reach], [0, reach], ":", color=GREY)
    axes.plot(*zip(*performance.calibration, strict=True), "o-", color=BLUE, markersize=4)
    axes.set(title="Calibration", xlabel="mean probability", ylabel="outcome rate")


@image(3.5, 3.1)
def learning(axes: Any, curves: dict[str, list[float]]) -> None:
    for (name, losses), colour in zip(curves.items(), (BLUE, ORANGE), strict=True):
        if losses:
            axes.plot(range(1, len(losses) + 1), losses, color=colour, label=name)
    axes.set(title="Learning curves", xlabel="epoch", ylabel="cross-entropy")
    axes.legend()


@image(10.8, 3.2)
def importance(axes: Any, changes: dict[str, float]) -> None:
    names = list(changes)[:_MAX_IMPORTANT]
    bars = axes.barh(range(len(names)), [100 * changes[name] for name in names], color=BLUE)
    axes.bar_label(bars, fmt="%.2g", padding=3)
    axes.set_yticks(range(len(names)), [short(name, 36) for name in names])
    axes.invert_yaxis()
    shown = f" (the top {len(names)} of {len(changes)} features)" if len(changes) > len(names) else ""
    axes.set_xlabel(f"mean change in probability, in percentage points{shown}")


@image(2.6, 1.8)
def histogram(axes: Any, bars: Histogram) -> None:
    if bars.edges:
        axes.bar(bars.edges[:-1], bars.counts, np.diff(bars.edges) * 0.92, align="edge", color=BLUE)
        axes.locator_params("x", nbins=4)
    else:
        axes.barh(range(len(bars.labels)), bars.counts, color=BLUE)
        axes.set_yticks(range(len(bars.labels)), [short(label, 14) for label in bars.labels])
        axes.invert_yaxis()
    axes.set_title(short(bars.feature, 24))


@image(5.3, 4.5)
def correlations(axes: Any, summary: DataSummary) -> None:
    cells = axes.pcolormesh(summary.correlations, cmap="RdBu_r", vmin=-1, vmax=1)
    places, names = np.arange(len(summary.correlated)) + 0.5, list(map(short, summary.correlated))
    axes.set_xticks(places, names, rotation=60, ha="right", rotation_mode="anchor", fontsize=8)
    axes.set_yticks(places, names, fontsize=8)
    axes.invert_yaxis()
    axes.set_title("Correlations")
    axes.figure.colorbar(cells, shrink=0.7)


@image(5.3, 4.5)
def components(axes: Any, summary: DataSummary) -> None:
    x, y, rates = zip(*((patch.x, patch.y, patch.outcome_rate) for patch in summary.patches), strict=True)
    size = min(220, 9000 / len(x))
    if rates[0] is None:
        axes.scatter(x, y, size, BLUE, edgecolors="white")
    else:
        dots = axes.scatter(x, y, size, rates, cmap="coolwarm", vmin=0, edgecolors="white")
        axes.figure.colorbar(dots, shrink=0.7, label="outcome rate")
    first, second = (f"{share:.0%} of the variance" for share in summary.explained_variance)
    title = f"Principal components (a dot is {min(patch.rows for patch in summary.patches)} rows or more)"
    axes.set(title=title, xlabel=f"first: {first}", ylabel=f"second: {second}")


@image(10.8, 3.4)
def diagram(axes: Any, nodes: list[Node]) -> None:
    """Layers from left to right. Where too many stand side by side, those of one kind share a box."""
    depths: dict[str, int] = {}
    levels = defaultdict(list)
    for node in nodes:
        depths[node.name] = 1 + max((depths.get(source, -1) for source in node.sources), default=-1)
        levels[depths[node.name]].append(node)
    places: dict[str, tuple[int, float]] = {}
    for depth, level in levels.items():
        boxes = defaultdict(list)
        for node in level:
            boxes[node.kind if len(level) > _MAX_BOXES else node.name].append(node)
        for at, (first, *others) in enumerate(boxes.values()):
            place = (depth, (len(boxes) - 1) / 2 - at)
            places |= {node.name: place for node in (first, *others)}
            width = f" ({first.width})" if first.width else ""
            text = (
                f"{len(others) + 1} of\n{first.kind}"
                if others
                else f"{short(first.name)}\n{first.kind}{width}"
            )
            box = {"boxstyle": "round,pad=0.4", "facecolor": "#eaf1fa", "edgecolor": BLUE}
            axes.text(*place, text, ha="center", va="center", bbox=box, fontsize=min(9, 56 / len(levels)))
    for start, end in {(places[s], places[node.name]) for node in nodes for s in node.sources if s in places}:
        axes.plot(*zip(start, end, strict=True), color=GREY, linewidth=1)
    reach = 0.5 + max(y for _, y in places.values())
    axes.set(xlim=(-0.5, len(levels) - 0.5), ylim=(-reach, reach))
    axes.axis("off")
