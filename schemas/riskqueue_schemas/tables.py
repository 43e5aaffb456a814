"""The tables behind the views. Their shape is private; the migration must match them."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.ext.compiler import compiles

REVISION = "0002"
REVISION_TABLE = "riskqueue_revision"

metadata = sa.MetaData()


class UtcTime(sa.TypeDecorator[datetime]):
    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class Now(sa.FunctionElement[datetime]):
    """The database's clock, moved by some seconds. Workers' own clocks are never compared."""

    type = UtcTime()
    inherit_cache = True

    def __init__(self, seconds: float = 0) -> None:
        super().__init__(sa.literal(float(seconds)))


@compiles(Now, "postgresql")
def _now_in_postgresql(element: Now, compiler: Any, **options: Any) -> str:
    return f"(statement_timestamp() + make_interval(secs => {compiler.process(element.clauses, **options)}))"


@compiles(Now, "sqlite")
def _now_in_sqlite(element: Now, compiler: Any, **options: Any) -> str:
    seconds = compiler.process(element.clauses, **options)
    return f"strftime('%Y-%m-%d %H:%M:%f000', 'now', printf('%.3f seconds', {seconds}))"


_Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_ExactText = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_Json = sa.JSON(none_as_null=True)
JsonObject = _Json.with_variant(JSONB(none_as_null=True), "postgresql")


def _required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


installation = sa.Table(
    "riskqueue_installation",
    metadata,
    sa.Column("database_id", sa.Text, primary_key=True),
    _required("webhook_secret", sa.Text),
    _required("erasure_salt", sa.Text),
)

versions = sa.Table(
    "riskqueue_versions",
    metadata,
    sa.Column("version_id", _Id, primary_key=True),
    _required("model", sa.Text),
    _required("version", sa.Integer),
    _required("state", sa.Text),
    _required("threshold", sa.Double),
    _required("created_at", UtcTime),
    _required("checksum", sa.Text),
    _required("manifest", sa.LargeBinary),
    _required("network", sa.LargeBinary),
)

promotions = sa.Table(
    "riskqueue_promotions",
    metadata,
    sa.Column("promotion_id", _Id, primary_key=True),
    _required("version_id", sa.BigInteger),
    _required("action", sa.Text),
    _required("happened_at", UtcTime),
    sa.Column("promoted_by", sa.Text),
    sa.Column("reason", sa.Text),
)

jobs = sa.Table(
    "riskqueue_jobs",
    metadata,
    sa.Column("job_id", _Id, primary_key=True),
    _required("as_of", UtcTime),
    _required("submitted_at", UtcTime),
    sa.Column("finished_at", UtcTime),
    _required("version_id", sa.BigInteger),
    sa.Column("rows_scored", sa.Integer),
    sa.Column("rows_rejected", sa.Integer),
    _required("was_live", sa.Boolean),
    # Whether its scores are loaded into `staged`.
    _required("bulk", sa.Boolean, server_default=sa.false()),
    _required("embedded", sa.Boolean, server_default=sa.false()),
    _required("status", sa.Text),
    sa.Column("job_key", _ExactText),
    sa.Column("digest", sa.Text),
    sa.Column("schedule", sa.Text),
    sa.Column("error", sa.Text),
    sa.Column("notes", sa.Text),
    sa.Column("source", _Json),
    sa.Column("spread", _Json),
    sa.Column("rows_flagged", sa.Integer),
    # Jobs that share one reading of their input have the id of the first of them here.
    sa.Column("group_id", sa.BigInteger),
    _required("shadow", sa.Boolean, server_default=sa.false()),
    sa.Column("error_code", sa.Text),
    # What the gate remembers of a scheduled job, beside its drift.
    sa.Column("repeated_ids", sa.Integer),
    sa.Column("rows_without_id", sa.Integer),
    _required("released", sa.Boolean, server_default=sa.false()),
)

receipts = sa.Table(
    "riskqueue_receipts",
    metadata,
    sa.Column("request_id", _ExactText, primary_key=True),
    _required("received_at", UtcTime),
    sa.Column("job_id", sa.BigInteger),
    sa.Column("reply_to", sa.Text),
    sa.Column("job_key", sa.Text),
    sa.Column("reason", sa.Text),
    sa.Column("body", sa.LargeBinary),
    sa.Column("code", sa.Text),
)

steps = sa.Table(
    "riskqueue_steps",
    metadata,
    sa.Column("step_id", _Id, primary_key=True),
    _required("group_id", sa.BigInteger),
    # NULL for planning and scoring, which serve the whole group.
    sa.Column("job_id", sa.BigInteger),
    _required("kind", sa.Text),
    _required("number", sa.Integer, server_default="0"),
    _required("state", sa.Text, server_default="waiting"),
    _required("attempt", sa.Integer, server_default="0"),
    _required("tries", sa.Integer, server_default="0"),
    sa.Column("row_count", sa.Integer),
    sa.Column("worker_id", sa.Text),
    sa.Column("task_id", sa.Text),
    sa.Column("not_before", UtcTime),
    sa.Column("sent_at", UtcTime),
    sa.Column("claimed_at", UtcTime),
    sa.Column("error", sa.Text),
    sa.Column("detail", _Json),
)

workers = sa.Table(
    "riskqueue_workers",
    metadata,
    sa.Column("worker_id", sa.Text, primary_key=True),
    # The Celery worker of a pool process. NULL for housekeeping and for a command that works by itself.
    sa.Column("node", sa.Text),
    _required("started_at", UtcTime),
    _required("lease_until", UtcTime),
    sa.Column("queues", sa.Text),
    sa.Column("trouble", sa.Text),
)


def _score_columns(kept: Any) -> list[sa.Column[Any]]:
    texts = [sa.Column(name, sa.Text) for name in ("imputed", "reasons", "tier")]
    return [
        _required("row_no", sa.Integer),
        _required("probability", sa.REAL),
        _required("label", sa.Integer),
        *texts,
        sa.Column("kept", kept),
    ]


def _job_columns() -> list[sa.Column[Any]]:
    times = [_required(name, UtcTime) for name in ("ranked_at", "submitted_at", "as_of", "scored_at")]
    return [*times, _required("threshold", sa.Double), _required("model_version", sa.Integer)]


scores = sa.Table(
    "riskqueue_scores",
    metadata,
    _required("job_id", sa.BigInteger),
    _required("slot", sa.Integer),
    sa.Column("record_id", _ExactText),
    *_score_columns(JsonObject),
)

staged = sa.Table(
    "riskqueue_staged",
    metadata,
    _required("job_id", sa.BigInteger),
    sa.Column("record_id", _ExactText),
    *_score_columns(sa.Text),
)

latest = sa.Table(
    "riskqueue_latest",
    metadata,
    sa.Column("record_id", _ExactText, primary_key=True),
    sa.Column("model", sa.Text, primary_key=True),
    _required("job_id", sa.BigInteger),
    *_job_columns(),
    *_score_columns(JsonObject),
)

unmerged = sa.Table(
    "riskqueue_unmerged",
    metadata,
    sa.Column("job_id", sa.BigInteger, primary_key=True),
    _required("model", sa.Text),
    *_job_columns(),
    _required("stands", sa.Boolean),
    _required("in_history", sa.Boolean, server_default=sa.false()),
)

worklists = sa.Table(
    "riskqueue_worklists",
    metadata,
    sa.Column("schedule", sa.Text, primary_key=True),
    sa.Column("model", sa.Text, primary_key=True),
    sa.Column("job_id", sa.BigInteger),
    sa.Column("model_version", sa.Integer),
    sa.Column("threshold", sa.Double),
    sa.Column("as_of", UtcTime),
    sa.Column("scored_at", UtcTime),
)

rejects = sa.Table(
    "riskqueue_rejects",
    metadata,
    _required("job_id", sa.BigInteger),
    _required("row_no", sa.Integer),
    sa.Column("record_id", _ExactText),
    sa.Column("field", sa.Text),
    _required("reason", sa.Text),
    sa.Column("kept", JsonObject),
)

drift = sa.Table(
    "riskqueue_drift",
    metadata,
    sa.Column("job_id", sa.BigInteger, primary_key=True),
    sa.Column("feature", sa.Text, primary_key=True),
    _required("missing_rate", sa.Double),
    _required("training_missing_rate", sa.Double),
    sa.Column("psi", sa.Double),
    sa.Column("mean", sa.Double),
    sa.Column("training_mean", sa.Double),
    sa.Column("alarm", sa.Text),
    _required("counts", _Json),
)

schedules = sa.Table(
    "riskqueue_schedules",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    _required("definition", _Json),
    # NULL while it is paused, or if it has no cron expression.
    sa.Column("next_slot", UtcTime),
    _required("paused", sa.Boolean, server_default=sa.false()),
    sa.Column("error", sa.Text),
)


deliveries = sa.Table(
    "riskqueue_deliveries",
    metadata,
    sa.Column("job_id", sa.BigInteger, primary_key=True),
    _required("sink", sa.Text),
    _required("table_name", sa.Text),
    _required("status", sa.Text),
    sa.Column("rows_delivered", sa.Integer),
    _required("changed_at", UtcTime),
    sa.Column("error", sa.Text),
)

events = sa.Table(
    "riskqueue_events",
    metadata,
    sa.Column("event_id", _Id, primary_key=True),
    _required("created_at", UtcTime),
    _required("due_at", UtcTime),
    _required("tries", sa.Integer, server_default="0"),
    _required("body", _Json),
)

evaluations = sa.Table(
    "riskqueue_evaluations",
    metadata,
    sa.Column("summary_id", _Id, primary_key=True),
    *(
        _required(name, sa.BigInteger)
        for name in ("evaluation_id", "version_id", "rows_evaluated", "patients", "events")
    ),
    *(_required(name, UtcTime) for name in ("evaluated_at", "since", "until")),
    sa.Column("job_id", sa.BigInteger),
    _required("shadow", sa.Boolean),
    _required("outcome", sa.Text),
    *(sa.Column(name, sa.Text) for name in ("schedule", "group_by", "group_value", "calibration_warning")),
    *(_required(name, sa.Double) for name in ("brier", "observed_rate", "predicted_rate", "flagged_share")),
    *(sa.Column(name, sa.Double) for name in ("auroc", "auroc_low", "auroc_high", "calibration_slope")),
    *(sa.Column(name, sa.Double) for name in ("auroc_difference", "difference_low", "difference_high")),
    *(sa.Column(name, sa.Double) for name in ("sensitivity", "ppv")),
)

erasures = sa.Table(
    "riskqueue_erasures",
    metadata,
    sa.Column("erasure_id", _Id, primary_key=True),
    _required("erased_at", UtcTime),
    _required("patients", sa.Integer),
    _required("rows_removed", sa.BigInteger),
    sa.Column("fingerprints", _Json),
)
