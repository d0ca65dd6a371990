#!/usr/bin/env bash
# npm runs this in its own clone when it installs from a git URL, and then packs the `files` of package.json.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

[[ -n ${TICKSCOPE_PREBUILT:-} ]] || exec ./dev build site >&2
mkdir -p build
cp -R "$TICKSCOPE_PREBUILT/bin" "$TICKSCOPE_PREBUILT/dist" build
