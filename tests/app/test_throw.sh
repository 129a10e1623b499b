#!/usr/bin/env bash
# A fast stroke throws sand over a wall, and a slow one only drops it.
source "$(dirname "$0")/drive.sh"

cat >yard.yaml <<'SCENE'
materials: {name: grit, family: powder, color: "#ff8800", shade: 128}
sand: {size: [200, 150], paint: [{rect: [110, 90, 2, 60], material: wall}]}
SCENE

# stroke PIXELS: ten moves of that length to the right, with the button held.
stroke() {
    local moves=()
    for _ in {1..10}; do moves+=(mousemove_relative "$1" 0 sleep 0.02); done
    point 40 150
    xdotool mousedown 1 "${moves[@]}" mouseup 1
}
floor_has_grit() { area_has "$1" $((700 - BOTTOM_BAR - 60)) 300 60 FF8800; }
flick_lands_beyond() {
    stroke 35
    sleep 1
    floor_has_grit 460
}

start_display 1200 800
start_playing yard.yaml
resize 1100 700
chord ctrl f
xdotool type grit
xdotool key Return
stroke 2
eventually "a slow stroke drops its sand" floor_has_grit 0
eventually "and throws none" not floor_has_grit 460
eventually "a fast stroke throws sand over the wall" flick_lands_beyond
