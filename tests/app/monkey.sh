# shellcheck shell=bash
# Seeded random input for the window that drive.sh has opened. Set `dice` to the seed, and WIDTH and HEIGHT.
#
# It must not quit, nor spell a path outside its folder. So there is no Ctrl+Q; the keys that edit are pressed only
# when no dialog is up, and without Enter; and what is typed into a field is digits.

readonly -a KEYS=({a..z} {1..9} space period Prior Next Home Left Right Up Down equal minus bracketleft bracketright
    Delete Tab F11 ctrl+{a,c,v,x,z,z,y,shift+z})
readonly -a DIALOG_KEYS=(ctrl+{e,f,g,n,o,r,s} F1 F9 F12)

gestures=0

# roll COUNT: sets `rolled` to a number from 0 to below COUNT. Bash's own numbers differ between its versions.
roll() {
    dice=$(((dice * 1103515245 + 12345) % 2147483648))
    rolled=$(((dice >> 8) % $1))
}

# The words for xdotool gather in `moves`, and are sent together.
moves=()
send() {
    xdotool "${moves[@]}"
    moves=()
}

# move_within X Y WIDTH HEIGHT
move_within() {
    roll "$3"
    local x=$(($1 + rolled))
    roll "$4"
    moves+=(mousemove "$x" $(($2 + rolled)) sleep 0.01)
}
move_to_world() { move_within 0 "$TOP_BAR" $((WIDTH - SIDEBAR)) $((HEIGHT - TOP_BAR - BOTTOM_BAR)); }
move_to_sidebar() { move_within $((WIDTH - SIDEBAR)) "$TOP_BAR" "$SIDEBAR" $((HEIGHT - TOP_BAR)); }
move_to_tabs() { move_within $((WIDTH - SIDEBAR)) $((TOP_BAR + 12)) "$SIDEBAR" 20; }
move_to_timeline() { move_within 0 $((HEIGHT - BOTTOM_BAR + 10)) $((WIDTH - SIDEBAR)) 24; }
move_to_top_bar() { move_within 0 10 "$WIDTH" 24; }
move_to_middle() { move_within $((WIDTH / 2 - 240)) $((HEIGHT / 2 - 120)) 480 240; }

use_pointer() {
    local places=(world world world world world sidebar sidebar sidebar sidebar tabs timeline middle)
    local buttons=(1 1 1 1 2 3) modifiers=(none none none none shift ctrl) place button modifier
    roll ${#places[@]} && place=${places[rolled]}
    roll ${#buttons[@]} && button=${buttons[rolled]}
    roll ${#modifiers[@]} && modifier=${modifiers[rolled]}
    [[ $modifier == none ]] || moves+=(keydown "$modifier")
    "move_to_$place"
    roll 5
    case $rolled in
    0 | 1) moves+=(mousedown "$button" mouseup "$button") ;;
    2 | 3)
        moves+=(mousedown "$button")
        "move_to_$place" && "move_to_$place"
        moves+=(mouseup "$button")
        ;;
    4) roll 2 && moves+=(click --repeat 3 --delay 2 $((4 + rolled))) ;;
    esac
    [[ $modifier == none ]] || moves+=(keyup "$modifier")
    send
}

press_any() {
    local keys=("$@")
    roll $#
    xdotool key "${keys[rolled]}"
}

# One Esc each for a field or a menu, a dialog, and the question behind it.
close_dialogs() { xdotool key --delay 30 Escape Escape Escape; }

type_a_number() {
    move_within $((WIDTH - 110)) $((TOP_BAR + 40)) 70 $((HEIGHT - TOP_BAR - 40))
    roll 1000
    moves+=(mousedown 1 mouseup 1 sleep 0.05 type "$rolled")
    send
    xdotool key Return
}

# Brings up a dialog, clicks about in it, and discards any work that it asks about.
use_a_dialog() {
    roll 4
    case $rolled in
    0) xdotool key ctrl+g ;;
    1) move_to_top_bar && moves+=(click 1) && send ;;
    *) press_any "${DIALOG_KEYS[@]}" ;;
    esac
    for _ in 1 2 3; do move_to_middle && moves+=(mousedown 1 mouseup 1); done
    send
    xdotool key d
}

play_a_round() {
    for _ in {1..8}; do press_any "${KEYS[@]}"; done
    close_dialogs
    if titled paused; then xdotool key space; fi # many keys stop time, and only one starts it
    for _ in {1..10}; do use_pointer; done
    close_dialogs
    roll 4
    if ((rolled)); then type_a_number; else use_a_dialog; fi
    close_dialogs
    gestures=$((gestures + 19))
}
