# shellcheck shell=bash
# For the scripts that use Silt as someone would who has never seen the checkout.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
unset LD_LIBRARY_PATH CMAKE_PREFIX_PATH CMAKE_BUILD_TYPE PKG_CONFIG_PATH MAKEFLAGS

# check LAW COMMAND...
check() {
    "${@:2}" || { echo "FAILED: $1" && exit 1; }
    echo "ok: $1"
}

not() { ! "$@"; }
quietly() { "$@" >"$folder/said" 2>&1 || { cat "$folder/said" && return 1; }; }

# prints TEXT COMMAND...
prints() { diff <(echo "$1") <("${@:2}" || echo "exit status $?"); }

needs() {
    local tool
    for tool in "$@"; do
        command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed" && exit 77; }
    done
}

# listing FIRST_LINE: the block of docs/embedding.md that begins so.
listing() {
    awk -v first="$1" '$0 == first { within = 1 } /^```/ { within = 0 } within' "$SILT_SOURCE_DIR/docs/embedding.md" | grep ''
}

# The libraries that a binary names itself.
linked_to() { readelf -d "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'; }
