"""Running commands in the test's own process, which has TensorFlow and the site's models loaded already."""

import json
import os
import shlex
from contextlib import chdir
from unittest.mock import patch

from typer.testing import CliRunner

from riskqueue_cli import main, shared
from riskqueue_schemas.errors import RiskqueueError
from riskqueue_worker.context import Context


def call(site, line, status=0, stdin=None):
    """Run a line as typed after `riskqueue`. Returns what it printed, with any error as the user sees it."""

    def open_context(settings):
        context = Context(settings, site.database)
        context.models = site.context.models
        return context

    shared.context.cache_clear()
    with (
        chdir(site.folder),
        patch.object(os, "environ", site.env),
        patch("riskqueue_worker.context.open_context", open_context),
    ):
        result = CliRunner().invoke(main.app, shlex.split(line), stdin)
    shared.context.cache_clear()
    if isinstance(result.exception, RiskqueueError | OSError):
        said = f"Error: {main._explained(result.exception)}\n".encode()
        result.stderr_bytes += said
        result.output_bytes += said
    elif result.exception and not isinstance(result.exception, SystemExit):
        raise result.exception
    assert result.exit_code == status, result.stdout + result.stderr
    return result


def call_json(site, line, **options):
    return json.loads(call(site, f"{line} --json", **options).stdout)


def command(site, line, status=0):
    """Like `call`, but return all that it printed, or its JSON if the line asks for that."""
    result = call(site, line, status)
    return json.loads(result.stdout) if "--json" in line and result.stdout else result.output
