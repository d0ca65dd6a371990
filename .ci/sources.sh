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
# VARIABLE may name the user's own copy. UPSTREAM is the makers' archive, as `upstream_archive` takes it.
# WHEN_DROPPED is "take-newer" or "fail": what to do if Debian no longer has VERSION.
library() {
    local name=$1 variable=$2 package=$3 suite=$4 version=$5 sha256=$6 upstream=$7 when_dropped=$8
    shift 8
    local folder=$cache/src/$name-$version taken=$version
    if [[ ! -d $folder ]]; then
        rm -rf "$folder.part" && mkdir -p "$folder.part"
        if [[ -n ${!variable:-} ]]; then
            cp -R "${!variable}/." "$folder.part"
        elif ! taken=$(debian_source "$package" "$suite" "$version" "$folder.part"); then
            taken=$version
            upstream_archive "$name $version" "$upstream" "$folder.part" ||
                die "could not fetch $name. Download $name $version yourself and set $variable to its folder."
        fi
        if [[ $(hash_of "$folder.part" "$@") != "$sha256" ]]; then
            [[ $when_dropped == take-newer && $taken != "$version" && $taken != "$version"[+-]* ]] ||
                die "$name $taken does not have the hash that emsdk.env pins for $version"
            echo "$taken" >"$folder.part/.substitute"
        fi
        mv "$folder.part" "$folder"
    fi
    if [[ -f $folder/.substitute ]]; then
        say "warning: Debian no longer offers $name $version; using its signed $(cat "$folder/.substitute") instead"
    fi
}

need_sources() {
    library imgui IMGUI_DIR imgui "$IMGUI_SUITE" "$IMGUI_VERSION" "$IMGUI_SHA256" \
        "ocornut/imgui/archive/refs/tags/v$IMGUI_VERSION" take-newer \
        '*.h' '*.cpp' backends/imgui_impl_{glfw,opengl3}.{cpp,h} misc/cpp/imgui_stdlib.{cpp,h}
    # Debian's version ends with the upstream commit.
    library stb STB_DIR libstb "$STB_SUITE" "$STB_VERSION" "$STB_SHA256" \
        "nothings/stb/archive/${STB_VERSION##*.}" fail stb_image.h stb_image_write.h
}
