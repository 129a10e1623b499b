#!/usr/bin/env bash
# The installed manual, man page, completions and desktop entry, as their own programs read them.
source "$(dirname "$0")/stranger.sh"
needs mandoc zsh fish desktop-file-validate
share=$1/moved/share
export PATH=$1/moved/bin:$PATH HOME=$folder XDG_CONFIG_HOME=$folder/config XDG_DATA_HOME=$folder/data
mkdir -p data/fish/generated_completions # or fish starts to make them from every man page
touch mine.yaml

# Each prints what its shell offers at the end of a command line.
in_bash() {
    bash -c 'source "$0"; read -ra COMP_WORDS <<<"$1"; [[ $1 != *" " ]] || COMP_WORDS+=("")
             COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _silt silt "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
             printf "%s\n" "${COMPREPLY[@]}"' "$share/bash-completion/completions/silt" "$1"
}
in_fish() {
    # shellcheck disable=SC2016
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' "$share/fish/vendor_completions.d/silt.fish" "$1" | cut -f1
}
# zsh completes only at a terminal. There, each call of compadd also tells what it matched.
cat >terminal.zsh <<END
fpath=("$share/zsh/site-functions" \$fpath)
autoload compinit && compinit -u -C -d "$folder/zcompdump"
compadd() {
    local -a matched
    if ((!\${@[(I)-[OAD]]})); then builtin compadd -O matched "\$@"; print -rl -- \$matched >>offered; fi
    builtin compadd "\$@"
}
finish() { _main_complete; kill -KILL \$\$ }
zle -C finish complete-word finish && bindkey '^I' finish
END
in_zsh() {
    : >offered
    # shellcheck disable=SC2016
    timeout 60 zsh -fc 'zmodload zsh/zpty; zpty shell zsh -fi; zpty -w shell "source terminal.zsh"
                        zpty -wn shell "$1$(print "\t")"; zpty -r shell >/dev/null' zsh "$1" || true
    cat offered
}

# offers SHELL LINE WORD...
offers() { ! comm -13 <("in_$1" "$2" | sed 's/=$//' | sort -u) <(printf '%s\n' "${@:3}" | sort -u) | grep .; }
has_all() { for word in "${@:2}"; do grep -qE -e "^ +$word( |$)" "$1" || return; done; }

links_hold() { (cd "$share/doc/silt" && awk -f "$SILT_SOURCE_DIR/tests/docs/links.awk" README.md docs/*.md); }

check "every link of the manual leads somewhere" links_hold
check "the man page is well formed" mandoc -T lint -W warning "$share/man/man1/silt.1"
mandoc -T ascii "$share/man/man1/silt.1" | sed 's/.\x08//g' >page
mapfile -t commands < <(silt --help | sed -n '/^Commands:/,/^$/ s/^  \([a-z]*\) .*/\1/p')
check "silt names its commands" test "${#commands[@]}" -ge 6
for command in "${commands[@]}"; do
    mapfile -t flags < <(silt "$command" --help | grep -oE '^  --[a-z-]+' | tr -d ' ')
    check "the man page has $command, and its ${#flags[@]} options" has_all page "silt $command" "${flags[@]}"
    for shell in bash zsh fish; do check "$shell offers them" offers $shell "silt $command --" --help "${flags[@]}"; done
done
for shell in bash zsh fish; do
    check "$shell offers the commands" offers $shell "silt " "${commands[@]}"
    check "$shell offers scenes, presets and files" offers $shell "silt run " volcano predators mine.yaml
    check "$shell offers choices" offers $shell "silt run dam --look " classic luminous heat
    check "$shell offers no scene for a choice" not grep -q volcano <("in_$shell" "silt run dam --look ")
    check "$shell offers tunables" offers $shell "silt play --set sand.s" sand.size sand.speed
    check "$shell offers what can be listed" offers $shell "silt list " scenes tunables
done

if [[ -f $1/moved/bin/silt-play ]]; then
    check "the desktop entry is valid" prints "" echo "$(desktop-file-validate "$share/applications/silt.desktop" 2>&1)"
    check "its icon is there" test -s "$share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$share/applications/silt.desktop").svg"
fi
