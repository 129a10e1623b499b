#include "common/disk.h"

#include <stdio.h>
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

uint64_t disk_stamp(const char *path) {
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

static Path concatenate(const char *first, const char *second, const char *third) {
    Path path;
    int length = snprintf(path.text, sizeof path.text, "%s%s%s", first, second, third);
    if (length < 0 || length >= PATH_BYTES) path.text[0] = '\0';
    return path;
}

Path path_of(const char *text) { return concatenate(text, "", ""); }

Path path_join(const char *folder, const char *name) {
    if (*name == '/' || !*folder) return path_of(name);
    return concatenate(folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

Path path_absolute(const char *path) {
    char here[PATH_BYTES];
    return path_join(getcwd(here, sizeof here) ? here : "", path);
}

Path path_typed(const char *typed, const char *folder, const char *ending) {
    Path copy = path_of(typed + strspn(typed, " \t"));
    char *start = copy.text, *end = start + strlen(start);
    while (end > start && strchr(" \t\r\n", end[-1])) end--;
    if (end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start) start++, end--;
    *end = '\0';
    if (!*start) return path_of("");
    const char *home = getenv("HOME");
    Path path = home && strncmp(start, "~/", 2) == 0 ? path_join(home, start + 2) : path_join(folder, start);
    const char *name = path_name(path.text);
    return !*name || strchr(name, '.') ? path : concatenate(path.text, ending, "");
}

Path path_folder(const char *path) {
    Path folder = path_of(path);
    folder.text[path_name(folder.text) - folder.text] = '\0';
    return folder;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
