#!/usr/bin/env bash
# The desktop around the window: keyboard layouts, scripts, the file dialog, the window manager and signals.
source "$(dirname "$0")/drive.sh"

for tool in setxkbmap xkbcomp openbox wmctrl fc-list; do
    command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed" && exit 77; }
done
[[ -n $(fc-list :lang=ko) ]] || { echo "skipped: there is no font for Korean" && exit 77; }

readonly WIDTH=940 HEIGHT=510 EMPTY=202020 STONE=808080

# The grid is drawn 6 pixels to a cell, from 94 down.
cells_are() { area_is $(($1 * 6)) $((94 + $2 * 6)) $(($3 * 6)) $(($4 * 6)) "$5"; }
paint() { click $(($1 * 6 + 3)) $((94 + $2 * 6 + 3)) && point 500 2; }
field_is_ready() { colors $((WIDTH / 2 + 258)) 150 2 200 | grep '^[C-F].[89AB]' >/dev/null; } # its border turns orange
strip() { import -silent -window "$window" -crop "$1" -depth 8 rgb:- | cksum; }
autosaves() { compgen -G '.local/share/silt/autosave-*.silt'; }

cat >scene.yaml <<END
materials:
  - {name: empty, color: "#$EMPTY"}
  - {name: stone, color: "#$STONE", shade: [128, 128]}
sand: {size: [100, 50]}
END

# Stands in for the system's dialog. It fails the first time, and then chooses a name.
mkdir bin
cat >bin/zenity <<END
#!/bin/sh
[ -e "$folder/failed" ] || { touch "$folder/failed"; exit 5; }
echo "$folder/browsed.silt"
END
chmod +x bin/zenity
export PATH=$folder/bin:$PATH SDL_FILE_DIALOG_DRIVER=zenity XDG_DATA_HOME='' LC_ALL=C.UTF-8

start_display 1280 760

# try_layout NAME TWO CLOSING_BRACKET MINUS PLUS PERIOD: the keys are X's codes, where 50 is Shift and 108 is AltGr.
try_layout() {
    xdotool key Shift_L # a layout is kept only once the virtual keyboard has been used
    setxkbmap "$1"
    start_playing scene.yaml
    resize $WIDTH $HEIGHT
    point 300 200
    xdotool click --repeat 12 --delay 5 5 key "$2"
    paint 10 10
    eventually "$1: 2 chooses stone" cells_are 10 10 1 1 $STONE
    xdotool key "$3"
    paint 30 10
    eventually "$1: ] widens the brush, and keeps the material" cells_are 29 10 3 1 $STONE
    xdotool key "$5" "$5"
    eventually "$1: + zooms in" not cells_are 10 10 1 1 $STONE
    xdotool key "$4" "$4"
    eventually "$1: - zooms out" cells_are 10 10 1 1 $STONE
    xdotool key "$6"
    eventually "$1: . takes one tick" titled paused
    crash
    rm -rf .local
}
try_layout de 11 108+18 61 35 60
try_layout fr 50+11 108+20 15 50+21 50+59

# The keys with the codes 71 to 76, usually F5 to F10, type 𠮷, 😀, 中, 語, か and 한.
keys='' number=5
for character in U20BB7 U1F600 U4E2D U8A9E U304B UD55C; do
    keys+=$(printf 'replace key <FK%02d> {type = "ONE_LEVEL", [%s]}; ' $number $character)
    number=$((number + 1))
done
setxkbmap us -print | sed "/xkb_symbols/s/};/$keys};/" | xkbcomp -w 0 - "$DISPLAY"

start_playing scene.yaml
resize $WIDTH $HEIGHT
chord ctrl s
eventually "Ctrl+S asks for a path" field_is_ready
chord ctrl a
xdotool key a 71 72 b Return
eventually "characters beyond U+FFFF reach a file's name" test -f 'a𠮷😀b.silt'

chord ctrl+shift s
eventually "Ctrl+Shift+S asks for a path" field_is_ready
browse() { for y in 290 305 320 335; do click 380 $y; done && test -f "$1"; } # a message moves the button
eventually "Browse fails" browse failed
eventually "and works the next time" browse browsed.silt

xdotool key 2
paint 50 20
eventually "stone is painted" cells_are 50 20 1 1 $STONE
kill -TERM "$player"
await_end
eventually "SIGTERM autosaves, in the usual folder when XDG_DATA_HOME is empty" autosaves
start_playing scene.yaml
xdotool key Return
eventually "and the work comes back" cells_are 50 20 1 1 $STONE
crash
rm -rf .local

# The emoji comes first, and shows what a placeholder looks like.
start_playing scene.yaml
resize $WIDTH $HEIGHT
chord ctrl o
eventually "Ctrl+O asks for a path" field_is_ready
looks=()
has_new_look() { [[ " ${looks[*]} " != *" $(strip 540x200+200+150) "* ]]; }
for key in 72 73 74 75 76; do
    xdotool key BackSpace $key
    sleep 0.5
    eventually "key $key shows a glyph of its own" has_new_look
    looks+=("$(strip 540x200+200+150)")
done
crash

openbox >/dev/null 2>&1 & # it ends with the display
eventually "a window manager starts" wmctrl -m
start_playing scene.yaml
resize $WIDTH $HEIGHT
wmctrl -i -r "$window" -b add,fullscreen
eventually "the window manager's full screen shows only the world" area_is 1000 200 250 300 $EMPTY
wmctrl -i -r "$window" -b remove,fullscreen
eventually "and leaving it brings the bars back" is_laid_out $WIDTH $HEIGHT
