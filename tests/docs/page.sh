#!/usr/bin/env bash
# Usage: page.sh PAGE
# Runs the fenced blocks of a page, in order, in an empty folder with the checkout's build/, include/ and examples/.
# A block whose first line is a comment that begins with a file's name is saved under that name. See run_block.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
page=$1
build=$(dirname "$(dirname "$SILT_PROGRAM")")
compile=("${CC:-cc}" -std=c17 -Wall -Wextra -Wconversion -Werror -Iinclude)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch"/{blocks,home,work/build/bin}
awk -v folder="$scratch/blocks" -f "$here/blocks.awk" "$page" >"$scratch/list"
cd "$scratch/work"
ln -s "$SILT_SOURCE_DIR"/{include,examples} .
ln -s "$here/silt.sh" build/bin/silt
ln -s "$(type -P false)" build/bin/sudo
ln -s "$build"/libsilt.* build/
export PATH=$PWD/build/bin:$PATH HOME=$scratch/home LD_LIBRARY_PATH=$build
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME

# The engine's own files are copied only for a page that changes them.
want_engine() { [[ -d src ]] || cp -R "$SILT_SOURCE_DIR/src" .; }

# Saves the block under the name in its first comment, or else under this one, and sets `file`.
save_as() {
    file=$(sed -nE '1s%^(#|//|/\*) ([A-Za-z0-9_./-]+\.[a-z]+)([ :,].*)?$%\2%p' "$block")
    file=${file:-$1}
    if [[ $file == src/* ]]; then want_engine; fi
    if [[ $file == include/* || $file == examples/* ]]; then file=$(basename "$file"); fi # those are the checkout's
    mkdir -p "$(dirname "$file")"
    cp "$block" "$file"
}

elsewhere() { sed -n 's/ *| [^ ]*$//p' "$here/elsewhere.txt"; }

# A line that ends in a backslash goes with the next.
run_sh() {
    sed -e ':a' -e '/\\$/{N;s/\\\n *//;ba' -e '}' "$block" |
        awk 'NR == FNR { listed[$0]; next } { command = $0; sub(/ +#.*/, "", command) } !(command in listed)' \
            <(elsewhere) - >"$scratch/script"
    bash -euxo pipefail "$scratch/script"
}

run_yaml() {
    save_as scene.yaml
    silt check "$file" 2>&1 | tee "$scratch/messages"
    if grep -q warning: "$scratch/messages"; then return 1; fi
}

# A program is built and run. A part of the engine is compiled with the patch that follows it. Any other fragment is
# compiled as the body of a function that has a world and an error.
run_c() {
    save_as program.c
    if [[ $file == src/* ]]; then
        echo "$file" >>"$scratch/changed"
    elif grep -q '^int main' "$file"; then
        "${compile[@]}" "$file" -Lbuild -lsilt -lm -o "${file%.c}"
        "./${file%.c}"
    else
        printf '#include <silt/silt.h>\n#include <stdio.h>\n#include <stdlib.h>\n%s\n#include "%s"\n}\n' \
            'void fragment(silt_world *world, silt_error error) {' "$file" |
            "${compile[@]}" -Wno-unused -Wno-unused-parameter -fsyntax-only -x c -
    fi
}

run_diff() {
    want_engine
    GIT_CEILING_DIRECTORIES=$scratch git apply --unidiff-zero "$block"
    sed -n 's,^+++ b/,,p' "$block" >>"$scratch/changed"
    grep '\.c$' "$scratch/changed" | xargs "${compile[@]}" -D_DEFAULT_SOURCE -Isrc -fsyntax-only
    rm "$scratch/changed"
}

# A sample of output is compared with the files that the page's commands have written.
run_csv() { grep -Fx -m 1 -- "$(head -n 1 "$block")" ./*.csv; }

run_json() {
    grep -oE '"[a-z_]+":' "$block" | while read -r key; do
        grep -qF -- "$key" ./*.json || { echo "no command wrote $key" && exit 1; }
    done
}

run_block() {
    if grep -qFx -f <(elsewhere | grep "^#") <(head -n 1 "$block"); then return; fi
    case $1 in
    sh) run_sh ;;
    yaml) run_yaml ;;
    c) run_c ;;
    diff) run_diff ;;
    csv) run_csv ;;
    json) run_json ;;
    text) ;; # a diagram or a message
    *) echo "no test runs a block of '$1'" && return 1 ;;
    esac
}

failed=0
while read -r line language; do
    block=$scratch/blocks/$line
    set +e # a subshell that is tested would not stop at its first failure
    (
        set -e
        run_block "$language"
    ) >"$scratch/log" 2>&1 </dev/null
    status=$?
    set -e
    ((status == 0)) && continue
    echo "$page:$line: this block fails:"
    tail -n 20 "$scratch/log"
    failed=1
done <"$scratch/list"
if [[ -e $scratch/changed ]]; then echo "$page: no patch compiles $(cat "$scratch/changed")" && failed=1; fi
exit $failed
