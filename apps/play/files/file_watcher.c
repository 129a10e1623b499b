#include "play/files/file_watcher.h"

#include "silt/output.h"

static int index_of(const FileWatcher *watcher, const char *path) {
    int index = 0;
    while (index < watcher->count && !silt_output_paths_collide(watcher->files[index].path.text, path)) index++;
    return index;
}

bool file_watcher_has_room(const FileWatcher *watcher, const char *path) {
    return index_of(watcher, path) < MAX_WATCHED;
}

void file_watcher_add(FileWatcher *watcher, const char *path, bool is_added) {
    const int index = index_of(watcher, path);
    if (index == MAX_WATCHED) return;
    if (index == watcher->count) watcher->count++;
    watcher->files[index].path = path_of(path);
    watcher->files[index].loaded = watcher->files[index].seen = disk_fingerprint(path);
    watcher->files[index].is_added = is_added;
}

const char *file_watcher_next_changed(FileWatcher *watcher) {
    for (int i = 0; i < watcher->count; i++) {
        uint64_t before = watcher->files[i].seen;
        uint64_t now = disk_fingerprint(watcher->files[i].path.text);
        watcher->files[i].seen = now;
        if (!now || now != before || now == watcher->files[i].loaded) continue;
        watcher->files[i].loaded = now;
        return watcher->files[i].path.text;
    }
    return NULL;
}
