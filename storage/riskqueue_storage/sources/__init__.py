"""Reads a query from a database of the user's own."""
