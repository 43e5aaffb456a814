"""From a recipe to a bundle."""

import pyarrow as pa
from sklego.datasets import load_hearts

from riskqueue_schemas.manifest import Manifest
from riskqueue_training.cohort import Cohort, linked_rows
from riskqueue_training.layered import fit_layered
from riskqueue_training.recipe import load_recipe
from riskqueue_worker.reading.rows import Rows
from riskqueue_worker.scoring.bundle import Bundle
from riskqueue_worker.scoring.checks import check
from riskqueue_worker.scoring.drift import references
from riskqueue_worker.scoring.model import pack


def train_builtin(name: str, seed: int = 0) -> Bundle:
    """Train a built-in recipe on the table that it brings."""
    recipe = load_recipe(name)
    assert recipe.network
    frame = load_hearts(as_frame=True)
    rows = Rows(len(frame), {name: pa.array(list(map(str, frame[name]))) for name in frame})
    contract = [feature.contract() for feature in recipe.features]
    checked = check(rows, contract)
    outcomes = frame[recipe.target].to_numpy() == 1
    cohort = Cohort(checked.values, outcomes, linked_rows(checked.values, checked.ids))[checked.accepted]
    held_out = cohort.sample(recipe.holdout, seed)
    fitted = fit_layered(recipe.network, recipe.features, cohort, held_out, seed, lambda _: None)
    manifest = Manifest(
        preprocessing=fitted.preprocessing,
        threshold=0.5,
        target=recipe.target,
        positive=recipe.positive,
        references=references(cohort.values, contract),
    )
    return pack(manifest, fitted.network)
