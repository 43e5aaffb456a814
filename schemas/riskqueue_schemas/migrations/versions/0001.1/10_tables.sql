ALTER TABLE riskqueue_jobs ADD rows_flagged INTEGER;
ALTER TABLE riskqueue_scores ADD slot SMALLINT NOT NULL DEFAULT 0;
ALTER TABLE riskqueue_scores ADD tier TEXT;
ALTER TABLE riskqueue_scores ADD kept $object;

DROP INDEX riskqueue_scores_job;
DROP INDEX riskqueue_scores_record;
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
