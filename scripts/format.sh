#!/usr/bin/env bash
# Rewrites all C and C++ in the project's format.
set -euo pipefail
source "$(dirname "$0")/common.sh"
cd "$root"
project_files | grep -E '\.(c|h|cpp|hpp)$' | tr '\n' '\0' | xargs -0 clang-format -i
