#!/usr/bin/env bash
# Sound and looks in the window, and its rest when paused.
source "$(dirname "$0")/drive.sh"

readonly DOT=FF00FF

# The last tenth of a second or so that went to the sound device, without its zeros of either sign.
lately_played() { tail -c 32768 played.raw | tr -d '\0\200' | wc -c; }
is_sounding() { [[ -s played.raw ]] && (($(lately_played) > 0)); }
is_silent() { (($(lately_played) == 0)); }

# Whether the program does not so much as wake for a quarter of a second.
is_idle() {
    local before
    before=$(grep ctxt_switches "/proc/$player/status")
    sleep 0.25
    [[ $(grep ctxt_switches "/proc/$player/status") == "$before" ]]
}

cat >pond.yaml <<END
title: Pond
dots:
  size: [600, 400]
  ecosystem: false
  types: {predator: {color: "#$DOT"}}
  place: [{type: predator, at: [200, 100], mass: 20, radius: 12, static: true}]
END

start_display 1000 600
SDL_AUDIO_DRIVER=disk SDL_AUDIO_DISK_OUTPUT_FILE=$folder/played.raw start_playing pond.yaml
resize 940 510
point 700 2
shows_dot() { pixel_is 205 $((TOP_BAR + 100)) $DOT; }
eventually "the dot is shown" shows_dot
eventually "and it hums" is_sounding
for hush in m:muted space:paused; do
    xdotool key "${hush%:*}"
    eventually "the title says ${hush#*:}" titled "${hush#*:}"
    eventually "and it is silent" is_silent
    xdotool key "${hush%:*}"
    eventually "until the key is pressed again" is_sounding
done
xdotool key l
eventually "L changes the look" not shows_dot
xdotool key l l
eventually "and comes round again" shows_dot

xdotool key space
eventually "Space stops it again" titled paused
[[ ! -r /proc/$player/status ]] || eventually "a paused window sleeps" is_idle
kill -TERM "$player"
await_end
