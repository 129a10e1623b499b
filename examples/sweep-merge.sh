#!/usr/bin/env bash
# Usage: sweep-merge.sh SHARDS FOLDER OUT.csv
# Merges FOLDER/1.csv to FOLDER/SHARDS.csv, the shards of one sweep, into the table that one machine would have written.
# If they are from different sweeps, or a run is missing between two others, it fails and leaves OUT.csv as it is.
set -euo pipefail
shards=$1 folder=$2 out=$3
[[ $folder == /* ]] || folder=./$folder

# The first column is the number of the run, and the last is the fingerprint of the sweep.
check_rows() {
    awk -F, '
        NR == 1 { sweep = $NF }
        $NF != sweep { fault = "run " $1 " is cut short, or is from another sweep than run 1"; exit }
        $1 != NR { fault = "run " NR " is missing, or run " $1 " is there twice"; exit }
        { print }
        END { if (fault) { print "sweep-merge.sh: " fault >"/dev/stderr"; exit 1 } }'
}

# awk ends a last line that was cut short, so that it does not run into the next shard.
rows() {
    local shard
    for ((shard = 1; shard <= shards; shard++)); do awk 'NR > 1' <"$folder/$shard.csv" || return; done
}

merged=$folder/merged.$$
trap 'rm -f "$merged"' EXIT
head -n 1 "$folder/1.csv" >"$merged"
rows | LC_ALL=C sort -n | check_rows >>"$merged"
cat "$merged" >"$out"
