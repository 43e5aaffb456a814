import os
import shlex

import pytest
from typer.testing import CliRunner

from riskqueue_cli import shared
from riskqueue_cli.main import app


@pytest.fixture
def run(embedded, monkeypatch):
    """Runs a command in this process, so that TensorFlow is imported once."""
    monkeypatch.chdir(embedded.folder)
    monkeypatch.setattr(os, "environ", embedded.env)
    shared.context.cache_clear()

    def run(command, status=0):
        result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    yield run
    shared.database().close()
    shared.context.cache_clear()
