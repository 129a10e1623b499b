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
    awk -f "$SILT_SOURCE_DIR/scripts/arrows.awk" "$2" >said || verdict=refused
    [[ $verdict == passed || -s said ]] || verdict="too much for awk"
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
expect refused src/audio/a.c '"render/frame.h"'
expect refused src/dots/life/a.h '"sand/grid.h"'
expect refused src/world/coupling/a.c '"render/frame.h"'
expect refused examples/a.c '"world/world.h"'
expect refused bench/a.c '"core/random.h"'

# Other ways to name the same header.
expect refused src/sand/a.c '"./dots/dots.h"'
expect refused src/sand/a.c '"core/../dots/dots.h"'
expect refused src/sand/a.c '"/home/me/silt/src/dots/dots.h"'
expect refused cli/a.c '"src/world/world.h"'
expect refused src/sand/a.c 'DOTS_HEADER'

# The front ends share cli/front, and nothing else.
touch cli/sweep.h
expect passed cli/a.c '"sweep.h"'
expect passed cli/a.c '"front/launch.h"'
expect passed app/logic/a.c '"front/launch.h"'
expect passed app/window/a.c '"logic/session.h"'
expect refused app/a.c '"sweep.h"'
expect refused cli/front/a.c '"sweep.h"'
expect refused cli/a.c '"logic/session.h"'
expect refused src/io/a.c '"front/launch.h"'

# Each library has its room.
expect passed src/io/a.c '<png.h>'
expect passed bench/peers/a.c '<rebound.h>'
expect refused src/render/a.c '<png.h>'
expect refused src/world/a.c '<xxhash.h>'
expect refused cli/a.c '<imgui.h>'
expect refused bench/a.c '<rebound.h>'
expect refused bench/peers/a.c '<silt/silt.h>'

# The lint knows each folder of app/, and the tree keeps to the arrows, in files of any name.
for folder in "$SILT_SOURCE_DIR"/app/*/; do expect refused cli/a.c "\"$(basename "$folder")/a.h\""; done
cd "$SILT_SOURCE_DIR"
find app bench cli examples include src -type f ! -name CMakeLists.txt ! -name '*.sh' ! -name '*.py*' \
    -exec awk -f scripts/arrows.awk {} +
