-- Every stored score of a job that has ended. The last condition is tested once, before any staged row is read.
CREATE VIEW riskqueue_stored AS
SELECT * FROM (
    SELECT job_id, row_no, probability, label, record_id, imputed, reasons, tier, kept, slot, FALSE AS is_staged
    FROM riskqueue_scores
    UNION ALL
    SELECT s.job_id, row_no, probability, label, record_id, imputed, reasons, tier, CAST(kept AS $object), 0, TRUE
    FROM riskqueue_unmerged u CROSS JOIN riskqueue_staged s
    WHERE s.job_id = u.job_id AND NOT u.in_history
) s
WHERE NOT is_staged OR EXISTS (SELECT FROM riskqueue_unmerged);

-- Staged scores that may be a patient's latest, in the shape of riskqueue_latest.
CREATE VIEW riskqueue_contenders AS
SELECT u.job_id, ranked_at, submitted_at, as_of, scored_at, threshold, row_no, probability, label, model_version,
    record_id, model, imputed, reasons, tier, CAST(kept AS $object) AS kept
FROM riskqueue_unmerged u CROSS JOIN riskqueue_staged s
WHERE s.job_id = u.job_id AND u.stands AND s.record_id IS NOT NULL;
