#!/usr/bin/env bash
# Settings and files: a change acts, and no work is lost, whether the window is closed or killed.
source "$(dirname "$0")/drive.sh"

readonly WIDTH=940 HEIGHT=510 SIDE=$((940 - SIDEBAR)) EMPTY=202020 SAND=FFFF00 STONE=808080 ACCENT=F2B05A

# The grid is drawn 6 pixels to a cell, from 94 down.
cells_are() { area_is $(($1 * 6)) $((94 + $2 * 6)) $(($3 * 6)) $(($4 * 6)) "$5"; }
is_clear() { is_laid_out $WIDTH $HEIGHT; }
has_dialog() { ! is_clear; }
field_is_ready() { colors $((WIDTH / 2 + 258)) 150 2 200 | grep '^[C-F].[89AB]' >/dev/null; } # its border turns orange
has_autosave() { compgen -G 'data/silt/autosave-*.silt' >/dev/null; }
has_picture() { compgen -G 'silt-*.png' >/dev/null; }
hash_of() { "$SILT_PROGRAM" run "$@" --json | grep -o '"hash": "[0-9a-f]*"'; }

# give_path KEY PATH
give_path() {
    chord ctrl "$1"
    eventually "Ctrl+$1 asks for a path" field_is_ready
    xdotool type "$2"
    xdotool key Return
    eventually "and takes $2" is_clear
}

# paint_stone X Y
paint_stone() {
    xdotool key 2
    click $(($1 * 6 + 3)) $((94 + $2 * 6 + 3))
    point 500 2
    eventually "stone is painted" cells_are "$1" "$2" 1 1 $STONE
}

cat >colors.yaml <<END
materials:
  - {name: empty, color: "#$EMPTY"}
  - {name: sand, color: "#$SAND", shade: [128, 128]}
  - {name: stone, color: "#$STONE", shade: [128, 128]}
END
echo '{title: Trial, materials: [colors.yaml], sand: {size: [100, 50], paint: {rect: [0, 45, 100, 5], material: sand}}}' >scene.yaml

start_display 1280 760
start_playing scene.yaml
resize $WIDTH $HEIGHT
eventually "sand lies on the floor" cells_are 0 45 100 5 $SAND
click $((SIDE + 130)) 68
eventually "the World tab opens" area_has $((SIDE + 130)) 78 1 8 $ACCENT
click $((SIDE + 210)) 302
eventually "with open edges, the sand falls out" cells_are 0 40 100 10 $EMPTY

paint_stone 30 10
xdotool key space
eventually "time stops" titled paused
give_path e trial
give_path s trial
hash=$(hash_of trial.silt --ticks 0)
eventually "silt run replays the recording to the hash of the save" test "$(hash_of trial.replay)" = "$hash"
xdotool key F12
eventually "F12 takes a picture" has_picture
chord ctrl q
await_end

start_playing
eventually "the window keeps its size" is_clear
give_path o trial
eventually "the save opens as it was" cells_are 30 10 1 1 $STONE
paint_stone 70 10
eventually "new work is autosaved" has_autosave
crash

start_playing scene.yaml
eventually "after a crash, the work is offered" area_has $((WIDTH / 2 - 200)) 0 1 $HEIGHT $ACCENT
xdotool key Return
eventually "and comes back" cells_are 70 10 1 1 $STONE
chord ctrl q
eventually "quitting with unsaved work asks" has_dialog
xdotool key Escape
eventually "Esc keeps the work" cells_are 70 10 1 1 $STONE
chord ctrl q
eventually "it asks once more" has_dialog
kill -STOP "$player"
xdotool key Escape m
kill -CONT "$player"
eventually "a key that comes in the same frame as Esc is not lost" titled muted
chord ctrl q
eventually "it asks again" has_dialog
xdotool key d
await_end
eventually "a clean end leaves no autosave" not has_autosave

head -c 300 trial.silt | tee data/silt/preferences.txt data/silt/recent.txt >data/silt/autosave-broken.silt
touch data/silt/autosave-broken
start_playing scene.yaml
xdotool key Return
eventually "a damaged autosave is let go" not has_autosave
resize $WIDTH $HEIGHT
eventually "and the scene plays" cells_are 0 45 100 1 $SAND
sed -i "s/$SAND/00FFFF/" colors.yaml
eventually "a changed file of materials reloads" cells_are 0 45 100 1 00FFFF
