"""The gate on simulated nights. The seeds here are not those that its tolerances were chosen on."""

from dataclasses import replace

import pytest

from riskqueue_schemas.tolerances import Tolerances
from tests.support.nights import FAULTS, Hospital, simulate


def after(nights, **options):
    hospital = Hospital(300, seed=901, **options)
    return hospital, [hospital.publish(hospital.next_extract()) for _ in range(nights)]


@pytest.mark.parametrize(("patients", "faults_every"), [(300, 20), (300_000, 100)])
def test_ordinary_nights_pass_and_broken_ones_are_held_also_after_a_promotion(patients, faults_every):
    false_holds, tried, missed = simulate(patients, 900, faults_every=faults_every)
    assert len(false_holds) <= 1 and tried and not missed


def test_the_first_night_is_held_only_for_repeated_ids():
    hospital, _ = after(0)
    values = hospital.next_extract()
    held = [
        name
        for name, (spoil, twice) in FAULTS.items()
        if hospital.judge(hospital.night(spoil(values), twice))
    ]
    assert held == ["1% of patients twice"]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_change_passes_once_it_is_released_or_its_check_is_off(fault):
    (hospital, _), (spoil, repeated) = after(10), FAULTS[fault]
    changed = hospital.night(spoil(hospital.next_extract()), repeated)
    assert hospital.judge(changed)
    assert not hospital.judge(changed, **dict.fromkeys(Tolerances.__struct_fields__, 1))
    hospital.history.insert(0, replace(changed, released=True))
    assert not hospital.judge(hospital.night(hospital.next_extract()))
    for _ in range(9):
        night = hospital.night(spoil(hospital.next_extract()), repeated)
        assert not hospital.judge(night)
        hospital.history.insert(0, night)
    if " for " in fault:  # The old unit is now the odd one.
        assert hospital.judge(hospital.night(hospital.next_extract()))


def test_a_quiet_weekend_is_learnt_and_does_not_excuse_a_weekday():
    hospital, findings = after(28, weekend=0.6)
    assert any(findings[:7]) and not any(findings[8:])
    while hospital.day % 7 != 1:
        hospital.publish(hospital.next_extract())
    assert "row count" in hospital.judge(hospital.night(hospital.next_extract()[:, :190]))[0]


def test_the_share_flagged_is_judged_within_one_version():
    hospital, _ = after(5)
    night = replace(hospital.night(hospital.next_extract()), flagged=150)
    assert "flagged" in hospital.judge(night)[0]
    assert not hospital.judge(replace(night, version_id=2))
