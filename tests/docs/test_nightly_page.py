"""docs/nightly.md, followed from top to bottom through ten nights."""

from datetime import date

import joblib
import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tests.support.cohort import CATEGORIES, FLAGS, LABS, OUTCOMES, cohort
from tests.support.commands import call
from tests.support.docs import blocks
from tests.support.patients import write_csv
from tests.support.site import Site
from tests.support.user_database import UserDatabase

PAGE = "docs/nightly.md"
ROWS, ERASED = 300, "P000000150"
# The census keeps these, but training on all 60 features would take most of the test's time.
UNUSED = [*LABS[8:], *FLAGS[4:], *CATEGORIES[2:]]
COLUMNS = "job_id, row_no, record_id, probability, label, threshold, imputed, model, model_version, tier"


class Hospital:
    """Plays the page's reader, and the source's nightly load."""

    def __init__(self, site, database):
        self.site, self.database = site, database
        self.blocks = [text.replace("\\\n", "").splitlines() for text in blocks(PAGE, "sh")]

    def follow(self, words):
        """Run the page's next block of commands, which has these words. Returns what they printed."""
        lines = self.blocks.pop(0)
        assert words in " ".join(lines)
        return "".join(call(self.site, line.removeprefix("riskqueue ")).output for line in lines)

    def load(self, day, rows=ROWS, seed=None):
        """Each night ten patients leave and ten arrive."""
        census = cohort(ROWS, seed or day, first_id=10 * day).drop_columns(OUTCOMES).to_pandas()[:rows]
        census["census_date"] = date(2025, 3, day)
        if "census" in self.database.tables():
            self.database.run(f"DELETE FROM census WHERE census_date = '{date(2025, 3, day)}'")
        census.to_sql("census", self.database.engine, if_exists="append", index=False)

    def run(self, day, status=0):
        call(
            self.site, f"schedule run nightly --as-of {date(2025, 3, day)} --key {date(2025, 3, day)}", status
        )

    def night(self, day):
        self.load(day)
        self.run(day)

    def worklist(self):
        """Returns each model's version and day, having checked that both of the page's queries agree."""
        ours, theirs = blocks(PAGE, "sql")
        listed = [tuple(row.values()) for row in self.site.sql(ours)]
        assert listed and sorted(listed) == sorted(self.database.run(theirs))
        rows = self.site.sql("SELECT DISTINCT model, model_version, as_of FROM current_results")
        return {row["model"]: (row["model_version"], pd.Timestamp(row["as_of"]).day) for row in rows}


def save_own_model(history, folder):
    import keras

    labs = history.select(LABS[:5]).to_pandas()
    joblib.dump(make_pipeline(SimpleImputer(), StandardScaler()).fit(labs), folder / "mortality.joblib")
    output = keras.layers.Dense(1, "sigmoid", kernel_initializer=keras.initializers.Constant(0.3))
    keras.Sequential([keras.Input((5,)), output]).save(folder / "mortality.keras")


def all_of(day, readmission=1):
    return {"readmission": (readmission, day), "mortality": (1, day), "admission": (1, day)}


def test_the_delivered_table_equals_the_published_results_after_ten_nights(tmp_path, postgres_url):
    database = UserDatabase("postgres", postgres_url)
    write_csv(history := cohort(400, seed=99).drop_columns(UNUSED), tmp_path / "history.csv")
    save_own_model(history, tmp_path)
    with Site(tmp_path) as site:
        hospital = Hospital(site, database)
        for line in hospital.blocks.pop(0):
            site.settings[line.removeprefix("export RISKQUEUE_").partition("=")[0].lower()] = postgres_url
        hospital.follow("train")
        hospital.follow("schedule add")
        hospital.load(1)
        hospital.follow("--key 2025-03-01")
        hospital.night(2)
        hospital.night(3)

        hospital.load(4, rows=ROWS // 2)
        hospital.run(4, status=1)
        assert "50% of the usual" in hospital.follow("jobs show")
        assert hospital.worklist() == all_of(3)
        hospital.load(4)
        hospital.follow("--key 2025-03-04")
        assert hospital.worklist() == all_of(4)

        hospital.night(5)
        hospital.load(5, seed=55)
        hospital.follow("corrected")
        assert hospital.worklist() == all_of(5)
        superseded = site.sql("SELECT job_key FROM jobs WHERE superseded AND status = 'succeeded'")
        assert [job["job_key"].partition("/")[0] for job in superseded] == ["2025-03-05"] * 4

        hospital.night(6)
        hospital.follow("promote")
        hospital.night(7)
        assert hospital.worklist() == all_of(7, readmission=2)
        assert database.run("SELECT count(tier) FROM scores") == [(ROWS,)]
        delivered_job = site.value("SELECT job_id FROM jobs WHERE job_key = '2025-03-07/readmission'")
        assert f"rolled-back scores, from job {delivered_job}. " in hospital.follow("rollback")
        assert hospital.worklist() == all_of(7)

        for day in (8, 9, 10):
            hospital.night(day)
        # Ten nights and one rerun, for three models.
        assert database.run(f"SELECT count(*) FROM scores WHERE record_id = '{ERASED}'") == [(33,)]
        hospital.follow(f"erase {ERASED}")
        assert hospital.worklist() == all_of(10) and not hospital.blocks

        published = site.sql(
            f"SELECT {COLUMNS}, kept ->> 'facility' AS facility, kept ->> 'encounter_id' AS encounter_id "
            "FROM results WHERE job_id IN (SELECT job_id FROM jobs WHERE NOT shadow) ORDER BY 1, 2"
        )
        delivered = database.run(f"SELECT {COLUMNS}, facility, encounter_id FROM scores ORDER BY 1, 2")
        assert delivered == [tuple(row.values()) for row in published] and len(delivered) == 33 * (ROWS - 1)
        as_sent = database.run(
            "SELECT count(*) FROM scores s JOIN census c ON c.patient_id = s.record_id "
            "AND c.census_date = date(s.as_of AT TIME ZONE 'UTC') "
            "AND c.facility = s.facility AND c.encounter_id::text = s.encounter_id"
        )
        assert as_sent == [(30 * (ROWS - 1),)]
        assert not site.staged_files()
