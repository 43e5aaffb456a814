COMMENT ON VIEW request_outcomes IS 'What became of each request that a worker has taken: a job, or a refusal';
COMMENT ON COLUMN request_outcomes.request_id IS 'The request''s id, as in the Client''s Job.request_id';
COMMENT ON COLUMN request_outcomes.job_id IS 'Its job; NULL if it was refused';
COMMENT ON COLUMN request_outcomes.code IS 'A stable name for the refusal, such as unknown_model';
COMMENT ON COLUMN request_outcomes.reason IS 'Why it was refused';

-- Whoever could follow a request through the table now can through the view.
DO $$ BEGIN EXECUTE (
    SELECT 'GRANT SELECT ON request_outcomes TO ' || string_agg(DISTINCT grantee, ', ') FROM (
        SELECT CASE WHEN grantee = 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS grantee
        FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid,
            aclexplode(coalesce(c.relacl, acldefault('r', c.relowner)) || a.attacl)
        WHERE c.oid = 'riskqueue_receipts'::regclass AND a.attname = 'request_id' AND privilege_type = 'SELECT'
    ) readers
); END $$;
