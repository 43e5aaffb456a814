"""Evaluates a job or a schedule's nights, and stores the summaries."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from functools import partial

import numpy as np
import pandas as pd

from riskqueue_reports.evaluation import groups, nights, outcomes, statistics
from riskqueue_reports.evaluation.nights import Job
from riskqueue_reports.evaluation.study import Study, read_outcome_table
from riskqueue_reports.job_report import model_label
from riskqueue_schemas.errors import InputError, JobError
from riskqueue_schemas.manifest import Manifest
from riskqueue_storage import evaluations, models
from riskqueue_storage.database import Database
from riskqueue_training.cards.card import SMALLEST_GROUP, Performance, card_of
from riskqueue_training.cards.metrics import measure
from riskqueue_training.outcomes import model_outcomes

MAX_GROUPS = 500
SMALL_GROUPS = "(small groups)"
# A longer silence at the end suggests that the events were taken out before the last window closed.
_MAX_SILENCE = timedelta(days=7)


@dataclass(frozen=True)
class Result:
    """How one version did, as the live one or as a shadow."""

    label: str
    shadow: bool
    # The live versions that a shadow is compared with.
    rivals: list[str]
    since: datetime
    until: datetime
    nights: int
    rows_a_night: float
    card_auroc: float | None
    performance: Performance
    workloads: list[statistics.Workload]
    # The first is of all rows.
    summaries: list[statistics.Summary]


@dataclass(frozen=True)
class Evaluation:
    evaluation_id: int
    job: Job | None
    schedule: str | None
    outcome: str
    target: str | None
    positive: tuple[str, ...]
    scores_without_outcome: int
    outcomes_without_score: int
    notes: list[str]
    results: list[Result]


def evaluate(database: Database, study: Study) -> Evaluation:
    jobs, notes = _jobs(database, study)
    versions = {label: _version(database, label) for label in set(map(model_label, jobs))}
    # The job that was named, or the schedule's newest live one.
    main = jobs[0] if study.job else max(jobs, key=lambda job: (not job["shadow"], job["as_of"]))
    manifest = versions[model_label(main)][1]
    kept = _kept_among(database, jobs, study.by)
    by = list(
        dict.fromkeys(
            [*([nights.MONTH] if study.schedule else []), *(kept.get(name, name) for name in study.by)]
        )
    )
    from_table = [name for name in study.by if name not in (*kept, nights.MONTH)]
    table = read_outcome_table(study, from_table, evaluations.id_column(database, main), manifest.id_column)
    known: outcomes.Outcomes
    positive: tuple[str, ...] = ()
    if study.within:
        known = outcomes.events_in(
            table, study.column, study.within, evaluations.timezone(database, main["schedule"])
        )
        outcome = f"{study.column} within {study.within / timedelta(days=1):g} days"
        notes += _silence(known, jobs)
    else:
        card = card_of(manifest, model_label(main))
        labels, positive, _ = model_outcomes(table, study.column, study.positive, manifest, card)
        known, outcome = outcomes.labels_in(table, labels), f"{study.column} = {' or '.join(positive)}"
    read = partial(evaluations.scores, database, with_kept=bool(kept))
    joined = nights.join(jobs, read, known, by, kept.values(), outcomes.groups_in(table, from_table, known))
    if joined.stride > 1:
        notes.append(
            f"To bound memory, each patient counts on one night in {joined.stride}. So do the counts of rows."
        )
    results = []
    for (label, shadow), scores in joined.scores.items():
        rows = pd.concat(scores.parts, ignore_index=True)
        scores.parts.clear()
        if problem := _too_few(rows, label, table.name):
            notes.append(problem)
        else:
            results.append(_result(label, shadow, scores, rows, joined.groups, versions[label][1]))
    if not results:
        raise InputError(
            f"{notes[-1]} Check that the scores have ids, and that the outcomes write them the same way, leading "
            "zeros included."
        )
    results.sort(key=lambda result: result.shadow != main["shadow"])
    shared = {
        "schedule": main["schedule"],
        "job_id": main["job_id"] if study.job else None,
        "outcome": outcome,
    }
    stored = [
        shared
        | asdict(summary)
        | {"version_id": versions[r.label][0], "shadow": r.shadow, "since": r.since, "until": r.until}
        for r in results
        for summary in r.summaries
    ]
    return Evaluation(
        evaluation_id=evaluations.add(database, stored),
        job=main if study.job else None,
        schedule=study.schedule,
        outcome=outcome,
        target=None if study.within else study.column,
        positive=positive,
        scores_without_outcome=joined.scores_without_outcome,
        outcomes_without_score=joined.outcomes_without_score,
        notes=notes,
        results=results,
    )


def _jobs(database: Database, study: Study) -> tuple[list[Job], list[str]]:
    """The jobs whose scores count, and a note on those that do not count yet."""
    if study.job:
        jobs = evaluations.with_counterparts(database, study.job)
    elif not (jobs := evaluations.runs(database, study.schedule or "", study.start, study.end)):
        dates = " in those dates" if study.start or study.end else ""
        raise JobError(f"No published run of a schedule named {study.schedule} is stored{dates}.")
    if not study.within:
        return jobs, []
    latest = datetime.now(UTC) - study.within
    still_open = {job["as_of"] for job in jobs if job["as_of"] > latest}
    if not (closed := [job for job in jobs if job["as_of"] <= latest]):
        raise JobError(
            f"No score's window has closed yet. The first closes on {min(still_open) + study.within:%Y-%m-%d}."
        )
    return closed, [
        f"Nights left out because their window is still open: {len(still_open):,}."
    ] if still_open else []


def _version(database: Database, label: str) -> tuple[int, Manifest]:
    with database.autocommit() as connection:
        version = models.resolve(connection, label)
        return version.version_id, models.bundle_of(connection, version).manifest(label)


def _kept_among(database: Database, jobs: Sequence[Job], names: Sequence[str]) -> dict[str, str]:
    """Those of `names` that some job kept, each with the spelling that it was kept under."""
    found: dict[str, str] = {}
    for job in reversed(jobs):
        if len(found) == len(set(names)):
            break
        spellings = {column.casefold(): column for column in evaluations.kept_columns(database, job)}
        found = {name: spellings[name.casefold()] for name in names if name.casefold() in spellings} | found
    return found


def _silence(known: outcomes.Events, jobs: Sequence[Job]) -> Iterator[str]:
    end = max(job["as_of"] for job in jobs) + known.within
    if len(known.events) and (silence := end - known.events.index[-1]) > _MAX_SILENCE:
        yield (
            f"No event is listed for the last {silence.days:,} days of the last window. If the outcomes end there, "
            "missed events count as none: get newer outcomes, or evaluate earlier nights."
        )


def _too_few(rows: pd.DataFrame, label: str, source: str) -> str | None:
    patients, events = rows.patient.nunique(), int(rows.outcome.sum())
    if patients >= SMALLEST_GROUP and 0 < events < len(rows):
        return None
    positives = f", and {events:,} rows are positive" if patients >= SMALLEST_GROUP else ""
    return (
        f"{patients:,} ids that {label} scored have an outcome by {source}{positives}. It takes {SMALLEST_GROUP} or "
        "more, with both outcomes."
    )


def _result(
    label: str,
    shadow: bool,
    scores: nights.Scores,
    rows: pd.DataFrame,
    names: dict[str, dict[str, int]],
    manifest: Manifest,
) -> Result:
    patients, threshold = rows.patient.to_numpy(), manifest.threshold
    summaries = [statistics.summarize(rows, threshold)]
    unpooled = [rows.pop(column).to_numpy() for column in range(len(names))]
    for (by, numbers), own, grouping in zip(
        names.items(), unpooled, groups.pooled(patients, unpooled), strict=True
    ):
        if (count := len(np.unique(grouping))) > MAX_GROUPS:
            raise InputError(
                f"{by} makes {count:,} groups, and --by takes up to {MAX_GROUPS}. Give a coarser column."
            )
        members = rows.groupby(grouping).indices
        # A larger group that had to join the pool is named.
        sizes = rows.patient[grouping == groups.POOLED].groupby(own[grouping == groups.POOLED]).nunique()
        large = set(sizes.index[sizes >= SMALLEST_GROUP])
        pool = " + ".join(
            [*sorted(value for value, number in numbers.items() if number in large), SMALL_GROUPS]
        )
        for value, number in [*sorted(numbers.items()), (pool, groups.POOLED)]:
            if number in members:
                summaries.append(statistics.summarize(rows.take(members[number]), threshold, by, value))
    card, times = card_of(manifest, label), [job["as_of"] for job in scores.jobs]
    rows_a_night = sum(job["rows_scored"] for job in scores.jobs) / len(times)
    return Result(
        label=label,
        shadow=shadow,
        rivals=sorted(scores.rivals),
        since=min(times),
        until=max(times),
        nights=len(times),
        rows_a_night=rows_a_night,
        card_auroc=card.performance.auroc if card.performance else None,
        performance=measure(rows.outcome.to_numpy(), rows.probability.to_numpy(), threshold, patients),
        workloads=statistics.workloads(rows, rows_a_night),
        summaries=summaries,
    )
