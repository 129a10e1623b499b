#!/usr/bin/env bash
# Usage: scripts/build.sh PRESET [TARGET]
set -euo pipefail
source "$(dirname "$0")/common.sh"
cd "$root"
cmake --preset "$1" >/dev/null
# An outer make's job server would hold an inner one to a single job.
MAKEFLAGS=--no-print-directory cmake --build --preset "$1" --target "${2:-all}" --parallel "$(core_count)"
