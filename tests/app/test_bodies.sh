#!/usr/bin/env bash
# A drawn body falls when it is let go, the hand lifts it, and a hinge holds it up.
source "$(dirname "$0")/drive.sh"

cat >shed.yaml <<'SCENE'
materials: {name: plank, family: static, color: "#ff8800", shade: 128, density: 0.7, toughness: 64}
sand: {size: [200, 150]}
SCENE

is_in_the_air() { area_has 100 150 560 200 FF8800; }
is_on_the_floor() { area_has 20 590 720 30 FF8800; }
is_only_in_the_air() { is_in_the_air && not is_on_the_floor; }
is_only_on_the_floor() { is_on_the_floor && not is_in_the_air; }

start_display 1200 800
start_playing shed.yaml
resize 1100 700
xdotool key 5 key o
point 300 250
xdotool mousedown 1 sleep 0.1 mousemove_relative 160 0 sleep 1.5
eventually "a body stays up while it is being drawn" is_only_in_the_air
xdotool mouseup 1
eventually "and falls when it is let go" is_only_on_the_floor

sleep 1
xdotool key p
point 380 610
xdotool mousedown 1 sleep 0.2 mousemove_relative 0 -360
eventually "the hand lifts it" is_only_in_the_air
xdotool key j
eventually "and lets go when another tool is chosen" is_only_on_the_floor
xdotool mouseup 1

xdotool key space
chord ctrl z
chord ctrl z
eventually "undo takes back the drag, and then the body" not is_on_the_floor
xdotool key u
point 300 240
xdotool mousedown 1 sleep 0.1 mousemove_relative 160 20 sleep 0.1 mouseup 1 sleep 0.1 key j sleep 0.1
click 380 250
xdotool key space sleep 2
eventually "a hinge holds a body up" is_only_in_the_air
click 380 250 3
eventually "until the right button removes it" is_only_on_the_floor
