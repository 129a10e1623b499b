# Completion for zsh, from what help.awk has read.

function offer(kind, list) {
    if (kind == "choice") return "(" list ")"
    return kind == "scene" ? "_silt_scenes" : kind == "key" ? "_silt_keys" : kind == "file" ? "_files" : " "
}

function option(c, o,    text) {
    text = "[" replace(replace(help[c, o], "]", "\\]"), ":", "\\:") "]"
    if (value[c, o] != "") text = "=" text ":" value[c, o] ":" offer(value_kind(c, o), choices[c, o])
    return quoted((help[c, o] ~ /may be repeated/ ? "*" : "") flag[c, o] text)
}

function print_command(c,    o) {
    print "    " name[c] ") _arguments -S \\"
    for (o = 1; o <= options[c]; o++) print "        " option(c, o) " \\"
    if (operand[c] != "")
        print "        " quoted((operand[c] ~ /\.\.\./ ? "*" : "1") ":" operand[c] ":" offer(operand_kind(c), operand_choices(c))) " \\"
    print "        '(- *)--help[show the help]' ;;"
}

END {
    print "#compdef silt\n# Completion for " version ", written from its --help.\n"
    print "_silt_list() { reply+=(${(f)\"$(${~program} list $1 2>/dev/null | sed '1d; s/  */:/')\"}) }"
    print "_silt_keys() { local -a reply; _silt_list tunables; _describe -t keys key reply -S = }"
    print "_silt_scenes() { local -a reply; _silt_list scenes; _silt_list presets; _describe -t scenes scene reply; _files }\n"
    print "local program=$words[1]\nlocal -a offered=("
    for (c = 1; c <= commands; c++) print "    " quoted(name[c] ":" summary[c])
    for (o = 1; o <= options[0]; o++) print "    " quoted(flag[0, o] ":" help[0, o])
    print ")\nif ((CURRENT == 2)) || [[ $words[2] == help ]]; then\n    _describe -t commands command offered\nelse"
    print "    shift words\n    ((CURRENT--))\n    case $words[1] in"
    for (c = 1; c <= commands; c++) print_command(c)
    print "    esac\nfi"
}
