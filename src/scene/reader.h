/* What the parts of the scene reader share: the scene that they fill, and their errors and warnings. */
#pragma once

#include "core/error.h"
#include "core/memory.h"
#include "core/names.h"
#include "scene/yaml/document.h"
#include "silt/scene.h"

struct silt_scene {
    Arena arena; /* holds everything but `start` and `timeline`, which grow */
    silt_world_desc desc;
    const char *title, *about;
    silt_dot_type *types; /* has room for SILT_MAX_DOT_TYPES */
    silt_command *start;
    silt_timed_command *timeline;
    size_t start_capacity, timeline_capacity;
};

typedef struct Trait {
    const char *name;
    const Node *typed; /* where a material first had it; null for a well-known one */
    bool is_carried, is_read;
} Trait;

typedef struct Traits {
    Trait *items;
    size_t count, capacity;
    NameIndex indices;
} Traits;

/* A name in what a creature eats or digs, which is looked up once all creatures are known. */
typedef struct DietName {
    const Node *node;
    const char **name;
    const char *key;
} DietName;

/* The keys of an event that hold for each of its commands. */
typedef struct Repeat {
    uint32_t every;
    bool unless_edited;
} Repeat;

struct Reader {
    silt_scene *scene;
    const silt_scene_options *options;
    silt_error *error; /* never null */
    Arena scratch;     /* texts and trees, released when the reading ends */
    NameIndex material_ids, synonym_ids, type_ids;
    Traits traits;
    const Node *builtin_palette;      /* null until a picture needs it */
    LIST(struct FileIdentity) parsed; /* each text file that has been read so far, once */

    LIST(struct BodyMention) body_mentions;
    NameIndex body_definitions; /* for each name, the index of the mention that makes the body */

    LIST(struct AuxRule) rules_awaiting_aux; /* see lint_awaited_aux */

    const Node *builtin_creatures; /* their list; null until one is needed */
    LIST(DietName) diet_names;
    LIST(struct Spawn) spawns;
    Repeat repeat; /* of the event that is being read */

    bool only_places_dots; /* it has `place`, and no `count`, `preset` or `types` */
    bool names_a_type;     /* a placed dot does */

    bool starts_without_air; /* it has sand, with `flow: false` */
    double walled_size[2];   /* of the world of dots, if it starts with walls; otherwise 0 */

    /* Running totals, each of which has a limit. */
    size_t text_bytes;
    size_t repeated_bytes; /* of files that were included more than once */
    size_t files;
    size_t alias_weight;
    size_t pattern_cells;
    size_t table_rows;
    size_t placed_dots;
    size_t starting_fields;
};

/* Fails with `file:line:column: message`. Returns false. */
__attribute__((format(FORMAT_DIALECT, 3, 4))) bool reject(Reader *reader, SourceLocation location, const char *format,
                                                          ...);

/* Passes a message of the same form to the caller's `warn`. */
__attribute__((format(FORMAT_DIALECT, 3, 4))) void warn_at(Reader *reader, SourceLocation location, const char *format,
                                                           ...);

/* A piece of a message, returned by value so that it can be an argument: `reject(..., "%s", quote(word).text)`. */
typedef struct Phrase {
    char text[400];
} Phrase;

/* A user's text in single quotes, cut short if it is long. */
Phrase quote(const char *text);

/* What was found where something else was expected: 'abc', a list of 3, a map, or nothing. */
Phrase describe(const Node *node);
