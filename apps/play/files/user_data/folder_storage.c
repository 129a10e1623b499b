#include "play/files/user_data/folder_storage.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "common/errors.h"
#include "host/source_file.h"
#include "play/files/disk.h"

Path library_folder(const char *data_folder) { return *data_folder ? path_join(data_folder, "library") : path_of(""); }

static bool cannot(const char *verb, const char *path, silt_error *error) {
    return set_error(error, SILT_ERROR_FILE, "%s: cannot %s: %s", path, verb, strerror(errno));
}

static bool make_folder(const Path *folder, silt_error *error) {
    if (!*folder->text) return set_error(error, SILT_ERROR_FILE, "There is no data folder to keep a library in.");
    return mkdir(folder->text, 0777) == 0 || errno == EEXIST || cannot("make the folder", folder->text, error);
}

/* A link that leads nowhere is listed, so that it is reported. Folders and pipes are not. */
static bool list_files(void *user, FileVisitor *visit, void *context, silt_error *error) {
    const Path *folder = user;
    if (!make_folder(folder, error)) return false;
    DIR *listing = opendir(folder->text);
    if (!listing) return cannot("read", folder->text, error);
    bool goes_on = true;
    for (const struct dirent *entry = readdir(listing); entry && goes_on; entry = readdir(listing)) {
        const Path path = path_join(folder->text, entry->d_name);
        struct stat status = {0};
        if (stat(path.text, &status) == 0 && !S_ISREG(status.st_mode)) continue;
        goes_on = visit(context, &(StoredFile){entry->d_name, status.st_mtime, disk_fingerprint(path.text)}, error);
    }
    closedir(listing);
    return goes_on;
}

static bool read_file(void *user, const char *name, WorldSource *source, silt_error *error) {
    const Path *folder = user;
    const Path path = path_join(folder->text, name);
    *source = (WorldSource){0};
    return disk_exists(path.text) ? source_read_whole(source, path.text, error) : cannot("read", path.text, error);
}

static bool write_file(void *user, const char *name, const void *bytes, size_t size, silt_error *error) {
    const Path *folder = user;
    const Path path = path_join(folder->text, name);
    return make_folder(folder, error) && disk_write(path.text, bytes, size, error);
}

static bool rename_file(void *user, const char *from, const char *to, silt_error *error) {
    const Path *folder = user;
    const Path old_path = path_join(folder->text, from);
    const Path new_path = path_join(folder->text, to);
    return rename(old_path.text, new_path.text) == 0 || cannot("rename", old_path.text, error);
}

static bool remove_file(void *user, const char *name, silt_error *error) {
    const Path *folder = user;
    const Path path = path_join(folder->text, name);
    return remove(path.text) == 0 || cannot("delete", path.text, error);
}

Storage folder_storage(const Path *folder) {
    return (Storage){list_files, read_file, write_file, rename_file, remove_file, (void *)folder};
}
