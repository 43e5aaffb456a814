-- A night rewrites every row. With room on its page, that touches no index.
ALTER TABLE riskqueue_latest SET (fillfactor = 50);
-- The planner then takes a job for 10,000 rows, so it always finds a job by its index and compiles nothing.
ALTER TABLE riskqueue_scores ALTER job_id SET (n_distinct = -0.0001);
-- And a patient for 100 rows, so it starts no parallel workers, which would take longer than reading their history.
ALTER TABLE riskqueue_scores ALTER record_id SET (n_distinct = -0.01);
