#!/usr/bin/env bash
# What the NumPy example reads from memory is what `silt run` writes to its tables.
source "$(dirname "$0")/../../scripts/common.sh"
source "$(dirname "$0")/stranger.sh"
python=$(python_with_numpy) || { echo "skipped: NumPy is not installed" && exit 77; }
example=$SILT_SOURCE_DIR/examples/numpy_arrays.py

sed -n '/^SCENE = """$/,/^"""$/ { /"""/!p; }' "$example" >scene.yaml
quietly "$SILT_PROGRAM" run scene.yaml --ticks 60 --cells cells.csv --dots dots.csv
expected=$(
    awk -F, '$3 == "water" && !$7 { count++; if ($4 > most) most = $4 }
             END { printf "%d cells of water, the warmest at %.3f degrees\n", count, most }' cells.csv
    awk -F, 'NR > 1 { x += $2 * $6; y += $3 * $6; mass += $6 }
             END { printf "%d dots, with their centre of mass at %.2f, %.2f\n", NR - 1, x / mass, y / mass }' dots.csv
)
check "the arrays agree with the tables: $expected" prints "$expected" "$python" "$example" "$1"
