/* Takes the place of this whole folder when SILT_BUILD_PLATFORM is off. No path then names a file, so a scene that
 * names one gets an error that says why. */
#include "scene/file_access.h"

static const char no_files[] = "this build of Silt has no access to files";

bool input_file_info(const char *path, FileInfo *info) {
    (void)path;
    (void)info;
    return false;
}

InputFile *input_file_open(const char *path, const char **cause) {
    (void)path;
    *cause = no_files;
    return NULL;
}

size_t input_file_read(InputFile *file, void *bytes, size_t size, const char **cause) {
    (void)file;
    (void)bytes;
    (void)size;
    *cause = no_files;
    return 0;
}

void input_file_close(InputFile *file) { (void)file; }
