ALTER TABLE riskqueue_jobs ADD group_id BIGINT;
ALTER TABLE riskqueue_jobs ADD shadow BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE riskqueue_jobs ADD error_code TEXT;
UPDATE riskqueue_jobs AS j
SET group_id = job_id, bulk = EXISTS (SELECT 1 FROM riskqueue_scores s WHERE s.job_id = j.job_id AND s.slot > 0)
WHERE source IS NOT NULL OR bulk;
UPDATE riskqueue_jobs SET error_code = 'step_failed'
WHERE status = 'failed' AND job_id IN (SELECT job_id FROM riskqueue_steps WHERE kind = 'publish');
CREATE INDEX riskqueue_jobs_group ON riskqueue_jobs (group_id) WHERE group_id IS NOT NULL;

ALTER TABLE riskqueue_receipts ADD code TEXT;
ALTER TABLE riskqueue_rejects ADD kept $object;
ALTER TABLE riskqueue_promotions ADD promoted_by TEXT;
ALTER TABLE riskqueue_promotions ADD reason TEXT;

-- A large job's scores until they are merged into history. It has no index, which is what makes it quick to load.
CREATE TABLE riskqueue_staged (
    job_id BIGINT NOT NULL,
    row_no INTEGER NOT NULL,
    probability REAL NOT NULL,
    label INTEGER NOT NULL,
    record_id $exact,
    imputed TEXT,
    reasons TEXT,
    tier TEXT,
    kept TEXT
);

-- The large jobs that have ended and are not yet merged.
CREATE TABLE riskqueue_unmerged (
    job_id BIGINT NOT NULL PRIMARY KEY,
    ranked_at $time NOT NULL,
    submitted_at $time NOT NULL,
    as_of $time NOT NULL,
    scored_at $time NOT NULL,
    threshold DOUBLE PRECISION NOT NULL,
    model_version INTEGER NOT NULL,
    model TEXT NOT NULL,
    stands BOOLEAN NOT NULL,
    in_history BOOLEAN NOT NULL DEFAULT FALSE
);

-- For each model of each schedule, the job that current_results shows. A join to the jobs would mislead the planner.
CREATE TABLE riskqueue_worklists (
    schedule TEXT NOT NULL,
    model TEXT NOT NULL,
    job_id BIGINT,
    model_version INTEGER,
    threshold DOUBLE PRECISION,
    as_of $time,
    scored_at $time,
    PRIMARY KEY (schedule, model)
);
INSERT INTO riskqueue_worklists (schedule, model, job_id)
SELECT c.name, m.model, (
    SELECT j.job_id FROM riskqueue_jobs j JOIN riskqueue_versions v USING (version_id)
    WHERE j.schedule = c.name AND v.model = m.model AND j.status = 'succeeded' AND v.state <> 'rolled_back'
    ORDER BY CASE WHEN j.as_of < j.submitted_at THEN j.as_of ELSE j.submitted_at END DESC, j.job_id DESC LIMIT 1
)
FROM riskqueue_schedules c JOIN riskqueue_schedule_models m ON m.name = c.name;
DROP VIEW riskqueue_schedule_models;
UPDATE riskqueue_worklists AS w SET model_version = v.version, threshold = v.threshold, as_of = j.as_of, scored_at = j.finished_at
FROM riskqueue_jobs j, riskqueue_versions v WHERE j.job_id = w.job_id AND v.version_id = j.version_id;

DROP TABLE riskqueue_workers;
CREATE TABLE riskqueue_workers (
    worker_id TEXT NOT NULL PRIMARY KEY,
    node TEXT,
    started_at $time NOT NULL,
    lease_until $time NOT NULL
);

-- A job that was half done is planned afresh.
DELETE FROM riskqueue_scores WHERE job_id IN (SELECT job_id FROM riskqueue_steps);
CREATE TABLE riskqueue_old_steps AS
SELECT job_id, '{"bulk": false, "files": ' || CAST(detail AS TEXT) || '}' AS detail FROM riskqueue_steps WHERE kind = 'clean';
DROP TABLE riskqueue_steps;
CREATE TABLE riskqueue_steps (
    step_id $serial,
    group_id BIGINT NOT NULL,
    job_id BIGINT,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'running', 'done')),
    attempt INTEGER NOT NULL DEFAULT 0,
    tries INTEGER NOT NULL DEFAULT 0,
    row_count INTEGER,
    worker_id TEXT,
    task_id TEXT,
    not_before $time,
    sent_at $time,
    claimed_at $time,
    error TEXT,
    detail JSON,
    CHECK ((state = 'running') = (worker_id IS NOT NULL))
);
CREATE INDEX riskqueue_steps_group ON riskqueue_steps (group_id, kind, state);
INSERT INTO riskqueue_steps (group_id, job_id, kind, detail) SELECT job_id, job_id, 'clean', CAST(detail AS $object) FROM riskqueue_old_steps;
INSERT INTO riskqueue_steps (group_id, kind) SELECT job_id, 'plan' FROM riskqueue_jobs WHERE finished_at IS NULL;
INSERT INTO riskqueue_steps (group_id, job_id, kind) SELECT job_id, job_id, 'publish' FROM riskqueue_jobs WHERE finished_at IS NULL;
DROP TABLE riskqueue_old_steps;
