# Reads `silt --help` and then each command's, for the END block of one of the other programs here.
#
# Command 0 is silt itself, and the others run from 1 to `commands`. Command c has name[c], usage[c], operand[c],
# summary[c], about[c], examples[c] and options[c]. Its option o, from 1, has flag[c, o], value[c, o] ("" for a switch),
# help[c, o], group[c, o] and choices[c, o].

/^Usage: silt/ {
    c = commands = pages++
    name[c] = $3
    operand[c] = $4
    usage[c] = substr($0, length("Usage: ") + 1)
    sub(/ +$/, "", usage[c])
    summary[c] = summaries[$3]
    heading = ""
    next
}

/^$/ { next }

/^Exit status: / {
    statuses = substr($0, length("Exit status: ") + 1)
    next
}

/^[A-Z].*:$/ && about[c] != "" {
    heading = substr($0, 1, length($0) - 1)
    next
}

heading == "" { about[c] = about[c] $0 "\n"; next }
heading == "Examples" { examples[c] = examples[c] substr($0, 3) "\n"; next }
heading == "Commands" { summaries[$1] = after_gap($0); next }
/^  -/ { read_option(); next }

{
    print "help.awk: cannot place this line of --help: " $0 > "/dev/stderr"
    exit 1
}

function after_gap(line) {
    sub(/^ +/, "", line)
    return match(line, /  +/) ? substr(line, RSTART + RLENGTH) : ""
}

function read_option(    o, list) {
    o = ++options[c]
    sub(/^  (-h, )?/, "")
    flag[c, o] = $1
    value[c, o] = $0 ~ /^[^ ]+ [A-Z]/ ? $2 : ""
    group[c, o] = heading
    help[c, o] = substr($0, length($1 " " value[c, o]) + 1)
    sub(/^ +/, "", help[c, o])
    if (value[c, o] != "" && match(help[c, o], /: ([a-z0-9-]+, )*[a-z0-9-]+ or [a-z0-9-]+$/)) {
        list = substr(help[c, o], RSTART + 2)
        gsub(/, | or /, " ", list)
        choices[c, o] = list
    }
}

# What can be offered for an option's value: "choice", "file", "key" or "nothing".
function value_kind(c, o) {
    if (choices[c, o] != "") return "choice"
    return value[c, o] == "FILE" ? "file" : value[c, o] ~ /^KEY=/ ? "key" : "nothing"
}

# Likewise for a command's operand, which may also be a "scene".
function operand_kind(c) {
    return operand[c] ~ /\|/ ? "choice" : operand[c] ~ /SCENE/ ? "scene" : operand[c] ~ /FILE/ ? "file" : "nothing"
}

function operand_choices(c) { return replace(operand[c], "|", " ") }

function command_names(    c, names) {
    for (c = 1; c <= commands; c++) names = names (c > 1 ? " " : "") name[c]
    return names
}

# Unlike gsub, it gives no character a meaning.
function replace(text, old, new,    done, at) {
    while ((at = index(text, old))) {
        done = done substr(text, 1, at - 1) new
        text = substr(text, at + length(old))
    }
    return done text
}

function quoted(text) { return "'" replace(text, "'", "'\\''") "'" }
