# shellcheck shell=bash
# For the scripts that drive the real window on a virtual display of their own, and judge by its pixels and its files.
# Every check is repeated until it holds, so a slow machine only takes longer. Places are pixels of the window.
set -euo pipefail

for tool in Xvfb xdotool import; do
    command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed" && exit 77; }
done

PATIENCE=40 # seconds
readonly TOP_BAR=44 BOTTOM_BAR=66 SIDEBAR=340

folder=$(mktemp -d)
server='' player='' window=''
finish() {
    [[ -z $player ]] || kill -KILL "$player" 2>/dev/null || true
    [[ -z $server ]] || kill "$server" 2>/dev/null || true
    wait 2>/dev/null || true
    rm -rf "$folder"
}
trap finish EXIT
cd "$folder"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEO_DRIVER SDL_VIDEODRIVER
export HOME=$folder XDG_DATA_HOME=$folder/data XDG_CONFIG_HOME=$folder/config XDG_RUNTIME_DIR=$folder
export DBUS_SESSION_BUS_ADDRESS=unix:path=$folder/no-bus DBUS_SYSTEM_BUS_ADDRESS=unix:path=$folder/no-bus
export SDL_AUDIO_DRIVER=dummy SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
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

# start_display WIDTH HEIGHT
start_display() {
    Xvfb -displayfd 3 -screen 0 "$1x$2x24" -nolisten tcp -noreset 3>display 2>server.log &
    server=$!
    eventually "the display starts" test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
}

# The title is "Silt: SCENE", and then " (paused)" and " (muted)" while they hold.
titled() {
    local found
    found=$(xdotool search --onlyvisible --name "$1") && window=$found
}

# start_playing ARGUMENT...: what it says on standard error is also kept in the file `complaints`.
start_playing() {
    "$SILT_PROGRAM" play "$@" 2> >(tee complaints >&2) &
    player=$!
    eventually "the window opens" titled '^Silt: '
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

has_ended() { ! kill -0 "$player" 2>/dev/null; }

# Waits for the program to end of itself, and to end well.
await_end() {
    eventually "the program ends" has_ended
    wait "$player"
    player=''
}

crash() {
    kill -KILL "$player"
    wait "$player" 2>/dev/null || true
    player=''
}

# resize WIDTH HEIGHT: and waits until the top bar ends at the new edge.
resize() {
    xdotool windowsize "$window" "$1" "$2"
    eventually "the window is laid out at $1 x $2" is_laid_out "$1" "$2"
}
is_laid_out() { pixel_is $(($1 - SIDEBAR)) $(($2 - BOTTOM_BAR / 2)) 30333F && pixel_is $(($1 - 1)) $((TOP_BAR - 1)) 30333F; }

point() { xdotool mousemove --window "$window" "$1" "$2"; }
click() { xdotool mousemove --window "$window" "$1" "$2" click "${3:-1}"; }
chord() { xdotool keydown "$1" sleep 0.1 key "$2" sleep 0.1 keyup "$1"; }
photograph() { import -silent -window "$window" "$1"; }

# colors X Y WIDTH HEIGHT: every colour in that rectangle, once
colors() {
    import -silent -window "$window" -crop "$3x$4+$1+$2" -depth 8 rgb:- |
        od -An -v -tx1 -w3 | sort -u | tr -d ' ' | tr a-f A-F
}
area_is() { [[ $(colors "$1" "$2" "$3" "$4") == "$5" ]]; }
area_has() { [[ $(colors "$1" "$2" "$3" "$4") == *"$5"* ]]; }
pixel_is() { area_is "$1" "$2" 1 1 "$3"; }
not() { ! "$@"; }
