#!/usr/bin/env bash
# The SDL example shows its world, pours sand where the mouse is, and ends on Escape.
source "$(dirname "$0")/../app/drive.sh"

# tinted X Y CONDITION: about the red and blue of that pixel.
tinted() {
    local color red blue
    color=$(colors "$1" "$2" 1 1)
    # shellcheck disable=SC2034
    red=$((16#${color:0:2})) blue=$((16#${color:4:2}))
    (($3))
}

start_display 800 600
"$1" &
player=$!
eventually "the window opens" titled 'pour'
xdotool windowfocus --sync "$window"
eventually "there is water on the floor" tinted 400 598 'blue > red + 50'
xdotool mousemove --window "$window" 400 400 mousedown 1
eventually "poured sand sinks through it" tinted 400 598 'red > blue + 30'
xdotool mouseup 1 key Escape
await_end
