/* Reads the files that a scene is made of. */
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "scene/file_access.h"

/* strerror would depend on the locale, and need not be safe on two threads. */
static const char *describe_errno(int code) {
    switch (code) {
    case ENOENT:
    case ENOTDIR: return "there is no such file";
    case EISDIR: return "it is a folder";
    case EACCES: return "permission is denied";
    case ENAMETOOLONG: return "its name is too long";
    case EMFILE: return "too many files are open";
    default: return "the system reports an error";
    }
}

bool input_file_info(const char *path, FileInfo *info) {
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode)) return false;
    info->identity = (FileIdentity){(uint64_t)status.st_dev, (uint64_t)status.st_ino};
    info->is_regular = S_ISREG(status.st_mode);
    info->size = info->is_regular ? (uint64_t)status.st_size : 0;
    return true;
}

InputFile *input_file_open(const char *path, const char **cause) {
    FILE *stream = fopen(path, "rb");
    if (!stream) *cause = describe_errno(errno);
    return (InputFile *)stream;
}

size_t input_file_read(InputFile *file, void *bytes, size_t size, const char **cause) {
    FILE *stream = (FILE *)file;
    size_t count = fread(bytes, 1, size, stream);
    if (ferror(stream)) *cause = describe_errno(errno);
    return count;
}

void input_file_close(InputFile *file) { fclose((FILE *)file); }
