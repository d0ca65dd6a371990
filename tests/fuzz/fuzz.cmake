# The libFuzzer programs of ./dev fuzz.
