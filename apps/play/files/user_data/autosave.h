/* Unsaved work, kept in the data folder against a crash.
 *
 * Each window has a slot of its own: a save, and beside it a file that the window keeps locked. The system lifts a lock
 * when its holder dies, so a save whose lock can be taken was left by a crash, and never belongs to a running window.
 */
#pragma once

#include <time.h>

#include "common/session/session.h"
#include "play/files/disk.h"

typedef struct AutosaveSlot {
    bool is_held;
    int lock; /* a file descriptor */
    Path lock_path, save_path;
    time_t written;
} AutosaveSlot;

/* Start it zeroed, but for `folder`. */
typedef struct Autosave {
    Path folder;
    AutosaveSlot own;
    double waited, rest;  /* seconds since there has been something to write, and more to wait after a write */
    uint64_t fingerprint; /* of what was written */
    bool has_reported_failure;
} Autosave;

/* Call it as time passes. It writes soon after work begins, then now and then, and clears what is no longer needed. */
void autosave_update(Autosave *autosave, Session *session, bool has_work, double seconds);
bool autosave_write(Autosave *autosave, Session *session);

/* Locks the newest slot that a crash has left behind. Returns whether there was one. */
bool autosave_find_orphan(const Autosave *autosave, AutosaveSlot *orphan);

/* Both unlock a slot. The first removes its files, and the second leaves them for a later start. Both accept a slot
 * that is not held. */
void slot_discard(AutosaveSlot *slot);
void slot_unlock(AutosaveSlot *slot);
