-- One row for each version and group of each evaluation. The outcomes themselves are not stored.
CREATE TABLE riskqueue_evaluations (
    summary_id $serial,
    evaluation_id BIGINT NOT NULL,
    evaluated_at $time NOT NULL,
    schedule TEXT,
    job_id BIGINT,
    version_id BIGINT NOT NULL,
    shadow BOOLEAN NOT NULL,
    since $time NOT NULL,
    until $time NOT NULL,
    outcome TEXT NOT NULL,
    group_by TEXT,
    group_value TEXT,
    rows_evaluated BIGINT NOT NULL,
    patients BIGINT NOT NULL,
    events BIGINT NOT NULL,
    auroc DOUBLE PRECISION,
    auroc_low DOUBLE PRECISION,
    auroc_high DOUBLE PRECISION,
    brier DOUBLE PRECISION NOT NULL,
    observed_rate DOUBLE PRECISION NOT NULL,
    predicted_rate DOUBLE PRECISION NOT NULL,
    calibration_slope DOUBLE PRECISION,
    calibration_warning TEXT,
    flagged_share DOUBLE PRECISION NOT NULL,
    sensitivity DOUBLE PRECISION,
    ppv DOUBLE PRECISION,
    auroc_difference DOUBLE PRECISION,
    difference_low DOUBLE PRECISION,
    difference_high DOUBLE PRECISION
);
CREATE INDEX riskqueue_evaluations_id ON riskqueue_evaluations (evaluation_id);

CREATE VIEW evaluations AS
SELECT e.evaluation_id, e.evaluated_at, e.schedule, e.job_id, v.model, v.version AS model_version, e.shadow,
    e.since, e.until, e.outcome, e.group_by, e.group_value, e.rows_evaluated, e.patients, e.events, e.auroc,
    e.auroc_low, e.auroc_high, e.brier, e.observed_rate, e.predicted_rate, e.calibration_slope,
    e.calibration_warning, e.flagged_share, e.sensitivity, e.ppv, e.auroc_difference, e.difference_low,
    e.difference_high
FROM riskqueue_evaluations e
JOIN riskqueue_versions v ON v.version_id = e.version_id;
