/* The readings of a plot. Each bucket summarises the same number of them. When the buckets run out, each pair is
 * merged into one. */
#pragma once

#include "silt/material.h"
#include "silt/plot.h"

enum { PLOT_BUCKETS = 1024 };

/* All NaN where there was nothing to measure. */
typedef struct Bucket {
    double low, high, last;
} Bucket;

typedef struct Curve {
    char name[SILT_MAX_NAME + 1];
    const char *unit;
    silt_color color;
    bool is_count;  /* its axis starts at zero */
    char chart[32]; /* the title of a chart that it shares with the curves beside it; "" for one of its own */
    Bucket buckets[PLOT_BUCKETS];
} Curve;

struct silt_plot {
    silt_allocator allocator;
    Curve *curves;
    size_t curve_count;
    size_t material_curves; /* the first ones; materials that the world gains later have none */
    bool follows_genes;
    uint64_t seed;
    uint64_t readings, readings_per_bucket;
    size_t bucket_count;
    uint64_t first_tick, last_ticks[PLOT_BUCKETS];
    uint8_t *pixels;
};
