#!/usr/bin/env bash
# The checkers of the manual pass a sound page, and fail a page with any one mistake.
set -euo pipefail
[[ -z ${SILT_SANITIZE:-} ]] || exit 77
here=$SILT_SOURCE_DIR/tests/docs
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# expect passes|fails COMMAND...
expect() {
    local verdict=passes
    "${@:2}" >said 2>&1 || verdict=fails
    [[ $verdict == "$1" ]] && return
    echo "This $verdict: ${*:2}" && cat said
    exit 1
}

blocks() {
    local fence='```'
    printf "$fence%s\n%b\n$fence\n" "$@" >page.md
    "$here/page.sh" page.md
}

links() {
    printf '# A --title, here\n%s\n' "$1" >page.md
    awk -f "$here/links.awk" page.md "${@:2}"
}

expect passes blocks yaml '# a.yaml\nsand: {size: [8, 8]}' sh 'make test # listed\nsilt run a.yaml \\\n --cells a.csv' \
    csv x,y,material,temperature,vx,vy,flying,aux,body,voltage,current,dye
expect passes blocks c 'silt_world_step(world, &error);' c 'int main(void) { return 0; }'
expect fails blocks yaml 'sand: {sise: [8, 8]}'
expect fails blocks sh 'silt run no-such.yaml\ntrue'
expect fails blocks sh 'silt run no-such.yaml | cat'
expect fails blocks sh 'silt play dam --no-such-option'
expect fails blocks sh 'make unlisted'
expect fails blocks sh 'make test\nfalse'
expect fails blocks sh 'silt run dam --ticks 0 --cells a.csv' csv x,y,material
expect fails blocks sh 'silt run dam --ticks 0 --json >a.json' json '{"tock": 0}'
expect fails blocks c 'silt_world_step(world);'
expect fails blocks c 'int main(void) { return 1; }'
expect fails blocks c '/* src/dots/a.c */\nint a;'
expect fails blocks diff '--- a/src/dots/dots.c\n+++ b/src/dots/dots.c\n@@ -9 +9,2 @@\n no such line\n+int a;'
expect fails blocks ruby 'puts 1'
expect fails blocks '' 'silt --version'

touch other.md
expect passes links '[a](#a---title-here), [b](other.md) and [c](https://example.org/)' other.md
expect fails links '[a](other.md) and [b](gone.md)'
expect fails links '<img src="gone.png">'
expect fails links '[a](other.md#gone)' other.md
expect fails links 'no link' other.md
