#include "play/files/user_data/autosave.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/errors.h"

#include "host/clock.h"

static const char lock_pattern[] = "autosave-XXXXXX";
static const char lock_prefix[] = "autosave-";
static const double first_delay = 2; /* seconds */
static const double min_delay = 8;   /* seconds */
static const double delay_per_second_of_packing = 50;

static bool take_lock(AutosaveSlot *slot, int lock) {
    if (lock < 0) return false;
    slot->lock = lock;
    int length = snprintf(slot->save_path.text, PATH_BYTES, "%s.silt", slot->lock_path.text);
    slot->is_held = length < PATH_BYTES && fcntl(lock, F_SETFD, FD_CLOEXEC) == 0 && flock(lock, LOCK_EX | LOCK_NB) == 0;
    if (!slot->is_held) close(lock);
    return slot->is_held;
}

void slot_unlock(AutosaveSlot *slot) {
    if (slot->is_held) close(slot->lock);
    slot->is_held = false;
}

void slot_discard(AutosaveSlot *slot) {
    if (!slot->is_held) return;
    unlink(slot->save_path.text);
    unlink(slot->lock_path.text);
    slot_unlock(slot);
}

static bool claim(Autosave *autosave, silt_error *error) {
    AutosaveSlot *own = &autosave->own;
    if (own->is_held) return true;
    if (!*autosave->folder.text) return set_error(error, SILT_ERROR_INVALID, "there is no data folder");
    own->lock_path = path_join(autosave->folder.text, lock_pattern);
    return take_lock(own, mkstemp(own->lock_path.text)) ||
           set_error(error, SILT_ERROR_INVALID, "%s: %s", autosave->folder.text, strerror(errno));
}

/* Differs after any tick, command or rewind. */
static uint64_t fingerprint_of(const Session *session) {
    const uint64_t odd = 1000000007;
    return (session->generation * odd + session->commands) * odd + silt_world_tick(session->world);
}

static void *write_to_disk(void *context) {
    Autosave *autosave = context;
    BackgroundWrite *write = &autosave->write;
    write->succeeded = disk_write(autosave->own.save_path.text, write->bytes.data, write->bytes.size, &write->error);
    write->has_ended = true;
    return NULL;
}

static void conclude(Autosave *autosave, Session *session) {
    BackgroundWrite *write = &autosave->write;
    silt_bytes_release(&write->bytes);
    if (!write->succeeded) autosave->fingerprint = 0;
    if (!write->succeeded && !autosave->has_reported_failure)
        session_notify(session, true, "Cannot autosave: %s", write->error.message);
    autosave->has_reported_failure = !write->succeeded;
}

bool autosave_finish(Autosave *autosave, Session *session) {
    if (autosave->is_writing) {
        pthread_join(autosave->write.thread, NULL);
        autosave->is_writing = false;
        conclude(autosave, session);
    }
    return !autosave->has_reported_failure;
}

void autosave_begin(Autosave *autosave, Session *session) {
    autosave_finish(autosave, session);
    BackgroundWrite *write = &autosave->write;
    const double began = clock_seconds();
    write->has_ended = write->succeeded = false;
    const bool is_packed =
        claim(autosave, &write->error) && silt_world_save(session->world, &write->bytes, &write->error);
    autosave->fingerprint = fingerprint_of(session);
    autosave->waited = 0;
    autosave->rest = min_delay + delay_per_second_of_packing * (clock_seconds() - began);
    autosave->is_writing = is_packed && pthread_create(&write->thread, NULL, write_to_disk, autosave) == 0;
    if (autosave->is_writing) return;
    if (is_packed) write_to_disk(autosave);
    conclude(autosave, session);
}

bool autosave_write(Autosave *autosave, Session *session) {
    autosave_begin(autosave, session);
    return autosave_finish(autosave, session);
}

bool autosave_is_due(const Autosave *autosave, const Session *session) {
    bool is_kept = autosave->own.is_held && autosave->fingerprint == fingerprint_of(session);
    return !is_kept && !autosave->is_writing && autosave->waited >= first_delay + autosave->rest;
}

void autosave_update(Autosave *autosave, Session *session, bool has_work, double seconds) {
    if (autosave->is_writing && autosave->write.has_ended) autosave_finish(autosave, session);
    autosave->waited += seconds;
    if (has_work) return;
    if (!autosave->is_writing) slot_discard(&autosave->own);
    autosave->waited = autosave->rest = 0;
}

/* A lock with no save is left alone: its window may be about to take it. */
static bool lock_orphan(const char *folder, const char *name, AutosaveSlot *slot) {
    if (strlen(name) != strlen(lock_pattern) || strncmp(name, lock_prefix, strlen(lock_prefix)) != 0) return false;
    char save_name[sizeof lock_pattern + sizeof ".silt"];
    snprintf(save_name, sizeof save_name, "%.15s.silt", name);
    Path save = path_join(folder, save_name);
    struct stat status;
    if (stat(save.text, &status) != 0 || !S_ISREG(status.st_mode)) return false;
    *slot = (AutosaveSlot){.lock_path = path_join(folder, name), .written = status.st_mtime};
    return take_lock(slot, open(slot->lock_path.text, O_RDWR));
}

bool autosave_find_orphan(const Autosave *autosave, AutosaveSlot *orphan) {
    *orphan = (AutosaveSlot){0};
    DIR *folder = opendir(autosave->folder.text);
    if (!folder) return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        AutosaveSlot found;
        if (!lock_orphan(autosave->folder.text, entry->d_name, &found)) continue;
        bool is_later = !orphan->is_held || found.written > orphan->written;
        slot_unlock(is_later ? orphan : &found);
        if (is_later) *orphan = found;
    }
    closedir(folder);
    return orphan->is_held;
}
