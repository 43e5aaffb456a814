"""Filling the templates. Everything that users wrote is escaped."""

from typing import TYPE_CHECKING

import jinja2

from riskqueue_reports import card_text, job_plots, job_text, model_plots
from riskqueue_reports.evaluation import plots, text
from riskqueue_reports.job_report import JobReport, model_label
from riskqueue_schemas.manifest import Manifest
from riskqueue_training.cards.card import DISCLAIMER, card_of

if TYPE_CHECKING:
    from riskqueue_reports.evaluation.evaluate import Evaluation

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("riskqueue_reports"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
)
TEMPLATES.globals.update(
    card_text=card_text, model_plots=model_plots, job_plots=job_plots, disclaimer=DISCLAIMER
)
TEMPLATES.globals.update(job_text=job_text, model_label=model_label, shown_status=job_text.shown_status)


def card_page(manifest: Manifest, label: str) -> str:
    card = card_of(manifest, label)
    return TEMPLATES.get_template("card.html").render(label=label, manifest=manifest, card=card)


def report_page(report: JobReport) -> str:
    return TEMPLATES.get_template("report.html").render(report=report, job=report.job)


def evaluation_page(evaluation: Evaluation) -> str:
    return TEMPLATES.get_template("evaluation.html").render(evaluation=evaluation, text=text, plots=plots)
