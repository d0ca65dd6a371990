# shellcheck shell=bash
# The checks behind ./dev check. Warnings are errors. Sourced by ./dev.
# shellcheck disable=SC2154 # toolchain.sh sets cache

need_checkers() {
    local tool
    if conda_prefix checkers "about 200 MB" "clang-tools=$CLANG_TOOLS_VERSION" "shellcheck=$SHELLCHECK_VERSION"; then
        PATH=$cache/checkers/bin:$PATH
    fi
    for tool in clang-format clang-tidy shellcheck; do
        has "$tool" || die "$tool is missing. ./dev installs it only as part of conda-forge's tools (docs/building.md)."
    done
}

# Tracked and new files that match the given patterns.
project_files() {
    git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
        if [[ -f $file ]]; then echo "$file"; fi
    done
}

check_everything() {
    local cpp_files shell_files script_files format=(--dry-run --Werror) eslint=(--max-warnings 0)
    if [[ ${1:-} == --fix ]]; then
        format=(-i)
        eslint+=(--fix)
    fi
    need_checkers
    mapfile -t cpp_files < <(project_files '*.cpp' '*.h')
    mapfile -t script_files < <(project_files '*.ts' '*.mjs' '*.js')
    mapfile -t shell_files < <(project_files dev .ci/run '*.sh')

    say "clang-format"
    clang-format "${format[@]}" "${cpp_files[@]}"
    say "shellcheck"
    shellcheck --external-sources "${shell_files[@]}"
    say "tsc"
    web/node_modules/.bin/tsc --project web
    say "ESLint"
    web/node_modules/.bin/eslint --config web/eslint.config.mjs "${eslint[@]}" "${script_files[@]}"
    say "clang-tidy"
    need_peer_headers
    configure wasm
    cmake --build --preset wasm --target tidy -- -k 0
}
