"""How long `riskqueue train` takes on a synthetic table of 60 features, and what its model costs to score.

python benchmarks/training_speed.py [--rows 10000] [--rare]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from riskqueue_schemas.request import Options
from riskqueue_scoring.model import Model
from riskqueue_scoring.validate import check
from riskqueue_training import table
from riskqueue_training.folders import read_folder


def generate(rows, intercept):
    """48 numbers, 10 of them with gaps, and 12 categories. The risk has a product, a square and a corner."""
    rng = np.random.default_rng(0)
    x = rng.normal(size=(rows, 48))
    frame = pd.DataFrame(20 * np.where(np.arange(48) % 3, x + 6, np.exp(x / 2))).round(1).add_prefix("lab_")
    for index in range(12):
        frame[f"group_{index}"] = rng.choice(list("abcde")[: 2 + index % 4], rows)
    risk = x[:, :20] @ rng.normal(0, 0.25, 20) + 0.5 * (frame.group_1 == "a") + intercept
    risk += 0.7 * x[:, 1] * x[:, 2] + 0.4 * x[:, 7] ** 2 + 1.2 * ((x[:, 4] > 0.5) & (x[:, 5] < 0))
    frame.iloc[:, 10:20] = frame.iloc[:, 10:20].mask(rng.random((rows, 10)) < 0.1)
    return frame.assign(outcome=(rng.random(rows) < expit(risk)).astype(int))


def riskqueue(command, folder):
    environment = os.environ | {"RISKQUEUE_DATABASE_URL": f"sqlite:///{folder}/riskqueue.db"}
    start = [sys.executable, "-c", "from riskqueue_cli.main import main; main()"]
    subprocess.run([*start, *command.split()], cwd=folder, env=environment, check=True, capture_output=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=10_000)
    parser.add_argument(
        "--rare", action="store_true", help="an outcome so rare that all five folds are needed"
    )
    arguments = parser.parse_args()
    frame = generate(arguments.rows, -6.3 if arguments.rare else -1.5)
    with tempfile.TemporaryDirectory() as folder:
        frame.to_csv(path := Path(folder, "table.csv"), index=False)
        start = time.perf_counter()
        riskqueue("train --data table.csv --target outcome --name wide", folder)
        elapsed, cpu = time.perf_counter() - start, sum(os.times()[2:4])
        print(f"Training, with {frame.outcome.mean():.1%} positive: {elapsed:.1f} s, and {cpu:.1f} s of CPU")
        riskqueue("models export wide bundle", folder)
        model = Model.load(read_folder(Path(folder, "bundle")), "wide")
        values = check(table.read(path, Options(model="wide")).rows, model.features).accepted_values()
    values = np.tile(values, 1 + 200_000 // arguments.rows)
    start = time.process_time()
    model.predict(values)
    print(
        f"Encoding and scoring: {(time.process_time() - start) / values.shape[1] * 1e9:.0f} ns of CPU a row"
    )


if __name__ == "__main__":
    main()
