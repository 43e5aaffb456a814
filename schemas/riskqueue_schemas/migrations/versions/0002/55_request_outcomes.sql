CREATE VIEW request_outcomes AS SELECT request_id, job_id, code, reason FROM riskqueue_receipts;
