# shellcheck shell=bash
# Installs the compilers and libraries of emsdk.env into the per-user cache. Sourced by ./dev.
#
# The cache holds:  env/, binaryen/ and checkers/ (conda prefixes), src/ (libraries' sources), include/ (links
# to header-only libraries), and micromamba/ or emsdk/ if either was downloaded.
# src/cmake/tools.cmake looks in the same places.

cache=${TICKSCOPE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tickscope}

say() { printf 'dev: %s\n' "$*" >&2; }
die() {
    say "$*"
    exit 1
}
has() { command -v "$1" >/dev/null 2>&1; }

# Runs a noisy installer, showing its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    printf '%s\n' "$output" >&2
    return 1
}

# The only platform for which conda-forge has our Emscripten.
is_linux_x86_64() { [[ $(uname -sm) == "Linux x86_64" ]]; }

# Sets `conda` to a program that makes conda prefixes. A compiler that the user has is preferred to a download.
find_conda() {
    is_linux_x86_64 || return 1
    for conda in micromamba mamba conda; do
        has "$conda" && return
    done
    conda=$cache/micromamba/micromamba
    if [[ ! -x $conda ]]; then
        has_emcc && return 1
        download_micromamba "$conda"
    fi
    export MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/micromamba}
}

has_emcc() { [[ -x ${EMSDK:-}/upstream/emscripten/emcc ]] || has emcc; }

# conda_prefix NAME SIZE PACKAGE=VERSION...
conda_prefix() {
    local prefix=$cache/$1 size=$2
    shift 2
    [[ $(cat "$prefix/.pins" 2>/dev/null) == "$*" ]] && return
    find_conda || return 1
    say "downloading from conda-forge ($size) into $prefix: $*"
    rm -rf "$prefix"
    quietly "$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" ||
        die "${conda##*/} could not install those packages; its output is above"
    echo "$*" >"$prefix/.pins"
}

use_conda_tools() {
    conda_prefix env "about 500 MB" "emscripten=$EMSCRIPTEN_VERSION" "clangxx=$CLANG_VERSION" \
        "cmake=$CMAKE_TOOL_VERSION" "ninja=$NINJA_VERSION" "nodejs=$NODE_VERSION" "python=$PYTHON_VERSION" \
        "doctest=$DOCTEST_VERSION" "nlohmann_json=$NLOHMANN_JSON_VERSION" "cli11=$CLI11_VERSION" \
        "fmt=$FMT_VERSION" || return 1
    # The emscripten package pins a binaryen too old for optimised links, so a second prefix
    # supplies one. Writing it into emcc's own settings makes plain CMake builds find it too.
    conda_prefix binaryen "about 10 MB" "binaryen=$BINARYEN_VERSION" || return 1
    local settings=$cache/env/lib/emscripten-$EMSCRIPTEN_VERSION/.emscripten
    local line="BINARYEN_ROOT = '$cache/binaryen'"
    if ! grep -qxF "$line" "$settings"; then
        # Replaced rather than appended to: conda may hard-link the file to its package cache.
        printf '%s\n%s\n' "$(cat "$settings")" "$line" >"$settings.new"
        mv "$settings.new" "$settings"
    fi
    export PATH=$cache/env/bin:$PATH
    link_headers "$cache/env/include"
}

use_emsdk() {
    local found tool
    for tool in cmake ninja python3 node npm; do
        has "$tool" || die "$tool is missing. Without conda-forge's tools, ./dev needs CMake 3.25 or later, Ninja, Python 3, and Node.js 22.18 or later."
    done
    [[ $(node --print 'Boolean(process.features.typescript)') == true ]] ||
        die "Node.js $(node --version) cannot run the build's TypeScript. Put 22.18 or later first on PATH."
    if ! has_emcc; then
        export EMSDK=$cache/emsdk
        install_emsdk "$EMSDK"
    fi
    [[ -x ${EMSDK:-}/upstream/emscripten/emcc ]] && export PATH=$EMSDK/upstream/emscripten:$PATH
    found=$(emcc -dumpversion)
    [[ $found == "$EMSCRIPTEN_VERSION" ]] || say "warning: using Emscripten $found; emsdk.env pins $EMSCRIPTEN_VERSION"
    link_headers "${TICKSCOPE_HEADERS:-}"
}

# Links each header-only library of a folder into one of ours, which is safe on the WebAssembly include path
# where a system folder is not. With no folder, each comes from its makers.
link_headers() {
    local library folder
    mkdir -p "$cache/include"
    for library in doctest nlohmann CLI fmt; do
        folder=$1
        if [[ -z $folder ]]; then folder=$(upstream_headers "$library") || exit; fi
        [[ -d $folder/$library ]] || die "the $library/ headers are not in $folder, which must hold
  doctest/ ($DOCTEST_VERSION), nlohmann/ ($NLOHMANN_JSON_VERSION), CLI/ (CLI11 $CLI11_VERSION) and fmt/ ($FMT_VERSION)."
        [[ $cache/include/$library -ef $folder/$library ]] || ln -sfn "$(cd "$folder" && pwd)/$library" "$cache/include/$library"
    done
}

need_compilers() {
    mkdir -p "$cache"
    use_conda_tools || use_emsdk
}

need_npm_packages() {
    local stamp=web/node_modules/.installed-from
    cmp -s web/package-lock.json "$stamp" && return
    say "downloading the npm packages of web/package.json"
    # npm passes its own settings down to the `prepare` script, and they must not reach this install.
    quietly npm ci --prefix web --global=false --location=project --include=dev --no-audit --no-fund ||
        die "npm could not install them; its output is above"
    cp web/package-lock.json "$stamp"
}

# need_program VARIABLE "NAME..." DEBIAN_PACKAGE...
# Exports the path of the first NAME on PATH as VARIABLE, unless that is set already.
need_program() {
    local variable=$1 names name path
    read -ra names <<<"$2"
    shift 2
    for name in "${!variable:-}" "${names[@]}"; do
        path=$(command -v "$name") && export "$variable=$path" && return
    done
    if ! has apt-get || [[ $(id -u) != 0 ]]; then
        die "this needs ${names[0]}. On Debian: sudo apt-get install $*. Or set $variable to its path."
    fi
    say "downloading Debian's $*"
    quietly apt-get update
    DEBIAN_FRONTEND=noninteractive quietly apt-get install --yes --no-install-recommends "$@"
    path=$(command -v "${names[0]}")
    export "$variable=$path"
}

need_chromium() { need_program CHROMIUM "chromium chromium-browser google-chrome" chromium; }

# Firefox has WebGL2 only with a display, and draws on Xvfb's through Mesa.
need_firefox() {
    need_program FIREFOX "firefox-esr firefox" firefox-esr
    need_program XVFB Xvfb xvfb libgl1-mesa-dri libegl1 libgl1
}
