#!/usr/bin/env bash
# Usage: exports.sh NM LIBRARY [--dynamic]
# Every symbol that the library exports begins with silt_.
set -euo pipefail
symbols=$("$1" -g --defined-only "${@:2}" | awk 'NF == 3 { print $3 }')
grep -qx silt_world_create <<<"$symbols"
! grep -v '^silt_' <<<"$symbols"
