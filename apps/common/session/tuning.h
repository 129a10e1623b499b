/* The settings that the user has changed. They survive a reset. Most act at once, and the fixed ones wait for a reset.
 */
#pragma once

#include "common/session/session.h"

enum { MAX_TUNED = 256, ASSIGNMENT_BYTES = 128 };

typedef struct Tuning {
    silt_setting settings[MAX_TUNED]; /* the keys point into the table of tunables */
    int count;
    bool has_seed;
    uint64_t seed;
    const char *preset, *preset_in_use; /* null: the scene's own */
    bool unsaved;                       /* the world has a value that no save has */
} Tuning;

/* Applies a value, or keeps a fixed one for the next reset. A reset keeps either, so neither sets the session's
 * `unsaved`. */
bool tuning_set(Tuning *tuning, Session *session, silt_setting setting);

/* What the sidebar shows: the value that the world would have after a reset. */
silt_setting tuning_get(const Tuning *tuning, const Session *session, const char *key);

/* Forgets the values that would hide the preset's own. */
void tuning_choose_preset(Tuning *tuning, const char *preset);

bool tuning_is_pending(const Tuning *tuning, const Session *session, const char *key);
bool tuning_seed_is_pending(const Tuning *tuning, const Session *session);
bool tuning_has_pending(const Tuning *tuning, const Session *session);

/* Writes a setting as a KEY=VALUE override. */
void tuning_format(silt_setting setting, char text[ASSIGNMENT_BYTES]);

/* Whether the tunable means anything in this world. */
bool tuning_applies(const silt_tunable *tunable, const silt_world *world);

/* The useful range for a slider. A tunable's own limits are often far wider. */
typedef struct SliderRange {
    double least, most;
    bool logarithmic;
} SliderRange;
SliderRange tuning_slider_range(const silt_tunable *tunable);
