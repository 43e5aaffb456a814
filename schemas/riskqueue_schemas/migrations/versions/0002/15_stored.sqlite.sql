-- Here a job is merged as it is published. SQLite would read all of a union to answer a count.
CREATE VIEW riskqueue_stored AS SELECT * FROM riskqueue_scores;

-- With no statistics, SQLite would go through the slots for any query that does not name one job.
ANALYZE sqlite_master;
DELETE FROM sqlite_stat1 WHERE tbl IN ('riskqueue_scores', 'riskqueue_jobs');
INSERT INTO sqlite_stat1 VALUES
    ('riskqueue_scores', 'riskqueue_scores_record', '100000000 250000 2'),
    ('riskqueue_scores', 'riskqueue_scores_job', '100000000 1000 1'),
    ('riskqueue_jobs', NULL, '100000');
ANALYZE sqlite_master;
