"""Self-contained HTML pages: the model card, the job report and the evaluation."""
