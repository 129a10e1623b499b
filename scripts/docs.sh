#!/usr/bin/env bash
# Writes the pages that are made from data, into docs/ or the folder given. SILT_PROGRAM names the silt to ask.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
silt=${SILT_PROGRAM:-$root/build/bin/silt}
folder=${1:-$root/docs}
"$silt" schema >"$folder/silt.schema.json"
"$silt" list materials --markdown >"$folder/material-reference.md"
"$silt" list tunables --markdown >"$folder/tunables.md"
