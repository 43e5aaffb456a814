"""The life of a file or query job, from submitting it to publishing it."""
