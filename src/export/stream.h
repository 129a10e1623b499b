/* The inside of an output. A failure is kept in it, so a writer puts all that it has, and then asks once. */
#pragma once

#include <limits.h>

#include "silt/output.h"

enum { STREAM_BUFFER = 1 << 16 };

/* Those of a header of statistics. Its rows keep to them, though materials come or heredity is switched meanwhile. */
typedef struct StatsColumns {
    bool are_fixed, has_genes;
    size_t materials;
} StatsColumns;

struct silt_output {
    silt_allocator allocator;
    silt_sink sink; /* zeroed for a file */
    int descriptor; /* -1 for a sink, and once finished */
    bool finished, committed;
    StatsColumns stats;
    silt_error failure;                         /* the first one; SILT_OK while all is well */
    char name[512];                             /* for messages: the path as it was given */
    char temporary[PATH_MAX], target[PATH_MAX]; /* both empty if it is written directly */
    size_t used;
    char buffer[STREAM_BUFFER];
};

void stream_put(silt_output *output, const void *bytes, size_t size);

/* What is put next goes over the first bytes. False for what is written directly, which cannot go back. */
bool stream_rewind(silt_output *output);

/* Fails as "NAME: cannot write: CAUSE", unless it has failed already. Returns false. */
bool stream_refuse(silt_output *output, silt_status status, const char *cause);

/* Whether all has gone well so far. */
bool stream_ok(const silt_output *output, silt_error *error);
