$view latest_results AS
SELECT job_id, row_no, record_id, probability, label, threshold, imputed, reasons, model, model_version,
    as_of, scored_at, tier, kept
FROM riskqueue_latest;

DROP VIEW riskqueue_published;
DROP VIEW riskqueue_visible_jobs;
DROP VIEW riskqueue_all_scores;
DROP TABLE riskqueue_bulk_scores;
DROP TABLE riskqueue_runs;
