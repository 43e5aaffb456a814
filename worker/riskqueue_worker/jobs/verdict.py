"""Whether a job that was read to its end succeeds, and what its summary points out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

import msgspec

from riskqueue_schemas.manifest import Manifest
from riskqueue_schemas.request import DEFAULT_MAX_REJECTED
from riskqueue_schemas.states import JobStatus
from riskqueue_scoring import drift
from riskqueue_scoring.validate import MOSTLY_MISSING
from riskqueue_storage.jobs import Verdict

_TOLERATED_REJECTS = 10
_SPARSE_MARGIN = 1.2
_CAUSES_NAMED = 20

Cause = tuple[str | None, str, int]  # field, reason, rows


class Tally(msgspec.Struct, gc=False):
    """What was counted in some of a job's rows."""

    scored: int
    rejected: int
    flagged: int
    without_id: int
    profiles: Sequence[drift.Profile] = ()

    @classmethod
    def of(cls, parts: Sequence[Tally]) -> Tally:
        counts = {name: sum(getattr(part, name) for part in parts) for name in cls.__struct_fields__[:-1]}
        return cls(**counts, profiles=[profile for part in parts for profile in part.profiles])


def judge(
    tally: Tally,
    manifest: Manifest,
    max_rejected: float,
    causes: Callable[[], Iterable[Cause]],
    note: str | None,
) -> Verdict:
    """Decide how a job ends, by whichever route its rows came."""
    scored, rejected = tally.scored, tally.rejected
    verdict = Verdict(JobStatus.SUCCEEDED, notes=note, rows_scored=scored, rows_rejected=rejected)
    if tally.profiles and scored + rejected:
        verdict.drift = drift.compare(tally.profiles, manifest)
        verdict.notes = joined(note, *_drift_notes({row["feature"]: row["alarm"] for row in verdict.drift}))
    allowed = max(max_rejected * (scored + rejected), _TOLERATED_REJECTS if max_rejected else 0)
    too_many = rejected > allowed
    if too_many and manifest.sparse_share and max_rejected == DEFAULT_MAX_REJECTED:
        # A table like the one that the model was trained on must score, with as many nearly empty rows.
        sparse = sum(count for _, reason, count in causes() if reason == MOSTLY_MISSING)
        too_many = (
            rejected - min(sparse, _SPARSE_MARGIN * manifest.sparse_share * (scored + rejected)) > allowed
        )
    if too_many or not scored:
        verdict.status, verdict.error_code = JobStatus.FAILED, "too_many_rejects" if rejected else "no_rows"
        verdict.error = (
            _failure(scored, rejected, max_rejected, causes) if rejected else "There are no rows to score."
        )
        return verdict
    verdict.rows_flagged, verdict.spread = (
        tally.flagged,
        drift.spread(tally.profiles) if tally.profiles else None,
    )
    if tally.without_id:
        verdict.notes = joined(verdict.notes, _id_note(tally.without_id, scored))
    return verdict


def _failure(scored: int, rejected: int, max_rejected: float, causes: Callable[[], Iterable[Cause]]) -> str:
    rows: Counter[str | None] = Counter()
    reasons: dict[str | None, str] = {}
    for field, reason, count in sorted(causes(), key=lambda cause: (-cause[2], cause[0] or "", cause[1])):
        rows[field] += count
        reasons.setdefault(field, reason)
    named = "; ".join(
        f"{field or 'the whole row'} in {count:,} ({reasons[field]})"
        for field, count in rows.most_common(_CAUSES_NAMED)
    )
    limit = f", more than the {100 * max_rejected:g}% allowed by --max-rejected" if scored else ""
    return f"{rejected:,} of {scored + rejected:,} rows were rejected{limit}. At fault: {named}."


def _drift_notes(alarms: Mapping[str, str | None]) -> list[str]:
    """One line for each kind of alarm, however many features raise it."""
    features = defaultdict(list)
    for feature, alarm in alarms.items():
        features[alarm].append(feature)
    return [f"Drift in {', '.join(names)}: {alarm}." for alarm, names in features.items() if alarm]


def absent_note(absent: Sequence[str]) -> str | None:
    return f"There is no column for {', '.join(absent)}, so it was imputed in every row." if absent else None


def _id_note(without_id: int, scored: int) -> str:
    which = (
        "There is no id column, or it is empty"
        if without_id == scored
        else f"{without_id:,} scored rows have no id"
    )
    return f"{which}, so record_id is NULL and latest_results leaves them out."


def joined(*notes: str | None) -> str | None:
    return "\n".join(filter(None, notes)) or None
