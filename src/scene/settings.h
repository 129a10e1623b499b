/* Reads the keys that are tunables. It works from their table, so a new tunable needs no change here. */
#pragma once

#include "scene/yaml/keys.h"

typedef struct GivenSetting {
    silt_setting setting;
    const silt_tunable *tunable;
    const Child *child;
} GivenSetting;

/* Holds each tunable at most once. */
typedef struct GivenSettings {
    GivenSetting *items;
    size_t count;
} GivenSettings;

bool settings_begin(Reader *reader, GivenSettings *given);

/* Returns null if the scene does not give that tunable. */
const GivenSetting *settings_find(const GivenSettings *given, const char *key);

/* The given value of a tunable, or else its default. */
const double *settings_value(const GivenSettings *given, const char *key);

/* Adds the tunables in `map`, which lies at the path `prefix` ("" for the top). A path may be typed with dots or as
 * maps within maps. The keys that are not tunables are `others`, and their children go to `found`, which is zeroed. */
bool settings_read(Reader *reader, const Node *map, const char *prefix, Keys others, const Child **found,
                   GivenSettings *given);

/* Adds the tunables under the scene's key `name`, if it has that key. Nothing else may lie there. */
bool settings_read_group(Reader *reader, const Node *root, const char *name, GivenSettings *given);

/* `coupling: false` is shorthand for `coupling: {enabled: false}`, and likewise for any group with an `enabled`.
 * `look: heat` is shorthand for its `style`. Returns the tunable that `value` sets in this way at `path`, or null. */
const silt_tunable *settings_shorthand(const char *path, const Node *value);

/* Like settings_value, once the settings are in the scene's description. */
const double *settings_stored_value(const Reader *reader, const char *key);
