import cohorts
import numpy as np
import originals
import pytest
from cohorts import OPTIONS, card, clinic, hearts, prepared, saved, scores, trained
from msgspec.structs import replace
from sklearn.compose import make_column_transformer
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from riskqueue_schemas.errors import InputError
from riskqueue_scoring.encode import encode
from riskqueue_scoring.model import import_keras
from riskqueue_training import table
from riskqueue_training.keras_import.importer import import_model
from riskqueue_training.recipes.overrides import Overrides, brought_by
from riskqueue_training.recipes.recipe import load_recipe
from riskqueue_training.train import train, train_builtin


def test_heart_is_as_good_as_published(heart):
    performance = card(heart).performance
    assert performance.rows == 298
    assert performance.operating.accuracy >= 0.8
    assert performance.auroc >= 0.88


def test_heart_scores_as_plain_scikit_learn_and_keras_do(heart, tmp_path):
    recipe, frame = load_recipe("heart"), hearts()
    contract = [feature.contract() for feature in recipe.features]
    patients = brought_by(recipe)
    cohort, _ = table.cohort_of(
        patients, contract, np.array(patients.rows.columns["target"].to_pylist(), float)
    )
    steps = [
        (OneHotEncoder(categories=[list(f.values)]) if f.values else StandardScaler(), [f.name])
        for f in contract
    ]
    text = frame.astype({f.name: str for f in contract if f.values})
    fitted = make_column_transformer(*steps, sparse_threshold=0).fit(text[~cohort.sample(0.2, seed=0)])
    (tmp_path / "model.keras").write_bytes(heart.network)
    plain = (
        import_keras().saving.load_model(tmp_path / "model.keras").predict(fitted.transform(text), verbose=0)
    )
    assert np.abs(scores(heart, frame, tmp_path) - plain[:, 0]).max() < 1e-6


def test_a_seed_repeats_a_run(heart, other_heart):
    assert heart.manifest_json == train_builtin("heart").manifest_json
    assert heart.manifest("heart").probes != other_heart.manifest("heart").probes


def test_heart_attack_gives_high_probability_to_disease(tmp_path):
    bundle, frame = cohorts.built_in("heart-attack")
    risk = scores(bundle, frame, tmp_path)
    assert risk[frame.output == 0].mean() > risk[frame.output == 1].mean() + 0.3
    assert card(bundle).performance.auroc >= 0.88
    assert card(bundle).performance.operating.accuracy >= 0.8


@pytest.mark.parametrize(
    ("name", "glucose", "width"),
    [
        ("diabetes", "Glucose", 8),
        ("diabetes-binned", "Glucose_concentration", 24),
    ],
)
def test_the_diabetes_recipes_learn_a_known_signal(tmp_path, name, glucose, width):
    bundle, frame = cohorts.built_in(name)
    assert card(bundle).performance.auroc > 0.83
    assert card(bundle).network[0].width == width
    assert np.corrcoef(scores(bundle, frame, tmp_path), frame[glucose])[0, 1] > 0.7
    if name == "diabetes-binned":
        preprocessing = bundle.manifest(name).preprocessing
        values = np.zeros((9, 3))
        values[7] = [25, 25.5, 100]
        assert encode(values, preprocessing)[0][:, 7:20].argmax(axis=1).tolist() == [2, 3, 12]


def test_patience_stops_a_network_once_its_validation_loss_stops_falling(tmp_path):
    recipe, patients, _ = prepared(cohorts.diabetes(), tmp_path, "diabetes")
    hasty = replace(recipe.network, learning_rate=0.05, batch_size=512, patience=3)
    losses = card(train(replace(recipe, network=hasty), patients)).learning_curves["validation"]
    assert len(losses) == np.argmin(losses) + 4 < 100


def test_a_table_in_other_codes_is_refused(tmp_path):
    with pytest.raises(InputError, match="thal in 298"):
        trained(hearts().assign(thal=3), tmp_path, "heart")


def test_an_outcome_that_the_recipe_does_not_list_is_not_taken_for_a_negative(tmp_path):
    graded = hearts().assign(target=np.resize([0, 1, 2], 298))
    with pytest.raises(InputError, match=r"holds 0, 1, 2.*--positive"):
        trained(graded, tmp_path, "heart")
    recipe, _, _ = prepared(graded, tmp_path, "heart", positive=["1", "2"], drop=["ca"])
    assert (recipe.positive, recipe.negative, len(recipe.features), recipe.credit) == (
        ("1", "2"),
        ("0",),
        12,
        "",
    )


def test_each_recipe_and_each_kind_of_import_scores_through_a_worker(site, heart, tmp_path):
    worker = site.start_worker(wait=False)
    models = [(heart, hearts()), (trained(clinic(200), tmp_path), clinic(200))]
    models += map(cohorts.built_in, ["heart-attack", "diabetes", "diabetes-binned"])
    cases = [(bundle, frame, scores(bundle, frame, tmp_path)) for bundle, frame in models]
    for make in (originals.normalized, originals.with_lookups, originals.with_preprocessor):
        original, frame, own = make(tmp_path)
        cases.append((import_model(original, OPTIONS, Overrides()), frame, own))
    worker.await_ready()
    for number, (bundle, frame, own) in enumerate(cases):
        site.add_model(bundle, name := f"model{number}")
        site.enqueue({"model": name, "key": name, "file": saved(frame, site.inbox, f"{name}.csv").name})
        job = site.await_job(name)
        stored = site.sql(
            "SELECT probability FROM results WHERE job_id = :job ORDER BY row_no", job=job["job_id"]
        )
        assert np.abs([row["probability"] for row in stored] - own[~np.isnan(own)]).max() < 1e-6
