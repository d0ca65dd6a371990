# shellcheck shell=bash
# Downloads from the makers' own repositories, for machines that lack conda or Debian's sources.
# shellcheck disable=SC2154 # toolchain.sh sets cache
# Sourced by ./dev after toolchain.sh.

github=${TICKSCOPE_GITHUB:-https://github.com}

# Of standard input. macOS has shasum only.
sha256() {
    if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

# download WHAT PATH FILE
download() {
    say "downloading $1 from $github/$2"
    if has curl; then
        curl --fail --silent --show-error --location --connect-timeout 20 --output "$3" "$github/$2"
    elif has wget; then
        quietly wget --output-document "$3" "$github/$2"
    else
        die "downloading needs curl or wget, and there is neither"
    fi
}

# upstream_archive WHAT PATH FOLDER: unpacks PATH.tar.gz, without its top folder, in place of FOLDER.
upstream_archive() (
    work=$3.download
    trap 'rm -rf "$work"' EXIT
    rm -rf "$work" && mkdir -p "$work/unpacked" &&
        download "$1" "$2.tar.gz" "$work/archive" &&
        tar -xzf "$work/archive" --strip-components=1 -C "$work/unpacked" &&
        rm -rf "$3" && mv "$work/unpacked" "$3"
)

# download_micromamba FILE. The checksum comes from the same release, so it shows damage and not tampering.
download_micromamba() {
    local path=mamba-org/micromamba-releases/releases/download/$MICROMAMBA_RELEASE/micromamba-linux-64
    mkdir -p "${1%/*}"
    if ! download "micromamba $MICROMAMBA_RELEASE" "$path" "$1.part" || ! download "its checksum" "$path.sha256" "$1.sha256"; then
        die "could not download micromamba. Install micromamba, mamba, conda or an emsdk yourself (docs/building.md)."
    fi
    [[ $(sha256 <"$1.part") == "$(awk '{ print $1; exit }' "$1.sha256")" ]] ||
        die "the micromamba that arrived does not have the checksum that its release states"
    chmod +x "$1.part"
    mv "$1.part" "$1"
}

# install_emsdk FOLDER
install_emsdk() {
    [[ $(cat "$1/.pins" 2>/dev/null) == "$EMSCRIPTEN_VERSION" ]] && return
    upstream_archive "the emsdk" "emscripten-core/emsdk/archive/refs/tags/$EMSCRIPTEN_VERSION" "$1" ||
        die "could not download the emsdk. Install it yourself, and set EMSDK to its folder (docs/building.md)."
    say "the emsdk is downloading Emscripten $EMSCRIPTEN_VERSION into $1"
    if ! quietly "$1/emsdk" install "$EMSCRIPTEN_VERSION" || ! quietly "$1/emsdk" activate "$EMSCRIPTEN_VERSION"; then
        die "the emsdk could not install it; its output is above"
    fi
    echo "$EMSCRIPTEN_VERSION" >"$1/.pins"
}

# upstream_headers LIBRARY: prints the folder that holds LIBRARY/, downloading it the first time.
upstream_headers() {
    local repository tag within=/include
    case $1 in
    doctest) repository=doctest/doctest tag=v$DOCTEST_VERSION within= ;;
    nlohmann) repository=nlohmann/json tag=v$NLOHMANN_JSON_VERSION ;;
    CLI) repository=CLIUtils/CLI11 tag=v$CLI11_VERSION ;;
    fmt) repository=fmtlib/fmt tag=$FMT_VERSION ;;
    esac
    local folder=$cache/src/$1-$tag
    [[ -d $folder ]] || upstream_archive "the $1/ headers" "$repository/archive/refs/tags/$tag" "$folder" ||
        die "could not download the $1/ headers. Set TICKSCOPE_HEADERS to a folder that holds them (docs/building.md)."
    echo "$folder$within"
}
