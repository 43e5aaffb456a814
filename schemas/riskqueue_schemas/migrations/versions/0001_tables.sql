CREATE TABLE riskqueue_installation (
    database_id TEXT NOT NULL PRIMARY KEY,
    webhook_secret TEXT NOT NULL,
    erasure_salt TEXT NOT NULL
);

CREATE TABLE riskqueue_versions (
    version_id $serial,
    model TEXT NOT NULL,
    version INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('candidate', 'live', 'retired', 'rolled_back')),
    threshold DOUBLE PRECISION NOT NULL CHECK (threshold BETWEEN 0 AND 1),
    created_at $time NOT NULL,
    checksum TEXT NOT NULL,
    manifest $bytes NOT NULL,
    network $bytes NOT NULL,
    UNIQUE (model, version)
);
CREATE UNIQUE INDEX riskqueue_versions_live ON riskqueue_versions (model) WHERE state = 'live';

CREATE TABLE riskqueue_promotions (
    promotion_id $serial,
    version_id BIGINT NOT NULL REFERENCES riskqueue_versions,
    action TEXT NOT NULL CHECK (action IN ('promote', 'rollback')),
    happened_at $time NOT NULL
);

-- Rows that arrive by the thousand carry no foreign keys: their transaction keeps them consistent.
CREATE TABLE riskqueue_jobs (
    job_id $serial,
    as_of $time NOT NULL,
    submitted_at $time NOT NULL,
    finished_at $time,
    version_id BIGINT NOT NULL,
    rows_scored INTEGER,
    rows_rejected INTEGER,
    was_live BOOLEAN NOT NULL,
    bulk BOOLEAN NOT NULL DEFAULT FALSE,
    embedded BOOLEAN NOT NULL DEFAULT FALSE,
    status TEXT NOT NULL CHECK (status IN ('queued', 'running', 'succeeded', 'failed', 'cancelled')),
    job_key $exact,
    digest TEXT,
    schedule TEXT,
    error TEXT,
    notes TEXT,
    source JSON,
    spread JSON,
    CHECK ((finished_at IS NULL) = (status IN ('queued', 'running'))),
    CHECK (status <> 'succeeded' OR rows_scored + rows_rejected IS NOT NULL)
);
CREATE UNIQUE INDEX riskqueue_jobs_key ON riskqueue_jobs (job_key) WHERE job_key IS NOT NULL;
CREATE INDEX riskqueue_jobs_schedule ON riskqueue_jobs (schedule, as_of, job_id) WHERE schedule IS NOT NULL;
CREATE INDEX riskqueue_jobs_stepped ON riskqueue_jobs (status) WHERE source IS NOT NULL;

-- What became of each request on the stream: a job, or the reason that it is a dead letter.
CREATE TABLE riskqueue_receipts (
    request_id $exact NOT NULL PRIMARY KEY,
    received_at $time NOT NULL,
    job_id BIGINT,
    reply_to TEXT,
    job_key TEXT,
    reason TEXT,
    body $bytes,
    CHECK ((job_id IS NULL) <> (reason IS NULL))
);
CREATE INDEX riskqueue_receipts_dead ON riskqueue_receipts (received_at) WHERE reason IS NOT NULL;
CREATE INDEX riskqueue_receipts_owed ON riskqueue_receipts (job_id) WHERE reply_to IS NOT NULL;

CREATE TABLE riskqueue_steps (
    step_id $serial,
    job_id BIGINT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('plan', 'score', 'publish', 'clean')),
    number INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'running', 'done')),
    attempt INTEGER NOT NULL DEFAULT 0,
    tries INTEGER NOT NULL DEFAULT 0,
    worker_id TEXT,
    not_before $time,
    rows_scored INTEGER,
    rows_rejected INTEGER,
    error TEXT,
    detail JSON,
    UNIQUE (job_id, kind, number),
    CHECK ((state = 'running') = (worker_id IS NOT NULL))
);
CREATE INDEX riskqueue_steps_open ON riskqueue_steps (number, job_id) WHERE state <> 'done';

CREATE TABLE riskqueue_workers (
    worker_id TEXT NOT NULL PRIMARY KEY,
    embedded BOOLEAN NOT NULL,
    lease_until $time NOT NULL
);

CREATE TABLE riskqueue_scores (
    job_id BIGINT NOT NULL,
    row_no INTEGER NOT NULL,
    probability REAL NOT NULL,
    record_id $exact,
    imputed TEXT,
    reasons TEXT
);
CREATE INDEX riskqueue_scores_job ON riskqueue_scores (job_id);
CREATE INDEX riskqueue_scores_record ON riskqueue_scores (record_id);

CREATE TABLE riskqueue_rejects (
    job_id BIGINT NOT NULL,
    row_no INTEGER NOT NULL,
    record_id $exact,
    field TEXT,
    reason TEXT NOT NULL
);
CREATE INDEX riskqueue_rejects_job ON riskqueue_rejects (job_id);

CREATE TABLE riskqueue_drift (
    job_id BIGINT NOT NULL,
    feature TEXT NOT NULL,
    missing_rate DOUBLE PRECISION NOT NULL,
    training_missing_rate DOUBLE PRECISION NOT NULL,
    psi DOUBLE PRECISION,
    mean DOUBLE PRECISION,
    training_mean DOUBLE PRECISION,
    alarm TEXT,
    counts JSON NOT NULL,
    PRIMARY KEY (job_id, feature)
);

CREATE TABLE riskqueue_schedules (
    name TEXT NOT NULL PRIMARY KEY,
    definition JSON NOT NULL,
    next_slot $time NOT NULL
);

-- What the webhook has yet to be told.
CREATE TABLE riskqueue_events (
    event_id $serial,
    created_at $time NOT NULL,
    due_at $time NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    body JSON NOT NULL
);

CREATE TABLE riskqueue_erasures (
    erasure_id $serial,
    erased_at $time NOT NULL,
    patients INTEGER NOT NULL,
    rows_removed BIGINT NOT NULL,
    fingerprints JSON
);
