#!/usr/bin/env bash
# New worlds, the library and challenges, by the mouse and the keys.
source "$(dirname "$0")/drive.sh"

readonly WIDTH=1024 HEIGHT=600 LIBRARY=data/silt/library

is_clear() { is_laid_out $WIDTH $HEIGHT; }
has_dialog() { ! is_clear; }
field_is_ready() { colors 300 68 1 10 | grep '^[C-F].[89AB]' >/dev/null; } # its border turns orange
seed_of() { "$SILT_PROGRAM" run "$1" --ticks 0 --json | grep -o '"seed": [0-9]*'; }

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
eventually "as a picture that silt run opens" seed_of "$LIBRARY/my yard"

click 172 318
sleep 0.3
eventually "Delete asks first" test -e "$LIBRARY/my yard.png"
click 805 87
eventually "and then deletes" not test -e "$LIBRARY/my yard.png"

echo '{title: Dropped, sand: {size: [9, 9]}}' >$LIBRARY/dropped.yaml
opens_dropped() { click 120 200 && xdotool key d && titled '^Silt: Dropped'; }
eventually "a file that is put into the folder shows up, and opens" opens_dropped
