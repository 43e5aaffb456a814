"""The commands, run in this process so that TensorFlow is imported once."""

import base64
import json
import re
import subprocess
import sys

import pytest
from cohorts import clinic, hearts, saved, scores
from sklearn.metrics import roc_auc_score
from typer.testing import CliRunner

from riskqueue_cli.main import app
from riskqueue_schemas.errors import InputError, ModelError

one_database = pytest.mark.parametrize("embedded", ["sqlite"], indirect=True)


def plotted_text(page):
    return "".join(base64.b64decode(svg).decode() for svg in re.findall(r'base64,([^"]+)"', page))


@one_database
def test_training_any_table_writes_a_recipe_that_trains_the_same_model(run, tmp_path):
    saved(clinic(200).rename(columns={"grade": "<b>[red]$x^$"}), tmp_path)
    (tmp_path / "mine.toml").write_text("edited")
    first = run("train --data table.csv --target event --name mine --json")
    assert (tmp_path / "mine.toml").read_text() == "edited"
    assert "Wrote the whole recipe to mine-2.toml" in first.stderr
    assert re.search("smoker +one of current, former, never, Unknown", first.stderr)
    second = run("train mine-2.toml --data table.csv --name mine --json")
    assert "riskqueue models promote mine@2" in second.stderr
    cards = [json.loads(result.stdout)["card"] for result in (first, second)]
    assert cards[0]["performance"] == cards[1]["performance"]
    assert "<b>[red]$x^$" in run("models show mine --html card.html").stdout
    page = (tmp_path / "card.html").read_text()
    assert "<b>[red]" not in page
    assert not re.search(r'(src|href)="(?!data:)', page)
    for title in ("ROC", "Calibration", "Learning curves", "Correlations", "Principal", "&lt;b&gt;[red]$x^$"):
        assert title in plotted_text(page)


@one_database
def test_wrong_usage(run):
    for command in (
        "train",
        "train heart --threshold 5",
        "models import x.keras --name x",
        "models import x.keras --name x --data x.csv --fill bmi",
        "models adjust heart",
        "models adjust heart --threshold 0.2 --flag-top 0.1 --data x.csv",
        "models adjust heart --recalibrate --data x.csv",
        "evaluate 1 --schedule s --outcomes x.csv --target t",
        "evaluate 1 --source s --target t",
        "evaluate 1 --outcomes x.csv --event-date d",
    ):
        assert run(command, status=2).stdout == ""
    with pytest.raises(InputError, match="--data"):
        run("train diabetes")
    assert len(json.loads(run("recipes --json").stdout)) == 4


def test_an_exported_bundle_imports_unchanged_and_versions_are_recorded(run, heart, tmp_path, monkeypatch):
    # Drawing a card takes seconds, and other tests here show one and export one.
    monkeypatch.setattr("riskqueue_reports.render.card_page", lambda *_: "")
    run("models export heart out")
    assert json.loads(run("models import out --name heart --json").stdout)["checksum"] == heart.checksum
    assert run("models promote heart@2").stdout == "heart@2 is live.\n"
    assert run("models rollback heart").stdout == "heart@1 is live.\n"
    assert [row["state"] for row in json.loads(run("models list --json").stdout)] == ["live", "rolled_back"]
    history = json.loads(run("models show heart --json").stdout)["history"]
    assert [(row["action"], row["version"]) for row in history] == [
        ("promote", 1),
        ("promote", 2),
        ("rollback", 1),
    ]
    with pytest.raises(ModelError, match="exists already"):
        run("models export heart out")
    (tmp_path / "out/model.keras").write_bytes(heart.network[:-1])
    with pytest.raises(ModelError, match="out is damaged"):
        run("models import out --name other")


def test_report_and_evaluate(run, embedded, heart, tmp_path):
    frame = hearts().assign(patient_id=[f"{number:04}" for number in range(298)], chol=lambda f: f.chol * 1.6)
    frame.iloc[:3, frame.columns.get_loc("thal")] = "secret"
    saved(frame, tmp_path)
    run("score table.csv --model heart --key <i>")
    own = scores(heart, frame, tmp_path)
    report = json.loads(run("report <i> --json").stdout)
    assert (report["rows_flagged"], report["rejects"][0]["rows"]) == ((own >= 0.5).sum(), 3)
    page = (tmp_path / report["page"]).read_text()
    assert "check the unit" in page
    assert "chol" in plotted_text(page)
    assert not re.search("<i>|secret", page + plotted_text(page))

    saved(frame[["patient_id", "target"]][:250][::-1], tmp_path, "later.csv")
    found = json.loads(run("evaluate <i> --outcomes later.csv --target target --json").stdout)
    assert (found["scores_without_outcome"], found["outcomes_without_score"]) == (48, 3)
    assert found["performance"]["auroc"] == pytest.approx(roc_auc_score(frame.target[3:250], own[3:250]))
    assert "Calibration" in plotted_text((tmp_path / found["page"]).read_text())
    (stored,) = embedded.sql("SELECT * FROM evaluations")
    assert (stored["model"], stored["patients"], stored["group_by"]) == ("heart", 247, None)
    assert stored["auroc"] == pytest.approx(found["performance"]["auroc"])
    opposite = json.loads(run("evaluate <i> --outcomes later.csv --target target --positive 0 --json").stdout)
    assert opposite["performance"]["auroc"] == pytest.approx(1 - found["performance"]["auroc"])
    for wrong, message in [
        (frame.assign(patient_id=range(298)), "leading zeros"),
        (frame.assign(patient_id="0005"), "both outcomes for 1 of"),
        (frame.assign(target=frame.target + 1), "--positive"),
        (frame.drop(columns="patient_id"), "--id"),
    ]:
        saved(wrong, tmp_path, "later.csv")
        with pytest.raises(InputError, match=message):
            run("evaluate <i> --outcomes later.csv --target target")


@one_database
def test_evaluate_joins_by_the_column_that_the_job_took_its_ids_from(run, heart, tmp_path):
    frame = hearts().assign(visit=range(298), patient_id=range(298)[::-1])
    saved(frame, tmp_path)
    run("score table.csv --model heart --id visit --key visits")
    found = json.loads(run("evaluate visits --outcomes table.csv --target target --json").stdout)
    own = scores(heart, frame, tmp_path)
    assert found["performance"]["auroc"] == pytest.approx(roc_auc_score(frame.target, own))
    saved(frame.drop(columns="visit"), tmp_path)
    with pytest.raises(InputError, match="took its ids from visit"):
        run("evaluate visits --outcomes table.csv --target target")


@one_database
def test_a_failed_job_has_a_report_and_reading_needs_no_tensorflow(run, embedded, tmp_path):
    saved(hearts().assign(id=range(298)), tmp_path)
    saved(hearts().assign(thal=3), tmp_path, "bad.csv")
    run("score table.csv --model heart --key good")
    CliRunner().invoke(app, ["score", "bad.csv", "--model", "heart", "--key", "bad"])
    commands = [
        "report bad -o bad.html",
        "evaluate good --outcomes table.csv --target target",
        "models export heart out",
    ]
    script = f"""
import sys
from riskqueue_cli.main import app
for command in {commands}:
    app(command.split(), standalone_mode=False)
assert "tensorflow" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], env=embedded.env, check=True)
    assert "<td>thal</td><td>unknown category" in (tmp_path / "bad.html").read_text()
