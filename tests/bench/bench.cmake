# The benchmark programs of ./dev bench.
