#!/usr/bin/env bash
# The recipe for GNU parallel gives the table of a single sweep.
set -euo pipefail
command -v parallel >/dev/null || exit 77
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
sweep=(default --seeds 1..6 --vary 'dots.size=[300, 200],[400, 300]' --set 'dots.place={at: [9, 9]}' --ticks 3)
"$SILT_PROGRAM" sweep "${sweep[@]}" >whole.csv
mkdir 'the runs.csv.parts'
"$SILT_PROGRAM" sweep default --ticks 0 --out 'the runs.csv.parts/6.csv' # left by an earlier sweep with more shards
SILT=$SILT_PROGRAM PARALLEL_HOME=$scratch "$SILT_SOURCE_DIR/examples/sweep-parallel.sh" 5 'the runs.csv' "${sweep[@]}"
(($(wc -l <whole.csv) == 13))
cmp whole.csv 'the runs.csv'
