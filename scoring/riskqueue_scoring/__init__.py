"""Checks `Rows` against a model's contract, encodes them and runs the network."""
