# Checks that includes point one way:
#   apps, bindings -> scene, save, export, render, audio -> world -> sand, dots, rigid -> contact -> core
# Takes paths relative to the project's root. Anyone may include the public headers, and tests, fuzzers and cross/ anything.

BEGIN {
    sees["core"] = "core"
    sees["contact"] = "contact core"
    sees["sand"] = "sand contact core"
    sees["dots"] = "dots contact core"
    sees["rigid"] = "rigid contact core"
    sees["world"] = "world sand dots rigid contact core"
    sees["render"] = "render " sees["world"]
    sees["audio"] = "audio " sees["world"]
    sees["scene"] = "scene " sees["world"]
    sees["save"] = "save " sees["world"]
    sees["export"] = "export scene " sees["world"] # it writes materials and the schema from the reader's tables
    sees["platform"] = "platform export scene core" # it gives them files and child processes
    for (room in sees) in_src[room] = 1

    # The programs see only the public headers. common is the logic that all interfaces share, host what the programs
    # need of POSIX, and cli/common the command line of both `silt` and `silt-play`.
    sees["common"] = "common"
    sees["host"] = "host common"
    sees["cli/common"] = "cli/common host common"
    sees["cli"] = "cli cli/common host common"
    sees["play/files"] = "play/files host common"
    sees["play"] = "play play/files cli/common host common"

    # apps/common also runs in a browser, so these are the only system headers that it may include.
    portable = "^(assert|ctype|float|inttypes|limits|math|stdarg|stdbool|stddef|stdint|stdio|stdlib|string|strings)[.]h$"

    # Outside src/platform the library also builds for WebAssembly and Windows. So it may include only standard C, the
    # compiler's vector instructions and the libraries below. Three files of src/core ask the system for threads, for the
    # number of processors and for huge pages.
    standard = "^(assert|ctype|errno|float|inttypes|limits|locale|math|setjmp|std[a-z]+|string|[a-z]*intrin|arm_neon|wasm_simd128)[.]h$"
    uses_posix = "^src/(platform/|core/(pthreads[.]h|runtime[.]c|memory[.]c)$)"

    # Each library keeps to its rooms. The simulation needs only libc and threads.
    users["^(SDL|imgui|implot)"] = "play examples"
    users["^(libfyaml|iconv)"] = "scene"
    users["^(png|libpng|zlib)"] = "scene export"
    users["^gif_lib"] = "export"
    users["^stb_"] = "render"
    users["^(zstd|xxhash)"] = "save"
    users["^(rebound|chipmunk)"] = "peers"
}

function refuse(why) {
    print FILENAME ":" FNR ": " why
    failed = 1
}

function among(word, list) { return index(" " list " ", " " word " ") }

function is_library(header,    library) {
    for (library in users)
        if (header ~ library) return 1
    return 0
}

function exists(path,    line, status) {
    status = (getline line <path)
    close(path)
    return status >= 0
}

# The room of a path from src/ or apps/, or nothing if it is in none.
function room_of(path,    steps, count) {
    count = split(path, steps, "/")
    if (count > 2 && (steps[1] "/" steps[2]) in sees) return steps[1] "/" steps[2]
    return count > 1 && steps[1] in sees ? steps[1] : ""
}

FNR == 1 {
    split(FILENAME, folders, "/")
    top = folders[1]
    room = FILENAME ~ /^bench\/peers\// ? "peers" : top
    if (top == "src" || top == "apps") {
        room = room_of(substr(FILENAME, length(top) + 2))
        if (room == "" || (top == "src") != (room in in_src))
            refuse(top "/" folders[2] " has no arrows yet: add them to scripts/arrows.awk")
    }
    allowed = room in sees ? sees[room] : room
}

top != "tests" && top != "fuzz" && top != "cross" && /^[ \t]*#[ \t]*(include|import)/ {
    split($0, pieces, /["<>]/)
    header = pieces[2]

    if ($0 !~ /#[ \t]*include[ \t]*["<]/)
        refuse("name the header plainly, so that its arrow can be checked")
    else if (header ~ /^(\/|(src|apps|bench|tests|fuzz)\/)|(^|\/)\.\.?\//)
        refuse(header " climbs out of its folder: name it from src/, apps/ or include/")
    else if ((target = room_of(header)) != "" && !among(target, allowed))
        refuse(header " is against the arrows: " room " may include silt and " allowed)
    else if (room == "common" && header !~ /^(common|silt)\// && header !~ portable)
        refuse(header " is not for apps/common, which knows no operating system")
    else if (room != "sand" && header ~ /^sand\/(grid|automaton|airborne|flow|flight|heat|rules|circuits|rays|pass|random)/)
        refuse(header " is private to src/sand: use sand/cells.h")
    else if (top == "src" && FILENAME !~ uses_posix && target == "" && header !~ /^silt\// && header !~ standard && !is_library(header))
        refuse(header " is not standard C: what needs the operating system belongs in src/platform")
    else if (room == "peers" && header ~ /^silt\//)
        refuse("a peer knows nothing of Silt")
    for (library in users)
        if (header ~ library && !among(room, users[library])) refuse(header " is only for: " users[library])
}

# The interface's inline functions need the grid's insides in scope, so the compiler cannot keep them private.
top == "src" && room != "sand" && !/^[ \t]*(\/\*|\*)/ &&
/sand(->|\.)grid|(^|[^[:alnum:]_])((grid|planes|tile|tileset)_[a-z_]+\(|(Grid|Planes|Tile|TileSet) \*|material_is\()/ {
    refuse("only src/sand touches the grid's planes and masks: use sand/cells.h")
}

END { exit failed }
