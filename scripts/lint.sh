#!/usr/bin/env bash
# Usage: scripts/lint.sh [FILE...]
# Checks format, include arrows, clang-tidy, shellcheck, flake8 and mypy on those files, or on the whole tree.
set -euo pipefail
source "$(dirname "$0")/common.sh"

files=()
for file in "$@"; do
    [[ -f $file ]] || die "$file: no such file"
    file=$(cd "$(dirname "$file")" && pwd -P)/$(basename "$file")
    files+=("${file#"$root"/}")
done
cd "$root"
if (($# == 0)); then
    while IFS= read -r file; do files+=("$file"); done < <(project_files)
fi

code=() units=() shell=() python=()
for file in "${files[@]}"; do
    case $file in
    *.c | *.cpp) code+=("$file") units+=("$file") ;;
    *.h | *.hpp) code+=("$file") ;;
    *.sh | .ci/run) shell+=("$file") ;;
    *.py) python+=("$file") ;;
    esac
done

# Headers are tidied through the files that include them. The bound on the analyzer's search, a tenth of its default,
# keeps a file to a few seconds. With __SCE__, clang's immintrin.h declares only the instruction sets that are switched
# on, which halves the time of a kernel. Huge pages spare page faults.
tidy() {
    local file built=()
    cmake --preset release >/dev/null || return
    for file in "$@"; do
        if [[ $file =~ ^(apps/play/|bench/peers/|examples/sdl_) ]] && ! grep -qF "/$file\"" build/compile_commands.json; then
            say "not tidied, for want of its libraries: $file"
        else
            built+=("$file")
        fi
    done
    ((${#built[@]})) || return 0
    printf '%s\0' "${built[@]}" |
        GLIBC_TUNABLES=glibc.malloc.hugetlb=1 xargs -0 -n 1 -P "$(core_count)" \
            clang-tidy -p build --quiet --extra-arg=-D__SCE__ \
            --extra-arg=-Xclang --extra-arg=-analyzer-config --extra-arg=-Xclang --extra-arg=max-nodes=22500 2>&1 |
        sed -E '/^[0-9]+ warnings? generated\.$/d'
}

failed=()
if ((${#code[@]})); then
    clang-format --dry-run --Werror "${code[@]}" || failed+=("clang-format (run 'make format')")
    awk -f scripts/arrows.awk "${code[@]}" || failed+=("include arrows")
fi
if ((${#shell[@]})); then shellcheck --external-sources --source-path=SCRIPTDIR "${shell[@]}" || failed+=(shellcheck); fi
if ((${#python[@]})); then
    flake8 --max-line-length 120 "${python[@]}" || failed+=(flake8)
    mypy --strict --no-error-summary --cache-dir build/mypy "${python[@]}" || failed+=(mypy)
fi
if ((${#units[@]})); then tidy "${units[@]}" || failed+=(clang-tidy); fi

((${#failed[@]} == 0)) || die "lint failed:$(printf ' %s;' "${failed[@]}" | sed 's/;$//')"
say "lint: $((${#code[@]} + ${#shell[@]} + ${#python[@]})) files are clean"
