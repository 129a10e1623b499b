# Includes point one way: front ends -> io, render, audio -> world -> sand, dots -> core; and only app/ knows SDL.
# Takes paths relative to the project's root. Anyone may include the public headers, and tests and fuzzers anything.

BEGIN {
    sees["core"] = "core"
    sees["sand"] = "sand core"
    sees["dots"] = "dots core"
    sees["world"] = "world sand dots core"
    sees["io"] = "io " sees["world"]
    sees["render"] = "render " sees["world"]
    sees["audio"] = "audio " sees["world"]
}

function refuse(why) {
    print FILENAME ":" FNR ": " why
    failed = 1
}

FNR == 1 {
    split(FILENAME, folders, "/")
    room = folders[1] == "src" ? folders[2] : folders[1]
    if (folders[1] == "src" && !(room in sees)) refuse("src/" room " has no arrows yet: add them to scripts/arrows.awk")
}

room != "tests" && room != "fuzz" && /^[ \t]*#[ \t]*include[ \t]*["<]/ {
    split($0, pieces, /["<>]/)
    header = pieces[2]
    nested = split(header, steps, "/") > 1
    allowed = room in sees ? sees[room] : room

    if (header ~ /\.\.\//)
        refuse(header " climbs out of its folder: name it from src/ or include/")
    else if (header ~ /^SDL/ && room != "app" && room != "examples")
        refuse("only app/ knows SDL")
    else if (nested && (steps[1] in sees || steps[1] ~ /^(cli|app)$/) && !index(" " allowed " ", " " steps[1] " "))
        refuse(header " is against the arrows: " room " may include silt and " allowed)
}

END { exit failed }
