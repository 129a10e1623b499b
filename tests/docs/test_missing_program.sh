#!/usr/bin/env bash
# When a program that the manual needs is missing, the test of the examples fails, names it, and still runs every block.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# A manual of two pages, each of which leaves a file behind when it is run.
mkdir -p project/docs project/tests bin
cp -R "$SILT_SOURCE_DIR/tests/docs" project/tests/
echo 'make test | Makefile' >project/tests/docs/elsewhere.txt
echo 'test:' >project/Makefile
fence='```'
printf '%s\n' "${fence}sh" 'make test' "touch '$scratch/first'" "$fence" >project/README.md
printf '%s\n' "${fence}sh" "touch '$scratch/second'" "$fence" >project/docs/page.md

# A PATH with only what the checker itself needs. The pages call none of the manual's programs, so `true` stands in.
for tool in bash awk sed grep dirname mktemp mkdir ln rm head tail touch false; do ln -s "$(type -P $tool)" bin/; done
programs=(ffmpeg git parallel)
for program in "${programs[@]}"; do ln -s "$(type -P true)" "bin/$program"; done

# check STATUS: the test of the examples exits with that status, and has run both pages.
check() {
    local status=0
    rm -f first second
    PATH=$scratch/bin SILT_SOURCE_DIR=$scratch/project SILT_SANITIZE='' \
        bash project/tests/docs/test_examples.sh >log 2>&1 || status=$?
    cat log
    ((status == $1)) || { echo "The status was $status, and should be $1." && exit 1; }
    [[ -e first && -e second ]] || { echo "A page was not run." && exit 1; }
}

check 0
for program in "${programs[@]}"; do
    mv "bin/$program" .
    check 1
    grep -q "need $program, which is not installed" log
    mv "$program" bin/
done
