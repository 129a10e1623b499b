/* Colours a row of cells as if all were at rest. Few kinds lie near one another, so the colours of those that were met
 * lately fit in a vector register, and are shaded there: which is faster than a look-up for each cell. */
#pragma once

#include "core/simd.h"
#include "render/common/sand/shades.h"

enum { INKS = 16 }; /* the bytes that one shuffle chooses among */

/* Start one zeroed, for each thread and frame. Ink 0 stands for a kind that has none. */
typedef struct Inkwell {
    uint8_t red[INKS], green[INKS], blue[INKS];
    uint8_t ink_of[INKS * INKS]; /* by kind, in pages of INKS */
    uint16_t pages;              /* a bit for each that is in use */
    int last;                    /* the last ink that is */
} Inkwell;

/* `out` need not be aligned. */
typedef void InkwellColor(Inkwell *well, const Shades *shades, const DensityRank *rank, const CellData *data,
                          size_t count, uint8_t *out);
SIMD_DECLARE(InkwellColor, inkwell_color);
