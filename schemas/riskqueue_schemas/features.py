"""The input contract of a model: which values a patient may have."""

from typing import Literal

import msgspec

OTHER = "(other)"


class Feature(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    kind: Literal["number", "category"]
    description: str = ""
    unit: str = ""
    minimum: float | None = None
    maximum: float | None = None
    whole: bool = False
    # A number written as a limit, such as <5 or >60, is read as that limit unless this says "reject".
    capped: Literal["limit", "reject"] | None = None
    values: tuple[str, ...] = ()
    # A value that is not listed is scored as OTHER, which in a manifest is the last of `values`.
    other: bool = False
    missing_codes: tuple[float | str, ...] = ()
    required: bool = True

    @property
    def expectation(self) -> str:
        """What a valid value looks like, as in "a number from 60 to 260 (mm Hg)"."""
        if self.other:
            return f"one of {len(set(self.values) - {OTHER})} known values, or any other"
        if self.kind == "category":
            many = len(self.values) > 12
            return f"one of {len(self.values)} categories" if many else f"one of {', '.join(self.values)}"
        words = ["a whole number" if self.whole else "a number"]
        if self.minimum is not None:
            words.append(f"from {self.minimum:.10g}")
        if self.maximum is not None:
            words.append(f"{'up to' if self.minimum is None else 'to'} {self.maximum:.10g}")
        if self.unit:
            words.append(f"({self.unit})")
        return " ".join(words)
