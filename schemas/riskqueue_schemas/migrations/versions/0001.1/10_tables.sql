ALTER TABLE riskqueue_jobs ADD rows_flagged INTEGER;
-- The label is stored, and not worked out by the views, so that the planner knows how many rows have it.
ALTER TABLE riskqueue_scores ADD label INTEGER NOT NULL DEFAULT 0;
ALTER TABLE riskqueue_scores ADD slot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE riskqueue_scores ADD tier TEXT;
ALTER TABLE riskqueue_scores ADD kept $object;

DROP INDEX riskqueue_scores_job;
DROP INDEX riskqueue_scores_record;
UPDATE riskqueue_scores AS s SET label = 1 FROM riskqueue_jobs j, riskqueue_versions v
WHERE j.job_id = s.job_id AND v.version_id = j.version_id AND s.probability >= v.threshold;
CREATE INDEX riskqueue_scores_job ON riskqueue_scores (job_id, record_id);
CREATE INDEX riskqueue_scores_record ON riskqueue_scores (slot, record_id);

-- Each patient's latest score from each model, with all that the view shows, so that reading it takes no join.
CREATE TABLE riskqueue_latest (
    job_id BIGINT NOT NULL,
    ranked_at $time NOT NULL,
    submitted_at $time NOT NULL,
    as_of $time NOT NULL,
    scored_at $time NOT NULL,
    threshold DOUBLE PRECISION NOT NULL,
    row_no INTEGER NOT NULL,
    probability REAL NOT NULL,
    label INTEGER NOT NULL,
    model_version INTEGER NOT NULL,
    record_id $exact NOT NULL,
    model TEXT NOT NULL,
    imputed TEXT,
    reasons TEXT,
    tier TEXT,
    kept $object,
    PRIMARY KEY (record_id, model)
);
CREATE INDEX riskqueue_latest_model ON riskqueue_latest (model);
