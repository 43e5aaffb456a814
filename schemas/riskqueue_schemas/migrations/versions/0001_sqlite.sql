-- Each chunk of a large job is one sorted run of this index, so loading only appends to it.
CREATE TABLE riskqueue_bulk_scores (
    run INTEGER NOT NULL,
    row_no INTEGER NOT NULL,
    probability REAL NOT NULL,
    record_id TEXT,
    imputed TEXT,
    reasons TEXT
);
CREATE INDEX riskqueue_bulk_scores_record ON riskqueue_bulk_scores (run, record_id);

CREATE TABLE riskqueue_runs (run $serial, job_id BIGINT NOT NULL);
CREATE INDEX riskqueue_runs_job ON riskqueue_runs (job_id);

CREATE VIEW riskqueue_all_scores AS
SELECT * FROM riskqueue_scores
UNION ALL
SELECT r.job_id, b.row_no, b.probability, b.record_id, b.imputed, b.reasons
FROM riskqueue_runs r CROSS JOIN riskqueue_bulk_scores b ON b.run = r.run;

CREATE VIEW riskqueue_visible_jobs AS SELECT *, status AS visible_status FROM riskqueue_jobs;

CREATE VIEW riskqueue_published AS
SELECT s.job_id, s.row_no, s.record_id, s.probability, s.probability >= v.threshold AS label, v.threshold,
    s.imputed, s.reasons, v.model, v.version AS model_version, j.as_of, j.finished_at AS scored_at,
    j.submitted_at, j.was_live AND v.state <> 'rolled_back' AS stands
FROM riskqueue_all_scores s
JOIN riskqueue_jobs j ON j.job_id = s.job_id
JOIN riskqueue_versions v ON v.version_id = j.version_id
WHERE j.status = 'succeeded';

CREATE VIEW latest_results AS
SELECT job_id, row_no, record_id, probability, label, threshold, imputed, reasons, model, model_version,
    as_of, scored_at
FROM (
    SELECT *, row_number() OVER (
        PARTITION BY record_id, model ORDER BY as_of DESC, submitted_at DESC, job_id DESC, row_no DESC
    ) AS recency
    FROM riskqueue_published
    WHERE stands AND record_id IS NOT NULL
)
WHERE recency = 1;

CREATE VIEW current_results AS
SELECT c.name AS schedule, p.job_id, row_no, record_id, probability, label, threshold, imputed, reasons,
    model, model_version, as_of, scored_at
FROM riskqueue_schedules c
JOIN riskqueue_published p ON p.job_id = (
    SELECT job_id FROM riskqueue_jobs WHERE schedule = c.name AND status = 'succeeded'
    ORDER BY as_of DESC, job_id DESC LIMIT 1
);

CREATE VIEW riskqueue_spreads AS
SELECT job_id, json_extract(spread, '$.p10') AS score_p10, json_extract(spread, '$.p50') AS score_p50,
    json_extract(spread, '$.p90') AS score_p90
FROM riskqueue_jobs;
