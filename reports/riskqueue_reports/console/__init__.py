"""The read-only console that `riskqueue ui` serves."""
