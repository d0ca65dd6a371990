# shellcheck shell=bash
# ./dev bench: fetches the peers, builds what ships, and runs tests/bench/run.mjs. Sourced by ./dev.
# shellcheck disable=SC2154 # toolchain.sh sets cache

simpleini_version=4.19
simpleini_suite=bookworm
simpleini_sha256=b32e0d71818c09d2bd261d853c966d67ad45f67d95a48dc4585dcddd12ecb8e5

need_peer_headers() {
    local folder=$cache/peers/include header=${SIMPLEINI_DIR:-}/SimpleIni.h work
    [[ -f $folder/SimpleIni.h ]] && return
    work=$(mktemp -d)
    if [[ -z ${SIMPLEINI_DIR:-} ]]; then
        header=$work/usr/include/SimpleIni.h
        debian_binary libsimpleini-dev "$simpleini_suite" "$work" ||
            die "could not fetch SimpleIni from Debian. Download SimpleIni $simpleini_version yourself and set SIMPLEINI_DIR to its folder."
        [[ $(hash_of "${header%/*}" SimpleIni.h) == "$simpleini_sha256" ]] ||
            die "Debian's SimpleIni.h does not have the hash that .ci/bench.sh pins for $simpleini_version"
    fi
    mkdir -p "$folder"
    cp "$header" "$folder"
    rm -rf "$work"
}

need_peer_packages() {
    local stamp=tests/bench/node_modules/.installed-from
    cmp -s tests/bench/package-lock.json "$stamp" && return
    say "downloading the npm packages of tests/bench/package.json"
    quietly npm ci --prefix tests/bench --no-audit --no-fund || die "npm could not install them; its output is above"
    cp tests/bench/package-lock.json "$stamp"
}

# Only the table goes to standard output.
run_benchmarks() {
    need_peer_headers
    need_peer_packages
    node tests/bench/run.mjs --check "$@"
    need_chromium
    compile native tickscope measure simpleini_only >&2
    compile wasm site measure >&2
    node tests/bench/run.mjs "$@"
}
