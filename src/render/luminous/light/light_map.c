#include "render/luminous/light/light_map.h"

enum {
    LEAST_SHARE = 4, /* strips */
    FIRST_KEPT = 2   /* the finest level that is kept whole; the finer would not stay in a processor's cache */
};

/* An odd number of cache lines, so that the rows of a column do not crowd into a few sets of the cache. */
static size_t pitch_for(size_t width) {
    const size_t line = CACHE_LINE / sizeof(float);
    return ((width + line - 1) / line | 1) * line;
}

static bool lay_out_levels(Field *field, const Frame *frame, silt_error *error) {
    size_t starts[LEVELS] = {0}, floats = 0;
    for (int level = 0; level < LEVELS; level++) {
        size_t width = (size_t)level_side(level, frame->image.width) + RUN; /* a run may begin at the last texel */
        if (level && width <= field->levels[level - 1].pitch / 2) width = field->levels[level - 1].pitch / 2 + 1;
        const Strip whole = {NULL, pitch_for(width), 0, level_side(level, frame->image.height)};
        field->levels[level] = whole;
        field->first_row[level + 1] =
            field->first_row[level] + (whole.bottom + STRIP_ROWS - 1) / STRIP_ROWS * STRIP_ROWS;
        starts[level] = floats;
        if (level >= FIRST_KEPT) floats += whole.pitch * PRIMARIES * (size_t)(whole.bottom + 1);
    }
    if (!list_reserve(frame->allocator, &field->texels, floats, error)) return false;
    for (int level = FIRST_KEPT; level < LEVELS; level++)
        field->levels[level].texels = field->texels.items + starts[level];
    return true;
}

/* A strip of level 1 is stretched on its own, and so needs the first row of the next as well. */
static int overlap_of(int level) { return level == 1; }

static bool shelve_lights(Field *field, const silt_allocator *allocator, silt_error *error) {
    const size_t count = field->lights->list.count;
    if (!list_reserve(allocator, &field->shelves.rows, count, error)) return false;
    for (size_t i = 0; i < count; i++) {
        const Light *light = &field->lights->list.items[i];
        const int first = field->first_row[light->level];
        field->shelves.rows.items[i] =
            (Run){first + max_int(light->top - overlap_of(light->level), 0), first + light->bottom};
    }
    field->shelves.rows.count = count;
    return shelves_sort(&field->shelves, field->first_row[LEVELS], allocator, error);
}

static void fill(const Strip *strip, Rgb light) {
    for (int y = strip->top; y < strip->bottom; y++)
        for (size_t x = 0; x < strip->pitch; x++) {
            float *red = strip_row(strip, y) + x;
            red[0] = light.r;
            red[strip->pitch] = light.g;
            red[2 * strip->pitch] = light.b;
        }
}

static Strip make_strip(const Field *field, int level, size_t index, const Strip *coarser, float *texels) {
    const silt_simd simd = field->lights->frame->simd;
    Strip strip = field->levels[level];
    strip.texels = texels;
    strip.top = (int)index * STRIP_ROWS;
    strip.bottom = min_int(strip.top + STRIP_ROWS + overlap_of(level), strip.bottom);
    if (coarser)
        SIMD_PICK(simd, strip_stretch)(&strip, coarser);
    else
        fill(&strip, field->ambient);
    const Shelf shelf = shelves_at(&field->shelves, field->first_row[level] + strip.top);
    SIMD_PICK(simd, strip_shine)(&strip, field->lights->list.items, shelf.things, shelf.count);
    return strip;
}

typedef struct LevelJob {
    const Field *field;
    int level;
} LevelJob;

static void make_strips(void *context, size_t first, size_t end, int share) {
    (void)share;
    const LevelJob *job = context;
    const Strip *whole = &job->field->levels[job->level];
    const Strip *coarser = job->level + 1 < LEVELS ? whole + 1 : NULL;
    for (size_t i = first; i < end; i++)
        make_strip(job->field, job->level, i, coarser, strip_row(whole, (int)i * STRIP_ROWS));
}

bool field_prepare(Field *field, const Lights *lights, Rgb ambient, silt_error *error) {
    const Frame *frame = lights->frame;
    field->lights = lights;
    field->ambient = ambient;
    if (!lay_out_levels(field, frame, error) || !shelve_lights(field, frame->allocator, error)) return false;
    for (int level = LEVELS - 1; level >= FIRST_KEPT; level--)
        workers_for(frame->workers, field_strip_count(field, level), LEAST_SHARE, make_strips,
                    &(LevelJob){field, level});
    return true;
}

size_t field_scratch_floats(const Field *field) {
    return field_strip_floats(field) + field->levels[1].pitch * PRIMARIES * (STRIP_ROWS + 2);
}

Strip field_next_strip(FieldReader *reader, size_t index) {
    const Field *field = reader->field;
    if (!reader->coarser.texels || (size_t)reader->coarser.top != index / 2 * STRIP_ROWS)
        reader->coarser =
            make_strip(field, 1, index / 2, &field->levels[2], reader->scratch + field_strip_floats(field));
    return make_strip(field, 0, index, &reader->coarser, reader->scratch);
}

void field_release(Field *field, const silt_allocator *allocator) {
    shelves_release(&field->shelves, allocator);
    memory_release(allocator, field->texels.items);
}
