"""How far a scheduled run may differ from recent ones before it is held."""

import msgspec


class Tolerances(msgspec.Struct, frozen=True, kw_only=True):
    """Each is a share from 0 to 1, and 1 turns its check off. docs/reference/gate.md describes them."""

    rows: float = 0.18
    repeats: float = 0.0
    gaps: float = 0.2
    distribution: float = 0.2
    flagged: float = 0.4
