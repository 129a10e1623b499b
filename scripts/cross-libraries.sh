#!/usr/bin/env bash
# Usage: scripts/cross-libraries.sh arm64|wasm|windows
# Puts the libraries that scenes and saves need, built for that platform, in .cache/PLATFORM/. See docs/platforms.md.
set -euo pipefail
source "$(dirname "$0")/common.sh"

platform=${1:-}
[[ $platform =~ ^(arm64|wasm|windows)$ ]] || die "usage: scripts/cross-libraries.sh arm64|wasm|windows"
cache=$root/.cache
fresh=$cache/$platform.new # it gets its real name only when it is complete

# An apt with lists of its own, in the working folder, so that the system's apt and dpkg learn nothing from it.
private_apt() {
    mkdir -p lists/partial
    apt-get -qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" "$@"
}

# conda_create FOLDER ARGUMENT...
conda_create() {
    local conda
    conda=$(find_conda)
    [[ $conda ]] || die "These packages come from conda-forge: put micromamba, mamba or conda on PATH."
    "$conda" create -q -y -p "$1" --override-channels -c conda-forge "${@:2}" >&2
}

# Debian's packages, unpacked rather than installed.
get_arm64() {
    local package arm=(-o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o Dir::State::status=/dev/null)
    private_apt "${arm[@]}" update
    private_apt "${arm[@]}" download libfyaml-dev libpng-dev zlib1g-dev libgif-dev libzstd-dev libxxhash-dev
    for package in *.deb; do dpkg --extract "$package" "$fresh"; done
    find "$fresh" -name '*.so' -delete
}

# The makers' releases as Debian 12 keeps them, from the system's own mirror. Each is unpacked under its package's name.
get_sources() {
    local mirror archives archive only_sources=(-o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-)
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ $mirror ]] || die "apt knows no mirror of Debian. Run apt-get update, and try again."
    echo "deb-src $mirror bookworm main" >sources.list
    mapfile -t archives < <(awk '{ print $2 }' "$root/cross/libraries/sources.sha256")
    private_apt "${only_sources[@]}" update
    private_apt "${only_sources[@]}" source --download-only "${archives[@]%%_*}"
    sha256sum --check --quiet "$root/cross/libraries/sources.sha256"
    for archive in "${archives[@]}"; do
        mkdir "${archive%%_*}"
        tar -xf "$archive" --strip-components=1 -C "${archive%%_*}"
    done
}

# build_from_sources TOOLCHAIN
build_from_sources() {
    get_sources
    cmake -S "$root/cross/libraries" -B build --toolchain "$root/cross/toolchains/$1.cmake" \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS_NONE=-O2 "-DSOURCES=$PWD"
    cmake --build build --parallel "$(core_count)"
    cmake --install build --prefix "$fresh"
}

get_wasm() {
    [[ -x $cache/emscripten/bin/emcc ]] || conda_create "$cache/emscripten" emscripten=4.0.9
    build_from_sources emscripten
}

# Windows has no iconv in its C library. GNU's comes as two DLLs, which must lie beside a program that links Silt.
get_windows() {
    conda_create "$PWD/iconv" --platform win-64 --no-deps libiconv=1.18
    build_from_sources windows
    cp -R iconv/Library/{bin,include,lib} "$fresh"
}

[[ ! -d $cache/$platform ]] || exit 0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
rm -rf "$fresh"
mkdir -p "$cache"
cd "$scratch"
"get_$platform"
mv "$fresh" "$cache/$platform"
