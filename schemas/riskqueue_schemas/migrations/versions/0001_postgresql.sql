CREATE TABLE riskqueue_bulk_scores (LIKE riskqueue_scores) PARTITION BY LIST (job_id);

CREATE VIEW riskqueue_all_scores AS
SELECT * FROM riskqueue_scores UNION ALL SELECT * FROM riskqueue_bulk_scores;

-- Taking a fresh lock, as this does, makes an open transaction notice partitions that were attached
-- since it began, and plan its next statement again.
CREATE FUNCTION riskqueue_refresh_plans() RETURNS BOOLEAN LANGUAGE sql STABLE PARALLEL SAFE
AS 'SELECT pg_catalog.pg_relation_size(''pg_catalog.pg_am'') >= 0';

-- The planner prices a query as if it read every partition, though most are skipped as it runs, and would
-- spend seconds compiling for all of them. Being immutable, this is called while the query is planned, and
-- turns compiling off until the transaction ends. Under another function, where a parallel query may forbid
-- any setting, it does nothing.
CREATE FUNCTION riskqueue_without_jit() RETURNS BOOLEAN LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
    DECLARE callers TEXT;
    BEGIN
        GET DIAGNOSTICS callers = PG_CONTEXT;
        IF strpos(callers, chr(10)) = 0 THEN
            PERFORM pg_catalog.set_config('jit', 'off', TRUE);
        END IF;
        RETURN TRUE;
    END
$$;

-- A statement planned before a partition was attached does not read it, though it may see the job's
-- new status. Such a statement is told that the job is still running.
CREATE VIEW riskqueue_visible_jobs AS
SELECT j.*,
    CASE
        WHEN NOT (j.bulk AND j.status = 'succeeded' AND j.rows_scored > 0) THEN j.status
        WHEN (SELECT TRUE FROM riskqueue_bulk_scores b WHERE b.job_id = j.job_id LIMIT 1) THEN j.status
        WHEN (SELECT riskqueue_refresh_plans()) THEN 'running'
    END AS visible_status
FROM riskqueue_jobs j
WHERE riskqueue_without_jit();

CREATE VIEW riskqueue_published AS
SELECT s.job_id, s.row_no, s.record_id, CAST(s.probability AS DOUBLE PRECISION) AS probability,
    CAST(s.probability >= v.threshold AS INTEGER) AS label, v.threshold, s.imputed, s.reasons, v.model,
    v.version AS model_version, j.as_of, j.finished_at AS scored_at, j.submitted_at,
    j.was_live AND v.state <> 'rolled_back' AS stands
FROM riskqueue_all_scores s
JOIN riskqueue_jobs j ON j.job_id = s.job_id
JOIN riskqueue_versions v ON v.version_id = j.version_id
WHERE j.status = 'succeeded' AND (SELECT riskqueue_refresh_plans()) AND riskqueue_without_jit();

CREATE VIEW latest_results AS
SELECT DISTINCT ON (record_id, model)
    job_id, row_no, record_id, probability, label, threshold, imputed, reasons, model, model_version,
    as_of, scored_at
FROM riskqueue_published
WHERE stands AND record_id IS NOT NULL
ORDER BY record_id, model, as_of DESC, submitted_at DESC, job_id DESC, row_no DESC;

-- OFFSET 0 keeps the job ahead of its scores in the plan, so that only its partition is read.
CREATE VIEW current_results AS
SELECT c.name AS schedule, j.job_id, s.row_no, s.record_id,
    CAST(s.probability AS DOUBLE PRECISION) AS probability,
    CAST(s.probability >= v.threshold AS INTEGER) AS label, v.threshold, s.imputed, s.reasons, v.model,
    v.version AS model_version, j.as_of, j.finished_at AS scored_at
FROM riskqueue_schedules c
CROSS JOIN LATERAL (
    SELECT job_id, version_id, as_of, finished_at FROM riskqueue_visible_jobs
    WHERE schedule = c.name AND visible_status = 'succeeded'
    ORDER BY as_of DESC, job_id DESC LIMIT 1
) j
JOIN riskqueue_versions v ON v.version_id = j.version_id
CROSS JOIN LATERAL (SELECT * FROM riskqueue_all_scores WHERE job_id = j.job_id OFFSET 0) s;

CREATE VIEW riskqueue_spreads AS
SELECT job_id, CAST(spread ->> 'p10' AS DOUBLE PRECISION) AS score_p10,
    CAST(spread ->> 'p50' AS DOUBLE PRECISION) AS score_p50,
    CAST(spread ->> 'p90' AS DOUBLE PRECISION) AS score_p90
FROM riskqueue_jobs;
