/* Stamps: clips that are kept in a folder, a file for each.
 *
 * A file is lines of text: `silt stamp 1`, the title, `WIDTH HEIGHT NAMES`, that many names of materials, and then
 * `LENGTH NUMBER` for each run of like cells, numbered as in a Clip. */
#pragma once

#include "common/tools/clip.h"
#include "play/files/disk.h"

enum { MAX_STAMPS = 200 };

typedef struct Stamp {
    int number; /* in the name of its file */
    Name title;
} Stamp;

typedef struct Stamps {
    Path folder; /* empty if there is none */
    Stamp items[MAX_STAMPS];
    int count;
} Stamps;

/* Lists the stamps in a folder, which may be null. */
void stamps_open(Stamps *stamps, const char *folder);

/* These tell of a failure as a notice. A stamp never takes the place of another, even of the same title. */
bool stamps_save(Stamps *stamps, Session *session, const Clip *clip, const char *title);
bool stamps_load(const Stamps *stamps, Session *session, int index, Clip *clip);
void stamps_remove(Stamps *stamps, Session *session, int index);
