"""The figures of an evaluation, against scikit-learn and against simulations whose answer is known."""

from datetime import UTC, datetime, timedelta
from itertools import permutations

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy.special import expit, logit
from scipy.stats import norm
from sklearn import metrics

from riskqueue_reports.evaluation import nights
from riskqueue_reports.evaluation.groups import POOLED, pooled
from riskqueue_reports.evaluation.outcomes import Events, Labels, patient_keys
from riskqueue_reports.evaluation.statistics import summarize, workloads
from riskqueue_schemas.errors import InputError
from riskqueue_training.cards.calibration import rate_warning
from riskqueue_training.cards.intervals import auroc_difference, auroc_interval
from riskqueue_training.cards.metrics import top_threshold
from riskqueue_training.dates import read_times

START = datetime(2026, 1, 1, 2, tzinfo=UTC)


def scored(patients=4000, slope=1.0, shift=0.0, seed=0):
    """Rows whose true log-odds are `slope` times the score's, plus `shift`."""
    rng = np.random.default_rng(seed)
    logits = rng.normal(-1.5, 1, patients)
    outcome = rng.random(patients) < expit(slope * logits + shift)
    return pd.DataFrame(
        {"patient": np.arange(patients), "probability": expit(logits).round(2), "outcome": outcome}
    )


def test_the_figures_are_those_of_scikit_learn():
    rows = scored(500).assign(live=lambda rows: rows.probability.round(1).mask(rows.index < 100))
    found, truth, flagged = summarize(rows, 0.3), rows.outcome, rows.probability >= 0.3
    assert found.auroc == pytest.approx(metrics.roc_auc_score(truth, rows.probability))
    assert found.sensitivity == pytest.approx(metrics.recall_score(truth, flagged))
    assert found.ppv == pytest.approx(metrics.precision_score(truth, flagged))
    assert found.brier == pytest.approx(metrics.mean_squared_error(truth, rows.probability))
    shadow, live = (metrics.roc_auc_score(truth[100:], rows[name][100:]) for name in ("probability", "live"))
    assert found.auroc_difference == pytest.approx(shadow - live)


def test_scoring_the_same_patients_on_more_nights_changes_no_interval_and_adds_no_warning():
    rows = scored(150, shift=0.3).assign(live=lambda rows: rows.probability.round(1))
    once, often = summarize(rows, 0.3), summarize(pd.concat([rows] * 60), 0.3)
    for name in ("auroc_low", "auroc_high", "difference_low", "difference_high", "patients"):
        assert getattr(often, name) == pytest.approx(getattr(once, name))
    assert (once.calibration_warning, often.calibration_warning) == (None, None)
    assert summarize(pd.concat([rows] * 60).assign(patient=range(9000)), 0.3).calibration_warning


def test_intervals_cover_the_truth_95_times_in_100_when_stays_differ_in_length():
    rng, covered = np.random.default_rng(0), []
    # A score is the outcome times a gap, plus the patient's own noise and the night's: 1 in all.
    truth, rival_truth = norm.cdf(1 / 2**0.5), norm.cdf(1 / 4**0.5)
    for _ in range(200):
        patients = np.repeat(np.arange(150), rng.integers(1, 10, 150))
        outcomes = (rng.random(150) < 0.3)[patients]
        scores = outcomes + rng.normal(0, 0.8, 150)[patients] + rng.normal(0, 0.6, len(patients))
        rival = scores + rng.normal(0, 1, 150)[patients]
        _, low, high = auroc_interval(outcomes, scores, patients)
        _, least, most = auroc_difference(outcomes, scores, rival, patients)
        _, naive_low, naive_high = auroc_interval(outcomes, scores, np.arange(len(patients)))
        covered.append(
            [low < truth < high, least < truth - rival_truth < most, naive_low < truth < naive_high]
        )
    area, difference, by_rows = np.mean(covered, axis=0)
    assert 0.91 <= area <= 0.99
    assert 0.91 <= difference <= 0.99
    assert by_rows < 0.8


@pytest.mark.parametrize(
    ("slope", "shift", "warning"),
    [
        (1, 0, None),
        (1, 0.5, "too low"),
        (1, -0.5, "too high"),
        (0.5, -0.5, "too extreme"),
        (1.6, 0.6, "too cautious"),
    ],
)
def test_the_calibration_slope_and_warning(slope, shift, warning):
    found = summarize(scored(slope=slope, shift=shift), 0.3)
    assert found.calibration_slope == pytest.approx(slope, abs=0.15)
    assert warning in found.calibration_warning if warning else found.calibration_warning is None


def test_small_groups_with_right_probabilities_are_seldom_warned_of():
    rng, probabilities = np.random.default_rng(0), np.full(30, 0.05)
    warned = [rate_warning(rng.random(30) < 0.05, probabilities, np.arange(30)) for _ in range(200)]
    assert sum(map(bool, warned)) <= 4


def test_the_threshold_for_a_share_is_round_and_flags_that_share():
    probabilities = expit(np.random.default_rng(0).normal(logit(0.1), 1, 1000))
    threshold = top_threshold(probabilities, 0.07)
    assert (probabilities >= threshold).sum() == 70
    assert threshold == round(threshold, 5)


def groups_of(*sizes):
    return np.repeat(np.arange(len(sizes)), sizes)


@pytest.mark.parametrize(
    ("sizes", "shown"),
    [((50, 20, 30), {0, 1, 2}), ((50, 3, 20, 30), {0, 3}), ((50, 6, 6), {0}), ((50, 3), set())],
)
def test_a_small_group_cannot_be_had_by_subtraction_from_the_whole(sizes, shown):
    # Many nights of few patients are still few patients.
    (groups,) = pooled(np.tile(np.arange(sum(sizes)), 5), [np.tile(groups_of(*sizes), 5)])
    assert set(groups) - {POOLED} == shown


def test_nor_from_a_group_of_another_column():
    rng = np.random.default_rng(0)
    for _ in range(12):
        wards = groups_of(*rng.choice([2, 4, 12, 30], 9))
        sites = np.where(rng.random(len(wards)) < 0.02, 3, wards // 3)
        groupings = pooled(np.arange(len(wards)), [wards, sites])
        for outer, inner in permutations([np.zeros(len(wards)), *groupings], 2):
            within = [group for group in set(inner) if len(set(outer[inner == group])) == 1]
            assert min(pd.Series(inner).value_counts()) >= 10
            assert all(pd.Series(outer[~np.isin(inner, within)]).value_counts() >= 10)


def keys(*ids):
    return patient_keys(pa.array(ids))


def test_only_events_after_the_score_and_within_its_window_count():
    days = {"before": -1, "at once": 0, "soon": 0.1, "last moment": 30, "late": 30.1}
    times = pd.DatetimeIndex([START + timedelta(days=after) for after in days.values()])
    events = Events(pd.Series(keys(*days), times), timedelta(days=30))
    assert events.after(START, keys(*days, "never")).tolist() == [0, 0, 1, 1, 0, 0]


@pytest.mark.parametrize(
    "texts",
    [
        ["2026-01-02", "2026-01-31T00:00:00", "NULL"],
        ["2026-01-02 05:00:00.000000Z", "2026-01-31T06:00+01:00", ""],
        ["1/2/2026", "1/31/2026", None],
        ["02.01.2026", "31.01.2026", "NA"],
        ["20260102", "20260131", ""],
        ["02JAN2026", "31JAN2026", "."],
    ],
)
def test_dates_as_people_write_them(texts):
    times = read_times(pd.Series(texts), "day", "America/New_York")
    assert times[:2].tolist() == [datetime(2026, 1, day, 5, tzinfo=UTC) for day in (2, 31)]
    assert pd.isna(times[2])


@pytest.mark.parametrize(
    ("texts", "cause"), [(["1/2/2026", "3/4/2026"], "day or the month"), (["2026-01-02", "x"], "1 cells")]
)
def test_dates_that_are_ambiguous_or_unreadable_are_refused(texts, cause):
    with pytest.raises(InputError, match=cause):
        read_times(pd.Series(texts), "day", "UTC")


def joined(count, ids, known):
    """Nights on which the live version scores patient n at n / 1000, and a shadow lists them backwards."""
    job = {"model": "m", "rows_scored": len(ids)}
    jobs = [
        job
        | {
            "job_id": 2 * night + shadow,
            "as_of": START + timedelta(night),
            "shadow": shadow,
            "model_version": 1 + shadow,
        }
        for night in range(count)
        for shadow in (False, True)
    ]
    results = pa.table({"record_id": ids, "probability": np.arange(len(ids)) / 1000})
    found = nights.join(
        jobs, lambda job: results[::-1] if job["shadow"] else results, known, ["month"], (), {}
    )
    return found, *(pd.concat(scores.parts) for scores in found.scores.values())


def test_workload_counts_flags_among_all_of_a_night_and_a_shadow_is_paired_by_patient():
    ids = [*map(str, range(95)), "3", "3", None, None, "no outcome"]
    known = Labels(pd.Series(np.arange(96) >= 75, keys(*map(str, range(96))), float))
    found, live, shadow = joined(2, ids, known)
    assert (found.scores_without_outcome, found.outcomes_without_score) == (12, 1)
    # The top 20 are three rows with no outcome, two of patient 3, and 15 of the 20 patients with the outcome.
    assert [tuple(vars(each).values()) for each in workloads(live, 100)] == [
        (20, 15 / 20, 15 / 17),
        (40, 1, 20 / 37),
    ]
    single = shadow.patient != keys("3")[0]
    assert (shadow.live == shadow.probability)[single].all()
    assert shadow.live.notna().all()


def test_past_the_limit_every_patient_still_counts_on_some_nights(monkeypatch):
    monkeypatch.setattr(nights, "MAX_ROWS", 800)
    ids = list(map(str, range(100)))
    found, live, shadow = joined(12, ids, Labels(pd.Series(np.arange(100) % 2, keys(*ids), float)))
    assert (found.stride, len(live) + len(shadow)) == (3, 800)
    assert (live.patient.value_counts() == 4).all()
    assert (shadow.live == shadow.probability).all()
