"""Reads rows, scores them and stores the results. `celery -A riskqueue_worker worker` serves it."""
