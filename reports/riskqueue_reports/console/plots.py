"""Plots as addresses. A page opens at once, and each plot is drawn when the browser asks for it."""

import base64
import hashlib
import pickle
import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import cache, partial
from types import ModuleType, SimpleNamespace
from typing import Any

import flask

_MAX_PLOTS = 1000


class Plots:
    """The plots that recent pages have named. A plot's key is a hash of all that it shows."""

    def __init__(self) -> None:
        self._drawings: OrderedDict[str, Callable[[], str]] = OrderedDict()
        self._lock = threading.Lock()

    def deferred(self, module: ModuleType) -> SimpleNamespace:
        """Stand in for a module of plots, with each `canvas.image` function giving an address."""
        images = {name: each for name, each in vars(module).items() if hasattr(each, "__wrapped__")}
        return SimpleNamespace(
            **vars(module) | {name: partial(self._add, each) for name, each in images.items()}
        )

    def _add(self, draw: Callable[..., str], *arguments: Any, **keywords: Any) -> str:
        key = hashlib.sha256(pickle.dumps((draw, arguments, keywords))).hexdigest()[:32]
        with self._lock:
            self._drawings.setdefault(key, cache(partial(draw, *arguments, **keywords)))
            self._drawings.move_to_end(key)
            if len(self._drawings) > _MAX_PLOTS:
                self._drawings.popitem(last=False)
        return flask.url_for("plot", key=key)

    def serve(self, key: str) -> flask.Response:
        draw = self._drawings.get(key) or flask.abort(404)
        svg = base64.b64decode(draw().partition(",")[2])
        return flask.Response(
            svg, mimetype="image/svg+xml", headers={"Cache-Control": "private, max-age=86400"}
        )
