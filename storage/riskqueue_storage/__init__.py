"""Everything that is written to SQL."""
