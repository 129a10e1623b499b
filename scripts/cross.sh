#!/usr/bin/env bash
# Usage: scripts/cross.sh [LEG...]
# Checks that other compilers, processors and systems give the bits of the ordinary build. See docs/platforms.md.
#
# Each leg runs the first half of every built-in scene and saves it. Then each runs the second half from the save of
# another leg, a different one from scene to scene. Both hashes must be those of the ordinary build's unbroken runs.
# Each leg also draws every scene with and without vectors, and the pictures must be the same.
set -euo pipefail
source "$(dirname "$0")/common.sh"
source "$(dirname "$0")/cross-legs.sh"

declare -A middle_hash last_hash first_halves second_halves save_makers pictures verdict

# The ticks in half of a scene's run.
ticks_of() {
    case $1 in
    galaxies) echo 10 ;;
    accretion) echo 30 ;;
    *) echo 180 ;;
    esac
}

hash_in() { sed -nE 's/.*"hash": "([0-9a-f]{16})".*/\1/p'; }

# require_event WHAT PATTERN...: stops unless one scene's summary matches all the patterns. Hashes that agree prove little if
# nothing happened in the runs.
require_event() {
    local pattern matching
    matching=$(<summaries.json)
    for pattern in "${@:2}"; do
        matching=$(grep -E "$pattern" <<<"$matching") || die "No scene reaches $1 in its ticks: see ticks_of in $0."
    done
}

# require_cells SCENE WHAT CONDITION LEAST [MOST]: stops unless so many cells of the scene's save meet a condition of awk.
require_cells() {
    local count
    count=$("$silt" run "saves/reference/$1.silt" --ticks 0 --cells - 2>/dev/null | awk -F, "$3" | wc -l)
    ((count >= $4 && count <= ${5:-count})) || die "$1 is not saved $2."
}

# shellcheck disable=SC2016
take_reference() {
    local scene ticks
    mapfile -t scenes < <(for scene in "$root"/data/{scenes,presets}/*.yaml; do basename "$scene" .yaml; done)
    mkdir -p saves/reference
    : >summaries.json
    for scene in "${scenes[@]}"; do
        ticks=$(ticks_of "$scene")
        middle_hash[$scene]=$("$silt" run "$scene" --ticks "$ticks" --threads 1 --json \
            --save "saves/reference/$scene.silt" | tee -a summaries.json | hash_in)
        last_hash[$scene]=$("$silt" run "$scene" --ticks $((2 * ticks)) --threads 1 --json | hash_in)
        [[ ${middle_hash[$scene]} && ${last_hash[$scene]} ]] || die "$scene: the ordinary build gave no hash"
    done
    require_event "a blast" '"blasts": [1-9]'
    require_event "a shot from a charge" '"blasts": [1-9]' '"flying": [1-9]' '"shot": [1-9]'
    require_cells wave-tank "in mid-wave" '$3 == "water" && $5 != 0' 1000
    require_cells chimney "with moving air" '$3 == "smoke" && $5 != 0' 100
    require_cells diving-bell "with its air squeezed" '$3 == "water" && $1 == 212 && $2 >= 152 && $2 < 186' 8 26
    require_event "a birth" '"birth": [1-9]'
    require_event "a merger" '"merge": [1-9]'
    require_event "gravity by the tree" '"count": [1-9][0-9]{3}' '"merge": [1-9]'
}

# agrees LEG SOURCE TICKS SAVE HASH
agrees() {
    local found
    found=$(run_leg "$1" "$2" "$3" "$4" | hash_in) || found="an error"
    [[ $found == "$5" ]] && return
    say "$1: $2 gives ${found:-no hash} after $3 ticks, not $5"
    verdict[$1]=DIFFERS
    return 1
}

run_first_halves() {
    local leg=$1 scene same=0
    mkdir -p "saves/$leg"
    for scene in "${scenes[@]}"; do
        if agrees "$leg" "$scene" "$(ticks_of "$scene")" "saves/$leg/$scene.silt" "${middle_hash[$scene]}"; then
            same=$((same + 1))
        fi
    done
    first_halves[$leg]="$same of ${#scenes[@]}"
}

draw_scenes() {
    local leg=$1 scene same=0
    for scene in "${scenes[@]}"; do
        if draws_alike "$leg" "saves/reference/$scene.silt"; then
            same=$((same + 1))
        else
            say "$leg: the pictures of $scene do not agree"
            verdict[$leg]=DIFFERS
        fi
    done
    pictures[$leg]="$same of ${#scenes[@]}"
}

# run_second_halves LEG SAVE_MAKER...
run_second_halves() {
    local leg=$1 others=("${@:2}") scene save turn=0 same=0
    for scene in "${scenes[@]}"; do
        save=saves/${others[turn++ % ${#others[@]}]}/$scene.silt
        if agrees "$leg" "$save" "$(ticks_of "$scene")" saves/last.silt "${last_hash[$scene]}"; then
            same=$((same + 1))
        fi
    done
    second_halves[$leg]="$same of ${#scenes[@]}"
    save_makers[$leg]=${#others[@]}
}

# Only legs that have agreed so far take part, so that one fault does not show in every row.
exchange_saves() {
    local i
    local -a agreed=("$@")
    (($# > 1)) || return 0
    for i in "${!agreed[@]}"; do
        say "${agreed[i]}: going on from the others' saves"
        run_second_halves "${agreed[i]}" "${agreed[@]:i+1}" "${agreed[@]:0:i}"
    done
}

# logged NAME COMMAND...: shows the end of its output only if it fails.
logged() {
    "${@:2}" >"$1.log" 2>&1 && return
    tail -n 30 "$1.log" >&2
    say "The whole of that is in $work/$1.log"
    return 1
}

print_table() {
    local leg row='%-10s %-44s %-9s %-9s %-6s %-9s %s\n' status=0
    # shellcheck disable=SC2059
    printf "\n$row" leg "what" scenes saves from pictures result
    for leg in reference "$@"; do
        # shellcheck disable=SC2059
        printf "$row" "$leg" "$(describe_leg "$leg")" "${first_halves[$leg]:--}" "${second_halves[$leg]:--}" \
            "${save_makers[$leg]:--}" "${pictures[$leg]:--}" "${verdict[$leg]:-ok}"
        [[ -z ${verdict[$leg]:-} ]] || status=1
    done
    return $status
}

legs=("$@")
(($#)) || legs=("${all_legs[@]}")
for leg in "${legs[@]}"; do
    [[ " ${all_legs[*]} " == *" $leg "* ]] || die "There is no leg '$leg'. There are: ${all_legs[*]}"
done
[[ $(uname -sm) == "Linux x86_64" ]] || die "This check runs on Linux for x86-64, and emulates the rest."

get_tools "${legs[@]}"
mkdir -p "$work"
cd "$work"
rm -rf saves
say "reference: building and running"
logged reference build_reference
take_reference

trap let_wine_go EXIT
agreeing=(reference)
for leg in "${legs[@]}"; do
    say "$leg: building and running"
    if ! logged "$leg" build_leg "$leg"; then
        verdict[$leg]="NOT BUILT"
    elif [[ $leg == tsan ]]; then
        logged tsan-tests run_threaded_tests || verdict[$leg]=FAILS
    elif [[ $leg == wasi ]]; then
        logged wasi-host host_agrees in_wasi wasi/bin/silt-host.wasm || verdict[$leg]=DIFFERS
    else
        run_first_halves "$leg"
        [[ ${verdict[$leg]:-} ]] || agreeing+=("$leg")
        draw_scenes "$leg"
    fi
done
exchange_saves "${agreeing[@]}"
print_table "${legs[@]}"
