#include "play/files/disk.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "silt/output.h"

bool disk_write(const char *path, const void *bytes, size_t size, silt_error *error) {
    silt_output *output = silt_output_open(path, NULL, error);
    bool done = output && silt_output_write(output, bytes, size, error) && silt_output_commit(output, error);
    silt_output_destroy(output);
    return done;
}

bool disk_exists(const char *path) { return access(path, F_OK) == 0; }

uint64_t disk_fingerprint(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
#ifdef __APPLE__
    struct timespec changed = status.st_mtimespec;
#else
    struct timespec changed = status.st_mtim;
#endif
    const uint64_t odd = 1000000007;
    return (((uint64_t)status.st_ino * odd + (uint64_t)status.st_size) * odd + (uint64_t)changed.tv_sec) * odd +
           (uint64_t)changed.tv_nsec;
}

Path path_absolute(const char *path) {
    char here[PATH_BYTES];
    return path_join(getcwd(here, sizeof here) ? here : "", path);
}

/* "Mr. Fox" and "v1.2" have none. */
static bool has_extension(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && isalpha((unsigned char)dot[1]) && !strchr(dot, ' ');
}

Path path_typed(const char *typed, const char *folder, const char *ending) {
    Path copy = path_of(typed + strspn(typed, " \t"));
    char *start = copy.text;
    char *end = start + strlen(start);
    while (end > start && strchr(" \t\r\n", end[-1])) end--;
    if (end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start) {
        start++;
        end--;
    }
    *end = '\0';
    if (!*start) return path_of("");
    const char *home = getenv("HOME");
    Path path = home && strncmp(start, "~/", 2) == 0 ? path_join(home, start + 2) : path_join(folder, start);
    const char *name = path_name(path.text);
    return !*name || has_extension(name) ? path : path_append(path.text, ending);
}
