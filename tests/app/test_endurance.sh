#!/usr/bin/env bash
# The window under random input: no crash, no hang, no NaN, and flat memory. See docs/endurance.md.
source "$(dirname "$0")/monkey.sh"
source "$(dirname "$0")/drive.sh"

readonly WIDTH=940 HEIGHT=600
readonly LENGTH=${SILT_ENDURANCE_SECONDS:-2} SEED=${SILT_ENDURANCE_SEED:-1}
readonly STAGES=$(((LENGTH + 59) / 60))
readonly SLACK_MB=24 HISTORY_MB=256
export SDL_FILE_DIALOG_DRIVER=none # Browse starts no program
export MALLOC_MMAP_THRESHOLD_=65536 # glibc then gives large blocks back at once, so what is resident is in use
PATIENCE=240 # the input can make a world that takes seconds over a tick

resident_mb() { awk '/^VmRSS/ {print int($2 * 1024 / 1e6)}' "/proc/$player/status"; }
holds_at_least() { (($(resident_mb) >= $1)); }

# is_flat SAMPLE...: the most of the later half is not far above the most of the earlier half.
is_flat() {
    local half=$(($# / 2)) earlier later
    earlier=$(printf '%s\n' "${@:1:half}" | sort -n | tail -n 1)
    later=$(printf '%s\n' "${@:half+1}" | sort -n | tail -n 1)
    ((later <= earlier + SLACK_MB))
}

title() { xdotool getwindowname "$window"; }

# answers_within SECONDS: M changes the title, once all earlier input has been dealt with. A crash ends the test.
answers_within() {
    local before deadline=$((SECONDS + $1))
    before=$(title) || true
    xdotool key m
    while ! has_ended && [[ $(title) == "$before" ]]; do
        ((SECONDS < deadline)) || return 1
        sleep 0.02
    done
    not has_ended || { echo "FAILED: the program crashed by gesture $gestures" && exit 1; }
}

# On a slow machine, a dialog that came up late can take the first M.
is_alive() { answers_within 10 || { echo "slow to answer gesture $gestures" && close_dialogs && answers_within $PATIENCE; }; }

# through_dialog KEY NAME
through_dialog() {
    close_dialogs
    xdotool key "$1" sleep 0.5 key ctrl+a type "$2"
    xdotool key Return sleep 0.5
}
saves_as() { test -f "$1" || { through_dialog ctrl+shift+s "$1" && false; }; }
opens() { titled "^Silt: $1" || { through_dialog ctrl+o "$1" && xdotool key d sleep 0.5 && false; }; }

has_no_nan() { ! grep -qiE '(^|,)-?(nan|inf)' "$@"; }
is_sound() {
    "$SILT_PROGRAM" run "$1" --ticks 1 --threads 1 --dots dots.csv --cells cells.csv --stats stats.csv >/dev/null 2>run.log ||
        { cat run.log >&2 && return 1; }
    has_no_nan dots.csv cells.csv stats.csv
}

# A stage ends in the same empty world, where what is resident can be compared.
play_a_stage() {
    local end=$((SECONDS + LENGTH / STAGES)) most=0 now
    while ((SECONDS < end)); do
        play_a_round
        is_alive || { echo "FAILED: the window hangs after gesture $gestures" && exit 1; }
        now=$(resident_mb)
        most=$((now > most ? now : most))
    done
    echo "stage $1: $gestures gestures so far, at most $most MB resident, now in '$(title)'"
    eventually "the world is saved" saves_as "stage$1.silt"
    require "the save runs, with no NaN" is_sound "stage$1.silt"
    eventually "an empty world opens" opens empty
    at_rest+=("$(resident_mb)")
    eventually "the volcano opens again" opens start
}

# Cells that never move and do not pack: many key frames for little work.
fill_the_history() {
    local began=$SECONDS empty most=0 now
    eventually "a world with large key frames opens" opens gravel
    empty=$(resident_mb)
    xdotool key Next Prior Prior Prior Prior Prior Prior Prior Prior Prior
    eventually "the history fills" holds_at_least $((empty + HISTORY_MB - SLACK_MB))
    local end=$((SECONDS + 2 * (SECONDS - began)))
    while ((SECONDS < end)); do
        sleep 0.5
        now=$(resident_mb)
        most=$((now > most ? now : most))
    done
    echo "history: $empty MB resident when empty, at most $most MB in twice the time that it took to fill"
    require "time ran all the while" not titled paused
    require "memory levels off at the history's budget" test $most -le $((empty + HISTORY_MB + SLACK_MB))
}

require() { PATIENCE=0 eventually "$@"; }

echo 'sand: {size: [64, 64]}' >empty
echo 'sand: {size: [700, 700], paint: {rect: [0, 0, 700, 700], material: stone, fill: 0.5}}' >gravel
grep -v '^title:' "$SILT_SOURCE_DIR/data/scenes/volcano.yaml" >start

start_display $WIDTH $HEIGHT
start_playing start --threads 1
resize $WIDTH $HEIGHT

require "a leak would be noticed" not is_flat 90 90 90 $((91 + SLACK_MB))
require "a NaN would be noticed" not has_no_nan <<<'1,-nan,3'
require "a bad save would be noticed" not is_sound display 2>/dev/null
kill -STOP "$player"
require "a hang would be noticed" not answers_within 1
kill -CONT "$player"
eventually "the window catches up" titled muted

dice=$SEED at_rest=()
for ((stage = 1; stage <= STAGES; stage++)); do play_a_stage $stage; done
echo "resident in the empty world after each stage, in MB: ${at_rest[*]}"
if ((STAGES > 1)); then
    require "memory is flat" is_flat "${at_rest[@]}"
    fill_the_history
fi

crash
require "a crash would be noticed" test "$(answers_within 1 2>/dev/null | grep -c crashed)" = 1
