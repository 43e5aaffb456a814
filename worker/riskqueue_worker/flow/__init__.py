"""What happens to a request, step by step. Nothing here knows Celery or Redis."""
