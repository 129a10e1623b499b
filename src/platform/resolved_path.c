#include "platform/resolved_path.h"

#include <assert.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/memory.h"
#include "silt/output.h"

enum { MAX_LINKS = 40 };

static bool fail_with_errno(int cause) {
    errno = cause;
    return false;
}

/* The descriptor that a path such as /dev/fd/3 names, or -1. Opening such a path again would lose the descriptor's
 * offset, and so break the shell's >>. */
static int descriptor_named(const char *path) {
    char own_folder[32];
    snprintf(own_folder, sizeof own_folder, "/proc/%ld/fd/", (long)getpid());
    const char *const folders[] = {"/dev/fd/", "/proc/self/fd/", "/proc/thread-self/fd/", own_folder};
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

/* Such a link can be opened but not followed: for a pipe it reads "pipe:[123]". */
static bool is_descriptor_link(const char *path) {
    return fnmatch("/proc/*/fd/*", path, 0) == 0 && fnmatch("/proc/*/fd/*/*", path, 0) != 0;
}

/* Keeps the first `kept` bytes of the path, and puts `rest` after them. */
static bool set_path(ResolvedPath *resolved, size_t kept, const char *rest) {
    size_t length = strlen(rest);
    if (kept + length >= sizeof resolved->path) return fail_with_errno(ENAMETOOLONG);
    memcpy(resolved->path + kept, rest, length + 1);
    const char *slash = strrchr(resolved->path, '/');
    resolved->folder_length = slash ? (size_t)(slash - resolved->path) + 1 : 0;
    resolved->descriptor = descriptor_named(resolved->path);
    resolved->is_foreign_descriptor = resolved->descriptor < 0 && is_descriptor_link(resolved->path);
    return true;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool follow_links(ResolvedPath *resolved) {
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[PATH_MAX];
        if (resolved->descriptor >= 0 || resolved->is_foreign_descriptor) return true;
        ssize_t length = readlink(resolved->path, target, sizeof target - 1);
        if (length < 0) return true;
        target[length] = '\0';
        if (!set_path(resolved, target[0] == '/' ? 0 : resolved->folder_length, target)) return false;
    }
    return fail_with_errno(ELOOP);
}

bool resolve_path(const char *path, ResolvedPath *resolved) {
    if (!set_path(resolved, 0, strcmp(path, "-") == 0 ? "/dev/stdout" : path) || !follow_links(resolved)) return false;
    if (resolved->descriptor >= 0) {
        resolved->exists = fstat(resolved->descriptor, &resolved->status) == 0;
        return resolved->exists;
    }
    resolved->exists = stat(resolved->path, &resolved->status) == 0;
    if (resolved->exists) return true;
    if (errno != ENOENT || !resolved->path[resolved->folder_length]) return false;

    char folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", (int)resolved->folder_length, resolved->path);
    return stat(folder, &resolved->status) == 0;
}

static bool same_inode(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool silt_output_paths_collide(const char *a, const char *b) {
    assert(a && b);
    ResolvedPath first = {0};
    ResolvedPath second = {0};
    if (!resolve_path(a, &first) || !resolve_path(b, &second)) return false;
    if (first.exists != second.exists || !same_inode(&first.status, &second.status)) return false;
    if (!first.exists) return strcmp(first.path + first.folder_length, second.path + second.folder_length) == 0;
    struct stat null_device;
    return stat("/dev/null", &null_device) != 0 || !same_inode(&first.status, &null_device);
}
