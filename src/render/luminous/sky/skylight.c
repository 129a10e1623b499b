#include "render/luminous/sky/skylight.h"

#include "render/common/bodies/backdrop.h"
#include "render/luminous/sky/kernels.h"
#include "render/luminous/sky/noise.h"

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

static Pixel empty_pixel(const CellPicture *cells) { return shades_color_cell(cells->shades, (Cell){0}); }
static bool shows_cells(const CellPicture *cells) { return cells->columns->cell_count && cells->rows->cell_count; }

typedef enum Optics { OPTICS_OPEN, OPTICS_OPAQUE, OPTICS_CLEAR_LIQUID, OPTICS_PANE } Optics;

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
    for (size_t rank = 0; rank < table->count; rank++) skylight->optics[rank] = (uint8_t)optics_of(&table->by_rank[rank]);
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

/* Index 0 is the cell at `sun->left`. */
static const int16_t *sun_row(const SunMap *sun, int y) {
    return sun->rows.items + (ptrdiff_t)clamp_int((y - sun->top) / sun->step, 0, sun->height - 1) * sun->width;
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

/* One thread's scratch, for one row. */
typedef struct RowWork {
    Pixel *colors;      /* by segment */
    Lighting *lighting; /* likewise */
    Pixel *front;       /* by pixel */
    int32_t *depths;    /* from depth_row */
} RowWork;

static size_t padded_width(const CellPicture *cells) { return (size_t)cells->image.width + WIDEST_VECTOR; }

size_t skylight_scratch_words(const Skylight *skylight, const CellPicture *cells) {
    return 3 * padded_width(cells) + (size_t)skylight->depths.width + 2 + CACHE_LINE / sizeof(uint32_t);
}

/* Glass and ice have the colour of the sky, so they get a dark rim. */
static Pixel outlined(const Skylight *skylight, const Sand *sand, int x, int y, Pixel color) {
    static const GridPoint sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (const GridPoint *side = sides; side < sides + LENGTH(sides); side++)
        if (sand_contains(sand, x + side->x, y + side->y) &&
            skylight->optics[sand_rank(sand, x + side->x, y + side->y)] == OPTICS_OPEN)
            return pixel_mix(color, pixel_of((silt_color){16, 44, 84}), coverage_of(skylight->palette.outline));
    return color;
}

/* What is drawn at an empty position, such as the filling of a dot's hollow, is lit like the cell to its left. */
INLINE void read_row(const Skylight *skylight, const CellPicture *cells, int y, bool has_bodies, const uint8_t *row,
                     const RowWork *work) {
    const Segment *segments = cells->columns->segments.items;
    const size_t count = cells->columns->segments.count;
    const DensityRank *ranks = sand_row(cells->sand, 0, y).rank;
    const int16_t *sun = sun_row(&skylight->sun, y);
    const uint8_t *rock = skylight->rock[y % PATTERN_SIDE];
    const int left = skylight->sun.left, shift = skylight->depths.shift, slant = SHAFT_PERIOD - y * 3 / 8 % SHAFT_PERIOD;
    const Pixel empty = empty_pixel(cells);
    const RowWork to = *work;
    uint32_t is_clear = false;
    for (size_t i = 0; i < count; i++) {
        const int x = segments[i].cell;
        Pixel color;
        memcpy(&color, row + (size_t)segments[i].pixel * CHANNELS, sizeof color);
        const DensityRank rank =
            has_bodies && sand_is_in_body(cells->sand, x, y) ? backdrop_cell(cells, x, y).rank : ranks[x];
        const Optics optics = skylight->optics[rank];
        if (optics != OPTICS_OPEN) {
            is_clear = optics == OPTICS_CLEAR_LIQUID;
            if (optics == OPTICS_PANE) color = outlined(skylight, cells->sand, x, y, color);
        } else if (color == empty) {
            color = 0;
            is_clear = false;
        }
        const uint32_t pattern =
            is_clear ? skylight->shafts[(x + slant) & (SHAFT_PERIOD - 1)] : rock[x & (PATTERN_SIDE - 1)];
        to.colors[i] = color;
        to.lighting[i] = lighting_of(sun[x - left], pattern, is_clear, depth_along(to.depths, shift, x));
    }
}

INLINE uint64_t open_cells(const Sand *sand, int column, int y) {
    return ~sand_select(sand, column, y, FILLED_CELLS) | sand_select(sand, column, y, GAS_CELLS);
}

/* The share of what a pixel shows that is air or gas. */
static float open_share(const Sand *sand, AxisSpan across, AxisSpan down) {
    float open = 0;
    for (size_t y = span_first_cell(down); y < span_end_cell(down); y++) {
        uint32_t in_row = 0;
        for (size_t x = span_first_cell(across); x < span_end_cell(across); x++)
            if (open_cells(sand, column_of((int)x), (int)y) & bit_of((int)x)) in_row += span_weight(across, x);
        open += (float)in_row * (float)span_weight(down, y);
    }
    return open / ((float)(across.to - across.from) * (float)(down.to - down.from));
}

/* Takes the colour of empty cells out of a mean, and leaves their share clear. */
static Pixel without_empty(Pixel mean, Pixel empty, float open) {
    Pixel color = pixel_with_alpha(0, (uint32_t)((1 - open) * UINT8_MAX));
    for (int c = 0; c < PRIMARIES; c++) {
        const float own = ((float)pixel_channel(mean, c) - (float)pixel_channel(empty, c) * open) / (1 - open);
        color |= (Pixel)clamp_double(own, 0, UINT8_MAX) << channel_shift(c);
    }
    return color;
}

/* Where cells are smaller than pixels, a pixel may show both matter and air. */
static void open_mixed_pixels(const CellPicture *cells, AxisSpan down, Pixel *colors) {
    const Axis *columns = cells->columns;
    const Pixel empty = empty_pixel(cells);
    int column = -1;
    bool has_air = false;
    for (size_t i = 0; i < columns->segments.count; i++) {
        const Segment segment = columns->segments.items[i];
        if (!colors[i]) continue;
        if (column != column_of(segment.cell)) {
            column = column_of(segment.cell);
            has_air = false;
            for (int y = (int)span_first_cell(down); y < (int)span_end_cell(down); y++)
                has_air |= open_cells(cells->sand, column, y) || open_cells(cells->sand, column + 1, y) & 1;
        }
        const float open = has_air ? open_share(cells->sand, columns->spans[segment.pixel], down) : 0;
        if (open > 0 && open < 0.999F) colors[i] = without_empty(colors[i], empty, open);
    }
}

static void light_row(const Skylight *skylight, const CellPicture *cells, AxisSpan down, const uint8_t *row,
                      const RowWork *work) {
    const int y = (int)span_first_cell(down);
    depth_row(&skylight->depths, y, work->depths);
    if (cells->bodies) /* two copies of the loop, so that a world without bodies does not look for them */
        read_row(skylight, cells, y, true, row, work);
    else
        read_row(skylight, cells, y, false, row, work);
    if (cells->rows->shrinks || cells->columns->shrinks) open_mixed_pixels(cells, down, work->colors);
    SIMD_PICK(cells->simd, shade_cells)(&skylight->palette, work->lighting, work->colors, cells->columns->segments.count);
    cells_spread(cells->columns, work->colors, (uint8_t *)work->front);
}

void skylight_paint(const Skylight *skylight, const CellPicture *cells, const Canvas *canvas, uint32_t *scratch) {
    if (!shows_cells(cells)) return;
    const Axis *rows = cells->rows;
    const size_t width = padded_width(cells);
    const RowWork work = {scratch, scratch + width, scratch + 2 * width, (int32_t *)scratch + 3 * width};
    const Interval shown = interval_clip(canvas->rows, (Interval){(int32_t)rows->first, (int32_t)rows->end});
    for (int y = shown.first; y < shown.end; y++) {
        uint8_t *row = canvas_at(canvas, 0, y);
        if (rows->shrinks || y == shown.first || rows->spans[y].from != rows->spans[y - 1].from)
            light_row(skylight, cells, rows->spans[y], row, &work);
        scenery_paint_row(&skylight->scenery, cells->simd, y, work.front, row);
    }
}
