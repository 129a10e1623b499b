# Completion for fish, from what help.awk has read.

function offer(kind, list) {
    if (kind == "choice") return " -a " quoted(list)
    if (kind == "scene") return " -F -a '(__silt_list scenes; __silt_list presets)'"
    return kind == "key" ? " -a '(__silt_list tunables =)'" : kind == "file" ? " -F" : ""
}

function print_options(c, start,    o, takes) {
    for (o = 1; o <= options[c]; o++) {
        takes = value[c, o] == "" ? "" : (value_kind(c, o) == "file" ? " -r" : " -x") offer(value_kind(c, o), choices[c, o])
        print start " -l " substr(flag[c, o], 3) takes " -d " quoted(help[c, o])
    }
}

END {
    print "# Completion for " version ", written from its --help.\n"
    print "function __silt_list -a what suffix\n    set -l program (commandline -opc)[1]"
    print "    $program list $what 2>/dev/null | tail -n +2 | string replace -r ' +' \"$suffix\"\\t\nend\n"
    print "function __silt_is -a command\n    contains -- $command (commandline -opc)[2]\nend\n"
    print "complete -c silt -f"
    print_options(0, "complete -c silt -n __fish_use_subcommand")
    for (c = 1; c <= commands; c++) {
        print "\ncomplete -c silt -n '__fish_use_subcommand; or __silt_is help' -a " name[c] " -d " quoted(summary[c])
        start = "complete -c silt -n '__silt_is " name[c] "'"
        if (operand_kind(c) != "nothing") print start offer(operand_kind(c), operand_choices(c))
        print start " -l help -d 'show the help'"
        print_options(c, start)
    }
}
