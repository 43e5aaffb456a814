"""Running a command in the test's own process, which has TensorFlow loaded already."""

import json
import shlex
from unittest.mock import patch

from typer.testing import CliRunner

from riskqueue_cli import shared, watching
from riskqueue_cli.main import app
from riskqueue_schemas.errors import RiskqueueError


def command(site, line, status=0):
    """Return what it printed, parsed if it has --json. After a failure, return its messages."""
    with (
        patch.object(shared, "context", lambda: site.context),
        patch.object(watching, "context", shared.context),
    ):
        result = CliRunner().invoke(app, shlex.split(line))
    if result.exception and not isinstance(result.exception, SystemExit | RiskqueueError):
        raise result.exception
    said = result.output + (str(result.exception) if isinstance(result.exception, RiskqueueError) else "")
    assert result.exit_code == status, said
    return json.loads(result.stdout) if "--json" in line and result.stdout else said
