#include "common/path.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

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

Path path_append(const char *path, const char *ending) { return concatenate(path, ending, ""); }

Path path_folder(const char *path) {
    Path folder = path_of(path);
    folder.text[path_name(folder.text) - folder.text] = '\0';
    return folder;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_ending(const char *path, const char *ending) {
    return strlen(path) >= strlen(ending) && strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}
