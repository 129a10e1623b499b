#!/usr/bin/env bash
# Remakes the pictures of the README and the manual, in docs/images/ or the folder given. SILT_PROGRAM names the silt to run.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
silt=${SILT_PROGRAM:-$root/build/bin/silt}
folder=${1:-$root/docs/images}
most_bytes=4500000 # everyone who clones Silt gets these
bytes=0
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# shoot FILE SCENE OPTION...
shoot() {
    local option=--png
    if [[ $1 == *.gif ]]; then option=--video; fi
    if [[ $1 == plot.png ]]; then option=--plot; fi
    "$silt" run "${@:2}" "$option" "$folder/$1" >/dev/null
    bytes=$((bytes + $(wc -c <"$folder/$1")))
}

"$silt" run fireworks --ticks 1185 --save "$scratch/finale.silt" >/dev/null
"$silt" run house-fire --ticks 270 --save "$scratch/alight.silt" >/dev/null

shoot volcano.gif volcano --ticks 190 --fps 12 --frame 480x320
shoot fireworks.gif "$scratch/finale.silt" --ticks 130 --fps 12 --frame 360x240
shoot fountain.png fountain --ticks 380 --frame 600x400
shoot dam.png dam --ticks 440 --frame 600x400
shoot galaxies.png galaxies --ticks 600 --look luminous --frame 600x400
shoot classic.png default --ticks 120 --look classic --frame 640x480 --set look.bars=true --set look.legend=true
shoot luminous.png default --ticks 120 --look luminous --frame 640x480
shoot house-fire.gif "$scratch/alight.silt" --ticks 420 --speedup 2 --fps 10 --frame 300x200
shoot heat.png house-fire --ticks 500 --look heat --frame 600x400
shoot chimney.png chimney --ticks 330 --frame 600x400
shoot geyser.png geyser --ticks 230 --frame 500x400
shoot plot.png default --ticks 3600

echo "The gallery takes $bytes bytes, of at most $most_bytes."
((bytes <= most_bytes))
