#!/usr/bin/env bash
# What the pages' examples find under the name `silt`: the real one, with a window that is closed after a moment.
set -euo pipefail
if [[ ${1:-} != play || " $* " == *" --help "* ]]; then exec "$SILT_PROGRAM" "$@"; fi
shift

# On a slow machine the window may be closed before it has read its scene, so `silt run` checks the scene first.
scene=()
if [[ ${1:--} == -* ]]; then scene=(welcome); fi
"$SILT_PROGRAM" run "${scene[@]}" "$@" --ticks 1 >/dev/null
[[ -x $SILT_PROGRAM-play ]] || exit 0

status=0
SDL_VIDEO_DRIVER=dummy SDL_AUDIO_DRIVER=dummy timeout --kill-after 30 0.5 "$SILT_PROGRAM" play "$@" || status=$?
((status == 124)) || {
    echo "the window ended with status $status" >&2
    exit 1
}
