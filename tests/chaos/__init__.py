"""Random faults under load, then every row checked. Run it with `make chaos`."""
