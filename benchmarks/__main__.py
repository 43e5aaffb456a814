"""Run the benchmarks that are named, or all of them. Nothing else should be running."""

import argparse
import tempfile
from pathlib import Path

from benchmarks import bulk, commands, console, history, night, stream, wide
from benchmarks.rig import CORES, Rig
from tests.support.servers import Postgres, Redis

_PARTS = (night.night, night.longer_nights, night.distant_night, night.night_memory,
          bulk.bulk, bulk.embedded, bulk.memory,
          stream.backlog, stream.distant_backlog, stream.celery_backlog, stream.hundreds, stream.client,
          stream.latency, stream.latency_at_night, stream.startup,
          history.year, history.year_on_sqlite, wide.forms, wide.models,
          commands.commands, commands.small_files, console.console)  # fmt: skip
PARTS = {part.__name__: part for part in _PARTS}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
parser.add_argument("--rounds", type=int, default=3, help="runs of each contender, taken in turn")
parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of rows")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"there is no part named {', '.join(unknown)}")

with tempfile.TemporaryDirectory() as folder, Postgres() as postgres, Redis() as redis:
    rig = Rig(Path(folder), postgres, redis, options.rounds, options.scale)
    for name in options.parts or PARTS:
        print(f"\n== {name}, on {CORES} cores, medians of {options.rounds}", flush=True)
        PARTS[name](rig)
