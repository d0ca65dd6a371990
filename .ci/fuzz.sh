# shellcheck shell=bash
# ./dev fuzz: libFuzzer on each target of tests/fuzz/targets in turn (docs/testing.md). Sourced by ./dev.

fuzzer=build/fuzz/fuzzer

# fuzz_one TARGET SECONDS
# What it learns stays in build/fuzz/runs/TARGET/corpus, so the next run goes on from there.
fuzz_one() {
    local target=$1 seconds=$2 folder=build/fuzz/runs/$1 found=tests/fuzz/found/$1 longest started=$SECONDS status=0
    rm -rf "$folder/seeds"
    mkdir -p "$folder/corpus"
    longest=$("$fuzzer" --target="$target" --prepare="$folder") || die "could not make the seeds of $target"
    local inputs=("$folder/corpus" "$folder/seeds")
    if [[ -d $found ]]; then inputs+=("$found"); fi
    say "fuzzing $target for $seconds s; the log is $folder/log"
    UBSAN_OPTIONS=print_stacktrace=1 "$fuzzer" --target="$target" -max_total_time="$seconds" -max_len="$longest" \
        -timeout=60 -rss_limit_mb=2048 -dict="$folder/dictionary" -artifact_prefix="$folder/" -print_final_stats=1 \
        "${inputs[@]}" >"$folder/log" 2>&1 || status=$?
    if ((status == 0)); then
        echo "$target: $(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log") runs in $((SECONDS - started)) s, no fault"
        return
    fi
    grep -a -m 1 -A 20 -E 'ERROR|runtime error|Assertion' "$folder/log" >&2 || tail -n 20 "$folder/log" >&2
    echo "$target: FAULT. Repeat it with: $fuzzer --target=$target $(sed -n 's/.*Test unit written to //p' "$folder/log" | tail -n 1)"
    return 1
}

run_fuzzers() {
    local seconds=600 target targets=() known status=0
    while (($#)); do
        case $1 in
        --seconds | --seconds=*)
            if [[ $1 == *=* ]]; then seconds=${1#*=}; else seconds=${2:-} && shift; fi
            # To libFuzzer, 0 would mean for ever.
            [[ $seconds =~ ^[1-9][0-9]{0,6}$ ]] || die "--seconds takes a whole number from 1, not '$seconds'"
            ;;
        -*) die "unknown option '$1'; use ./dev fuzz [--seconds N] [TARGET...]" ;;
        *) targets+=("$1") ;;
        esac
        shift
    done
    compile fuzz fuzzer
    mapfile -t known < <("$fuzzer" --list)
    ((${#targets[@]})) || targets=("${known[@]}")
    for target in "${targets[@]}"; do
        printf '%s\n' "${known[@]}" | grep -Fx -- "$target" >/dev/null || die "unknown target '$target'; choose from ${known[*]}"
    done
    for target in "${targets[@]}"; do fuzz_one "$target" "$seconds" || status=1; done
    return "$status"
}
