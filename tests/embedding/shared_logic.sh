#!/usr/bin/env bash
# The logic of apps/common must run in a browser, so it calls nothing that opens a file, prints, reads a clock or exits.
# Usage: shared_logic.sh NM LIBRARY
set -euo pipefail
called=$("$1" -u "$2" | awk 'NF == 2 { sub(/^_+/, "", $2); print $2 }')
grep -qx silt_world_create <<<"$called"
forbidden='fopen(64)?|remove|rename|f?printf(_chk)?|f?puts|perror|std(in|out|err)|getenv|time|clock|exit|system'
forbidden+='|silt_scene_load|silt_output_open|silt_output_paths_collide|silt_video_open'
if grep -xE "$forbidden" <<<"$called"; then
    echo "apps/common must not use the names above"
    exit 1
fi
