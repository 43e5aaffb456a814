import numpy as np
import pandas as pd
import pytest
from cohorts import card, clinic, scores, trained
from scipy.special import expit
from sklearn.metrics import roc_auc_score
from threadpoolctl import threadpool_info, threadpool_limits

from riskqueue_scoring.explain import reasons
from riskqueue_scoring.model import Model, log_odds
from riskqueue_training import validation
from riskqueue_training.train import train
from tests.support.tables import prepared


@pytest.fixture(autouse=True)
def two_folds(monkeypatch):
    """Halves the fits. The recipes' tests cross-validate with all five."""
    monkeypatch.setattr(validation, "FOLDS", 2)


def tangled(rows, seed, shift=0):
    """A product and a sharp corner, which no regression can fit, and the true log-odds."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(rng.normal(size=(rows, 5)).round(3), columns=list("abcde"))
    risk = 1.5 * frame.a * frame.b + 2.5 * ((frame.c > 0.5) & (frame.d < 0)) + shift
    return frame.assign(event=(rng.random(rows) < expit(risk)).astype(int)), risk


def reasons_by_definition(model, values):
    effects = {}
    for index, feature in enumerate(model.features):
        changed = values.copy()
        changed[index] = model.manifest.references[feature.name].typical
        effects[feature.name] = log_odds(model.predict(values)) - log_odds(model.predict(changed))
    return [
        ", ".join(
            f"{name} {'raises' if row[name] > 0 else 'lowers'}"
            for name in sorted(row, key=lambda name: -abs(row[name]))[:3]
        )
        for row in pd.DataFrame(effects).to_dict("records")
    ]


def test_it_finds_interactions_despite_wild_values(tmp_path):
    (frame, _), (fresh, risk) = tangled(3000, 0), tangled(10_000, 1)
    frame.loc[:9, "a"] = 16020
    bundle = trained(frame, tmp_path)
    assert (
        roc_auc_score(fresh.event, scores(bundle, fresh, tmp_path)) > roc_auc_score(fresh.event, risk) - 0.015
    )
    assert card(bundle).baseline_auroc < card(bundle).performance.auroc - 0.1
    assert np.isnan(scores(bundle, frame.head(11), tmp_path)).tolist() == [True] * 10 + [False]
    model, values = Model.load(bundle, "test"), fresh.to_numpy().T[:5, :300]
    alone = [model.predict(values[:, [row]])[0] for row in range(300)]
    assert np.abs(alone - model.predict(values)).max() < 1e-6
    assert model.parts.weights is not None
    assert reasons(model, values).to_pylist() == reasons_by_definition(model, values)


def test_a_rare_outcome_stays_calibrated_and_flags_someone(tmp_path):
    (frame, _), (fresh, risk) = tangled(20_000, 0, shift=-6), tangled(20_000, 1, shift=-6)
    bundle = trained(frame, tmp_path)
    probabilities, threshold = scores(bundle, fresh, tmp_path), bundle.manifest("test").threshold
    assert card(bundle).method == "4,000 held-out rows."
    assert probabilities.mean() == pytest.approx(expit(risk).mean(), rel=0.15)
    assert threshold < 0.1
    assert (probabilities[fresh.event == 1] >= threshold).mean() > 0.6


def test_noise_gets_no_credit_even_when_every_row_is_there_three_times(tmp_path):
    frame = tangled(300, 0)[0].assign(event=np.random.default_rng(5).integers(0, 2, 300))
    described = card(trained(pd.concat([frame] * 3), tmp_path))
    assert described.performance.auroc < 0.58
    assert "cannot be told from chance" in described.notes[-1]


def test_a_table_of_categories_alone_trains_to_a_given_sensitivity(tmp_path, monkeypatch):
    monkeypatch.undo()  # With two folds, too many patients tie.
    bundle = trained(clinic()[["sex", "smoker", "event"]], tmp_path, sensitivity=0.9)
    assert 0.9 <= card(bundle).performance.operating.sensitivity < 0.93


def test_a_wide_table_gets_a_narrow_network_and_a_card_that_names_what_matters(tmp_path):
    frame, risk = tangled(7000, 0)
    noise = pd.DataFrame(np.random.default_rng(1).normal(size=(7000, 55)).round(2)).add_prefix("noise_")
    described = card(trained(noise.join(frame), tmp_path))
    assert described.method == "3,500 rows, in 1 of 2 cross-validation folds."
    assert described.performance.auroc > roc_auc_score(frame.event, risk) - 0.04
    assert set(list(described.importance)[:4]) == set("abcd")
    assert sum(layer.parameters for layer in described.network) < 3000


def test_training_keeps_to_one_thread_in_each_pool_that_spins(tmp_path):
    seen = set()

    def look(done, fits, epoch):
        seen.update((pool["user_api"], pool["num_threads"]) for pool in ([] if epoch else threadpool_info()))

    with threadpool_limits(2):
        train(*prepared(clinic(40), tmp_path)[:2], progress=look)
        assert {pool["num_threads"] for pool in threadpool_info()} == {2}
    assert seen == {("blas", 1), ("openmp", 1)}


def test_a_card_holds_no_small_group_and_no_patients_value(tmp_path):
    frame = clinic(300)
    frame["pressure"] += 0.000123
    frame.loc[:3, "sex"] = "X"
    bundle = trained(frame, tmp_path)
    described = card(bundle)
    assert [group.name for group in described.performance.groups if "sex" in group.name] == ["sex F", "sex M"]
    assert min(patch.rows for patch in described.summary.patches) >= 10
    assert min(count for bars in described.summary.histograms for count in bars.counts if count) >= 10
    stored = str(bundle.manifest("test").card)
    assert not any(str(pressure) in stored for pressure in frame.pressure)
