"""Filling the templates. Everything that users wrote is escaped."""

from typing import TYPE_CHECKING

import jinja2

from riskqueue_reports import card_text, job_plots, model_plots
from riskqueue_reports.evaluation import plots, text
from riskqueue_reports.job_report import JobReport
from riskqueue_schemas.manifest import Manifest
from riskqueue_training.cards.card import DISCLAIMER, card_of

if TYPE_CHECKING:
    from riskqueue_reports.evaluation.evaluate import Evaluation

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("riskqueue_reports"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
)
_TEMPLATES.globals.update(
    card_text=card_text, model_plots=model_plots, job_plots=job_plots, disclaimer=DISCLAIMER
)


def card_page(manifest: Manifest, label: str) -> str:
    card = card_of(manifest, label)
    return _TEMPLATES.get_template("card.html").render(label=label, manifest=manifest, card=card)


def report_page(report: JobReport) -> str:
    features = {feature.name: feature for feature in report.manifest.preprocessing.features}
    return _TEMPLATES.get_template("report.html").render(report=report, job=report.job, features=features)


def evaluation_page(evaluation: "Evaluation") -> str:
    return _TEMPLATES.get_template("evaluation.html").render(evaluation=evaluation, text=text, plots=plots)
