#!/usr/bin/env bash
# The view: paint lands under the pointer at any zoom and size, and can be undone.
source "$(dirname "$0")/drive.sh"

readonly EMPTY=202020 SAND=FFFF00 STONE=808080

# `scale` is pixels to a cell, and `left` and `top` place the first, when the whole world is shown.
cells_are() { area_is $((left + $1 * scale)) $((top + $2 * scale)) $(($3 * scale)) $(($4 * scale)) "$5"; }
point_at() { point $((left + $1 * scale + scale / 2)) $((top + $2 * scale + scale / 2)); }
look_away() { point 700 2; }

# drag BUTTON X Y TO_X TO_Y, in one leap
drag() {
    point_at "$2" "$3"
    xdotool mousedown "$1"
    point_at "$4" "$5"
    xdotool mouseup "$1"
    look_away
}

# Zooms in on cell (50, ROW), and paints the cell that is 6 to its right. Each + is half a doubling.
paint_at_three_zooms() {
    local row=$1 zoom presses=()
    for zoom in 1 2 4; do
        point_at 50 "$row"
        ((zoom == 1)) || xdotool key "${presses[@]}"
        xdotool mousemove_relative $((6 * scale * zoom)) 0 click 1 key Home
        look_away
        eventually "at zoom $zoom, paint lands under the pointer" cells_are 56 "$row" 1 1 $STONE
        eventually "and not beside it" cells_are 57 $((row - 1)) 20 3 $EMPTY
        presses+=(equal equal)
        row=$((row + 3))
    done
}

cat >scene.yaml <<END
title: Trial
materials:
  - {name: empty, color: "#$EMPTY"}
  - {name: sand, color: "#$SAND", shade: [128, 128]}
  - {name: stone, color: "#$STONE", shade: [128, 128]}
sand: {size: [100, 50]}
END

status=0
"$SILT_PROGRAM" play scene.yaml 2>complaints || status=$?
eventually "without a display, it fails" test $status = 1
eventually "and says what works" grep -q "no display.*--png" complaints

start_display 1280 760
SDL_AUDIO_DRIVER=absent start_playing scene.yaml
eventually "the window bears the scene's title" titled '^Silt: Trial$'
resize 1140 710
scale=8 left=0 top=144

point_at 20 30
xdotool click --repeat 12 --delay 5 5 mousedown 1
eventually "a held button keeps pouring sand" cells_are 18 48 5 2 $SAND
xdotool mouseup 1 key 2 space
eventually "Space stops time" titled '^Silt: Trial \(paused\)$'

drag 1 5 2 90 2
eventually "a fast stroke has no gaps" cells_are 5 2 86 1 $STONE
eventually "and is one cell thick" cells_are 0 3 100 3 $EMPTY
drag 3 20 2 79 2
eventually "the right button erases" cells_are 20 2 60 1 $EMPTY
chord ctrl z
eventually "Ctrl+Z undoes that alone" cells_are 5 2 86 1 $STONE
chord ctrl y
eventually "Ctrl+Y redoes it" cells_are 20 2 60 1 $EMPTY
paint_at_three_zooms 6

drag 2 50 20 50 30
eventually "the middle button drags the view" cells_are 5 12 15 1 $STONE
xdotool key Home

scale=6 left=0 top=94
resize 940 510
eventually "a resized picture keeps its shape" cells_are 5 2 15 1 $STONE
paint_at_three_zooms 16

xdotool key F11
eventually "F11 takes the sidebar away" not is_laid_out 940 510
corner_is_plain() { [[ $(colors 22 20 60 8 | wc -l) == 1 ]]; }
point 400 300
eventually "a caption tells what is under the pointer" not corner_is_plain
xdotool key Escape
eventually "Esc brings it back" is_laid_out 940 510

xdotool key question
eventually "? lists the keys" not cells_are 5 2 15 1 $STONE
xdotool key Escape
eventually "until Esc" cells_are 5 2 15 1 $STONE

click 330 $((510 - BOTTOM_BAR + 22))
eventually "the timeline goes back to before the stone" cells_are 0 0 100 5 $EMPTY
click 42 $((510 - BOTTOM_BAR + 22))
eventually "the button starts time" titled '^Silt: Trial$'
eventually "and what followed happens again" cells_are 5 2 15 1 $STONE

xdotool key space k
eventually "time stops for a blast" titled paused
point_at 12 2
xdotool click --repeat 6 --delay 5 4 click 1
look_away
eventually "K and a click break the stone" not cells_are 5 2 15 1 $STONE
chord ctrl z
eventually "and Ctrl+Z mends it" cells_are 5 2 15 1 $STONE
xdotool key b space
eventually "time goes on" titled '^Silt: Trial$'

resting=$(colors 900 195 1 40)
is_typing() { not area_is 900 195 1 40 "$resting"; } # the search field has a lit edge
chord ctrl f
eventually "Ctrl+F goes to a field" is_typing
xdotool key space Escape
eventually "Esc leaves it" not is_typing
xdotool key m
eventually "a space typed there did not stop time" titled '^Silt: Trial \(muted\)$'

eventually "with no sound device, it said why once" test "$(grep -c 'without sound: .*absent' complaints)" = 1
