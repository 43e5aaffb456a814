-- A row outlives its job, so that an erasure still finds every table that was delivered to.
CREATE TABLE riskqueue_deliveries (
    job_id BIGINT NOT NULL PRIMARY KEY,
    sink TEXT NOT NULL,
    table_name TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('waiting', 'delivered', 'failed', 'withdrawn')),
    rows_delivered INTEGER,
    changed_at $time NOT NULL,
    error TEXT
);

CREATE VIEW deliveries AS
SELECT d.job_id, j.schedule, j.model, j.as_of, d.sink, d.table_name, d.status, d.rows_delivered, d.changed_at, d.error
FROM riskqueue_deliveries d LEFT JOIN jobs j ON j.job_id = d.job_id;
