-- The Celery queues that a pool process serves, with commas between, and what last went wrong in a process.
ALTER TABLE riskqueue_workers ADD queues TEXT;
ALTER TABLE riskqueue_workers ADD trouble TEXT;
