"""Random faults under load, then every row checked. The faults that fill a disk need root, to mount one."""

import argparse
import gc
import random
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.chaos.checks import Watch, assert_all_scored_once
from tests.chaos.faults import FAULTS, NEED_A_DISK
from tests.chaos.installation import Installation
from tests.chaos.jobs import Jobs
from tests.support.load import Flow
from tests.support.patients import patients, with_column

REQUESTS_A_SECOND = 200


def parse_options():
    parser = argparse.ArgumentParser("python -m tests.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", type=int, default=100, help="how many faults to strike")
    parser.add_argument("--rows", type=int, default=150_000, help="rows of the largest file")
    parser.add_argument("--standstill", type=float, default=15, help="seconds that work may stand still")
    for name, meaning in (("only", "strike only these"), ("skip", "leave these out")):
        parser.add_argument(f"--{name}", nargs="+", choices=FAULTS, default=[], metavar="FAULT", help=meaning)
    parser.epilog = f"Faults: {', '.join(FAULTS)}."
    return parser.parse_args()


def draw(names, count, rng):
    """Shuffle the faults again and again, so that even a short run has each."""
    return [name for _ in range(count) for name in rng.sample(names, len(names))][:count]


def main():
    options = parse_options()
    rng, names = random.Random(options.seed), [n for n in options.only or FAULTS if n not in options.skip]
    folder, start = Path(tempfile.mkdtemp(prefix="riskqueue-chaos-")), time.monotonic()
    print(f"Workers' logs are in {folder} until the run has passed.", flush=True)
    records = patients(10 * REQUESTS_A_SECOND * options.faults, options.seed)
    records = with_column(records, "patient_id", [f"R{number}" for number in range(len(records))])
    drawn = draw(names, options.faults, rng)
    with Installation(folder, own_disks=bool(set(NEED_A_DISK) & set(drawn))) as rig:
        jobs = Jobs(rig, options.rows, options.seed)
        watch = Watch(rig, jobs, options.standstill)
        with Flow(rig.site, records, REQUESTS_A_SECOND) as flow:
            for number, name in enumerate(drawn, 1):
                jobs.start_one(rng)
                print(f"{number:4} {name:24}", end="", flush=True)
                FAULTS[name](rig, jobs, watch, rng)
                print(f"then work paused for {watch.await_recovery():4.1f} s at most", flush=True)
        watch.await_rest()
        flow.assert_scored_once(rig.bundles[0])
        gc.disable()  # Collecting among millions of fetched rows takes longer than checking them.
        rows = assert_all_scored_once(rig, jobs)
        repeated = sum(line.get("attempt", 1) > 1 for worker in rig.site.workers for line in worker.lines())
    shutil.rmtree(folder)
    print(f"{len(drawn)} faults in {time.monotonic() - start:.0f} s: {dict(Counter(drawn).most_common())}.")
    print(
        f"{repeated} steps ran more than once, and {jobs.retries} jobs used up their tries and were retried."
    )
    print(f"{rows:,} rows in {len(jobs.sent)} jobs, and {flow.sent:,} requests: none lost, doubled or wrong.")


if __name__ == "__main__":
    main()
