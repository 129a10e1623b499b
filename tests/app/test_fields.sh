#!/usr/bin/env bash
# In a world of sand alone, the field tool draws a wind and removes it.
source "$(dirname "$0")/drive.sh"

cat >still.yaml <<'SCENE'
sand: {size: [200, 150]}
SCENE

start_display 1200 800
start_playing still.yaml
resize 1100 700
shows_nothing() { area_is 150 200 300 200 10131C; }

point 600 550
eventually "the world is empty" shows_nothing
xdotool key w
point 100 150
xdotool mousedown 1 sleep 0.1 mousemove_relative 400 300 sleep 0.1 mouseup 1 sleep 0.1 key b
point 600 550
eventually "a wind is drawn, and shows its arrows" not shows_nothing
xdotool key w sleep 0.1
click 120 170 3
eventually "the right button removes it" shows_nothing
chord ctrl z
eventually "undo brings it back" not shows_nothing
