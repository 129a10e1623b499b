/* Adds up a list of lights, from the coarsest level of the pyramid to the finest, a strip of rows at a time. Each texel
 * takes its lights in the order of the list, so the sum is the same however the strips are shared among threads. */
#pragma once

#include "render/luminous/light/strip.h"
#include "render/common/strip_bins.h"

/* Start one zeroed. */
typedef struct Field {
    Strip levels[LEVELS];      /* the two finest have no texels: their strips are made in scratch, and used at once */
    int first_row[LEVELS + 1]; /* on the shelves, where the levels lie one below another */
    Shelves shelves;
    LIST(float) texels;
    const Lights *lights;
    Rgb ambient; /* the light that is everywhere */
} Field;

/* Makes the levels that have texels. */
bool field_prepare(Field *field, const Lights *lights, Rgb ambient, silt_error *error);
void field_release(Field *field, const silt_allocator *allocator);

static inline size_t field_strip_count(const Field *field, int level) {
    return (size_t)(field->first_row[level + 1] - field->first_row[level]) / STRIP_ROWS;
}

static inline size_t field_strip_floats(const Field *field) { return field->levels[0].pitch * PRIMARIES * STRIP_ROWS; }

/* Reads the strips of level 0 for one thread, best in their order. Start one with only `field` and `scratch`, which has
 * room for field_scratch_floats. */
typedef struct FieldReader {
    const Field *field;
    float *scratch;
    Strip coarser; /* of level 1; each serves two of level 0 */
} FieldReader;

size_t field_scratch_floats(const Field *field);

/* All the light on one strip of pixels. It lasts until the next call. */
Strip field_next_strip(FieldReader *reader, size_t index);
