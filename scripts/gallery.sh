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

"$silt" run demolition --ticks 470 --save "$scratch/felling.silt" >/dev/null

shoot volcano.gif volcano --ticks 190 --fps 12 --frame 480x320
shoot fireworks.png fireworks --ticks 1290 --frame 480x320
shoot demolition.gif "$scratch/felling.silt" --ticks 310 --speedup 2 --fps 12 --frame 432x243
shoot harbour.png harbour --ticks 740 --frame 600x360
shoot steam-engine.png steam-engine --ticks 1200 --frame 560x315
shoot adder.png adder --ticks 400 --frame 504x315
shoot water-wheel.png water-wheel --ticks 208 --frame 540x360
shoot dominoes.png dominoes --ticks 830 --frame 576x360
shoot trebuchet.png trebuchet --ticks 345 --frame 640x360
shoot island.png island --ticks 600 --frame 600x400
shoot aquarium.png aquarium --ticks 900 --frame 600x400
shoot galaxies.png galaxies --ticks 600 --look luminous --frame 600x400
shoot classic.png default --ticks 120 --look classic --frame 640x480 --set look.bars=true --set look.legend=true
shoot luminous.png default --ticks 120 --look luminous --frame 640x480
shoot house-fire.png house-fire --ticks 570 --frame 600x400
shoot heat.png house-fire --ticks 570 --look heat --frame 600x400
shoot chimney.png chimney --ticks 330 --frame 600x400
shoot plot.png default --ticks 3600

echo "The gallery takes $bytes bytes, of at most $most_bytes."
((bytes <= most_bytes))
