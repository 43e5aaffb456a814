"""The queries in docs/sql.md, against answers worked out from the scores."""

from collections import Counter

import numpy as np
import pandas as pd
import pytest

from riskqueue_schemas.request import Options, parse_time
from tests.support.commands import call
from tests.support.docs import block, blocks, commands
from tests.support.flow import add_schedule, finish, start_run
from tests.support.oracle import expected_scores
from tests.support.patients import patients, with_bad_rows, write_csv

PAGE = "docs/sql.md"


def scores_by_id(bundle, table):
    good = table.filter(np.array(table["thal"].to_pylist()) != "unheard")
    return dict(zip(good["patient_id"].to_pylist(), expected_scores(bundle, good), strict=True))


def flagged(scores):
    return {patient for patient, probability in scores.items() if probability >= 0.5}


def test_each_query_gives_the_right_answer(embedded, heart, other_heart):
    site, candidate = embedded, other_heart
    site.add_model(candidate)
    nights = {
        "2026-03-01": patients(400, seed=1),
        "2026-03-02": with_bad_rows(patients(300, seed=2), every=50),
    }
    add_schedule(site, file="{date}.csv", gate=False, options=Options(model="heart", keep=["facility"]))
    write_csv(nights["2026-03-01"], site.folder / "tonight.csv")
    for line in commands(block(PAGE, "sh", "--key trial-live")):
        call(site, f"{line} --as-of 2026-02-01")
    for night, table in nights.items():
        facility = [
            "North" if patient < "P000000100" else "South" for patient in table["patient_id"].to_pylist()
        ]
        write_csv(table.append_column("facility", [facility]), site.inbox / f"{night}.csv")
        finish(site, start_run(site, parse_time(night)))
    site.sql(
        "CREATE TABLE clinic_list AS SELECT 'P000000007' AS patient_id UNION SELECT 'P000000399' UNION SELECT 'new'"
    )
    first, second = (scores_by_id(heart, table) for table in nights.values())

    answers = map(site.sql, blocks(PAGE, "sql"))
    top, facilities, newly, latest, history, joined, rejects, drift, one_job, flips = answers

    seven = "P000000007"
    assert [row["probability"] for row in latest] == pytest.approx([second[seven]], abs=1e-6)
    assert [row["model_version"] for row in history] == [1, 2, 1, 1]
    assert [row["record_id"] for row in one_job] == list(first)
    assert [row["record_id"] for row in top] == sorted(second, key=second.get, reverse=True)[:100]
    expected = {seven: second[seven], "P000000399": first["P000000399"], "new": None}
    assert {row["patient_id"]: row["probability"] for row in joined} == pytest.approx(expected, abs=1e-6)
    north = {patient: score for patient, score in second.items() if patient < "P000000100"}
    assert len(facilities) == 2
    assert {"facility": "North", "patients": len(north), "flagged": len(flagged(north))} in facilities
    assert {row["record_id"] for row in newly} == flagged(second) - flagged(first)
    by_candidate = flagged(scores_by_id(candidate, nights["2026-03-01"]))
    assert flips and {row["record_id"]: row["candidate_label"] for row in flips} == {
        p: int(p in by_candidate) for p in by_candidate ^ flagged(first)
    }
    assert [(row["field"], row["rows_rejected"]) for row in rejects] == [("thal", 6)]
    assert Counter(row["psi"] is not None for row in drift) == {True: 13}
    call(site, *commands(block(PAGE, "sh", "riskqueue results")))
    assert list(pd.read_csv(site.folder / "scores.csv")["record_id"]) == list(first)
