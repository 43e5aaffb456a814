"""Works out which columns each of the owner's preprocessors takes, and in which order the network does."""

import re
from collections.abc import Sequence
from typing import Any

import pandas as pd

from riskqueue_schemas.errors import ModelError
from riskqueue_scoring.categories import loose_form
from riskqueue_training.keras_import import dummies
from riskqueue_training.keras_import.chain import Chain
from riskqueue_training.keras_import.pickles import Pickled, blaming, how_to_save
from riskqueue_training.keras_import.sample import Sample
from riskqueue_training.keras_import.transformers import SCALERS, categories_of

_NO_ORDER = "Neither the model nor a preprocessor records the order of the model's columns"


def assemble(pickles: Sequence[Pickled], sample: Sample, width: int) -> Chain:
    """The chain that turns the sample into the `width` columns of a network's one input."""
    order = _listed_order(pickles, width)
    steps = [pickled for pickled in pickles if not isinstance(pickled.step, list)]
    if all(_is_scaler(pickled.step) or categories_of(pickled.step) for pickled in steps):
        # No encoder takes a scaled column, so here the order in which they were given does not matter.
        steps.sort(key=lambda pickled: _is_scaler(pickled.step))
    chain, outputs = Chain(sample.spare), []
    unclaimed = _unclaimed_columns(steps, order, sample)
    scaled: set[str] = set()
    for pickled in steps:
        step, count = pickled.step, getattr(pickled.step, "n_features_in_", 0)
        selections: list[list[str]]
        if names := _names_in(step):
            selections = [names]
        elif categories_of(step) and (count < len(chain.columns) or count == 1):
            selections = _encoded_columns(pickled, steps, unclaimed, chain, sample)
        elif not count:
            raise ModelError(f"{pickled.name} is not fitted. {how_to_save(pickled.saved_by)}")
        else:
            selections = [order if count == len(order) else _guessed_order(chain, count, sample, pickled)]
        for inputs in selections:
            dummies.add_named(chain, inputs, sample)
            if _is_scaler(step):
                if twice := scaled.intersection(inputs):
                    chain.guesses.append(f"{pickled.name} would scale {min(twice)} a second time")
                scaled.update(inputs)
            with blaming(pickled):
                outputs = chain.add(step, inputs)
    if len(outputs) != width or (order and set(order) == set(outputs)):
        dummies.add_named(chain, order, sample)
        outputs = order or _guessed_order(chain, width, sample)
    chain.select(outputs)
    return chain


def _listed_order(pickles: Sequence[Pickled], width: int) -> list[str]:
    """The network's columns, if the owner pickled a list of them."""
    lists = [pickled for pickled in pickles if isinstance(pickled.step, list)]
    for pickled in lists:
        if len(set(pickled.step)) != width or pickled.step != lists[0].step:
            raise ModelError(f"{pickled.name} lists names, but not the {width} columns that the model takes.")
    return lists[0].step if lists else []


def _guessed_order(chain: Chain, count: int, sample: Sample, taker: Pickled | None = None) -> list[str]:
    """The columns as they stand, for a step or network that records only how many it takes."""
    if taker is None or _is_scaler(taker.step) or len(chain.columns) != count:
        dummies.add_unnamed(chain, count, sample)
    names = list(chain.columns)
    if len(names) != count:
        where = "the sample has" if names == sample.spare else "the sample and the preprocessors make"
        # The first row of a file with no header is a patient's, and must not be shown.
        shown = "" if any(name[0].isdigit() for name in sample.spare) else f": {', '.join(names)}"
        raise ModelError(
            f"{taker.name if taker else 'The model'} takes {count} columns, and {where} {len(names)}{shown}. "
            "Name the others with --id, --target, --expected or --drop, or give each fitted --preprocessor."
        )
    chain.guesses.append(_NO_ORDER)
    return names


def _unclaimed_columns(steps: Sequence[Pickled], order: list[str], sample: Sample) -> list[str]:
    """The sample's columns that no encoder of text names, and that have no dummies."""
    wanted = [*order, *(name for pickled in steps for name in _names_in(pickled.step))]
    absent = [name for name in wanted if name not in sample.spare]
    claimed = set(dummies.sources_of(absent, [name for name in sample.spare if name not in wanted], sample))
    for pickled in steps:
        named = zip(_names_in(pickled.step), categories_of(pickled.step), strict=False)
        claimed |= {name for name, categories in named if isinstance(categories[0], str)}
    return [name for name in sample.spare if name not in claimed]


def _encoded_columns(
    pickled: Pickled, steps: Sequence[Pickled], unclaimed: list[str], chain: Chain, sample: Sample
) -> list[list[str]]:
    """The inputs of each use of an encoder that records no names, found by its own name or its values."""
    free = [name for name in chain.raw() if name in unclaimed]
    first, *others = categories_of(pickled.step)
    if others:
        inputs: list[str] = []
        for categories in (first, *others):
            inputs += _columns_with(categories, [name for name in free if name not in inputs], sample)[:1]
        if len(inputs) > len(others):
            chain.guesses.append(f"{pickled.name} does not record its columns")
            return [inputs]
    else:
        owners = {_namesake(other, unclaimed, sample): other for other in steps if not _names_in(other.step)}
        named = [name for name in free if owners.get(name) is pickled]
        alike = _columns_with(
            first, [name for name in free if name not in owners], sample, exactly=bool(named)
        )
        if not isinstance(first[0], str):
            # Any column of codes may hold the same numbers.
            alike = [] if named else alike
            chain.guesses += [f"{pickled.name} does not record its column"] if alike else []
        if found := [name for name in free if name in (*named, *alike)]:
            chain.notes.append(f"Encoded {', '.join(found)} with {pickled.name}.")
            return [[name] for name in found]
        if any(_forms(first) == _forms(known) for known in chain.fitted.categories.values()):
            return []
        if isinstance(first[0], str):
            # It may be the outcome's. A column that needed it is refused later, for holding text.
            chain.notes.append(f"Did not use {pickled.name}: no feature has its values.")
            return []
    raise ModelError(
        f"{pickled.name} does not record its columns, and the sample has none with its values. Name the file "
        "after its column, or leave it out if it encoded the outcome."
    )


def _columns_with(
    categories: list[Any], columns: list[str], sample: Sample, exactly: bool = False
) -> list[str]:
    """The columns that hold just these values, or else the only one that holds some of them."""
    forms = _forms(categories)
    same = [name for name in columns if sample.forms(name) == forms]
    within = [name for name in columns if set() < sample.forms(name) < forms]
    return same if same or exactly or len(within) > 1 else within


def _namesake(pickled: Pickled, columns: list[str], sample: Sample) -> str | None:
    """The column that an encoder is named after, as le_sex.pkl is after sex."""

    def tokens(name: str) -> str:
        return re.sub(r"[\W_]+", " ", f" {name.casefold()} ")

    forms = _forms([value for categories in categories_of(pickled.step) for value in categories])
    named = [name for name in columns if tokens(name) in tokens(pickled.name) and sample.forms(name) & forms]
    return max(named, key=len, default=None)


def _forms(categories: list[Any]) -> set[str]:
    return {loose_form(str(value)) for value in categories if pd.notna(value)} - {"nan"}


def _names_in(step: Any) -> list[str]:
    return list(getattr(step, "feature_names_in_", ()))


def _is_scaler(step: Any) -> bool:
    return type(step).__name__ in SCALERS
