"""Writes published jobs to a table in a database of the user's own."""
