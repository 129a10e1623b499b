/* Adds up a list of lights, from the coarsest level of the pyramid to the finest, a strip of rows at a time. Each texel
 * takes its lights in the order of the list, so the sum is the same however the strips are shared among threads. */
#pragma once

#include "render/common/strip_bins.h"
#include "render/luminous/light/strip.h"

/* Start one zeroed. */
typedef struct LightMap {
    Strip levels[LEVELS];      /* the two finest have no texels: their strips are made in scratch, and used at once */
    int first_row[LEVELS + 1]; /* in the bins, where the levels lie one below another */
    StripBins bins;
    LIST(float) texels;
    const Lights *lights;
    Rgb ambient; /* the light that is everywhere */
} LightMap;

/* Computes the coarse levels, which are stored whole. */
bool light_map_prepare(LightMap *map, const Lights *lights, Rgb ambient, silt_error *error);
void light_map_release(LightMap *map, const silt_allocator *allocator);

static inline size_t light_map_strip_count(const LightMap *map, int level) {
    return (size_t)(map->first_row[level + 1] - map->first_row[level]) / STRIP_ROWS;
}

static inline size_t light_map_strip_floats(const LightMap *map) {
    return map->levels[0].pitch * PRIMARIES * STRIP_ROWS;
}

/* Reads the strips of level 0 for one thread, best in their order. Start one with only `map` and `scratch`, which has
 * room for light_map_scratch_floats. */
typedef struct LightMapReader {
    const LightMap *map;
    float *scratch;
    Strip coarser; /* of level 1; each serves two of level 0 */
} LightMapReader;

size_t light_map_scratch_floats(const LightMap *map);

/* All the light on one strip of pixels. It lasts until the next call. */
Strip light_map_next_strip(LightMapReader *reader, size_t index);
