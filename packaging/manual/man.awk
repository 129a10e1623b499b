# The man page, from what help.awk has read.

function roff(text) {
    text = replace(replace(replace(text, "\\", "\\e"), "-", "\\-"), " '", " \\(aq")
    text = replace(replace("\n" text, "'", "\\(aq"), "\n.", "\n\\&.")
    sub(/\n$/, "", text)
    return substr(text, 2)
}

function print_synopsis(c) { print "\\fBsilt " name[c] "\\fR" roff(substr(usage[c], length("silt " name[c]) + 1)) }

function print_options(c,    o) {
    for (o = 1; o <= options[c]; o++) {
        if (c && group[c, o] != group[c, o - 1]) print ".PP\n" roff(group[c, o]) ":"
        print ".TP 20n\n\\fB" roff(flag[c, o]) "\\fR" (value[c, o] == "" ? "" : " \\fI" roff(value[c, o]) "\\fR")
        print roff(help[c, o])
    }
}

END {
    print ".TH SILT 1 " day " \"" version "\" \"User Commands\"\n.nh\n.ad l"
    print ".SH NAME\nsilt, silt\\-play \\- a falling\\-sand and particle sandbox\n.SH SYNOPSIS\n.nf"
    for (c = 1; c <= commands; c++) print_synopsis(c)
    print ".fi\n.SH DESCRIPTION\n" roff(about[0])
    print "A run gives the same result on any number of threads and any instruction set."
    print ".B silt\\-play\nis the program that\n.B silt play\nstarts; no other command needs a display.\n.SH OPTIONS"
    print_options(0)
    print ".SH COMMANDS"
    for (c = 1; c <= commands; c++) {
        print ".SS " roff(usage[c]) "\n" roff(about[c])
        print_options(c)
        if (examples[c] != "") print ".PP\nExamples:\n.IP \"\" 2n\n.EX\n" roff(examples[c]) "\n.EE"
    }
    print ".SH EXIT STATUS\n" roff(statuses)
    print ".SH SEE ALSO\n.BR ffmpeg (1)\n.PP"
    print "The whole manual is in\n.I share/doc/silt/docs\nunder the folder where Silt is installed."
}
