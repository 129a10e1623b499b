/* The inside of an output: a buffer in front of a destination. An output remembers its first failure, so a writer can
 * put everything that it has and check once at the end. */
#pragma once

#include "silt/output.h"

enum { OUTPUT_BUFFER_SIZE = 1 << 16 };

/* What a kind of destination provides. The host's sink is one, and platform/output_file.c has the other. Each function
 * reports failure with output_fail, and all but `write` may be null. */
typedef struct Destination {
    size_t size; /* of the destination's struct, which begins with a silt_output and starts zeroed */
    void (*write)(silt_output *output, const char *bytes, size_t size);
    bool (*rewind)(silt_output *output);
    void (*checkpoint)(silt_output *output);
    void (*finish)(silt_output *output);  /* may be called more than once, and after a failure */
    void (*commit)(silt_output *output);  /* follows a finish that succeeded, and may be called more than once */
    void (*release)(silt_output *output); /* may be called at any time */
} Destination;

/* The columns that a table of statistics declared in its header. Its rows keep to them, even if materials are added or
 * heredity is switched on or off later. */
typedef struct StatsColumns {
    bool are_fixed, has_genes;
    size_t materials;
} StatsColumns;

struct silt_output {
    const Destination *destination;
    silt_allocator allocator;
    silt_error failure;         /* the first one; SILT_OK while there has been none */
    char name[512];             /* for messages: the path as it was given */
    const char *temporary_path; /* null unless there is a file that has not been committed yet */
    bool finished;
    StatsColumns stats;
    size_t buffered;
    char buffer[OUTPUT_BUFFER_SIZE];
};

/* `allocator` may be null. */
silt_output *output_create(const Destination *destination, const char *name, const silt_allocator *allocator,
                           silt_error *error);

void output_put(silt_output *output, const void *bytes, size_t size);

/* Makes the next bytes overwrite the first ones. Returns false for a destination that cannot seek, such as a pipe. */
bool output_rewind(silt_output *output);

/* Records the failure "NAME: cannot write: CAUSE", unless there is an earlier one. Returns false. */
bool output_fail(silt_output *output, silt_status status, const char *cause);

/* Whether nothing has failed so far. If something has, the failure is copied to `error`, which may be null. */
bool output_ok(const silt_output *output, silt_error *error);
