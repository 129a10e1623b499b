/* A world that has been made for a session, but has not yet replaced the session's own. */
#pragma once

#include "common/session/tuning.h"
#include "common/source/opened_world.h"

typedef struct Draft {
    silt_world *world; /* null for a file of materials, which has no layer */
    silt_history *history;
    char title[TITLE_BYTES];
    char warning[NOTICE_BYTES]; /* the first of the scene's warnings */
    int warning_count;
} Draft;

/* Makes the world of a scene with the tuning's values, as they stand in `session`, or that of a save or a recording as
 * it is. Warnings go into the draft, so `options->warn` and `options->on_file` are not called. `session` may be null if
 * all of the tuning's settings are fixed ones. Release the draft
 * afterwards, even if this fails. */
bool draft_make(Draft *draft, const WorldSource *source, const Tuning *tuning, const Session *session,
                const OpenOptions *options, silt_error *error);
void draft_release(Draft *draft);
