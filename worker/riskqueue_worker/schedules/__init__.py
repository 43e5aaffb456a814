"""Schedules: when they run, and on what."""
