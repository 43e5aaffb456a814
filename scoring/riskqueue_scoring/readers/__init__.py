"""Turns any input into `Rows`. One layer serves training and scoring."""
