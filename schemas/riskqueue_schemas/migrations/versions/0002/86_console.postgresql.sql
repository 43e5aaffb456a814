COMMENT ON VIEW workers IS 'The Celery workers that are alive';
COMMENT ON COLUMN workers.worker IS 'The worker''s Celery node name';
COMMENT ON COLUMN workers.processes IS 'Its live pool processes';
COMMENT ON COLUMN workers.busy IS 'How many of them are running a step of a file or query job';
COMMENT ON COLUMN workers.started_at IS 'When the oldest of them started';
COMMENT ON COLUMN workers.lease_until IS 'When it will count as dead, unless it renews its lease';
COMMENT ON COLUMN workers.queues IS 'The Celery queues that it serves, with commas between';

-- The roles that `db add-reader` made get what the console reads. They are known by their grant on this column.
DO $$ DECLARE reader REGROLE; BEGIN FOR reader IN
    SELECT DISTINCT grantee FROM pg_attribute, aclexplode(attacl)
    WHERE attrelid = 'riskqueue_receipts'::REGCLASS AND attname = 'request_id' AND grantee <> 0
LOOP EXECUTE format('
    GRANT SELECT ON riskqueue_shown_drift, riskqueue_promotions, riskqueue_workers TO %1$s
    ; GRANT SELECT (version_id, model, version, state, threshold, created_at, manifest) ON riskqueue_versions TO %1$s
    ; GRANT SELECT (job_id, group_id, status, embedded, schedule, as_of, submitted_at, finished_at, spread)
        ON riskqueue_jobs TO %1$s
    ; GRANT SELECT (step_id, group_id, job_id, kind, state, row_count, worker_id, not_before, sent_at, claimed_at,
        tries, error)
        ON riskqueue_steps TO %1$s
    ; GRANT SELECT (name, next_slot) ON riskqueue_schedules TO %1$s
    ; GRANT SELECT (tries) ON riskqueue_events TO %1$s
', reader); END LOOP; END $$;
