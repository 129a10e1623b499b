/* The inside of an output. A failure is kept in it, so a writer puts all that it has, and then asks once. */
#pragma once

#include <limits.h>

#include "silt/output.h"

enum { STREAM_BUFFER = 1 << 16 };

struct silt_output {
    silt_allocator allocator;
    silt_sink sink; /* zeroed for a file */
    int descriptor; /* -1 for a sink, and once finished */
    bool finished, committed;
    bool has_stats_header, header_has_genes;    /* rows keep to their header, though heredity is switched meanwhile */
    silt_error failure;                         /* the first one; SILT_OK while all is well */
    char name[512];                             /* for messages: the path as it was given */
    char temporary[PATH_MAX], target[PATH_MAX]; /* both empty if it is written directly */
    size_t used;
    char buffer[STREAM_BUFFER];
};

void stream_put(silt_output *output, const void *bytes, size_t size);

/* What is put next goes over the first bytes. False for what is written directly, which cannot go back. */
bool stream_rewind(silt_output *output);

/* Whether all has gone well so far. */
bool stream_ok(const silt_output *output, silt_error *error);
