"""The threads that run beside Celery in each pool process."""
