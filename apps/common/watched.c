#include "common/watched.h"

#include "silt/output.h"

void watched_add(Watched *watched, const char *path, bool is_added) {
    int place = 0;
    while (place < watched->count && !silt_output_paths_collide(watched->files[place].path.text, path)) place++;
    if (place == MOST_WATCHED) return;
    watched->count += place == watched->count;
    watched->files[place].path = path_of(path);
    watched->files[place].stamp = watched->files[place].seen = disk_stamp(path);
    watched->files[place].is_added = is_added;
}

const char *watched_next_changed(Watched *watched) {
    for (int i = 0; i < watched->count; i++) {
        uint64_t before = watched->files[i].seen, now = disk_stamp(watched->files[i].path.text);
        watched->files[i].seen = now;
        if (!now || now != before || now == watched->files[i].stamp) continue;
        watched->files[i].stamp = now;
        return watched->files[i].path.text;
    }
    return NULL;
}
