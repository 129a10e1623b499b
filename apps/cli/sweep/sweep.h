/* The parts of `silt sweep`. A sweep is a list of runs: each combination of the varied values, with each seed. */
#pragma once

#include <stdio.h>

#include "cli/common/launch.h"

#include "cli/commands.h"

enum { MAX_RUNS = 1000000 };

/* A growing, zero-terminated string. Start it zeroed, and free its `bytes`. After an allocation fails, `failed` is set
 * and the text no longer changes. */
typedef struct Text {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Text;

/* Owns its strings. */
typedef struct Strings {
    char **items;
    size_t count;
} Strings;

typedef struct Sweep {
    Launch launch;
    Number ticks;
    const char *seed_list, *shard_name, *path; /* as typed; null if not given */
    Words varied;                              /* each KEY=LIST */

    /* The plan. Runs count from 0 here, and from 1 in the table. The seed changes fastest, and then the last key. */
    uint64_t *seeds; /* null for the scene's own seed */
    size_t seed_count;
    Strings *choices; /* for each of `varied`, its values as KEY=VALUE */
    size_t run_count;
    size_t shard, shard_count; /* this process takes the runs that leave the remainder `shard` */

    /* What validation finds. */
    WorldSource source;           /* has no bytes for a built-in scene */
    Strings columns;              /* the headings that any combination has, as fields of CSV */
    char id[20];                  /* tells this sweep from every other */
    uint64_t *scene_fingerprints; /* one for each combination of values; null for a save */
    uint64_t scene_seed;
    uint64_t world_bytes; /* of the largest */
    int threads;

    /* The table. */
    FILE *table;
    bool resumable;
    size_t row_count, rows_written; /* of this shard */
} Sweep;

void text_add(Text *text, const char *bytes, size_t length);
void text_put(Text *text, const char *string);
void text_put_integer(Text *text, uint64_t value);

/* Appends one CSV field on one line, escaped so that a spreadsheet will not run it as a formula. Numbers are left as
 * they are. */
void text_put_field(Text *text, const char *bytes, size_t length);

bool strings_add(Strings *strings, const char *bytes, size_t length);
void strings_release(Strings *strings);

/* Each returns `fingerprint` with one more thing mixed in. A world counts with its hash and its probes. */
uint64_t fingerprint_text(uint64_t fingerprint, const char *text);
uint64_t fingerprint_integer(uint64_t fingerprint, uint64_t value);
uint64_t fingerprint_world(uint64_t fingerprint, const silt_world *world);

/* Covers the worlds that a scene makes under every seed, and leaves out the scene's own seed. */
bool fingerprint_scene(const silt_scene *scene, uint64_t *fingerprint, silt_error *error);

/* The functions below that return an int print any error themselves, and return an exit status. */

/* Reads the lists of the command line. */
int sweep_plan(Sweep *sweep);

/* The KEY=VALUE that a run has for one of the varied keys. */
const char *sweep_choice(const Sweep *sweep, size_t run, size_t key);

static inline size_t sweep_run_of_row(const Sweep *sweep, size_t row) {
    return row * sweep->shard_count + sweep->shard;
}

/* Makes the world of every combination once, so that none can fail late. */
int sweep_validate(Sweep *sweep);

static inline bool sweep_is_saved(const Sweep *sweep) { return !world_source_is_scene(&sweep->source); }

/* A run's world in two steps, for a caller that needs the scene too. */
silt_scene *sweep_load_scene(const Sweep *sweep, size_t run, bool warns, silt_error *error);
silt_world *sweep_make_world(const Sweep *sweep, const silt_scene *scene, int threads, silt_error *error);

/* These two may be called on any thread. A scene must still be what validation found. `fault` may be null. */
silt_world *sweep_world(const Sweep *sweep, size_t run, int threads, OpenFault *fault, silt_error *error);
bool sweep_put_row(const Sweep *sweep, size_t run, const silt_world *world, Text *row, silt_error *error);

/* Adds any of this world's column headings that `columns` does not have yet. */
bool sweep_gather_columns(Sweep *sweep, const silt_world *world, silt_error *error);

void sweep_put_header(const Sweep *sweep, Text *header);

/* The fields of a row that are known before its run. */
void sweep_put_settings(const Sweep *sweep, size_t run, Text *row);

/* Opens the table, and counts the rows that it already has. */
int sweep_open_table(Sweep *sweep);
bool sweep_write(const Sweep *sweep, const Text *line, silt_error *error);

/* Does the runs that the table lacks. */
int sweep_run_all(Sweep *sweep);
