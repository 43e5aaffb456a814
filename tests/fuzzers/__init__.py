"""The inputs and checks of each fuzzer. tests/fuzz.py runs them."""
