# shellcheck shell=bash
# ./dev fuzz. Sourced by ./dev.

run_fuzzers() { die "not built yet"; }
