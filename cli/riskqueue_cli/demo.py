"""riskqueue demo"""

import io
import os
import shlex
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from datetime import timedelta
from pathlib import Path

from riskqueue_cli import schedules, shared, watching
from riskqueue_cli.commands import Commands

app = Commands()

_FOLDER = Path("riskqueue-demo")
_WAREHOUSE, _NIGHTS = f"sqlite:///{_FOLDER}/warehouse.db", 14
_QUERIES = {
    "The highest risks": "SELECT record_id, probability, label, reasons FROM results\n"
    "WHERE job_id = {job_id} ORDER BY probability DESC LIMIT 5",
    "The rows that were not scored": "SELECT record_id, field, reason FROM rejects\nWHERE job_id = {job_id} ORDER BY row_no",
}


@app.command()
def demo() -> None:
    """Train a model and score a real table, with no server."""
    from riskqueue_schemas.errors import ModelError
    from riskqueue_storage import models
    from riskqueue_training.demo_table import numbered_patients
    from riskqueue_training.train import train_builtin
    from riskqueue_worker.jobs.submit import new_group, submit

    # Whatever the settings name, the demo stays in a folder of its own.
    _FOLDER.mkdir(exist_ok=True)
    url, patients = f"sqlite:///{_FOLDER}/riskqueue.db", _FOLDER / "patients.csv"
    os.environ |= {f"RISKQUEUE_{name}": "" for name in ("BROKER_URL", "WEBHOOK_URL")}
    os.environ |= {"RISKQUEUE_DATABASE_URL": url, "RISKQUEUE_INBOX": str(_FOLDER / "inbox")}
    os.environ["RISKQUEUE_SOURCE_DEMO"] = _WAREHOUSE
    database = shared.database()
    try:
        with database.autocommit() as connection:
            models.resolve(connection, "heart")
    except ModelError:
        shared.say(
            "Training heart on the Cleveland heart-disease table (Janosi, Steinbrunn, Pfisterer, Detrano)..."
        )
        models.add(database, "heart", train_builtin("heart"))
    patients.write_text(numbered_patients())
    shared.say(f"Scoring {patients}...\n")
    with database.autocommit() as connection:
        group = new_group(connection, shared.context(), shared.options("heart", explain=True), ["heart"])
    (job,) = submit(shared.context(), group, str(patients))
    watching.wait_for(job.job_id)
    watching.show(watching.find(job.job_id), as_json=False)
    for title, query in _QUERIES.items():
        sql = query.format(job_id=job.job_id)
        print(f"\n-- {title}\n{sql};\n")
        with database.autocommit() as connection:
            shared.print_table([dict(row) for row in connection.exec_driver_sql(sql).mappings()])
    _play_nights()
    print(
        f"\nThe model is not validated for clinical use. To go on from here:\n\n  export RISKQUEUE_DATABASE_URL={url}"
    )
    if not shutil.which("riskqueue"):
        print(f'  export PATH={shlex.quote(str(Path(sys.executable).parent))}:"$PATH"')
    print(
        f"  riskqueue models show heart\n  riskqueue report {job.job_id}\n  riskqueue score {patients} --model heart"
    )
    print(
        f"\nFor the console, with {_NIGHTS} made-up nights and a held run, open http://127.0.0.1:8080/ after:"
    )
    print("\n  riskqueue ui")


def _play_nights() -> None:
    """Give the console something to show, unless an earlier demo has."""
    from riskqueue_schemas.errors import JobError
    from riskqueue_storage import overview
    from riskqueue_training.demo_table import nightly_patients

    with shared.database().autocommit() as connection:
        if overview.runs(connection, "nightly", 1):
            return
    today = shared.database().now().date()
    nights = [today - timedelta(days) for days in reversed(range(_NIGHTS))]
    nightly_patients(nights).to_sql("patients", _WAREHOUSE, if_exists="replace", index=False)
    query = "SELECT * FROM patients WHERE night = date(:as_of)"
    add = ["add", "nightly", "--model", "heart", "--source", "demo", "--query", query]
    add += ["--keep", "facility", "--explain"]
    with redirect_stdout(io.StringIO()), redirect_stderr(said := io.StringIO()):
        schedules.app(add, standalone_mode=False)
        for night in nights:
            has_failed = schedules.app(["run", "nightly", "--as-of", str(night)], standalone_mode=False)
            if has_failed and night != today:  # Tonight's extract is cut short, so that it is held.
                raise JobError(f"The demo's run for {night} went wrong. {said.getvalue()}")
