"""The figures of a model card."""

from collections import Counter, defaultdict
from typing import Any

import numpy as np

from riskqueue_reports.canvas import BLUE, GREY, ORANGE, image, short
from riskqueue_training.cards.card import DataSummary, Histogram, Node, Performance

# As many as have room for their labels.
_MAX_BARS = 8
_MAX_CORRELATED = 20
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
    axes.locator_params("x", nbins=5, integer=True)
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
    else:
        shown = np.sort(np.argsort(bars.counts)[-_MAX_BARS:])
        axes.barh(range(len(shown)), np.take(bars.counts, shown), color=BLUE)
        axes.set_yticks(range(len(shown)), [short(bars.labels[index], 12) for index in shown], fontsize=8)
        axes.invert_yaxis()
    axes.locator_params("x", nbins=3 if bars.edges else 2)
    axes.ticklabel_format(axis="x", scilimits=(-3, 5))
    axes.figure.suptitle(short(bars.feature, 26), fontsize=10, fontweight="bold")


@image(5.3, 4.5)
def correlations(axes: Any, summary: DataSummary) -> None:
    # The last row is the outcome's, if there is one. Of too many rows, those most like it are shown.
    matrix = np.array(summary.correlations)
    shown = np.sort(np.argsort(np.abs(matrix[-1]))[-_MAX_CORRELATED:])
    cells = axes.pcolormesh(matrix[np.ix_(shown, shown)], cmap="RdBu_r", vmin=-1, vmax=1)
    places, names = np.arange(len(shown)) + 0.5, [short(summary.correlated[index]) for index in shown]
    axes.set_xticks(places, names, rotation=90, fontsize=8)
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
    """Draw the layers from left to right, with a lane for each branch, so that no line runs behind a box."""
    boxes = _boxes(nodes)
    places = {node.name: place for place, members in boxes.items() for node in members}
    depths, lanes = (1 + max(each) for each in zip(*boxes, strict=True))
    for place, (first, *others) in boxes.items():
        width = f" ({first.width})" if first.width else ""
        text = (
            f"{len(others) + 1} of\n{first.kind}" if others else f"{short(first.name)}\n{first.kind}{width}"
        )
        box = {"boxstyle": "round,pad=0.4", "facecolor": "#eaf1fa", "edgecolor": BLUE}
        axes.text(*place, text, ha="center", va="center", bbox=box, fontsize=min(9, 52 / depths, 66 / lanes))
    edges = {
        (places[source], places[node.name]) for node in nodes for source in node.sources if source in places
    }
    for (start, lane), (end, next_lane) in edges:
        axes.plot(
            [start, end - 0.6, end - 0.4, end], [lane, lane, next_lane, next_lane], color=GREY, linewidth=1
        )
    axes.set(xlim=(-0.5, depths - 0.5), ylim=(lanes - 0.5, -0.5))
    axes.axis("off")


def _boxes(nodes: list[Node]) -> dict[tuple[int, int], list[Node]]:
    """The layers by depth and lane. Where too many stand side by side, those of one kind share a box."""
    depths: dict[str, int] = {}
    for node in nodes:
        depths[node.name] = 1 + max((depths.get(source, -1) for source in node.sources), default=-1)
    crowds = Counter(depths.values())
    groups = defaultdict(list)
    for node in nodes:
        depth = depths[node.name]
        groups[depth, node.kind if crowds[depth] > _MAX_BOXES else node.name].append(node)
    boxes: dict[tuple[int, int], list[Node]] = {}
    # The layers that stand last in each lane so far. A box continues a lane that ends in one of its sources.
    ends: list[set[str]] = []
    for (depth, _), members in sorted(groups.items(), key=lambda group: group[0][0]):
        lane = next((lane for lane, names in enumerate(ends) if names & set(members[0].sources)), len(ends))
        ends[lane : lane + 1] = [{node.name for node in members}]
        boxes[depth, lane] = members
    return boxes
