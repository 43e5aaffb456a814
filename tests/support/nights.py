"""Simulated nights of a schedule, through the real drift profile and the real gate, with no database.

`python -m tests.support.nights PATIENTS SEED...` counts false holds and missed faults.
"""

import sys
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np

from riskqueue_schemas.features import Feature
from riskqueue_schemas.manifest import Manifest, Preprocessing
from riskqueue_schemas.tolerances import Tolerances
from riskqueue_scoring import drift
from riskqueue_worker.jobs import gate

NUMBERS = ("age", "weight", "creatinine", "rare_lab", "cost", "admissions")
FEATURES = (
    *(Feature(name=name, kind="number", required=False) for name in NUMBERS),
    Feature(name="diabetes", kind="category", values=("no", "yes")),
    Feature(name="ward", kind="category", values=tuple("ABCDEFGHIJKL")),
)
_ROW = {feature.name: index for index, feature in enumerate(FEATURES)}
_CHUNK_ROWS = 100_000


def _scaled(name, factor):
    factors = np.where(np.arange(len(FEATURES)) == _ROW[name], factor, 1)[:, None]
    return lambda values: values * factors


# Each spoils a night's values. The number is the share of rows that then repeat an id.
FAULTS = {
    "cut to 76%": (lambda values: values[:, : round(0.76 * values.shape[1])], 0),
    "cut to three rows": (lambda values: values[:, :3], 0),
    "a lab all NULL": (_scaled("creatinine", np.nan), 0),
    "a rare lab all NULL": (_scaled("rare_lab", np.nan), 0),
    "pounds for kilograms": (_scaled("weight", 2.2), 0),
    "micromoles for milligrams": (_scaled("creatinine", 88.4), 0),
    "cents for dollars": (_scaled("cost", 100), 0),
    "a flag all no": (_scaled("diabetes", 0), 0),
    "1% of patients twice": (lambda values: values, 0.01),
}


class Hospital:
    """A cohort whose size wanders, that is smaller and sicker at weekends, and that drifts over the months."""

    def __init__(self, patients, seed, weekend=0.88):
        self.rng, self.patients, self.weekend = np.random.default_rng(seed), patients, weekend
        self.day, self.wander, self.history, self.version_id = int(self.rng.integers(7)), 0.0, [], 0
        self.pool = self.rng.standard_normal((len(FEATURES) + 2, 200_000))
        self.promote()

    def promote(self):
        """Serve a version with other bins, and a threshold that flags another share."""
        self.version_id += 1
        training = self._draw(2000, sickness=0.3 * self.version_id - 0.3)
        self.manifest = Manifest(
            preprocessing=Preprocessing(features=FEATURES, fills={}, inputs=()),
            threshold=float(np.quantile(_risk(training), 1 - 0.1 * self.version_id**2)),
            references=drift.references(training, FEATURES),
        )

    def next_extract(self):
        self.day += 1
        self.wander = 0.98 * self.wander + self.rng.normal(0, 0.01)
        is_weekend = self.day % 7 >= 5
        size = self.patients * np.exp(self.wander + self.rng.normal(0, 0.015) + 0.001 * self.day)
        sickness = 0.003 * self.day + 0.15 * is_weekend + self.rng.normal(0, 0.03)
        return self._draw(round(size * (self.weekend if is_weekend else 1)), sickness, 0.08 * is_weekend)

    def _draw(self, rows, sickness, more_gaps=0.0):
        # A large night is dealt from a pool, which is many times quicker than drawing it afresh.
        z = self.pool.take(self.rng.integers(0, self.pool.shape[1], min(rows, 20_000)), axis=1)
        values = np.array([
            np.round(62 + 14 * (z[0] + sickness)),
            80 * np.exp(0.22 * z[1]),
            np.where(z[8] < -0.8 + 3.5 * more_gaps, np.nan, np.exp(0.4 * (z[2] + sickness))),
            np.where(z[9] < 1.04, np.nan, 30 * np.exp(z[3] + sickness)),
            900 * np.exp(1.8 * (z[4] + sickness)),
            np.floor(np.maximum(0, z[5] + sickness + 0.2)),
            z[6] + sickness > 1,
            np.minimum(11, np.floor(4 * np.abs(z[7] + sickness))),
        ])  # fmt: skip
        return np.tile(values, -(-rows // values.shape[1]))[:, :rows]

    def night(self, values, repeated=0):
        risks, manifest = _risk(values), self.manifest
        chunks = [slice(start, start + _CHUNK_ROWS) for start in range(0, len(risks), _CHUNK_ROWS)]
        profiles = [
            drift.profile(values[:, rows], np.ones(len(risks[rows]), bool), risks[rows], manifest)
            for rows in chunks
        ]
        return gate.Night(
            as_of=datetime(2027, 1, 4, tzinfo=UTC) + timedelta(days=self.day),
            version_id=self.version_id,
            rows=len(risks),
            flagged=int(np.count_nonzero(risks >= manifest.threshold)),
            columns=gate.columns_of(drift.compare(profiles, manifest), manifest),
            repeated_ids=round(repeated * len(risks)),
        )

    def judge(self, night, **tolerances):
        return gate.findings(night, self.history[: gate.MAX_NIGHTS], Tolerances(**tolerances))

    def publish(self, values):
        """Publish a night, by releasing it if it is held. Returns the findings."""
        findings = self.judge(night := self.night(values))
        self.history.insert(0, replace(night, released=bool(findings)))
        return findings


def _risk(values):
    return 1 / (1 + np.exp(5.5 - 0.05 * values[0] - 0.5 * values[5] - 0.6 * values[6]))


def simulate(patients, seed, nights=200, faults_every=20):
    """Return the findings of each ordinary night that was held, and how often each fault was tried and missed.

    A new version is promoted halfway, and faults are tried on its first night too.
    """
    hospital, false_holds, tried, missed = Hospital(patients, seed), [], 0, Counter()
    for number in range(nights):
        if number == nights // 2:
            hospital.promote()
        values = hospital.next_extract()
        if number and not number % faults_every:
            tried += 1
            for name, (spoil, repeated) in FAULTS.items():
                missed[name] += not hospital.judge(hospital.night(spoil(values), repeated))
        if findings := hospital.publish(values):
            false_holds.append((number, findings))
    return false_holds, tried, +missed


if __name__ == "__main__":
    for seed in sys.argv[2:]:
        print(seed, *simulate(int(sys.argv[1]), int(seed)))
