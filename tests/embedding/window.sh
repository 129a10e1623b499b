#!/usr/bin/env bash
# The unpacked tarball opens its window, with the checkout out of reach.
here=$(dirname "$0")
source "$here/../app/drive.sh"
cp -R "$1/moved" "my silt"
printf '#!/usr/bin/env bash\nexec bash %q %q "$@"\n' "$here/out_of_reach.sh" "$folder/my silt/bin/silt" >silt
chmod +x silt

cat >pink.yaml <<END
materials: [{name: pink, family: static, color: "#FF00FF", shade: [128, 128]}]
sand: {size: [60, 40], paint: [{rect: [0, 0, 60, 40], material: pink}]}
END
start_display 1000 600
SILT_PROGRAM=./silt start_playing pink.yaml
resize 1000 600
eventually "the world is drawn" area_has 300 280 40 40 FF00FF
eventually "nothing of the checkout is loaded" not grep -F -e "$SILT_SOURCE_DIR/" -e /.deps/ "/proc/$player/maps"
