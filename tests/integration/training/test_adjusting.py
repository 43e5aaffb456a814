"""`models adjust`, on an imported model whose probabilities are too low and too cautious."""

import numpy as np
import originals
import pandas as pd
import pytest
from cohorts import OPTIONS, card, hearts, saved, scores
from scipy.special import expit

from riskqueue_schemas.errors import InputError, ModelError
from riskqueue_schemas.manifest import Tier
from riskqueue_training.adjustment import Change, Data, adjust, parse_tiers
from riskqueue_training.keras_import.importer import import_model
from riskqueue_training.recipes.overrides import Overrides


def patients(rows, seed=0):
    rng = np.random.default_rng(seed)
    lab = rng.normal(size=rows).round(5)
    return pd.DataFrame(
        {"id": range(rows), "lab": lab, "event": (rng.random(rows) < expit(1.5 * lab - 1)) * 1}
    )


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    original = originals.logistic(tmp_path_factory.mktemp("model"), patients(300), {"lab": 0.75}, -2)
    return import_model(original, OPTIONS, Overrides(target="event"))


def data(frame, folder, target="event"):
    return Data(saved(frame, folder), OPTIONS, target)


def test_a_recalibration_finds_the_true_risks_and_keeps_the_ranking(bundle, tmp_path):
    recent, later = data(patients(4000), tmp_path), patients(500, seed=1)
    mended = adjust(bundle, "m@1", Change(recalibrate=True), recent)
    before, after = (scores(version, later, tmp_path) for version in (bundle, mended))
    assert np.abs(after - expit(1.5 * later.lab - 1)).max() < 0.03
    assert (np.diff(after[before.argsort()]) >= 0).all()
    assert mended.network == bundle.network
    assert "Recalibrated the log-odds with slope 2" in " ".join(card(mended).changes).replace("1.9", "2")
    # A second one takes the place of the first, and any other change leaves it alone.
    for change in (Change(recalibrate=True), Change(sensitivity=0.8)):
        assert (scores(adjust(mended, "m@2", change, recent), later, tmp_path) == after).all()


def test_a_threshold_by_sensitivity_or_by_share(bundle, tmp_path):
    frame = patients(1000)
    own = scores(bundle, frame, tmp_path)
    sensitive = adjust(bundle, "m@1", Change(sensitivity=0.9), data(frame, tmp_path))
    assert 0.9 <= (own >= sensitive.manifest("m").threshold)[frame.event == 1].mean() < 0.905
    assert card(sensitive).performance.operating.sensitivity == pytest.approx(0.9, abs=0.02)
    top = adjust(bundle, "m@1", Change(flag_top=0.05), data(frame.drop(columns="event"), tmp_path, None))
    assert (own >= top.manifest("m").threshold).sum() == 50
    assert card(top).performance is None


def test_the_card_judges_a_change_on_rows_that_did_not_fit_it(bundle, tmp_path):
    frame = patients(200)
    adjusted = adjust(bundle, "m@1", Change(sensitivity=0.999), data(frame, tmp_path))
    flagged = scores(adjusted, frame, tmp_path) >= adjusted.manifest("m").threshold
    assert flagged[frame.event == 1].all()
    # A threshold that never saw the lowest-scoring event misses it.
    assert card(adjusted).performance.confusion[1][0] >= 1


def test_a_trained_model_gets_tiers_and_a_threshold_with_no_data(heart, tmp_path):
    tiered = adjust(heart, "heart@1", Change(tiers=parse_tiers("low, medium=0.1,high=0.3")))
    assert tiered.manifest("m").tiers == (Tier("low", 0), Tier("medium", 0.1), Tier("high", 0.3))
    assert card(tiered).performance == card(heart).performance
    moved = adjust(tiered, "heart@2", Change(threshold=0.2))
    assert (moved.manifest("m").threshold, len(moved.manifest("m").tiers)) == (0.2, 3)
    assert "Moved the threshold from 0.5 to 0.2." in card(moved).changes
    assert card(moved).performance is None
    measured = adjust(moved, "heart@3", Change(tiers=()), data(hearts(), tmp_path, "target"))
    own = scores(measured, hearts(), tmp_path)
    assert (own == scores(heart, hearts(), tmp_path)).all()
    assert card(measured).performance.operating.flagged == pytest.approx((own >= 0.2).mean())
    assert not measured.manifest("m").tiers


def test_what_cannot_be_adjusted_is_refused(bundle, tmp_path):
    for text in (
        "low",
        "a=0.1,b=0.2",
        "a,b",
        "a,a=0.2",
        "a,b=0.3,c=0.2",
        "a,b=1",
        "a,b=nan",
        "a,b=10%",
        "a,=0.2",
    ):
        with pytest.raises(InputError, match="Write --tiers as"):
            parse_tiers(text)
    backwards = patients(300).assign(event=lambda frame: 1 - frame.event)
    with pytest.raises(ModelError, match="no recalibration can keep the ranking"):
        adjust(bundle, "m@1", Change(recalibrate=True), data(backwards, tmp_path))
    with pytest.raises(InputError, match="missing: lab"):
        adjust(bundle, "m@1", Change(recalibrate=True), data(backwards.drop(columns="lab"), tmp_path))
