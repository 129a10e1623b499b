/* Unsaved work, kept in the data folder against a crash.
 *
 * Each window has a slot of its own: a save, and beside it a file that the window keeps locked. The system lifts a lock
 * when its holder dies, so a save whose lock can be taken was left by a crash, and never belongs to a running window.
 */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "common/session/session.h"
#include "play/files/disk.h"

typedef struct AutosaveSlot {
    bool is_held;
    int lock; /* a file descriptor */
    Path lock_path, save_path;
    time_t written;
} AutosaveSlot;

/* A save on its way to the disk. Until `has_ended`, the rest belongs to its thread. */
typedef struct BackgroundWrite {
    pthread_t thread;
    atomic_bool has_ended;
    silt_bytes bytes;
    bool succeeded;
    silt_error error;
} BackgroundWrite;

/* Start it zeroed, but for `folder`. */
typedef struct Autosave {
    Path folder;
    AutosaveSlot own;
    double waited, rest;  /* seconds since there has been something to write, and more to wait after a write */
    uint64_t fingerprint; /* of what was written */
    bool has_reported_failure;
    bool is_writing;
    BackgroundWrite write;
} Autosave;

/* Call it as time passes. It reports a write that has failed, and clears what is no longer needed. */
void autosave_update(Autosave *autosave, Session *session, bool has_work, double seconds);

/* It is due soon after work begins, and then now and then. */
bool autosave_is_due(const Autosave *autosave, const Session *session);

/* Packs the world, and leaves the wait for the disk to another thread. */
void autosave_begin(Autosave *autosave, Session *session);

/* Waits for that thread. Returns false if the last autosave failed. */
bool autosave_finish(Autosave *autosave, Session *session);

/* Both of those. */
bool autosave_write(Autosave *autosave, Session *session);

/* Locks the newest slot that a crash has left behind. Returns whether there was one. */
bool autosave_find_orphan(const Autosave *autosave, AutosaveSlot *orphan);

/* Both unlock a slot. The first removes its files, and the second leaves them for a later start. Both accept a slot
 * that is not held. */
void slot_discard(AutosaveSlot *slot);
void slot_unlock(AutosaveSlot *slot);
