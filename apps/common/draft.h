/* A world that is ready, and not yet in the window. */
#pragma once

#include "common/origin.h"
#include "common/tuning.h"
#include "common/watched.h"

typedef struct Draft {
    silt_world *world; /* null for a file of materials, which has no layer */
    silt_history *history;
    char title[TITLE_BYTES];
    char warning[NOTICE_BYTES]; /* the first */
    int warning_count;
    Watched watched;
} Draft;

/* The tuning's values, as they stand in `session`, are laid over a scene's. Release the draft in either case. */
bool draft_make(Draft *draft, const Origin *origin, const Tuning *tuning, const Session *session, silt_error *error);
void draft_release(Draft *draft);
