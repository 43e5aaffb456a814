-- Of the jobs of the newest run, one that did not succeed speaks for all.
$view schedules AS
SELECT d.*,
    (SELECT min(j.as_of) FROM riskqueue_worklists w JOIN riskqueue_jobs j USING (job_id) WHERE w.schedule = d.name)
        AS worklist_as_of,
    newest.job_id AS last_job_id, newest.as_of AS last_as_of, newest.status AS last_status,
    newest.error_code AS last_error_code
FROM riskqueue_definitions d
LEFT JOIN riskqueue_jobs newest ON newest.job_id = (
    SELECT job_id FROM riskqueue_jobs WHERE schedule = d.name AND NOT shadow
    ORDER BY coalesce(group_id, job_id) DESC, status = 'succeeded', job_id LIMIT 1
);
