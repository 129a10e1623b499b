#!/usr/bin/env bash
# Usage: scripts/endurance.sh TICKS SECONDS SEED
# The two endurance tests at full length, one after the other.
set -euo pipefail
source "$(dirname "$0")/common.sh"

export SILT_ENDURANCE_TICKS=$1 SILT_ENDURANCE_SECONDS=$2 SILT_ENDURANCE_SEED=$3
export SILT_PROGRAM=$root/build/bin/silt SILT_SOURCE_DIR=$root
"$root/scripts/build.sh" release programs
"$root/scripts/build.sh" release test_endurance_worlds

"$root/build/tests/test_endurance_worlds" || die "a world did not endure"
[[ -x $SILT_PROGRAM-play ]] || die "the window is not built, so it was not tried"
bash "$root/tests/app/test_endurance.sh"
