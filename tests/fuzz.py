"""Seeded mutation fuzzers for riskqueue's parsers: `python -m tests.fuzz SECONDS [NAME ...] [--seed N]`."""

import argparse
import faulthandler
import multiprocessing
import random
import resource
import sys
import time
from collections.abc import Callable

from tests.fuzzers import files, messages, models, texts

FUZZERS = files.FUZZERS | messages.FUZZERS | texts.FUZZERS | models.FUZZERS
_MAX_INPUT_SECONDS, _MAX_BYTES = 20, 2 << 30


def fuzz(name: str, go_on: Callable[[int], bool], seed: int = 1) -> tuple[int, int]:
    """Return how many inputs were tried, and how many of them were accepted."""
    seeds, check, mutate = FUZZERS[name]
    inputs = seeds()
    assert all(map(check, inputs)), "An input with no mutation gave nothing."
    chance, tried, accepted = random.Random(seed), 0, 0
    while go_on(tried):
        data = mutate(chance.choice(inputs), chance)
        try:
            accepted += bool(check(data))
        except Exception as error:
            error.add_note(f"Input {tried}: {data[:2000]!r}")
            raise
        tried += 1
    # Refusals agree trivially.
    assert accepted >= tried // 100, f"Only {accepted} of {tried} inputs were accepted."
    return tried, accepted


def _fuzz_for(name: str, seconds: float, seed: int) -> None:
    """Run in a process of its own, where a crash, a hang or a want of memory also counts as a fault."""
    resource.setrlimit(resource.RLIMIT_DATA, (_MAX_BYTES, _MAX_BYTES))
    faulthandler.enable()
    end = time.monotonic() + seconds

    def go_on(tried: int) -> bool:
        faulthandler.dump_traceback_later(_MAX_INPUT_SECONDS, exit=True)
        return tried < 20 or time.monotonic() < end

    with messages.SERVERS:
        print("{}: {:,} inputs, {:,} accepted, no fault".format(name, *fuzz(name, go_on, seed)), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float, help="for each fuzzer")
    parser.add_argument("names", nargs="*", help=f"from {', '.join(FUZZERS)}; all by default")
    parser.add_argument("--seed", type=int, default=1)
    given, failed = parser.parse_args(), []
    if unknown := set(given.names) - set(FUZZERS):
        parser.error(f"there is no fuzzer {min(unknown)}")
    for name in given.names or FUZZERS:
        arguments = (name, given.seconds, given.seed)
        process = multiprocessing.get_context("fork").Process(target=_fuzz_for, args=arguments, name=name)
        process.start()
        process.join()
        failed += [name] if process.exitcode else []
    sys.exit(f"Faults in: {', '.join(failed)}" if failed else None)


if __name__ == "__main__":
    main()
