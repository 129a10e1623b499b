#!/usr/bin/env bash
# The toolbox in a low window and in full screen: its keys, its search, signs, and the system's clipboard.
source "$(dirname "$0")/drive.sh"

readonly EMPTY=202020 PLUM=FF00FF LIME=00FF00

cat >yard.yaml <<END
title: Yard
materials:
  - {name: empty, color: "#$EMPTY"}
  - {name: plum jam, family: static, fixed: true, color: "#$PLUM", shade: 128, hidden: true}
  - {name: slab, family: static, fixed: true, color: "#$LIME", shade: 128, synonyms: [mold slime]}
sand: {size: [200, 150]}
dots: {count: 0}
END

# seek TEXT: with no pause at all, as when a slow frame has kept the keys waiting.
seek() {
    local letters=() at
    for ((at = 0; at < ${#1}; at++)); do letters+=("${1:at:1}"); done
    xdotool key --delay 0 ctrl+f "${letters[@]/ /space}" Return
}
has_at() { area_has $(($2 - 4)) $(($3 - 4)) 8 8 "$1"; }

start_display 1024 600
start_playing yard.yaml
resize 1024 600

xdotool key i
seek 'plum j'
click 200 200
eventually "Ctrl+F finds a hidden material while dots are inspected" has_at $PLUM 200 200
eventually "and its letters neither mute nor stop the world" titled '^Silt: Yard$'

xdotool key F11
eventually "F11 takes the sidebar away" not is_laid_out 1024 600
xdotool key a
seek 'mold sl'
eventually "in full screen, the search brings the tools over the world" pixel_is 1020 300 1B1D24
click 500 450
eventually "and finds by a synonym" has_at $LIME 500 450
eventually "and painting sends them away" not pixel_is 1020 300 1B1D24
xdotool key Tab
eventually "Tab brings them back" pixel_is 1020 300 1B1D24
click 688 500
xdotool key Tab
eventually "and sends them away" not pixel_is 1020 300 1B1D24
eventually "a click on them paints nothing under them" not has_at $LIME 688 500

xdotool key s
click 700 200
xdotool key --delay 0 m space l Return
point 300 550
eventually "a sign is written" not area_is 660 150 80 50 $EMPTY
eventually "and none of its letters was a shortcut" titled '^Silt: Yard$'

xdotool key v
point 470 420
xdotool mousedown 1 mousemove_relative 60 60 mouseup 1 key ctrl+x
eventually "Ctrl+X cuts" not has_at $LIME 500 450
xdotool key ctrl+Delete
eventually "Ctrl+Delete clears the world" area_is 660 150 80 50 $EMPTY

first=$player first_window=$window
trap 'kill -KILL "$first" 2>/dev/null; finish' EXIT
sed 's/title: Yard/title: Second/; /name: slab/d' yard.yaml >second.yaml
start_playing second.yaml
eventually "a second window opens" titled '^Silt: Second$'
xdotool windowunmap "$first_window" windowmove "$window" 0 0 windowfocus --sync "$window"
resize 1024 600
xdotool key ctrl+v
click 300 300
eventually "the cut is pasted there, with its material" has_at $LIME 300 300

floor_is_bare() { area_is 420 505 240 20 $EMPTY; }
seek human
click 380 500
point 700 2
eventually "a person is put down, and the window says how to steer" not area_is 20 495 200 20 $EMPTY
eventually "and stands still" floor_is_bare
xdotool keydown Right
eventually "an arrow steers the person" not floor_is_bare
xdotool keyup Right
eventually "and leaves the view where it is" has_at $LIME 300 300
xdotool key shift+Right
eventually "with Shift, it pans" has_at $LIME 252 300
