COMMENT ON VIEW request_outcomes IS 'What became of each request that a worker has taken: a job, or a refusal';
COMMENT ON COLUMN request_outcomes.request_id IS 'The request''s id, as in the Client''s Job.request_id';
COMMENT ON COLUMN request_outcomes.job_id IS 'Its job; NULL if it was refused';
COMMENT ON COLUMN request_outcomes.code IS 'A stable name for the refusal, such as unknown_model';
COMMENT ON COLUMN request_outcomes.reason IS 'Why it was refused';
