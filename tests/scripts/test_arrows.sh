#!/usr/bin/env bash
# The lint of include arrows passes what points down, and refuses what points up or across.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# expect passed|refused FILE HEADER
expect() {
    local verdict=passed
    mkdir -p "$(dirname "$2")"
    echo "#include $3" >"$2"
    awk -f "$SILT_SOURCE_DIR/scripts/arrows.awk" "$2" >/dev/null || verdict=refused
    [[ $verdict == "$1" ]] || {
        echo "$3 in $2 was $verdict"
        exit 1
    }
}

expect passed src/world/a.c '"sand/grid.h"'
expect passed src/io/a.c '"core/error.h"'
expect passed src/core/a.c '"silt/base.h"'
expect passed src/io/a.c '<sys/stat.h>'
expect passed app/a.c '<SDL3/SDL.h>'
expect passed tests/sand/a.c '"sand/grid.h"'

expect refused src/core/a.c '"sand/grid.h"'
expect refused src/sand/a.c '"dots/dots.h"'
expect refused src/world/a.c '"io/scene.h"'
expect refused src/render/a.c '"io/scene.h"'
expect refused src/sand/a.c '"../world/world.h"'
expect refused src/attic/a.c '<stdio.h>'
expect refused include/silt/a.h '"core/error.h"'
expect refused cli/a.c '"core/error.h"'
expect refused cli/a.c '<SDL3/SDL.h>'
expect refused app/a.c '<world/world.h>'
