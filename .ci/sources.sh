# shellcheck shell=bash
# Fetches the libraries that we compile from source, as signed Debian source packages or else from their makers.
# shellcheck disable=SC2154 # toolchain.sh sets cache
# Needs no root and leaves the system's apt state alone. Sourced by ./dev after upstream.sh.

# private_apt deb|deb-src SUITE FOLDER
# Fetches one suite's signed lists into FOLDER, and sets `options` to what points apt at them.
private_apt() {
    local kind=$1 suite=$2 work=$3 keyring=/usr/share/keyrings/debian-archive-keyring.gpg mirror
    has apt-get && [[ -r $keyring ]] || return 1
    mkdir -p "$work/lists/partial" "$work/parts" "$work/cache"
    # shellcheck disable=SC2016 # apt expands these fields itself
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
        awk '$2 !~ /-/ && $3 == "main" && $1 ~ /debian\/?$/ { print $1; exit }')
    [[ -n $mirror ]] || return 1
    echo "$kind [signed-by=$keyring] $mirror $suite main" >"$work/sources.list"
    options=(-o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/parts"
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
    quietly apt-get "${options[@]}" update
}

# debian_binary PACKAGE SUITE FOLDER
debian_binary() (
    private_apt deb "$2" "$3" || return 1
    say "downloading Debian's $1 ($2)"
    cd "$3" && quietly apt-get "${options[@]}" download "$1" && dpkg -x ./*.deb .
)

# debian_source PACKAGE SUITE VERSION FOLDER
# Unpacks VERSION into FOLDER, or the newest that the suite offers. Prints the version taken.
debian_source() (
    package=$1 suite=$2 wanted=$3 folder=$4
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    private_apt deb-src "$suite" "$work" || return 1
    say "downloading Debian's source package $package ($suite)"
    offered=$(apt-cache "${options[@]}" showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -V)
    version=$(awk -v pin="$wanted" 'index($0, pin "+") == 1 || index($0, pin "-") == 1' <<<"$offered" | tail -n 1)
    version=${version:-$(tail -n 1 <<<"$offered")}
    cd "$work" && quietly apt-get "${options[@]}" source --download-only "$package=$version" || return 1
    tar -xf ./*.orig.tar.* --strip-components=1 -C "$folder" && echo "$version"
)

# hash_of FOLDER GLOB...
hash_of() (
    export LC_ALL=C
    cd "$1" && shift || return
    for pattern in "$@"; do compgen -G "$pattern"; done | sort | xargs cat | sha256
)

# library NAME VARIABLE PACKAGE SUITE VERSION SHA256 UPSTREAM WHEN_DROPPED GLOB...
# Takes the user's own copy if VARIABLE names one; else Debian's if it has the pinned hash; else the makers' archive
# UPSTREAM, as `upstream_archive` takes it. If that is out of reach too, WHEN_DROPPED says what to do with a newer
# version that Debian offers: "take-newer" or "fail".
library() {
    local name=$1 variable=$2 package=$3 suite=$4 version=$5 sha256=$6 upstream=$7 when_dropped=$8
    shift 8
    local folder=$cache/src/$name-$version in_debian=
    local part=$folder.part
    if [[ ! -d $folder ]]; then
        rm -rf "$part" && mkdir -p "$part"
        if [[ -n ${!variable:-} ]]; then
            cp -R "${!variable}/." "$part"
        elif in_debian=$(debian_source "$package" "$suite" "$version" "$part") && [[ $(hash_of "$part" "$@") == "$sha256" ]]; then
            :
        elif ! upstream_archive "$name $version" "$upstream" "$part"; then
            [[ $when_dropped == take-newer && -n $in_debian && $in_debian != "$version"[+-]* ]] ||
                die "could not fetch $name. Download $name $version yourself and set $variable to its folder."
            echo "$in_debian" >"$part/.substitute"
        fi
        [[ -f $part/.substitute || $(hash_of "$part" "$@") == "$sha256" ]] ||
            die "the $name that arrived does not have the hash that emsdk.env pins for $version"
        mv "$part" "$folder"
    fi
    if [[ -f $folder/.substitute ]]; then
        say "warning: $name $version could not be had from Debian or its makers; using Debian's signed $(cat "$folder/.substitute"). Delete $folder to try again."
    fi
}

need_sources() {
    library imgui IMGUI_DIR imgui "$IMGUI_SUITE" "$IMGUI_VERSION" "$IMGUI_SHA256" \
        "ocornut/imgui/archive/refs/tags/v$IMGUI_VERSION" take-newer \
        '*.h' '*.cpp' backends/imgui_impl_{glfw,opengl3}.{cpp,h} misc/cpp/imgui_stdlib.{cpp,h}
    # Not ZLIB_DIR, which other builds use for an installed zlib.
    library zlib ZLIB_SOURCE_DIR zlib "$ZLIB_SUITE" "$ZLIB_VERSION" "$ZLIB_SHA256" \
        "madler/zlib/archive/refs/tags/v$ZLIB_VERSION" fail '*.c' '*.h'
    # Debian's version ends with the upstream commit.
    library stb STB_DIR libstb "$STB_SUITE" "$STB_VERSION" "$STB_SHA256" \
        "nothings/stb/archive/${STB_VERSION##*.}" fail stb_image.h
}
