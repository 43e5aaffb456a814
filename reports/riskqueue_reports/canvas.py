"""Figures as SVG images to embed in a page."""

import base64
import io
import threading
import warnings
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import matplotlib
from matplotlib.figure import Figure

BLUE, ORANGE, GREY = "#2563a8", "#d9622b", "#aab3bf"
_STYLE: Any = {
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "legend.frameon": False,
    "svg.fonttype": "none",
    # Users' column names are not formulas.
    "text.parse_math": False,
}
# matplotlib's settings are global, and the console draws on several threads.
_DRAWING = threading.Lock()
_Arguments = ParamSpec("_Arguments")


def image(
    width: float, height: float
) -> Callable[[Callable[Concatenate[Any, _Arguments], None]], Callable[_Arguments, str]]:
    """Turn a function that draws on axes into one that returns a data URL."""

    def decorate(draw: Callable[Concatenate[Any, _Arguments], None]) -> Callable[_Arguments, str]:
        @wraps(draw)
        def render(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> str:
            svg = io.BytesIO()
            # The browser draws the text, so a glyph that matplotlib's font lacks is no loss.
            with (
                _DRAWING,
                matplotlib.rc_context(_STYLE),
                warnings.catch_warnings(action="ignore", category=UserWarning),
            ):
                figure = Figure((width, height), layout="constrained")
                draw(figure.subplots(), *arguments, **keywords)
                figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
            return f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}"

        return render

    return decorate


def short(label: str, length: int = 18) -> str:
    """Cut a long label in the middle, since names often differ only at their end."""
    printable = "".join(filter(str.isprintable, label))
    return (
        printable
        if len(printable) <= length
        else f"{printable[: length - 1 - length // 3]}…{printable[-(length // 3) :]}"
    )
