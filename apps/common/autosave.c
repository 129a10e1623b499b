#include "common/autosave.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/common/launch.h"
#include "common/refusal.h"

static const char lock_pattern[] = "autosave-XXXXXX", lock_prefix[] = "autosave-";
static const double first_wait = 2, least_rest = 8; /* seconds */
static const double rest_for_each_second_of_writing = 50;

static bool take_lock(Slot *slot, int lock) {
    if (lock < 0) return false;
    slot->lock = lock;
    int length = snprintf(slot->save_path.text, PATH_BYTES, "%s.silt", slot->lock_path.text);
    slot->is_held = length < PATH_BYTES && fcntl(lock, F_SETFD, FD_CLOEXEC) == 0 && flock(lock, LOCK_EX | LOCK_NB) == 0;
    if (!slot->is_held) close(lock);
    return slot->is_held;
}

void slot_leave(Slot *slot) {
    if (slot->is_held) close(slot->lock);
    slot->is_held = false;
}

void slot_discard(Slot *slot) {
    if (!slot->is_held) return;
    unlink(slot->save_path.text);
    unlink(slot->lock_path.text);
    slot_leave(slot);
}

static bool claim(Autosave *autosave, silt_error *error) {
    Slot *own = &autosave->own;
    if (own->is_held) return true;
    if (!*autosave->folder.text) return refuse(error, "there is no data folder");
    own->lock_path = path_join(autosave->folder.text, lock_pattern);
    return take_lock(own, mkstemp(own->lock_path.text)) ||
           refuse(error, "%s: %s", autosave->folder.text, strerror(errno));
}

/* Differs after any tick, command or rewind. */
static uint64_t fingerprint_of(const Session *session) {
    const uint64_t odd = 1000000007;
    return (session->generation * odd + session->commands) * odd + silt_world_tick(session->world);
}

bool autosave_write(Autosave *autosave, Session *session) {
    double began = launch_clock();
    silt_error error;
    silt_bytes bytes = {0};
    bool done = claim(autosave, &error) && silt_world_save(session->world, &bytes, &error) &&
                disk_write(autosave->own.save_path.text, bytes.data, bytes.size, &error);
    silt_bytes_release(&bytes);
    if (done) autosave->fingerprint = fingerprint_of(session);
    if (!done && !autosave->has_complained) session_tell(session, true, "Cannot autosave: %s", error.message);
    autosave->has_complained = !done;
    autosave->waited = 0;
    autosave->rest = least_rest + rest_for_each_second_of_writing * (launch_clock() - began);
    return done;
}

void autosave_tend(Autosave *autosave, Session *session, bool has_work, double seconds) {
    if (!has_work) {
        slot_discard(&autosave->own);
        autosave->waited = autosave->rest = 0;
        return;
    }
    autosave->waited += seconds;
    bool is_kept = autosave->own.is_held && autosave->fingerprint == fingerprint_of(session);
    if (!is_kept && autosave->waited >= first_wait + autosave->rest) autosave_write(autosave, session);
}

/* A lock with no save is left alone: its window may be about to take it. */
static bool take_left(const char *folder, const char *name, Slot *slot) {
    if (strlen(name) != strlen(lock_pattern) || strncmp(name, lock_prefix, strlen(lock_prefix)) != 0) return false;
    char save_name[sizeof lock_pattern + sizeof ".silt"];
    snprintf(save_name, sizeof save_name, "%.15s.silt", name);
    Path save = path_join(folder, save_name);
    struct stat status;
    if (stat(save.text, &status) != 0 || !S_ISREG(status.st_mode)) return false;
    *slot = (Slot){.lock_path = path_join(folder, name), .written = status.st_mtime};
    return take_lock(slot, open(slot->lock_path.text, O_RDWR));
}

bool autosave_find_left(const Autosave *autosave, Slot *left) {
    *left = (Slot){0};
    DIR *folder = opendir(autosave->folder.text);
    if (!folder) return false;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        Slot found;
        if (!take_left(autosave->folder.text, entry->d_name, &found)) continue;
        bool is_later = !left->is_held || found.written > left->written;
        slot_leave(is_later ? left : &found);
        if (is_later) *left = found;
    }
    closedir(folder);
    return left->is_held;
}
