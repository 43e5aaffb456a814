"""The figures of a job report."""

from typing import Any

import numpy as np

from riskqueue_reports.canvas import BLUE, GREY, ORANGE, image, short
from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Reference

_SCORE_BARS = 50
_MAX_BARS = 12


@image(10.8, 2.3)
def scores(axes: Any, counts: list[int], threshold: float, previous: list[int]) -> None:
    _scores(axes, counts, threshold, previous)


@image(4, 2.3)
def scores_on_a_phone(axes: Any, counts: list[int], threshold: float, previous: list[int]) -> None:
    _scores(axes, counts, threshold, previous)


def _scores(axes: Any, counts: list[int], threshold: float, previous: list[int]) -> None:
    # The scores of a rare outcome are all small, so the axis ends where they do.
    end = max(*np.flatnonzero(counts), *np.flatnonzero(previous), int(threshold * len(counts))) + 1
    starts = range(0, len(counts), -(-end // _SCORE_BARS))[: _SCORE_BARS + 1]
    bars, width = np.add.reduceat(counts, starts)[:_SCORE_BARS], starts.step / len(counts)
    middles = (np.arange(len(bars)) + 0.5) * width
    axes.bar(middles, bars, width * 0.92, color=np.where(middles >= threshold, ORANGE, BLUE))
    if previous:
        outline = np.add.reduceat(previous, starts)[:_SCORE_BARS]
        axes.stairs(outline, np.arange(len(bars) + 1) * width, color="black", label="previous run")
    axes.axvline(threshold, color="black", linestyle="--", linewidth=1, label=f"threshold {threshold:g}")
    axes.set(xlabel="probability", ylabel="rows", xlim=(0, len(bars) * width))
    axes.yaxis.set_major_formatter("{x:,.10g}")
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2, borderaxespad=0)


@image(2.6, 1.9)
def drift(axes: Any, feature: Feature, reference: Reference, recorded: dict[str, Any]) -> None:
    then, now = (np.array(counts) / max(1, sum(counts)) for counts in (reference.counts, recorded["counts"]))
    shown = np.sort(np.argsort(-np.maximum(then, now))[:_MAX_BARS])
    places = np.arange(len(shown))
    axes.bar(places - 0.2, then[shown], 0.4, color=GREY)
    axes.bar(places + 0.2, now[shown], 0.4, color=ORANGE if recorded["alarm"] else BLUE)
    if feature.kind == "category":
        labels = [short(feature.values[at], 10) for at in shown]
        axes.set_xticks(places, labels, rotation=40 if len("".join(labels)) > 22 else 0, fontsize=8)
    else:
        step = 1 + len(reference.edges) // 4
        axes.set_xticks(places[1::step], [f"≥{edge:.4g}" for edge in reference.edges[::step]], fontsize=8)
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:.3g}%")
    axes.set_title(short(feature.name, 24))
