#include "export/place.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/memory.h"
#include "silt/output.h"

enum { MAX_LINKS = 40 };

static bool refuse(int cause) {
    errno = cause;
    return false;
}

/* To open such a path anew would lose the position of its descriptor, and with it the meaning of the shell's >>. */
static int descriptor_named(const char *path) {
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    if (strcmp(path, "/dev/stdout") == 0) return STDOUT_FILENO;
    if (strcmp(path, "/dev/stderr") == 0) return STDERR_FILENO;
    for (size_t i = 0; i < LENGTH(folders); i++) {
        size_t length = strlen(folders[i]);
        if (strncmp(path, folders[i], length) != 0) continue;
        char *end = NULL;
        long number = strtol(path + length, &end, 10);
        if (end != path + length && !*end && number >= 0 && number <= INT_MAX) return (int)number;
    }
    return -1;
}

/* Keeps the first `kept` bytes of the place's path, and puts `rest` after them. */
static bool set_path(Place *place, size_t kept, const char *rest) {
    size_t length = strlen(rest);
    if (kept + length >= sizeof place->path) return refuse(ENAMETOOLONG);
    memcpy(place->path + kept, rest, length + 1);
    const char *slash = strrchr(place->path, '/');
    place->folder_length = slash ? (size_t)(slash - place->path) + 1 : 0;
    place->descriptor = descriptor_named(place->path);
    return true;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool follow_links(Place *place) {
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = place->descriptor < 0 ? readlink(place->path, target, sizeof target - 1) : -1;
        if (length < 0) return true;
        target[length] = '\0';
        if (!set_path(place, target[0] == '/' ? 0 : place->folder_length, target)) return false;
    }
    return refuse(ELOOP);
}

bool place_find(const char *path, Place *place) {
    if (!set_path(place, 0, strcmp(path, "-") == 0 ? "/dev/stdout" : path) || !follow_links(place)) return false;
    if (place->descriptor >= 0) {
        place->exists = fstat(place->descriptor, &place->status) == 0;
        return place->exists;
    }
    place->exists = stat(place->path, &place->status) == 0;
    if (place->exists) return true;
    if (errno != ENOENT || !place->path[place->folder_length]) return false;

    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", (int)place->folder_length, place->path);
    return stat(folder, &place->status) == 0;
}

static bool same_node(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool silt_output_paths_collide(const char *a, const char *b) {
    assert(a && b);
    Place first = {0};
    Place second = {0};
    if (!place_find(a, &first) || !place_find(b, &second)) return false;
    if (first.exists != second.exists || !same_node(&first.status, &second.status)) return false;
    if (!first.exists) return strcmp(first.path + first.folder_length, second.path + second.folder_length) == 0;
    struct stat nowhere;
    return stat("/dev/null", &nowhere) != 0 || !same_node(&first.status, &nowhere);
}
