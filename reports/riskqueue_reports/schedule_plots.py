"""A schedule's runs over time."""

from datetime import datetime, timedelta
from typing import Any

from matplotlib.dates import AutoDateLocator, ConciseDateFormatter

from riskqueue_reports.canvas import BLUE, GREY, ORANGE, image, short

# Each line's name and points.
Lines = dict[str, list[tuple[datetime, float]]]

# For ticks that are years, months, days, hours, minutes and seconds apart, and for the first of each.
_TICKS = ["%Y", "%b", "%-d %b", "%H:%M", "%H:%M", "%H:%M:%S"]
_TICK_STARTS = ["", "%Y", "%-d %b", "%-d %b", "%H:%M", "%H:%M"]
_COLOURS = (BLUE, "#2f8f6b", "#8659b5", "#b8901c", GREY)


def _draw(axes: Any, title: str, lines: Lines, unpublished: list[tuple[datetime, float]]) -> None:
    for index, (name, points) in enumerate(lines.items()):
        colour = _COLOURS[index % len(_COLOURS)]
        axes.plot(*zip(*points, strict=True), marker="o", markersize=2.5, color=colour, label=short(name, 24))
    if unpublished:
        axes.plot(*zip(*unpublished, strict=True), "X", color=ORANGE, clip_on=False, label="not published")
    moments, values = zip(*unpublished, *(point for line in lines.values() for point in line), strict=True)
    margin = (max(moments) - min(moments)) / 40 or timedelta(days=2)
    axes.set(
        xlim=(min(moments) - margin, max(moments) + margin), ylim=(0, max(values) * 1.1 or 1), title=title
    )
    axes.xaxis.set_major_locator(locator := AutoDateLocator(minticks=2, maxticks=6))
    axes.xaxis.set_major_formatter(
        ConciseDateFormatter(locator, formats=_TICKS, zero_formats=_TICK_STARTS, show_offset=False)
    )
    axes.grid(axis="y", color="#e6eaef")
    # Named outright, since matplotlib leaves out a label that starts with an underscore.
    names = [line.get_label() for line in axes.lines]
    axes.legend(
        axes.lines,
        names,
        loc="upper center",
        bbox_to_anchor=(0.5, -0.12),
        ncols=3,
        fontsize=8,
        columnspacing=1,
    )


@image(3.6, 2.7)
def rows(axes: Any, lines: Lines, unpublished: list[tuple[datetime, float]]) -> None:
    _draw(axes, "Rows", lines, unpublished)
    axes.yaxis.set_major_formatter("{x:,.10g}")


@image(3.6, 2.7)
def flagged(axes: Any, lines: Lines, unpublished: list[tuple[datetime, float]]) -> None:
    _draw(axes, "Share flagged", lines, unpublished)
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:.3g}%")


@image(3.6, 2.7)
def drift(axes: Any, lines: Lines) -> None:
    _draw(axes, "Most drifted features (PSI)", lines, [])
