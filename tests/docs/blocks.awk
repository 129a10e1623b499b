# Writes each fenced block of a page to `folder`/LINE, where LINE is that of its fence, and prints "LINE LANGUAGE".

/^ *```/ && !file {
    indent = index($0, "`")
    file = folder "/" FNR
    printf "" >file
    print FNR, substr($0, indent + 3)
    next
}

/^ *```/ {
    close(file)
    file = ""
    next
}

file { print substr($0, indent) >file }

/^ *~~~/ && !file { print FNR, "tildes" }

END { if (file) print FNR, "unclosed" }
