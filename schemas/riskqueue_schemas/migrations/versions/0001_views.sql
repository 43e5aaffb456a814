CREATE VIEW jobs AS
SELECT j.job_id, j.job_key, j.schedule, j.visible_status AS status, v.model, v.version AS model_version,
    j.rows_scored + j.rows_rejected AS rows_total, j.rows_scored, j.rows_rejected, j.as_of, j.submitted_at,
    j.finished_at, j.error, j.notes
FROM riskqueue_visible_jobs j
JOIN riskqueue_versions v ON v.version_id = j.version_id;

CREATE VIEW results AS
SELECT job_id, row_no, record_id, probability, label, threshold, imputed, reasons, model, model_version,
    as_of, scored_at
FROM riskqueue_published;

CREATE VIEW rejects AS
SELECT r.job_id, r.row_no, r.record_id, r.field, r.reason
FROM riskqueue_rejects r
JOIN riskqueue_jobs j ON j.job_id = r.job_id
WHERE j.status IN ('succeeded', 'failed');

CREATE VIEW dead_letters AS
SELECT request_id, received_at, job_key, reason FROM riskqueue_receipts WHERE reason IS NOT NULL;

CREATE VIEW drift AS
SELECT d.job_id, d.feature, d.missing_rate, d.training_missing_rate, d.psi, d.mean, d.training_mean, d.alarm,
    s.score_p10, s.score_p50, s.score_p90
FROM riskqueue_drift d
JOIN riskqueue_spreads s ON s.job_id = d.job_id;

CREATE VIEW erasures AS SELECT erased_at, patients, rows_removed FROM riskqueue_erasures;

CREATE VIEW model_versions AS
SELECT model, version AS model_version, state, threshold, created_at FROM riskqueue_versions;
