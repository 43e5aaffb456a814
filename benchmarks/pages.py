"""Giving every contender the same start on a virtual machine."""

import numpy as np


def touch_free_memory() -> None:
    """A guest may hand free pages back to its host within seconds, and then waits for each that it reuses.

    That costs a run up to a second for each gigabyte that it writes, depending only on what ran before it.
    """
    np.ones(2 << 30, np.uint8)
