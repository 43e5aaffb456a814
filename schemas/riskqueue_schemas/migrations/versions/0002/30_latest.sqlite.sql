-- The table of latest scores, with the patients who have a staged score ranked afresh.
$view latest_results AS
SELECT job_id, row_no, record_id, probability, label, threshold, imputed, reasons,
    model, model_version, as_of, scored_at, tier, kept
FROM (
    SELECT *, 1 AS recency FROM riskqueue_latest
    WHERE NOT EXISTS (SELECT 1 FROM riskqueue_unmerged)
        OR model || '/' || record_id NOT IN (SELECT model || '/' || record_id FROM riskqueue_contenders)
    UNION ALL
    SELECT *, row_number() OVER (
        PARTITION BY record_id, model ORDER BY ranked_at DESC, submitted_at DESC, job_id DESC, row_no DESC
    )
    FROM (
        SELECT * FROM riskqueue_contenders
        UNION ALL
        SELECT l.* FROM riskqueue_contenders c CROSS JOIN riskqueue_latest l USING (record_id, model)
    )
)
WHERE recency = 1;

DROP VIEW riskqueue_published;
DROP VIEW riskqueue_visible_jobs;
DROP VIEW riskqueue_all_scores;
DROP TABLE riskqueue_bulk_scores;
DROP TABLE riskqueue_runs;
