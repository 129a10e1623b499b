#!/usr/bin/env bash
# Usage: scripts/run.sh SCENE
# Opens the scene in the window or, where there can be none, runs it and writes a picture.
set -euo pipefail
source "$(dirname "$0")/common.sh"
silt=$root/build/bin/silt
picture=$root/build/$(basename "${1%.*}").png

if [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEO_DRIVER:-} && $(uname) != Darwin ]]; then
    reason="There is no display"
elif [[ ! -x $silt-play ]]; then
    reason="The window is not built"
else
    exec "$silt" play "$1"
fi

"$silt" run "$1" --ticks 600 --png "$picture"
echo "$reason, so '$1' ran for 600 ticks without a window. Its last frame is in $picture"
