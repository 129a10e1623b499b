#!/usr/bin/env bash
# Usage: out_of_reach.sh COMMAND...
# Runs the command with empty folders in place of the checkout and .deps/, where the system allows a mount namespace.
set -euo pipefail
hidden=()
for place in "$SILT_DEPS_DIR" "$SILT_SOURCE_DIR"; do
    if [[ -d $place ]]; then hidden+=("$(realpath "$place")"); fi
done
if ! unshare -rm mount -t tmpfs none "${hidden[0]}" 2>/dev/null; then
    echo "note: the checkout stays in reach, as no mount namespace can be made here" >&2
    exec "$@"
fi
# shellcheck disable=SC2016
exec unshare -rm bash -ec 'while [[ $1 != -- ]]; do mount -t tmpfs none "$1"; shift; done; exec "${@:2}"' - "${hidden[@]}" -- "$@"
