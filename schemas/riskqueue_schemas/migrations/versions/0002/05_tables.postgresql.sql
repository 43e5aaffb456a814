ALTER TABLE riskqueue_jobs DROP CONSTRAINT riskqueue_jobs_status_check,
    ADD CHECK (status IN ('queued', 'running', 'succeeded', 'failed', 'cancelled', 'withdrawn'));

CREATE VIEW riskqueue_schedule_models AS
SELECT name, split_part(definition -> 'options' ->> 'model', '@', 1) AS model FROM riskqueue_schedules;
