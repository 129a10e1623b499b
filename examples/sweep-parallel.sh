#!/usr/bin/env bash
# Usage: sweep-parallel.sh SHARDS OUT.csv SCENE [OPTION OF silt sweep]...
# Spreads a sweep with GNU parallel, and merges its shards. If it is stopped, the same command goes on from there.
# Keep sweep-merge.sh beside it.
# For several machines that share this folder: PARALLEL='--sshlogin one,two --workdir .' sweep-parallel.sh ...
set -euo pipefail
shards=$1 out=$2
shift 2

mkdir -p -- "$out.parts"
# parallel starts a job for each core, so each shard keeps to one thread. The rare mark {shard} leaves YAML's {} alone.
seq "$shards" | parallel --quote -I '{shard}' \
    "${SILT:-silt}" sweep "$@" --threads 1 --shard "{shard}/$shards" --out "$out.parts/{shard}.csv" >/dev/null

bash "$(dirname "$0")/sweep-merge.sh" "$shards" "$out.parts" "$out"
