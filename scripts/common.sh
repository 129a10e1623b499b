# shellcheck shell=bash
# What the scripts share. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

say() { printf '%s\n' "$*" >&2; }

die() {
    say "$*"
    exit 1
}

have() { command -v "$1" >/dev/null; }

# The first python3 on PATH may be one of the user's own, which does not see the system's packages.
python_with_numpy() {
    local python
    for python in python3 /usr/bin/python3; do
        if "$python" -c 'import numpy' 2>/dev/null; then echo "$python" && return; fi
    done
    return 1
}

# Prints the first of micromamba, mamba and conda that the machine has, or nothing.
find_conda() {
    local tool
    for tool in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}" "$root/.cache/micromamba"; do
        if command -v "$tool"; then return; fi
    done
}

core_count() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# Every file of the project's own, relative to its root. It needs no git, so that a tarball can be checked too.
project_files() { (cd "$root" && find .ci apps bench cross examples fuzz include packaging scripts src tests -type f 2>/dev/null | sort); }

# This counts only when a build folder is first made.
if have ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
