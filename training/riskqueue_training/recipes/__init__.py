"""Recipes: their format, the built-in ones, and inferring one from a table."""
