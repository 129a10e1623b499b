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

expect passed src/world/a.c '"sand/sand.h"'
expect passed src/scene/a.c '"core/error.h"'
expect passed src/core/a.c '"silt/base.h"'
expect passed src/scene/a.c '<stdio.h>'
expect passed apps/play/a.c '<SDL3/SDL.h>'
expect passed tests/sand/a.c '"sand/sand.h"'

expect refused src/core/a.c '"sand/sand.h"'
expect refused src/sand/a.c '"dots/dots.h"'
expect refused src/world/a.c '"scene/reader.h"'
expect refused src/render/a.c '"scene/reader.h"'
expect refused src/sand/a.c '"../world/world.h"'
expect refused src/attic/a.c '<stdio.h>'
expect refused include/silt/a.h '"core/error.h"'
expect refused apps/cli/a.c '"core/error.h"'
expect refused apps/cli/a.c '<SDL3/SDL.h>'
expect refused apps/play/a.c '<world/world.h>'
expect refused src/audio/a.c '"render/frame.h"'
expect refused src/dots/life/a.h '"sand/sand.h"'
expect refused src/world/coupling/a.c '"render/frame.h"'
expect refused examples/a.c '"world/world.h"'
expect refused bench/a.c '"core/random.h"'

# Other ways to name the same header.
expect refused src/sand/a.c '"./dots/dots.h"'
expect refused src/sand/a.c '"core/../dots/dots.h"'
expect refused src/sand/a.c '"/home/me/silt/src/dots/dots.h"'
expect refused apps/cli/a.c '"src/world/world.h"'
expect refused src/sand/a.c 'DOTS_HEADER'

# The logic that all programs share knows none of them. `silt` and `silt-play` share their command line too.
expect passed apps/cli/a.c '"cli/sweep.h"'
expect passed apps/cli/a.c '"cli/common/launch.h"'
expect passed apps/play/window/a.c '"cli/common/launch.h"'
expect passed apps/play/window/a.c '"common/session.h"'
expect refused apps/play/a.c '"cli/sweep.h"'
expect refused apps/cli/common/a.c '"cli/sweep.h"'
expect refused apps/cli/a.c '"play/ui/ui.h"'
expect refused apps/common/a.c '<SDL3/SDL.h>'
expect refused src/scene/a.c '"cli/common/launch.h"'
expect passed apps/common/session/a.c '"common/path.h"'
expect passed apps/common/a.c '<string.h>'
expect passed apps/host/a.c '<unistd.h>'
expect passed apps/play/files/a.c '"host/clock.h"'
expect refused apps/common/a.c '"cli/common/launch.h"'
expect refused apps/common/a.c '"host/clock.h"'
expect refused apps/common/tools/a.c '"play/files/disk.h"'
expect refused apps/common/a.c '<unistd.h>'
expect refused apps/common/a.c '<sys/stat.h>'
expect refused apps/host/a.c '"cli/common/options.h"'
expect refused apps/play/files/a.c '"cli/common/options.h"'
expect refused apps/play/files/a.c '<SDL3/SDL.h>'
expect refused apps/attic/a.c '<stdio.h>'

# The grid has one interface.
expect passed src/render/a.c '"sand/cells.h"'
expect passed src/sand/heat/a.c '"sand/grid/grid.h"'
expect refused src/render/a.c '"sand/grid/grid.h"'
expect refused src/world/a.c $'"sand/cells.h"\nint width = sand->grid.width;'
expect refused src/audio/a.c $'"sand/cells.h"\nconst Tile *tile;'

# In the library, POSIX is only for src/platform and the threads.
expect passed src/platform/a.c '<sys/stat.h>'
expect passed src/core/pthreads.h '<pthread.h>'
expect refused src/core/a.c '<unistd.h>'
expect refused src/scene/a.c '<sys/stat.h>'
expect refused src/scene/a.c '"unistd.h"'
expect refused src/scene/yaml/a.c '<strings.h>'
expect refused src/scene/a.c '"platform/child.h"'
expect refused src/save/a.c '<fcntl.h>'
expect refused src/export/a.c '<spawn.h>'

# Each library has its room.
expect passed src/scene/a.c '<png.h>'
expect passed bench/peers/a.c '<rebound.h>'
expect refused src/render/a.c '<png.h>'
expect refused src/world/a.c '<xxhash.h>'
expect refused apps/cli/a.c '<imgui.h>'
expect refused bench/a.c '<rebound.h>'
expect refused bench/peers/a.c '<silt/silt.h>'

# The tree keeps to the arrows, in files of any name.
cd "$SILT_SOURCE_DIR"
find apps bench examples include src -type f ! -name CMakeLists.txt ! -name '*.sh' ! -name '*.py*' \
    -exec awk -f scripts/arrows.awk {} +
