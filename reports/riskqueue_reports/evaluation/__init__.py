"""Scores against outcomes that became known later."""
