#!/usr/bin/env bash
# Usage: scripts/fuzz.sh SECONDS [TARGET...]
# Runs each fuzzer for that long, one to a core. Corpora, logs and findings stay in build-fuzz/fuzz/.
set -euo pipefail
source "$(dirname "$0")/common.sh"

seconds=$1
shift
(($#)) || set -- scene material save recording
"$root/scripts/build.sh" fuzz fuzzers

cd "$root/build-fuzz/fuzz"
mkdir -p corpus/{scene,material,save,recording} empty
./fuzz_seeds corpus/save/seed corpus/recording/seed
cp "$root"/data/scenes/*.yaml "$root"/data/presets/*.yaml "$root"/fuzz/seed.yaml corpus/scene/
cp "$root"/data/materials/*.yaml corpus/material/

# A scene can name files, so the fuzzers run in an empty folder.
cd empty
# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -P "$(core_count)" -I{} bash -c '
    "../../bin/fuzz_$1" -max_total_time="$2" -timeout=30 -max_len=16384 -artifact_prefix="../$1-" "../corpus/$1" </dev/null >"../$1.log" 2>&1
    status=$?
    echo "$1: $(tail -n 1 "../$1.log")"
    exit $((status != 0))' fuzz {} "$seconds" || die "a fuzzer found something: see build-fuzz/fuzz/*.log"
