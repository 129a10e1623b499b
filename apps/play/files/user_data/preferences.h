/* Preferences, recent files and solved challenges, stored as lines of text in the data folder. An invalid line is
 * skipped, so a damaged file never stops Silt from starting. With an empty `folder`, nothing is stored. */
#pragma once

#include "common/library/solved.h"
#include "play/files/disk.h"

typedef struct Preferences {
    double interface_scale;
    bool muted;
    int window_width, window_height; /* 0: not yet known */
} Preferences;

Preferences preferences_read(const char *folder);
bool preferences_write(const char *folder, const Preferences *preferences, silt_error *error);
bool preferences_equal(const Preferences *a, const Preferences *b);

enum { MAX_RECENT = 8 };

typedef struct Recent {
    Path paths[MAX_RECENT]; /* the latest first */
    int count;
} Recent;

/* Leaves out the files that are gone. */
void recent_read(const char *folder, Recent *recent);

/* Adds to the list on the disk, so that what another window has added stays. */
void recent_add(const char *folder, Recent *recent, const char *path);

/* Both add to `solved` what is on the disk, so that what another window has solved stays. */
void solved_read(const char *folder, Solved *solved);
bool solved_write(const char *folder, Solved *solved, silt_error *error);
