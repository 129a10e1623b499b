# Completion for bash, from what help.awk has read. It does not need the bash-completion package.

function offer(kind, list) {
    if (kind == "choice") return "_silt_words " quoted(list)
    if (kind == "scene") return "_silt_words \"$(_silt_list scenes; _silt_list presets)\"; _silt_files"
    if (kind == "key") return "_silt_keys"
    return kind == "file" ? "_silt_files" : ":"
}

function print_command(c,    o, flags) {
    print "    " name[c] ")\n        case $previous in"
    for (o = 1; o <= options[c]; o++) {
        flags = flags flag[c, o] " "
        if (value[c, o] != "") print "        " flag[c, o] ") " offer(value_kind(c, o), choices[c, o]) " ;;"
    }
    print "        *) if [[ $word == -* ]]; then _silt_words '" flags "--help'"
    print "           else " offer(operand_kind(c), operand_choices(c)) "; fi ;;\n        esac ;;"
}

END {
    print "# Completion for " version ", written from its --help.\n"
    print "_silt_list() { \"${COMP_WORDS[0]/#\\~/$HOME}\" list \"$1\" 2>/dev/null | sed '1d; s/ .*//'; }"
    print "_silt_take() { local line; while IFS= read -r line; do COMPREPLY+=(\"$line\"); done; }"
    print "_silt_words() { _silt_take < <(compgen -W \"$1\" -- \"$word\"); }"
    print "_silt_files() { compopt -o filenames 2>/dev/null; _silt_take < <(compgen -f -- \"$word\"); }"
    print "_silt_keys() { compopt -o nospace 2>/dev/null; _silt_words \"$(_silt_list tunables | sed 's/$/=/')\"; }\n"
    print "_silt() {\n    local word=$2 previous=$3\n    COMPREPLY=()"
    print "    # bash splits --png=out.png and KEY=VALUE into three words."
    print "    if [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi"
    print "    if [[ $previous != --* && \"${COMP_WORDS[COMP_CWORD]} $3\" =~ ^=\\ |\\ =$ ]]; then _silt_files; return; fi"
    for (o = 1; o <= options[0]; o++) own = own " " flag[0, o]
    print "    if ((COMP_CWORD == 1)); then _silt_words '" command_names() own "'; return; fi"
    print "    case ${COMP_WORDS[1]} in\n    help) _silt_words '" command_names() "' ;;"
    for (c = 1; c <= commands; c++) print_command(c)
    print "    esac\n}\n\ncomplete -F _silt silt"
}
