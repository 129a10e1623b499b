#!/usr/bin/env bash
# A sweep as a Slurm job array, with a shard for each task: sbatch sweep-slurm.sh
# If a task runs out of time, submit the same file again: each shard goes on where it was.
# When all are done: sweep-merge.sh 20 parts runs.csv
#SBATCH --job-name=silt-sweep
#SBATCH --array=1-20
#SBATCH --cpus-per-task=8
#SBATCH --mem=2G
#SBATCH --time=01:00:00
set -euo pipefail
shards=20 # as in --array. It stays the same if you submit only some of the tasks again.

mkdir -p parts
"${SILT:-silt}" sweep default --seeds 1..1000 --vary dots.gravity=0,50,100 --ticks 3600 \
    --threads "${SLURM_CPUS_PER_TASK:-1}" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "parts/$SLURM_ARRAY_TASK_ID.csv"
