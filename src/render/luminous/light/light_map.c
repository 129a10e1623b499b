#include "render/luminous/light/light_map.h"

enum {
    MIN_STRIPS_PER_JOB = 4, /* strips */
    FIRST_KEPT = 2          /* the finest level that is kept whole; the finer would not stay in a processor's cache */
};

/* An odd number of cache lines, so that the rows of a column do not crowd into a few sets of the cache. */
static size_t pitch_for(size_t width) {
    const size_t line = CACHE_LINE / sizeof(float);
    return ((width + line - 1) / line | 1) * line;
}

static bool lay_out_levels(LightMap *map, const Frame *frame, silt_error *error) {
    size_t starts[LEVELS] = {0}, floats = 0;
    for (int level = 0; level < LEVELS; level++) {
        size_t width =
            (size_t)level_side(level, frame->image.width) + TEXEL_GROUP; /* a group may begin at the last texel */
        if (level && width <= map->levels[level - 1].pitch / 2) width = map->levels[level - 1].pitch / 2 + 1;
        const Strip whole = {NULL, pitch_for(width), 0, level_side(level, frame->image.height)};
        map->levels[level] = whole;
        map->first_row[level + 1] = map->first_row[level] + (whole.bottom + STRIP_ROWS - 1) / STRIP_ROWS * STRIP_ROWS;
        starts[level] = floats;
        if (level >= FIRST_KEPT) floats += whole.pitch * PRIMARIES * (size_t)(whole.bottom + 1);
    }
    if (!list_reserve(frame->allocator, &map->texels, floats, error)) return false;
    for (int level = FIRST_KEPT; level < LEVELS; level++) map->levels[level].texels = map->texels.items + starts[level];
    return true;
}

/* A strip of level 1 is upsampled on its own, and so needs the first row of the next as well. */
static int overlap_of(int level) { return level == 1; }

static bool bin_lights(LightMap *map, const silt_allocator *allocator, silt_error *error) {
    const size_t count = map->lights->list.count;
    if (!list_reserve(allocator, &map->bins.rows, count, error)) return false;
    for (size_t i = 0; i < count; i++) {
        const Light *light = &map->lights->list.items[i];
        const int first = map->first_row[light->level];
        map->bins.rows.items[i] =
            (Interval){first + max_int(light->top - overlap_of(light->level), 0), first + light->bottom};
    }
    map->bins.rows.count = count;
    return strip_bins_sort(&map->bins, map->first_row[LEVELS], allocator, error);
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

static Strip make_strip(const LightMap *map, int level, size_t index, const Strip *coarser, float *texels) {
    const silt_simd simd = map->lights->frame->simd;
    Strip strip = map->levels[level];
    strip.texels = texels;
    strip.top = (int)index * STRIP_ROWS;
    strip.bottom = min_int(strip.top + STRIP_ROWS + overlap_of(level), strip.bottom);
    if (coarser)
        SIMD_PICK(simd, strip_upsample)(&strip, coarser);
    else
        fill(&strip, map->ambient);
    const Bin bin = strip_bins_at(&map->bins, map->first_row[level] + strip.top);
    SIMD_PICK(simd, strip_add_lights)(&strip, map->lights->list.items, bin.indices, bin.count);
    return strip;
}

typedef struct LevelJob {
    const LightMap *map;
    int level;
} LevelJob;

static void make_strips(void *context, size_t first, size_t end, int share) {
    (void)share;
    const LevelJob *job = context;
    const Strip *whole = &job->map->levels[job->level];
    const Strip *coarser = job->level + 1 < LEVELS ? whole + 1 : NULL;
    for (size_t i = first; i < end; i++)
        make_strip(job->map, job->level, i, coarser, strip_row(whole, (int)i * STRIP_ROWS));
}

bool light_map_prepare(LightMap *map, const Lights *lights, Rgb ambient, silt_error *error) {
    const Frame *frame = lights->frame;
    map->lights = lights;
    map->ambient = ambient;
    if (!lay_out_levels(map, frame, error) || !bin_lights(map, frame->allocator, error)) return false;
    for (int level = LEVELS - 1; level >= FIRST_KEPT; level--)
        workers_for(frame->workers, light_map_strip_count(map, level), MIN_STRIPS_PER_JOB, make_strips,
                    &(LevelJob){map, level});
    return true;
}

size_t light_map_scratch_floats(const LightMap *map) {
    return light_map_strip_floats(map) + map->levels[1].pitch * PRIMARIES * (STRIP_ROWS + 2);
}

Strip light_map_next_strip(LightMapReader *reader, size_t index) {
    const LightMap *map = reader->map;
    if (!reader->coarser.texels || (size_t)reader->coarser.top != index / 2 * STRIP_ROWS)
        reader->coarser = make_strip(map, 1, index / 2, &map->levels[2], reader->scratch + light_map_strip_floats(map));
    return make_strip(map, 0, index, &reader->coarser, reader->scratch);
}

void light_map_release(LightMap *map, const silt_allocator *allocator) {
    strip_bins_release(&map->bins, allocator);
    memory_release(allocator, map->texels.items);
}
