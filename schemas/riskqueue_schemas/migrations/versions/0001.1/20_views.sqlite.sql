$view riskqueue_all_scores AS
SELECT job_id, row_no, probability, record_id, imputed, reasons FROM riskqueue_scores
UNION ALL
SELECT r.job_id, b.row_no, b.probability, b.record_id, b.imputed, b.reasons
FROM riskqueue_runs r CROSS JOIN riskqueue_bulk_scores b ON b.run = r.run;
