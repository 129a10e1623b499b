/* Adds up a list of lights, from the coarsest level of the pyramid to the finest, a strip of rows at a time. Each texel
 * takes its lights in the order of the list, so the sum is the same however the strips are shared among threads. */
#pragma once

#include "render/luminous/kernels.h"
#include "render/shelves.h"

/* Start one zeroed. */
typedef struct Field {
    Strip levels[LEVELS];         /* level 0 has no texels: each of its strips is made in scratch, and used at once */
    size_t first_bin[LEVELS + 1]; /* a bin lists the lights that touch one strip */
    LIST(size_t) bin_ends;
    LIST(uint32_t) binned;
    LIST(float) texels;
    const Lights *lights;
    const LightKernels *kernels;
} Field;

/* Makes every level but 0. */
bool field_prepare(Field *field, const Lights *lights, silt_error *error);
void field_release(Field *field, const silt_allocator *allocator);

static inline size_t field_strip_count(const Field *field, int level) {
    return field->first_bin[level + 1] - field->first_bin[level];
}

static inline size_t field_strip_floats(const Field *field) { return field->levels[0].pitch * PRIMARIES * STRIP_ROWS; }

/* All the light on one strip of pixels, in `scratch`, which has room for field_strip_floats. */
Strip field_finish_strip(const Field *field, size_t index, float *scratch);
