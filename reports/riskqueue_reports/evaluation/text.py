"""An evaluation as sentences and tables, the same in the terminal and on a page."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from riskqueue_reports import card_text
from riskqueue_reports.card_text import Row, percent
from riskqueue_reports.job_report import model_label

if TYPE_CHECKING:
    from riskqueue_reports.evaluation.evaluate import Evaluation, Result
    from riskqueue_reports.evaluation.statistics import Summary


def title(evaluation: Evaluation) -> str:
    subject = f"Job {evaluation.job['job_id']}" if evaluation.job else f"Schedule {evaluation.schedule}"
    return f"{subject} against its outcomes"


def facts(evaluation: Evaluation) -> dict[str, str]:
    job, unmatched = evaluation.job, evaluation.outcomes_without_score
    others = (
        f"{unmatched:,} outcomes have no score"
        if evaluation.target
        else f"{unmatched:,} patients with an event have no score"
    )
    return {
        **(
            {"job": f"{job['job_id']}, scored by {model_label(job)}"}
            if job
            else {"schedule": str(evaluation.schedule)}
        ),
        "outcome": evaluation.outcome,
        "not matched": f"{evaluation.scores_without_outcome:,} scores have no outcome, and {others}",
        "stored as": f"evaluation {evaluation.evaluation_id} in the evaluations view",
    }


def heading(result: Result) -> str:
    return f"{result.label}, as a shadow" if result.shadow else result.label


def findings(result: Result) -> Iterator[str]:
    """What needs a decision: how a shadow compares, and where the calibration is off."""
    overall = result.summaries[0]
    if overall.difference_low is not None and overall.difference_high is not None:
        verdict = (
            "better than"
            if overall.difference_low > 0
            else "worse than"
            if overall.difference_high < 0
            else ""
        )
        yield (
            f"{result.label} {f'ranks patients {verdict}' if verdict else 'cannot be told from'} "
            f"{' and '.join(result.rivals)}. On the same patients and nights, its AUROC differs by {_difference(overall)}."
        )
    off = (summary for summary in result.summaries if summary.calibration_warning)
    for by, same in groupby(off, lambda summary: summary.group_by):
        worst, *others = sorted(
            same, key=lambda summary: -abs(summary.observed_rate - summary.predicted_rate)
        )
        where = f"for {by} {worst.group_value}" if by else "overall"
        more = f" It is also off for {len(others)} more by {by}." if others else ""
        yield f"The calibration of {result.label} is off {where}. {worst.calibration_warning}{more}"


def figures(result: Result) -> dict[str, str]:
    overall, nights = result.summaries[0], result.nights
    slope = overall.calibration_slope
    flagged = f"{overall.flagged_share * result.rows_a_night:,.0f}{' a night' if nights > 1 else ''}"
    shown = {
        "nights": nights > 1 and f"{nights:,}, from {result.since:%Y-%m-%d} to {result.until:%Y-%m-%d}",
        "matched": f"{overall.rows_evaluated:,} rows of {overall.patients:,} patients, {overall.events:,} with the outcome",
        "AUROC on its card": result.card_auroc and f"{result.card_auroc:.3f}",
        **card_text.headline(result.performance),
        "calibration slope": slope is not None and f"{slope:.2f} (1 is right)",
        "workload": f"at {result.performance.operating.threshold:g}, flagging about {flagged} finds "
        f"{percent(overall.sensitivity)} of events",
    }
    return {name: str(fact) for name, fact in shown.items() if fact}


def tables(result: Result) -> Iterator[tuple[str, list[Row], list[Summary]]]:
    """Each table of workload and groups, with its title and its groups."""
    if result.workloads:
        flagged = "flagged a night" if result.nights > 1 else "flagged"
        rows: list[Row] = [
            {
                flagged: f"{each.flagged:,}",
                "events found": percent(each.sensitivity),
                "precision": percent(each.ppv),
            }
            for each in result.workloads
        ]
        yield "Flagging the highest scores", rows, []
    for by, same in groupby(result.summaries[1:], lambda summary: summary.group_by):
        summaries = list(same)
        yield f"By {by}", [_group_row(summary, bool(result.rivals)) for summary in summaries], summaries


def _group_row(summary: Summary, compared: bool) -> Row:
    interval = (
        f"{summary.auroc:.3f} ({summary.auroc_low:.2f} to {summary.auroc_high:.2f})"
        if summary.auroc is not None
        else "-"
    )
    row: Row = {
        "group": summary.group_value or "",
        "patients": f"{summary.patients:,}",
        "outcome": percent(summary.observed_rate),
        "predicted": percent(summary.predicted_rate),
        "calibration": "off" if summary.calibration_warning else "",
        "AUROC": interval,
        "flagged": percent(summary.flagged_share),
        "sensitivity": percent(summary.sensitivity),
        "precision": percent(summary.ppv),
    }
    return row | {"AUROC against live": _difference(summary)} if compared else row


def _difference(summary: Summary) -> str:
    if summary.auroc_difference is None:
        return "-"
    return (
        f"{summary.auroc_difference:+.3f} ({summary.difference_low:+.3f} to {summary.difference_high:+.3f})"
    )
