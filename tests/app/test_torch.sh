#!/usr/bin/env bash
# A torch is built by an unsteady hand with the default brushes, and its switch works.
source "$(dirname "$0")/drive.sh"

echo 'sand: {size: [300, 200]}' >blank.yaml

# The button under the palette names the chosen material.
choice() { import -silent -window "$window" -crop 300x20+780+668 -depth 8 rgb:- | cksum; }
choice_is_not() { [[ $(choice) != "$1" ]]; }

search_is_outlined() { colors 900 276 1 8 | grep -q '^[89A-F]'; }

# dab MATERIAL COLOR X Y: finds a material by the palette's search, and clicks once with it.
dab() {
    local before
    before=$(choice)
    click 900 293
    eventually "the search takes the keys" search_is_outlined
    xdotool type "$1"
    xdotool key Return
    eventually "$1 is chosen" choice_is_not "$before"
    click "$3" "$4"
    eventually "and painted" is_near "$2" "$3" "$4"
}

# is_near COLOR X Y: to within the grain of the cells.
is_near() {
    local seen at
    seen=$(colors "$2" "$3" 1 1)
    for at in 0 2 4; do
        (((16#${seen:at:2} - 16#${1:at:2}) ** 2 < 100)) || return 1
    done
}

# drag X Y TO_X TO_Y
drag() { point "$1" "$2" && xdotool mousedown 1 sleep 0.1 mousemove --window "$window" "$3" "$4" sleep 0.1 mouseup 1; }

readonly LIT=FFF6C8 DARK=4A4636

start_display 1200 800
start_playing blank.yaml
resize 1100 700
dab battery D8443C 100 300
dab lamp $DARK 500 300
dab ground 3F9A58 650 300
dab wire D08A48 300 303
drag 102 302 498 304
drag 503 297 650 299
eventually "wires that are drawn to a lamp light it, and do not cover it" is_near $LIT 500 300

dab switch 7A3038 300 294
eventually "a switch that is put on the edge of a wire cuts all of it" is_near $DARK 500 300
click 300 294
eventually "a click turns it on" is_near $LIT 500 300
click 300 294
eventually "and another turns it off" is_near $DARK 500 300
