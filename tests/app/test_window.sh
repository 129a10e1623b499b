#!/usr/bin/env bash
# Plays in the real window on a virtual display, and judges by the pixels on that display.
# Every check is repeated until it holds, so a slow machine only takes longer.
set -euo pipefail

for tool in Xvfb xdotool import; do
    command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed" && exit 77; }
done

readonly COLUMNS_OF_CELLS=100 ROWS_OF_CELLS=40 STRIP=52 PATIENCE=40
readonly EMPTY=202020 MATTE=101010 SAND=FFFF00 STONE=808080 WATER=0000FF OIL=FF00FF OUTLINE=D8DCE4

folder=$(mktemp -d)
server='' player=''
finish() {
    for process in $player $server; do
        kill "$process" 2>/dev/null || true
        wait "$process" || true
    done
    rm -rf "$folder"
}
trap finish EXIT
cd "$folder"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEO_DRIVER SDL_VIDEODRIVER
export XDG_RUNTIME_DIR=$folder
export SDL_AUDIO_DRIVER=disk SDL_AUDIO_DISK_OUTPUT_FILE=$folder/played.raw
export LSAN_OPTIONS=detect_leaks=0 # the display's own libraries keep memory until the end

# eventually LAW COMMAND...
eventually() {
    local law=$1 deadline=$((SECONDS + PATIENCE))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || { echo "FAILED: $law" && exit 1; }
        sleep 0.05
    done
    echo "ok: $law"
}

# refused LAW MESSAGE ARGUMENT...
refused() {
    local law=$1 message=$2 status=0
    shift 2
    timeout "$PATIENCE" "$SILT_PROGRAM" play "$@" 2>errors || status=$?
    if ((status != 1)) || ! grep -q "$message" errors; then
        echo "FAILED: $law: status $status, $(cat errors)" && exit 1
    fi
    echo "ok: $law"
}

titled() { window=$(xdotool search --onlyvisible --name "$1"); }

# Every colour in a rectangle of the window, once: colors X Y WIDTH HEIGHT
colors() {
    import -silent -window "$window" -crop "$3x$4+$1+$2" -depth 8 rgb:- |
        od -An -v -tx1 -w3 | sort -u | tr -d ' ' | tr a-f A-F
}
pixel_is() { [[ $(colors "$1" "$2" 1 1) == "$3" ]]; }
pixel_is_not() { ! pixel_is "$@"; }
swatch_is() { pixel_is 26 $((height - STRIP / 2)) "$1"; }

# cells_are X Y WIDTH HEIGHT COLOUR: every pixel of those cells, so their edges must be crisp too
cells_are() { [[ $(colors $((left + $1 * scale)) $(($2 * scale)) $(($3 * scale)) $(($4 * scale))) == "$5" ]]; }

point_at() { xdotool mousemove --window "$window" $((left + $1 * scale + scale / 2)) $(($2 * scale + scale / 2)); }

# drag BUTTON X Y TO_X TO_Y, in one leap; then the brush's outline is taken out of the way
drag() {
    point_at "$2" "$3"
    xdotool mousedown "$1"
    point_at "$4" "$5"
    xdotool mouseup "$1"
    point_at 97 2
}

# Whether the program does not so much as wake for a third of a second.
is_idle() {
    local before
    before=$(grep ctxt_switches "/proc/$player/status")
    sleep 0.3
    [[ $(grep ctxt_switches "/proc/$player/status") == "$before" ]]
}

# The last tenth of a second or so that went to the sound device, without its zeros of either sign.
lately_played() { tail -c 32768 played.raw | tr -d '\0\200' | wc -c; }
is_sounding() { [[ -s played.raw ]] && (($(lately_played) > 0)); }
is_silent() { (($(lately_played) == 0)); }

has_ended() { ! kill -0 "$player" 2>/dev/null; }

cat >scene.yaml <<END
title: Trial
materials:
  - {name: empty, color: "#$EMPTY"}
  - {name: sand, color: "#$SAND", shade: [128, 128]}
  - {name: stone, color: "#$STONE", shade: [128, 128]}
  - {name: water, color: "#$WATER", shade: [128, 128]}
  - {name: oil, color: "#$OIL", shade: [128, 128]}
sand: {size: [$COLUMNS_OF_CELLS, $ROWS_OF_CELLS]}
END
echo 'seed: 1' >bare.yaml

refused "without a display, it says what works" "no display.*--png" scene.yaml
refused "a scene without a grid is refused" "nothing to play" bare.yaml

Xvfb -displayfd 3 -screen 0 900x600x24 -nolisten tcp -noreset 3>display 2>server.log &
server=$!
eventually "the display starts" test -s display
DISPLAY=:$(cat display)
export DISPLAY
SDL_AUDIO_DRIVER=absent SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
    "$SILT_PROGRAM" play scene.yaml 2> >(tee complaints >&2) &
player=$!
eventually "the window bears the scene's title" titled '^Silt: Trial - sand$'
scale=8 left=0 height=$((ROWS_OF_CELLS * 8 + STRIP))
eventually "it starts with sand" swatch_is $SAND
xdotool windowfocus --sync "$window"

point_at 50 20
eventually "the brush has an outline" pixel_is $((50 * scale - 1)) $((20 * scale + 4)) $OUTLINE

for choice in 4:$OIL 3:$WATER 1:$SAND 2:$STONE; do
    xdotool key "${choice%:*}"
    eventually "key ${choice%:*} chooses its material" swatch_is "${choice#*:}"
done
eventually "the material is named" titled ' - stone$'

drag 1 5 10 90 10
eventually "a fast stroke has no gaps" cells_are 5 10 86 1 $STONE
eventually "and is one cell thick" cells_are 0 11 100 3 $EMPTY
drag 3 20 10 79 10
eventually "the right button erases" cells_are 20 10 60 1 $EMPTY
eventually "only where it went" cells_are 5 10 15 1 $STONE

xdotool key 1
point_at 50 15
xdotool mousedown 1
eventually "a held button keeps pouring" cells_are 48 38 5 2 $SAND
xdotool mouseup 1

xdotool key space
eventually "Space pauses" titled '^Silt: Trial - sand \(paused\)$'
xdotool click --repeat 3 --delay 10 4
drag 1 30 20 30 20
eventually "the wheel enlarges the brush" cells_are 27 19 7 3 $SAND
[[ ! -r /proc/$player/status ]] || eventually "a paused window is idle" is_idle
eventually "and its sand hangs in the air" cells_are 27 19 7 3 $SAND
xdotool key space
eventually "Space resumes" cells_are 27 17 7 7 $EMPTY

scale=5 left=100 height=$((ROWS_OF_CELLS * 5 + STRIP))
xdotool windowsize "$window" 700 "$height"
eventually "a resized picture keeps its shape" cells_are 5 10 15 1 $STONE
eventually "between bars" cells_are -20 0 20 40 $MATTE
xdotool mousemove --window "$window" 310 $((height - STRIP + 16)) click 1
eventually "a click in the strip chooses a material" swatch_is $STONE
xdotool click --repeat 3 --delay 10 5
drag 1 70 5 70 5
eventually "paint still lands under the pointer" cells_are 70 5 1 1 $STONE
eventually "and not beside it" cells_are 71 4 3 3 $EMPTY

xdotool key space
eventually "Space pauses again" titled paused
kill -TERM "$player"
eventually "a signal ends even a paused window" has_ended
wait "$player"
player=''
eventually "with no sound device, it said why once" test "$(grep -c 'without sound: .*absent' complaints)" = 1

cat >dots.yaml <<END
title: Pond
dots: {size: [700, 400], count: 0, ecosystem: false, types: {predator: {color: "#$OIL"}}}
END
SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "$SILT_PROGRAM" play dots.yaml &
player=$!
eventually "a scene of dots opens on its first type" titled '^Silt: Pond - predator$'
xdotool mousemove --window "$window" 200 100 click 1
eventually "the left button adds a dot" pixel_is 205 100 $OIL
eventually "and the dot hums" is_sounding
xdotool windowfocus --sync "$window"
for hush in m:muted space:paused; do
    xdotool key "${hush%:*}"
    eventually "the title says ${hush#*:}" titled "${hush#*:}"
    eventually "and it is silent" is_silent
    xdotool key "${hush%:*}"
    eventually "until the key is pressed again" is_sounding
done
xdotool key l
eventually "L changes the look" pixel_is_not 205 100 $OIL
xdotool key l l
eventually "and comes round again" pixel_is 205 100 $OIL
xdotool click 3
eventually "the right button removes it" pixel_is 205 100 101218
