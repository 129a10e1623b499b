# Prints each link of the given pages that leads to no file or to no heading, and each page that the first one does not
# link. Takes paths relative to the project's root. Addresses on the web are not followed.

function anchor_of(heading) {
    sub(/^#+ +/, "", heading)
    gsub(/[^A-Za-z0-9 _-]/, "", heading)
    gsub(/ /, "-", heading)
    return tolower(heading)
}

function note_link(target,    parts, path) {
    if (target ~ /^[a-z]+:/) return
    split(target, parts, "#")
    path = parts[1] == "" ? FILENAME : folder parts[1]
    while (sub(/[^\/.]+\/\.\.\//, "", path)) continue
    links[FILENAME ":" FNR ": " target] = path "#" parts[2]
    if (FILENAME == ARGV[1]) listed[path]
}

function refuse(why) {
    print why
    failed = 1
}

FNR == 1 {
    folder = FILENAME
    sub(/[^\/]*$/, "", folder)
}

/^ *```/ { fenced = !fenced }
fenced { next }

/^#+ / { anchors[FILENAME "#" anchor_of($0)] }

{
    for (rest = $0; match(rest, /\]\([^)]+\)|(src|href)="[^"]+"/); rest = substr(rest, RSTART + RLENGTH)) {
        found = substr(rest, RSTART, RLENGTH - 1)
        sub(/^[^("]*[("]/, "", found)
        note_link(found)
    }
}

END {
    for (link in links) {
        split(links[link], parts, "#")
        if (system("test -e '" parts[1] "'")) refuse(link " leads to no file")
        else if (parts[2] != "" && !(links[link] in anchors)) refuse(link " leads to no heading")
    }
    for (i = 2; i < ARGC; i++)
        if (!(ARGV[i] in listed)) refuse(ARGV[1] " does not link " ARGV[i])
    exit failed
}
