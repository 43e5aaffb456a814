"""What producers, workers and readers agree on: requests, models, tables, settings and errors."""
