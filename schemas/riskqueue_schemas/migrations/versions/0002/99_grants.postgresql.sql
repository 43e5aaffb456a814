-- Whoever could read the jobs can read the new views too. None of them holds anything about a patient.
DO $$ DECLARE statement TEXT; BEGIN FOR statement IN
    SELECT 'GRANT SELECT ON ' || CAST(CAST(new.oid AS REGCLASS) AS TEXT) || ' TO '
        || CASE WHEN granted.grantee = 0 THEN 'PUBLIC' ELSE CAST(CAST(granted.grantee AS REGROLE) AS TEXT) END
    FROM pg_class old, aclexplode(old.relacl) granted, pg_class new
    WHERE old.oid = 'jobs'::REGCLASS AND granted.privilege_type = 'SELECT' AND new.relnamespace = old.relnamespace
        AND new.relkind = 'v' AND new.relname IN ('schedules', 'workers', 'deliveries', 'evaluations', 'request_outcomes')
LOOP EXECUTE statement; END LOOP; END $$;
