"""Real servers, real workers and made-up patients, for the tests and the benchmarks."""
