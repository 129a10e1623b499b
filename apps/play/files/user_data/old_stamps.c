#include "play/files/user_data/old_stamps.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "common/errors.h"
#include "host/source_file.h"
#include "play/files/disk.h"

enum { MAX_OLD_STAMPS = 200 };

static bool move(const char *path, Library *library, silt_error *error) {
    const Path retired = path_append(path, ".old");
    WorldSource source;
    bool done = source_read_whole(&source, path, error) &&
                library_add_stamp(library, source.bytes, source.size, error) &&
                (rename(path, retired.text) == 0 || set_error(error, SILT_ERROR_FILE, "%s", strerror(errno)));
    world_source_release(&source);
    return done;
}

bool old_stamps_move(const char *data_folder, Library *library, silt_error *error) {
    bool all_moved = true;
    for (int number = 1; *data_folder && number <= MAX_OLD_STAMPS; number++) {
        char name[32];
        snprintf(name, sizeof name, "stamp-%d.txt", number);
        const Path path = path_join(data_folder, name);
        silt_error cause;
        if (disk_exists(path.text) && !move(path.text, library, &cause))
            all_moved =
                set_error(error, cause.status, "%s cannot be moved to the library: %s", path.text, cause.message);
    }
    return all_moved;
}
