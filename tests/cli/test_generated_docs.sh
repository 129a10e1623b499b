#!/usr/bin/env bash
# The pages that are made from data say what the program says today.
set -euo pipefail
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
"$SILT_SOURCE_DIR/scripts/docs.sh" "$fresh"
for page in "$fresh"/*; do
    if ! diff -u "$SILT_SOURCE_DIR/docs/${page##*/}" "$page"; then
        echo "docs/${page##*/} is out of date: run 'make docs'"
        exit 1
    fi
done
