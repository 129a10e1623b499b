#include "render/luminous/field.h"

#include <string.h>

enum { LEAST_SHARE = 4 }; /* strips */

static bool lay_out_levels(Field *field, const Frame *frame, silt_error *error) {
    size_t starts[LEVELS] = {0}, floats = 0;
    for (int level = 0; level < LEVELS; level++) {
        const size_t step = (size_t)2 * RUN;
        size_t width = (size_t)level_side(level, frame->image.width);
        if (level && width <= field->levels[level - 1].pitch / 2) width = field->levels[level - 1].pitch / 2 + 1;
        const Strip whole = {NULL, (width + step - 1) / step * step, 0, level_side(level, frame->image.height)};
        field->levels[level] = whole;
        field->first_bin[level + 1] = field->first_bin[level] + (size_t)(whole.bottom + STRIP_ROWS - 1) / STRIP_ROWS;
        starts[level] = floats;
        if (level) floats += whole.pitch * PRIMARIES * (size_t)whole.bottom;
    }
    if (!list_reserve(frame->allocator, &field->texels, floats, error)) return false;
    for (int level = 1; level < LEVELS; level++) field->levels[level].texels = field->texels.items + starts[level];
    return true;
}

static size_t bin_of(const Field *field, const Light *light, int row) {
    return field->first_bin[light->level] + (size_t)row / STRIP_ROWS;
}

/* A counting sort, in which a light goes to every bin that it touches. */
static bool sort_into_bins(Field *field, const silt_allocator *allocator, silt_error *error) {
    const Light *lights = field->lights->list.items;
    const size_t count = field->lights->list.count, bins = field->first_bin[LEVELS];
    if (!list_reserve(allocator, &field->bin_ends, bins + 1, error)) return false;
    size_t *next = field->bin_ends.items;
    memset(next, 0, (bins + 1) * sizeof *next);
    for (size_t i = 0; i < count; i++) {
        const size_t last = bin_of(field, &lights[i], lights[i].bottom - 1);
        for (size_t bin = bin_of(field, &lights[i], lights[i].top); bin <= last; bin++) next[bin + 1]++;
    }
    for (size_t bin = 0; bin < bins; bin++) next[bin + 1] += next[bin];
    if (!list_reserve(allocator, &field->binned, next[bins] + 1, error)) return false;
    for (size_t i = 0; i < count; i++) {
        const size_t last = bin_of(field, &lights[i], lights[i].bottom - 1);
        for (size_t bin = bin_of(field, &lights[i], lights[i].top); bin <= last; bin++)
            field->binned.items[next[bin]++] = (uint32_t)i;
    }
    return true;
}

static Strip make_strip(const Field *field, int level, size_t index, float *texels) {
    const Strip *whole = &field->levels[level];
    const int top = (int)index * STRIP_ROWS;
    const Strip strip = {texels, whole->pitch, top, min_int(top + STRIP_ROWS, whole->bottom)};
    if (level + 1 < LEVELS)
        field->kernels->stretch(&strip, whole + 1);
    else
        memset(texels, 0, (size_t)(strip.bottom - top) * PRIMARIES * strip.pitch * sizeof *texels);
    const size_t bin = field->first_bin[level] + index, first = bin ? field->bin_ends.items[bin - 1] : 0;
    field->kernels->shine(&strip, field->lights->list.items, field->binned.items + first,
                          field->bin_ends.items[bin] - first);
    return strip;
}

typedef struct LevelJob {
    const Field *field;
    int level;
} LevelJob;

static void make_strips(void *context, size_t first, size_t end, int share) {
    (void)share;
    const LevelJob *job = context;
    for (size_t i = first; i < end; i++)
        make_strip(job->field, job->level, i, strip_row(&job->field->levels[job->level], (int)i * STRIP_ROWS));
}

bool field_prepare(Field *field, const Lights *lights, silt_error *error) {
    const Frame *frame = lights->frame;
    field->lights = lights;
    field->kernels = SIMD_PICK(frame->simd, light_kernels)();
    if (!lay_out_levels(field, frame, error) || !sort_into_bins(field, frame->allocator, error)) return false;
    for (int level = LEVELS - 1; level > 0; level--)
        workers_for(frame->workers, field_strip_count(field, level), LEAST_SHARE, make_strips,
                    &(LevelJob){field, level});
    return true;
}

Strip field_finish_strip(const Field *field, size_t index, float *scratch) {
    return make_strip(field, 0, index, scratch);
}

void field_release(Field *field, const silt_allocator *allocator) {
    memory_release(allocator, field->bin_ends.items);
    memory_release(allocator, field->binned.items);
    memory_release(allocator, field->texels.items);
}
