"""The figures of an evaluation, beyond those that it shares with a model card."""

from typing import TYPE_CHECKING, Any

from matplotlib.ticker import PercentFormatter

from riskqueue_reports.canvas import BLUE, GREY, ORANGE, image, short

if TYPE_CHECKING:
    from riskqueue_reports.evaluation.statistics import Summary

MAX_PLOTTED = 14


@image(4.4, 2.6)
def rates(axes: Any, summaries: list[Summary]) -> None:
    predicted, observed = [s.predicted_rate for s in summaries], [s.observed_rate for s in summaries]
    places = _groups_down(axes, summaries)
    axes.hlines(places, predicted, observed, color=GREY)
    axes.plot(predicted, places, "o", color=BLUE, label="predicted")
    axes.plot(observed, places, "D", color=ORANGE, markersize=5, label="outcome")
    axes.set(title="Calibration", xlim=(0, 1.1 * max(*predicted, *observed, 0.001)))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.locator_params("x", nbins=5)
    axes.legend(
        loc="lower right", bbox_to_anchor=(1, 1), ncols=2, borderaxespad=0, columnspacing=0.6, handletextpad=0
    )


@image(4.4, 2.6)
def aurocs(axes: Any, summaries: list[Summary]) -> None:
    axes.axvline(0.5, linestyle=":", color=GREY)
    for place, summary in zip(_groups_down(axes, summaries), summaries, strict=True):
        if summary.auroc is not None:
            axes.hlines(place, summary.auroc_low, summary.auroc_high, color=BLUE)
            axes.plot(summary.auroc, place, "o", color=BLUE)
    axes.set_title("AUROC and its 95% interval")
    axes.set_xlim(right=1)


def _groups_down(axes: Any, summaries: list[Summary]) -> range:
    places = range(len(summaries))
    axes.set_yticks(places, [short(summary.group_value or "", 16) for summary in summaries])
    axes.set_ylim(len(summaries) - 0.5, -0.5)
    return places
