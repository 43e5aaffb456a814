-- Nearly all jobs succeed, so these stay small, and a request that succeeds writes to neither.
CREATE INDEX riskqueue_jobs_open ON riskqueue_jobs (status, job_id) WHERE status <> 'succeeded';
CREATE INDEX riskqueue_deliveries_failed ON riskqueue_deliveries (job_id) WHERE status = 'failed';
CREATE INDEX riskqueue_jobs_failed ON riskqueue_jobs (finished_at) WHERE status = 'failed';

CREATE VIEW workers AS
SELECT node AS worker, count(*) AS processes,
    count(*) FILTER (WHERE worker_id IN (SELECT worker_id FROM riskqueue_steps WHERE state = 'running')) AS busy,
    min(started_at) AS started_at, max(lease_until) AS lease_until, max(queues) AS queues
FROM riskqueue_workers
WHERE node IS NOT NULL AND lease_until > CURRENT_TIMESTAMP
GROUP BY node;

-- Drift for the reader's role. A feature with too few values for a PSI has no histogram here, which would give them away.
CREATE VIEW riskqueue_shown_drift AS
SELECT job_id, feature, missing_rate, training_missing_rate, psi, mean, training_mean, alarm,
    CASE WHEN psi IS NOT NULL THEN counts END AS counts
FROM riskqueue_drift;
