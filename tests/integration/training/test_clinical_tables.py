"""A table with capped labs, codes and nearly empty rows, from training to the views."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from cohorts import card, trained

from tests.support.flow import score
from tests.support.site import Site
from tests.support.tables import clinic

CODES = ["038", "250.01", "276", "401", "410", "414", "427", "428", "434", "486", "584", "820", "V57", "E885"]


def hospital():
    """A fifth of the rows have only an id, a date and an outcome."""
    rng = np.random.default_rng(1)
    frame = clinic(500).assign(
        diag_1=rng.choice(CODES, 500), age=lambda f: f.age.astype(str).mask(f.age > 84, "> 84")
    )
    frame.loc[4::5, frame.columns.drop(["patient_id", "event"])] = None
    return frame.assign(seen=pd.date_range("2025-01-01", periods=500).astype(str))


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return trained(hospital(), tmp_path_factory.mktemp("hospital"), validate_after="seen=2025-12-31")


@pytest.fixture
def run(tmp_path, bundle):
    with Site(tmp_path) as site:
        site.add_model(bundle, "m")

        def run(frame, **options):
            job = score(site, pa.Table.from_pandas(frame, preserve_index=False), model="m", **options)
            return job, site.sql(
                "SELECT * FROM results WHERE job_id = :job ORDER BY row_no", job=job["job_id"]
            )

        yield run


def test_the_card_is_about_the_later_rows(bundle):
    assert card(bundle).method == "108 held-out rows whose seen is after 2025-12-31."
    assert "on 292 of the 500 rows" in card(bundle).origin
    assert card(bundle).performance.auroc > 0.7


def test_the_table_that_trained_also_scores_with_no_drift(run, bundle):
    job, _ = run(hospital())
    assert (job["status"], job["rows_scored"], job["rows_rejected"], job["notes"]) == (
        "succeeded",
        400,
        100,
        None,
    )
    assert any(note.startswith("20% of the rows lack over half") for note in card(bundle).notes)


def test_more_sparse_rows_than_in_training_or_a_given_limit_fail_the_job(run):
    frame = hospital()
    for job, _ in (run(frame, max_rejected=0.15), run(pd.concat([frame, *[frame[4::5]] * 2]))):
        assert job["status"] == "failed"
        assert "allowed by --max-rejected. At fault: the whole row in" in job["error"]


def test_a_limit_is_its_number_and_a_new_code_is_named(run):
    patient = hospital().iloc[[0] * 5].assign(patient_id=list("abcde"), age=["> 84", "84", "84", "84", "."])
    _, results = run(patient.assign(diag_1=["428", "428", "Z99", "999.9", "V57"]), explain=True)
    assert not any("diag_1" in row["reasons"] for row in results[2:4])
    assert [row["imputed"] for row in results] == [None, None, "diag_1", "diag_1", "age"]
    limit, number, new, another, _ = (row["probability"] for row in results)
    assert (limit, new) == pytest.approx((number, another), abs=1e-6)
