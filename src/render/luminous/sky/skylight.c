#include "render/luminous/sky/skylight.h"

#include "render/luminous/sky/kernels.h"
#include "render/luminous/sky/noise.h"
#include "render/luminous/sky/rows.h"

enum { SUN_MARGIN = 128 }; /* cells: what lies further above or beside the picture casts no shadow into it */

/* Value noise over the pattern, with knots so many cells apart. */
static float blotch_at(const Noise *noise, int x, int y, int wide, int tall) {
    const float right = smoothstep((float)(x % wide) / (float)wide), down = smoothstep((float)(y % tall) / (float)tall);
    float sum = 0;
    for (int i = 0; i < 4; i++) {
        const int column = (x / wide + i % 2) % (PATTERN_SIDE / wide), row = (y / tall + i / 2) % (PATTERN_SIDE / tall);
        const uint32_t knot = random_below(random_at((uint64_t)column, (uint64_t)row), NOISE_PERIOD);
        sum += noise->knots[knot] * (i % 2 ? right : 1 - right) * (i / 2 ? down : 1 - down);
    }
    return sum;
}

static float rock_height(const Noise *noise, int x, int y) {
    return 0.56F * blotch_at(noise, x, y, 32, 16) + 0.3F * blotch_at(noise, x + 5, y + 3, 16, 8) +
           0.14F * blotch_at(noise, x + 1, y + 2, 4, 4);
}

/* Slabs of a few flat tones. Each has a bright upper edge, and casts a thin shadow. */
static void make_rock(Skylight *skylight) {
    enum { TONES = 7, TONE = 30, EDGE = 34 };
    const Noise noise = noise_of(1);
    for (int x = 0; x < PATTERN_SIDE; x++) {
        int above = (int)(rock_height(&noise, x, PATTERN_SIDE - 1) * TONES);
        for (int y = 0; y < PATTERN_SIDE; y++) {
            const int tone = (int)(rock_height(&noise, x, y) * TONES);
            skylight->rock[y][x] = (uint8_t)clamp_int(EDGE + tone * TONE + (tone - above) * EDGE, 0, UINT8_MAX);
            above = tone;
        }
    }
    skylight->has_rock = true;
}

/* Two patterns drift through each other, so that shafts come and go. */
static void make_shafts(Skylight *skylight, uint64_t tick) {
    enum { CYCLE = 120 * NOISE_PERIOD }; /* ticks */
    const Noise one = noise_of(4), other = noise_of(5);
    const float drift = (float)(tick % CYCLE) * NOISE_PERIOD / CYCLE;
    for (int i = 0; i < SHAFT_PERIOD; i++) {
        const float place = (float)i * NOISE_PERIOD / SHAFT_PERIOD;
        const float both = noise_at(&one, place + drift) * noise_at(&other, place + NOISE_PERIOD - drift);
        skylight->shafts[i] = (uint8_t)(smoothstep(both) * UINT8_MAX);
    }
}

static bool find_sun(SunMap *sun, const Frame *frame, const CellPicture *cells, silt_error *error) {
    const Area view = cells_in_view(cells);
    const int first = column_of(max_int(view.left - SUN_MARGIN, 0));
    const int columns = column_of(min_int(view.right + SUN_MARGIN / 2, sand_width(cells->sand) - 1)) + 1 - first;
    sun->left = first * TILE;
    sun->width = columns * TILE;
    sun->top = view.top;
    sun->step = max_int((int)(cells->rows->cell_count / cells->rows->segments.count), 1);
    sun->height = (view.bottom - 1 - view.top) / sun->step + 1;
    const size_t width = (size_t)sun->width, kept = width * (size_t)sun->height;
    if (!list_reserve(frame->allocator, &sun->rows, kept + 2 * (width + 2), error)) return false;

    int16_t *above = sun->rows.items + kept + 1, *below = above + width + 2;
    const size_t inside = (size_t)min_int(sun->width, sand_width(cells->sand) - sun->left);
    for (size_t x = 0; x <= width; x++) above[x] = below[x] = FULL_SUN;
    for (int y = max_int(view.top - SUN_MARGIN, 0); y < view.bottom; y++) {
        if (y >= view.top && (y - view.top) % sun->step == 0)
            memcpy(sun->rows.items + (size_t)((y - view.top) / sun->step) * width, above, width * sizeof *above);
        above[-1] = above[0];
        above[inside] = above[inside - 1];
        SIMD_PICK(frame->simd, sun_descend)(cells->sand, first, columns, y, above, below);
        int16_t *spare = above;
        above = below;
        below = spare;
    }
    return true;
}

static Optics optics_of(const MaterialInfo *info) {
    if (info->family == SILT_FAMILY_EMPTY || info->family == SILT_FAMILY_GAS) return OPTICS_OPEN;
    if (!(info->refraction > 0)) return OPTICS_OPAQUE;
    if (info->family == SILT_FAMILY_LIQUID) return OPTICS_CLEAR_LIQUID;
    return info->family == SILT_FAMILY_STATIC ? OPTICS_PANE : OPTICS_OPAQUE;
}

bool skylight_prepare(Skylight *skylight, const Frame *frame, const CellPicture *cells, silt_error *error) {
    const MaterialTable *table = &cells->sand->materials;
    skylight->palette = sky_palette(frame, color_of_pixel(empty_pixel(cells)));
    if (!depth_map_find(&skylight->depths, cells->sand, frame->allocator, error)) return false;
    if (!shows_cells(cells)) return true;
    for (size_t rank = 0; rank < table->count; rank++)
        skylight->optics[rank] = (uint8_t)optics_of(&table->by_rank[rank]);
    burrows_prepare(&skylight->burrows, frame->world);
    if (!skylight->has_rock) make_rock(skylight);
    make_shafts(skylight, skylight->palette.shafts > 0 ? frame->world->tick : 0);
    const Interval columns = {(int32_t)cells->columns->first, (int32_t)cells->columns->end};
    return find_sun(&skylight->sun, frame, cells, error) &&
           scenery_prepare(&skylight->scenery, frame, &skylight->palette, columns, error);
}

void skylight_release(Skylight *skylight, const silt_allocator *allocator) {
    scenery_release(&skylight->scenery, allocator);
    memory_release(allocator, skylight->depths.blocks.items);
    memory_release(allocator, skylight->sun.rows.items);
}

void skylight_shade(const Skylight *skylight, const CellPicture *cells, const GridPoint *at,
                    Pixel colors[SKYLIGHT_BATCH], size_t count) {
    if (!shows_cells(cells)) return;
    const SunMap *sun = &skylight->sun;
    Lighting lighting[SKYLIGHT_BATCH] = {0};
    for (size_t i = 0; i < count; i++) {
        const int x = clamp_int(at[i].x, sun->left, min_int(sun->left + sun->width, sand_width(cells->sand)) - 1);
        const int y = clamp_int(at[i].y, 0, sand_height(cells->sand) - 1);
        lighting[i] = lighting_of(sun_row(sun, y)[x - sun->left], 0, false, depth_at(&skylight->depths, x, y));
    }
    SIMD_PICK(cells->simd, shade_cells)(&skylight->palette, lighting, colors, count);
    for (size_t i = 0; i < count; i++) colors[i] = pixel_with_alpha(colors[i], UINT8_MAX);
}

double skylight_halo_at(const Skylight *skylight, int x, int y) {
    const double in_the_open = skylight->palette.halos;
    const double buried = ((float)depth_at(&skylight->depths, x, y) - ROCK_FROM) / (ROCK_FULL - ROCK_FROM);
    return in_the_open + (1 - in_the_open) * clamp_double(buried, 0, 1);
}
