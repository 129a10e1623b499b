/* Colours that follow a cell's life or temperature, as a table of levels for each kind that has a ramp. */
#pragma once

#include "sand/cells.h"

enum { RAMP_LEVELS = 512 };

/* Four bytes, so that it is copied in one move. */
typedef struct Level {
    silt_color color;
    uint8_t alpha;
} Level;

typedef struct KindRamp {
    silt_ramp_axis over;
    int32_t first, last; /* the life or heat at the first and the last level */
    uint32_t scale;      /* levels for each step of it, in 65536ths */
    uint32_t start;      /* of its levels */
    uint64_t digest;     /* of all that its levels were made from */
} KindRamp;

/* Start one zeroed. */
typedef struct Ramps {
    KindRamp *by_rank;
    Level *levels;
    size_t kind_capacity, level_capacity;
    size_t count; /* of the kinds that have a ramp */
} Ramps;

/* Makes anew only the levels of the ramps that have changed. */
bool ramps_update(Ramps *ramps, const MaterialTable *table, const silt_allocator *allocator, silt_error *error);
void ramps_release(Ramps *ramps, const silt_allocator *allocator);

/* For a kind that has a ramp. */
static inline const Level *ramps_level(const Ramps *ramps, const KindRamp *ramp, Temperature temperature,
                                       uint16_t life) {
    int32_t state = ramp->over == SILT_RAMP_LIFE ? life : temperature;
    state = state < ramp->first ? ramp->first : state;
    state = state > ramp->last ? ramp->last : state;
    return &ramps->levels[ramp->start + ((uint32_t)(state - ramp->first) * ramp->scale >> 16)];
}
