/* The samples of a plot. They fall into spans of equal count; when the spans are used up, each two become one. */
#pragma once

#include "silt/material.h"
#include "silt/plot.h"

enum { PLOT_SPANS = 1024 };

/* All NaN where there was nothing to measure. */
typedef struct Span {
    double low, high, last;
} Span;

typedef struct Curve {
    char name[SILT_MAX_NAME + 1];
    const char *unit;
    silt_color color;
    bool is_count;  /* its axis starts at zero */
    char chart[32]; /* the title of a chart that it shares with the curves beside it; "" for one of its own */
    Span spans[PLOT_SPANS];
} Curve;

struct silt_plot {
    silt_allocator allocator;
    Curve *curves;
    size_t curve_count;
    size_t material_curves; /* the first ones; materials that the world gains later have none */
    bool follows_genes;
    uint64_t seed;
    uint64_t samples, samples_in_span;
    size_t span_count;
    uint64_t first_tick, last_ticks[PLOT_SPANS];
    uint8_t *pixels;
};
