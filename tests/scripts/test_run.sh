#!/usr/bin/env bash
# What `make run` does once it has built: it opens the window or, with no display, writes a picture.
set -euo pipefail
[[ $(uname) != Darwin ]] || exit 77
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p build/bin
cp -R "$SILT_SOURCE_DIR/scripts" .
ln -s "$SILT_PROGRAM"* build/bin/
echo 'sand: {size: [16, 16]}' >tiny.yaml
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEO_DRIVER XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME

scripts/run.sh tiny.yaml
[[ $(head -c 4 build/tiny.png | tail -c 3) == PNG ]]

[[ -x $SILT_PROGRAM-play ]] || exit 0
status=0
HOME=$scratch SDL_VIDEO_DRIVER=dummy SDL_AUDIO_DRIVER=dummy timeout 1 scripts/run.sh tiny.yaml || status=$?
((status == 124))
