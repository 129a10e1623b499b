# Includes point one way: front ends -> io, render, audio -> world -> sand, dots -> core.
# Takes paths relative to the project's root. Anyone may include the public headers, and tests, fuzzers and cross/ anything.

BEGIN {
    sees["core"] = "core"
    sees["sand"] = "sand core"
    sees["dots"] = "dots core"
    sees["world"] = "world sand dots core"
    sees["io"] = "io " sees["world"]
    sees["render"] = "render " sees["world"]
    sees["audio"] = "audio " sees["world"]
    for (room in sees) owner[room] = room

    # cli/front is what the two front ends share, and so it may lean on neither.
    sees["front"] = "front"
    sees["cli"] = "cli front"
    sees["app"] = "app front"
    owner["front"] = "front"
    split("logic panels ui window", folders, " ")
    for (i in folders) owner[folders[i]] = "app"

    # The simulation needs only libc and threads.
    users["^(SDL|imgui|implot)"] = "app examples"
    users["^(png|libpng|libfyaml|gif_lib|zlib|zstd|xxhash)"] = "io"
    users["^(rebound|chipmunk)"] = "peers"
}

function refuse(why) {
    print FILENAME ":" FNR ": " why
    failed = 1
}

function among(word, list) { return index(" " list " ", " " word " ") }

function exists(path,    line, status) {
    status = (getline line <path)
    close(path)
    return status >= 0
}

# The room of a header that is named from one of the build's include paths, or nothing if it is public or the system's.
function room_of(header,    steps) {
    if (split(header, steps, "/") > 1 && steps[1] in owner) return owner[steps[1]]
    return !exists(folder header) && exists("cli/" header) ? "cli" : ""
}

FNR == 1 {
    split(FILENAME, folders, "/")
    room = FILENAME ~ /^(src|cli\/front|bench\/peers)\// ? folders[2] : folders[1]
    allowed = room in sees ? sees[room] : room
    folder = FILENAME
    sub(/[^\/]*$/, "", folder)
    if (folders[1] == "src" && !(room in owner && owner[room] == room && room != "front"))
        refuse("src/" room " has no arrows yet: add them to scripts/arrows.awk")
}

room != "tests" && room != "fuzz" && room != "cross" && /^[ \t]*#[ \t]*(include|import)/ {
    split($0, pieces, /["<>]/)
    header = pieces[2]

    if ($0 !~ /#[ \t]*include[ \t]*["<]/)
        refuse("name the header plainly, so that its arrow can be checked")
    else if (header ~ /^(\/|(src|cli|app|bench|tests|fuzz)\/)|(^|\/)\.\.?\//)
        refuse(header " climbs out of its folder: name it from src/ or include/")
    else if ((target = room_of(header)) != "" && !among(target, allowed))
        refuse(header " is against the arrows: " room " may include silt and " allowed)
    else if (room == "peers" && header ~ /^silt\//)
        refuse("a peer knows nothing of Silt")
    for (library in users)
        if (header ~ library && !among(room, users[library])) refuse(header " is only for: " users[library])
}

END { exit failed }
