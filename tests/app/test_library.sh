#!/usr/bin/env bash
# New worlds, the library and challenges, by the mouse and the keys.
source "$(dirname "$0")/drive.sh"

readonly WIDTH=1024 HEIGHT=600 LIBRARY=data/silt/library ACCENT=F2B05A

is_clear() { is_laid_out $WIDTH $HEIGHT; }
has_dialog() { ! is_clear; }
field_is_ready() { colors 300 68 1 10 | grep '^[8-F].[6-B]' >/dev/null; } # its border turns orange

start_display $WIDTH $HEIGHT
start_playing layers
resize $WIDTH $HEIGHT
chord ctrl n
eventually "Ctrl+N offers new worlds" has_dialog
click 400 200
eventually "a click on a picture opens that landscape" titled '^Silt: Island$'

xdotool key space
chord ctrl l
eventually "Ctrl+L opens the library" field_is_ready
xdotool type "my yard"
xdotool key Return
eventually "a name keeps the world there" titled '^Silt: my yard.png'
eventually "as a picture that the command line opens" "$SILT_PROGRAM" check "$LIBRARY/my yard"

click 172 318
sleep 0.3
eventually "Delete asks first" test -e "$LIBRARY/my yard.png"
click 805 87
eventually "and then deletes" not test -e "$LIBRARY/my yard.png"

cat >$LIBRARY/dropped.yaml <<END
title: Dropped
sand: {size: [9, 9]}
goal: {name: challenge-01-campfires, text: Wait., hold: 0, win: {cells: lava, at_most: 0}}
END
opens_dropped() { click 120 200 && xdotool key d && titled '^Silt: Dropped'; }
eventually "a file that is put into the folder shows up, and opens" opens_dropped
eventually "a challenge that is won is remembered" grep -qs challenge-01-campfires data/silt/solved.txt
eventually "and its banner offers the next" area_has 550 66 1 1 $ACCENT
click 610 66
goes_on() { xdotool key d && ! titled '^Silt: Dropped'; }
eventually "which opens" goes_on
