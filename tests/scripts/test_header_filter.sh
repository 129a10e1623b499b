#!/usr/bin/env bash
# clang-tidy reports on every header of the project and on none of a dependency, wherever the checkout lies.
set -euo pipefail
cd "$SILT_SOURCE_DIR"
filter=$(sed -n "s/^HeaderFilterRegex: '\(.*\)'$/\1/p" .clang-tidy)
checkout=/home/me/src/silt

if find apps bench include src tests -name '*.h' | sed "s|^|$checkout/|" | grep -Ev "$filter"; then exit 1; fi
! printf '%s\n' "$checkout/.deps/include/png.h" /app/.deps/include/SDL3/SDL.h "$checkout/build/embedded/a.h" | grep -E "$filter"
