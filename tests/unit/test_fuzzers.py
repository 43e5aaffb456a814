"""A short run of each fuzzer that needs no server."""

import pytest

from tests.fuzz import FUZZERS, fuzz

INPUTS = {"requests": 200, "csv": 100, "json": 100}


@pytest.mark.parametrize("name", [name for name in FUZZERS if name != "copy"])
def test_damaged_input_is_read_alike_or_refused_clearly(name):
    count = INPUTS.get(name, 5)
    assert fuzz(name, lambda tried: tried < count)[0] == count
