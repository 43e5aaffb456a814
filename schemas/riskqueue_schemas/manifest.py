"""Everything about a model version but its network, as plain data.

A checked value is a float: the number itself, or the position of a category in `Feature.values`.
Each encoding turns one feature's checked values into columns of a network input.
"""

from typing import Any, Literal

import msgspec

from riskqueue_schemas.features import Feature

# Format 1's reader ignores fields that it does not know, so every new bundle is marked as one that it refuses.
FORMAT_VERSION = 2

Output = Literal["probability", "logit", "softmax", "two_logits", "logits"]


class _Encoding(msgspec.Struct, frozen=True, omit_defaults=True, tag=str.lower, forbid_unknown_fields=True):
    feature: str

    @property
    def width(self) -> int:
        return 1


class Scaled(_Encoding, frozen=True):
    """(value - center) / scale, then clipped."""

    center: float = 0.0
    scale: float = 1.0
    clip: tuple[float, float] | None = None


class OneHot(_Encoding, frozen=True):
    """One column for each of these checked values."""

    levels: tuple[float, ...]

    @property
    def width(self) -> int:
        return len(self.levels)


class Binned(_Encoding, frozen=True):
    """One column for each bin. A bin includes its lower edge; the outer two are open-ended."""

    edges: tuple[float, ...]

    @property
    def width(self) -> int:
        return len(self.edges) + 1


class Ramps(_Encoding, frozen=True):
    """One column for each pair of neighbouring edges, which rises from 0 to 1 between them."""

    edges: tuple[float, ...]

    @property
    def width(self) -> int:
        return len(self.edges) - 1


class Stepped(_Encoding, frozen=True):
    """The entry of `table` for the value's bin. Bins are as in `Binned`."""

    edges: tuple[float, ...]
    table: tuple[float, ...]


class Lookup(_Encoding, frozen=True):
    """The entry of `table` at the category's position: a number, or text for a string input."""

    table: tuple[float | str, ...]


class WasMissing(_Encoding, frozen=True):
    """The second entry of `table` where the value was filled in, else the first."""

    table: tuple[float, float] = (0.0, 1.0)


Encoding = Scaled | OneHot | Binned | Ramps | Stepped | Lookup | WasMissing


class Input(msgspec.Struct, frozen=True, kw_only=True):
    """One input of the network, in the order of `model.inputs`."""

    encodings: tuple[Encoding, ...]
    dtype: str = "float32"


class Preprocessing(msgspec.Struct, frozen=True, kw_only=True):
    features: tuple[Feature, ...]
    fills: dict[str, float]
    inputs: tuple[Input, ...]


class Reference(msgspec.Struct, frozen=True, kw_only=True):
    """One feature in the training data, for drift and explanations."""

    typical: float
    mean: float | None
    missing_rate: float
    edges: tuple[float, ...]
    counts: tuple[int, ...]


class Probe(msgspec.Struct, frozen=True):
    """A made-up patient's checked values, and the score they must get."""

    values: tuple[float, ...]
    probability: float


class Tier(msgspec.Struct, frozen=True):
    """A named band of risk. A row is in the last tier whose `lower` is at most its float32 probability."""

    name: str
    lower: float


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    format_version: int = FORMAT_VERSION
    preprocessing: Preprocessing
    output: Output = "probability"
    # The output units whose probabilities add up to the outcome's. With none, it is the last unit.
    classes: tuple[int, ...] = ()
    inverted: bool = False
    # A slope and an intercept for the log-odds, applied last.
    recalibration: tuple[float, float] | None = None
    threshold: float
    # Ascending, and the first starts at 0.
    tiers: tuple[Tier, ...] = ()
    id_column: str | None = None
    target: str | None = None
    positive: tuple[str, ...] = ()
    references: dict[str, Reference]
    # The share of the training table's rows that had too few values to be scored.
    sparse_share: float = 0.0
    probes: tuple[Probe, ...] = ()
    # The model card. Training writes and reads it; scoring never looks inside.
    card: dict[str, Any] = {}
