# shellcheck shell=bash
# ./dev bench. Sourced by ./dev.

need_peer_headers() { :; }
run_benchmarks() { die "not built yet"; }
