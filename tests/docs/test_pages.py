"""Every page's links and commands, and the help, checked without running anything."""

import re
import shlex

import pytest
import typer
from typer.testing import CliRunner

from riskqueue_cli.main import app
from tests.support.docs import ROOT, blocks, commands

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
ROOT_COMMAND = typer.main.get_command(app)


def anchors(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.DOTALL | re.MULTILINE)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leaves(command=ROOT_COMMAND, path=()):
    if not hasattr(command, "commands"):
        return {path: command}
    return {p: c for name, each in command.commands.items() for p, c in leaves(each, (*path, name)).items()}


def test_every_link_leads_somewhere_and_every_page_has_one():
    broken, reached = [], set()
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            reached.add(target := (page.parent / path).resolve() if path else page)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
    assert {page.resolve() for page in PAGES} - reached == {(ROOT / "README.md").resolve()}


def test_the_pages_that_the_source_names_exist():
    source = "".join(path.read_text() for path in ROOT.glob("*/riskqueue*/**/*.py"))
    named = re.findall(r"docs/[\w/-]+\.md", source)
    assert named and [path for path in named if not (ROOT / path).exists()] == []


def test_every_documented_command_and_option_exists():
    lines = [line for page in PAGES for text in blocks(page, "sh") for line in commands(text)]
    assert len(lines) > 50
    for words in map(shlex.split, lines):
        (path,) = [path for path in leaves() if tuple(words[: len(path)]) == path]
        leaves()[path].make_context("riskqueue", words[len(path) :])


def test_the_help_lists_every_command():
    shown = CliRunner().invoke(app, ["--help"]).stdout
    assert set(re.findall(r"^  ([a-z][a-z-]+)  ", shown, re.MULTILINE)) == set(ROOT_COMMAND.commands)


@pytest.mark.parametrize("path", leaves(), ids=" ".join)
def test_the_help_explains_every_option(path):
    command = leaves()[path]
    shown = command.get_help(command.context_class(command))
    assert all(each.help and (each.metavar or each.is_flag) for each in command.params)
    assert all(name in shown for each in command.params for name in each.opts if name.startswith("-"))
