-- The table of latest scores, but for those that a staged score outranks. With nothing staged, it is just that table.
$view latest_results AS
SELECT job_id, row_no, record_id, CAST(probability AS DOUBLE PRECISION) AS probability,
    label, threshold, imputed, reasons, model, model_version,
    as_of, scored_at, tier, kept
FROM (
    SELECT *, FALSE AS is_staged FROM riskqueue_latest
    UNION ALL
    SELECT *, TRUE FROM riskqueue_contenders c
    WHERE NOT EXISTS (
        SELECT FROM riskqueue_latest l
        WHERE l.record_id = c.record_id AND l.model = c.model
            AND (l.ranked_at, l.submitted_at, l.job_id, l.row_no) >= (c.ranked_at, c.submitted_at, c.job_id, c.row_no)
    )
) s
WHERE (NOT is_staged OR EXISTS (SELECT FROM riskqueue_unmerged)) AND NOT EXISTS (
    -- A condition on one arm of a union is tested once, before any row is read. So rows that are still being
    -- loaded cost a reader nothing. The second arm, which the planner drops, is only there to make it a union.
    SELECT FROM riskqueue_unmerged u JOIN (
        SELECT job_id, row_no, record_id, TRUE AS is_staged FROM riskqueue_staged
        UNION ALL
        SELECT job_id, row_no, record_id, FALSE FROM riskqueue_staged
    ) c ON c.job_id = u.job_id AND c.is_staged AND (NOT c.is_staged OR EXISTS (SELECT FROM riskqueue_unmerged))
    WHERE u.stands AND c.record_id = s.record_id AND u.model = s.model
        AND (u.ranked_at, u.submitted_at, c.job_id, c.row_no) > (s.ranked_at, s.submitted_at, s.job_id, s.row_no)
);

-- Merging vacuums and publishing analyzes this table, from a small sample.
ALTER TABLE riskqueue_staged REPLICA IDENTITY FULL, SET (autovacuum_enabled = off),
    ALTER job_id SET STATISTICS 5, ALTER row_no SET STATISTICS 0, ALTER probability SET STATISTICS 5,
    ALTER label SET STATISTICS 5,
    ALTER record_id SET STATISTICS 5, ALTER imputed SET STATISTICS 0, ALTER reasons SET STATISTICS 0,
    ALTER tier SET STATISTICS 0, ALTER kept SET STATISTICS 0;
-- A sample of kept values would outlast an erasure, and tells the planner nothing about their fields.
ALTER TABLE riskqueue_scores ALTER kept SET STATISTICS 0;
ALTER TABLE riskqueue_latest ALTER kept SET STATISTICS 0;
ALTER TABLE riskqueue_rejects ALTER kept SET STATISTICS 0;
-- Or the planner takes these for ten pages each until autovacuum has seen them, which it may never do.
ANALYZE riskqueue_unmerged, riskqueue_worklists, riskqueue_staged, riskqueue_latest, riskqueue_scores;

DROP VIEW riskqueue_published, riskqueue_visible_jobs, riskqueue_all_scores;
DROP FUNCTION riskqueue_without_jit, riskqueue_refresh_plans;
DROP TABLE riskqueue_bulk_scores;
-- The tables of jobs that were half done, or pruned while a reader held them.
DO $$ DECLARE leftover REGCLASS; BEGIN FOR leftover IN
    SELECT oid FROM pg_class WHERE relname ~ '^riskqueue_bulk_[0-9]+$' AND relkind IN ('r', 'p')
        AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'riskqueue_jobs'::REGCLASS)
LOOP EXECUTE 'DROP TABLE ' || leftover; END LOOP; END $$;
