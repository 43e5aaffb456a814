"""The console as a WSGI application. It answers only GET, and only to names that no other site can own."""

import ipaddress
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import flask
import jinja2
from werkzeug.exceptions import HTTPException

from riskqueue_reports import schedule_plots
from riskqueue_reports.console import pages, problems
from riskqueue_reports.console.plots import Plots
from riskqueue_reports.console.watch import Reading, Watch
from riskqueue_reports.job_report import share_flagged
from riskqueue_reports.render import TEMPLATES
from riskqueue_schemas.errors import JobError, ModelError
from riskqueue_storage.database import Database, explain_failure, is_outage, time_of

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(database: Database, check: Callable[[], Reading], host: str = "localhost") -> flask.Flask:
    """Make the console. `check` looks for stalls, and `host` is the name that it is served under."""
    app, plots = flask.Flask(__name__), Plots()
    app.extensions["watch"] = watch = Watch(check)
    watch.start()
    _share_templates(app, plots)
    app.before_request(partial(_refuse_strangers, host))
    app.after_request(_add_headers)
    app.register_error_handler(Exception, _error_page)
    app.add_url_rule("/plots/<key>.svg", "plot", plots.serve)
    for rule, read in pages.PAGES.items():
        app.add_url_rule(rule, read.__name__, partial(_page, database, read))
    return app


def _share_templates(app: flask.Flask, plots: Plots) -> None:
    """Use the reports' templates. The console's own page.html takes the place of theirs, and extends it."""
    ours, theirs = jinja2.PackageLoader(__package__), jinja2.PackageLoader("riskqueue_reports")
    loader = jinja2.ChoiceLoader([ours, theirs, jinja2.PrefixLoader({"reports": theirs})])
    app.jinja_options = {"loader": loader, "undefined": TEMPLATES.undefined, "trim_blocks": True}
    shared: dict[str, Any] = {**TEMPLATES.globals, "schedule_plots": schedule_plots}
    shared |= {name: plots.deferred(module) for name, module in shared.items() if name.endswith("_plots")}
    app.jinja_env.globals.update(
        shared, share_flagged=share_flagged, counted=problems.counted, timedelta=timedelta
    )
    app.jinja_env.filters.update(TEMPLATES.filters)


def _page(database: Database, read: Callable[..., pages.Values], **arguments: Any) -> str:
    with database.autocommit() as connection:
        values = read(connection, **arguments) | {"now": time_of(connection)}
    return flask.render_template(f"{read.__name__}.html", **values)


def _refuse_strangers(host: str) -> flask.Response | None:
    # Another site can point a name of its own at this machine, and the browser would then let it read the pages.
    try:
        asked = urlsplit(f"//{flask.request.host}").hostname or ""
        if asked not in ("localhost", host.lower()):
            ipaddress.ip_address(asked)
    except ValueError:
        advice = (
            "Open the console as localhost, by its IP address, or by the name that --address was given.\n"
        )
        return flask.Response(advice, 421, mimetype="text/plain")
    if "\0" in flask.request.path + "".join(flask.request.args.values()):  # PostgreSQL cannot look for it.
        flask.abort(404)
    return None


def _add_headers(response: flask.Response) -> flask.Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _error_page(error: Exception) -> tuple[str, int]:
    if isinstance(error, HTTPException):
        status, title, message = error.code or 500, error.name.capitalize(), error.description
    elif isinstance(error, JobError) or (isinstance(error, ModelError) and error.code == "unknown_model"):
        status, title, message = 404, "Not found", str(error)
    else:
        status, title = (
            (503, "The database does not answer") if is_outage(error) else (500, "This page cannot be shown")
        )
        message = explain_failure(error)
        flask.current_app.logger.error("The %s page failed. %s", flask.request.endpoint, message)
    return flask.render_template("error.html", title=title, message=message, now=None), status
