"""Whether a job that was read to its end succeeds, and what its summary points out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

_TOLERATED_REJECTS = 10
_CAUSES_NAMED = 20

Cause = tuple[str | None, str, int]  # field, reason, rows


def fails(scored: int, rejected: int, max_rejected: float) -> bool:
    too_many = rejected > max_rejected * (scored + rejected)
    return not scored or (too_many and (rejected > _TOLERATED_REJECTS or not max_rejected))


def failure(scored: int, rejected: int, max_rejected: float, causes: Iterable[Cause]) -> str:
    if not scored + rejected:
        return "There are no rows to score."
    rows: Counter[str | None] = Counter()
    reasons: dict[str | None, str] = {}
    for field, reason, count in sorted(causes, key=lambda cause: -cause[2]):
        rows[field] += count
        reasons.setdefault(field, reason)
    named = "; ".join(
        f"{field or 'the whole row'} in {count:,} ({reasons[field]})"
        for field, count in rows.most_common(_CAUSES_NAMED)
    )
    limit = f", more than the {100 * max_rejected:g}% allowed" if scored else ""
    return f"{rejected:,} of {scored + rejected:,} rows were rejected{limit}. At fault: {named}."


def drift_notes(alarms: Mapping[str, str | None]) -> list[str]:
    """One line for each kind of alarm, however many features raise it."""
    features = defaultdict(list)
    for feature, alarm in alarms.items():
        features[alarm].append(feature)
    return [f"Drift in {', '.join(names)}: {alarm}." for alarm, names in features.items() if alarm]


def absent_note(absent: Sequence[str]) -> str | None:
    return f"There is no column for {', '.join(absent)}, so it was imputed in every row." if absent else None


def nameless_note(nameless: int, scored: int) -> str | None:
    if not nameless:
        return None
    which = (
        "There is no id column, or it is empty"
        if nameless == scored
        else f"{nameless:,} scored rows have no id"
    )
    return f"{which}, so record_id is NULL and latest_results leaves them out."


def worklist_notes(rows: int, rows_before: int | None, has_repeats: bool) -> list[str]:
    """Signs of an extract that was cut short, or of a join that doubled it."""
    notes = ["Some ids stand in more than one row."] if has_repeats else []
    if rows_before and abs(rows - rows_before) > max(_TOLERATED_REJECTS, rows_before / 4):
        notes.append(f"There are {rows:,} rows, against {rows_before:,} in the previous run.")
    return notes


def joined(*notes: str | None) -> str | None:
    return "\n".join(filter(None, notes)) or None
