"""Running an installation: erasing, pruning, the webhook, health and logs."""
