/* Colours a row of cells as if all were at rest. A row usually holds few materials, so their colours are cached in
 * vector registers and shaded there, which is faster than a table look-up for each cell. */
#pragma once

#include "core/simd.h"
#include "render/common/sand/shades.h"

enum { CACHE_SLOTS = 16 }; /* the bytes that one shuffle chooses among */

/* Start one zeroed, for each thread and frame. Slot 0 means that a rank is not cached. */
typedef struct ColorCache {
    uint8_t red[CACHE_SLOTS], green[CACHE_SLOTS], blue[CACHE_SLOTS];
    uint8_t slot_of[CACHE_SLOTS * CACHE_SLOTS]; /* by rank, in pages of CACHE_SLOTS */
    uint16_t pages;                             /* a bit for each page that is in use */
    int last;                                   /* the last slot that is in use */
    bool has_marked;                            /* a marked material is, or has been, among them */
} ColorCache;

/* `out` need not be aligned. Returns false only if no cell of the row is marked. */
typedef bool ColorCacheRow(ColorCache *cache, const Shades *shades, const DensityRank *rank, const CellData *data,
                           size_t count, uint8_t *out);
SIMD_DECLARE(ColorCacheRow, color_cache_row);
