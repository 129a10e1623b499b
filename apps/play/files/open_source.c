#include "play/files/open_source.h"

#include <string.h>
#include <sys/stat.h>

#include "host/source_file.h"

bool open_source(WorldSource *source, const char *path, silt_error *error) {
    if (!source_read(source, path, error)) return false;
    source->folder = path_of(""); /* the paths in a piped scene start from the working folder */
    struct stat status;
    const bool exists = strcmp(path, "-") != 0 && stat(source->name.text, &status) == 0;
    source->is_file = exists && S_ISREG(status.st_mode);
    if (source->kind == SOURCE_SCENE_FILE && !exists && !strpbrk(path, "./")) source->kind = SOURCE_BUILTIN;
    return true;
}
