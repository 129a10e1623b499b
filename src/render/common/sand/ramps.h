/* Colours that follow a cell's state, as a table for each material that has a ramp. Voltages and currents span too many
 * decades for a table, so such a ramp has one entry, for a cell that is not live. */
#pragma once

#include "sand/cells.h"

enum { RAMP_ENTRIES = 512 };

/* Four bytes, so that it is copied in one move. */
typedef struct RampEntry {
    silt_color color;
    uint8_t alpha;
} RampEntry;

typedef struct RankRamp {
    silt_ramp_axis over;
    int32_t first, last; /* the life, temperature or aux of the first and the last entry */
    uint32_t scale;      /* entries per unit of that, in 65536ths */
    uint32_t start;      /* the index of its first entry */
    uint8_t brightness;  /* of the colour at which a dye shows as it is; at least 1 */
    bool starts_hot;     /* a new cell is red hot */
    uint64_t hash;       /* a hash of all that its entries were made from */
} RankRamp;

/* Start one zeroed. */
typedef struct Ramps {
    RankRamp *by_rank;
    RampEntry *entries;
    size_t rank_capacity, entry_capacity;
    size_t count; /* how many materials have a ramp */
} Ramps;

/* Rebuilds only the ramps that have changed. */
bool ramps_update(Ramps *ramps, const MaterialTable *table, const silt_allocator *allocator, silt_error *error);
void ramps_release(Ramps *ramps, const silt_allocator *allocator);

static inline bool is_electric(silt_ramp_axis over) { return over == SILT_RAMP_VOLTAGE || over == SILT_RAMP_CURRENT; }

/* The material must have a ramp. */
static inline const RampEntry *ramps_entry(const Ramps *ramps, const RankRamp *ramp, Temperature temperature,
                                           CellData data) {
    int32_t state = ramp->over == SILT_RAMP_LIFE ? data_life(data) : temperature;
    state = ramp->over == SILT_RAMP_AUX ? data.aux : state;
    state = state < ramp->first ? ramp->first : state;
    state = state > ramp->last ? ramp->last : state;
    return &ramps->entries[ramp->start + ((uint32_t)(state - ramp->first) * ramp->scale >> 16)];
}
