/* Lights the cells of the picture a row at a time, and lays them over the scenery. */
#include "render/luminous/sky/rows.h"

#include <stdlib.h>

#include "render/common/bodies/backdrop.h"
#include "render/luminous/sky/kernels.h"

enum { RUN = 8 }; /* segments */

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

/* One row of cells, and of the picture that shows it. */
typedef struct Row {
    const Segment *segments;
    const uint8_t *pixels;
    const DensityRank *ranks;
    const int16_t *sun;
    const int32_t *depths;
    const uint8_t *rock, *shafts;
    int y, sun_left, depth_shift, slant;
    Pixel empty;
    bool is_fine; /* a cell is two pixels wide at most */
} Row;

static Row row_of(const Skylight *skylight, const CellPicture *cells, int y, const uint8_t *pixels, int32_t *depths) {
    depth_row(&skylight->depths, y, depths);
    return (Row){.segments = cells->columns->segments.items,
                 .pixels = pixels,
                 .ranks = sand_row(cells->sand, 0, y).rank,
                 .sun = sun_row(&skylight->sun, y),
                 .depths = depths,
                 .rock = skylight->rock[y % PATTERN_SIDE],
                 .shafts = skylight->shafts,
                 .y = y,
                 .sun_left = skylight->sun.left,
                 .depth_shift = skylight->depths.shift,
                 .slant = SHAFT_PERIOD - y * 3 / 8 % SHAFT_PERIOD,
                 .empty = empty_pixel(cells),
                 .is_fine = 2 * cells->columns->segments.count >= cells->columns->end - cells->columns->first};
}

INLINE Pixel color_at(const Row *row, size_t segment) {
    Pixel color;
    memcpy(&color, row->pixels + (size_t)row->segments[segment].pixel * CHANNELS, sizeof color);
    return color;
}

INLINE Lighting lighting_at(const Row *row, int x, bool is_clear) {
    const uint32_t pattern =
        is_clear ? row->shafts[(x + row->slant) & (SHAFT_PERIOD - 1)] : row->rock[x & (PATTERN_SIDE - 1)];
    return lighting_of(row->sun[x - row->sun_left], pattern, is_clear, depth_along(row->depths, row->depth_shift, x));
}

INLINE bool is_one_material(const DensityRank *ranks, int count) {
    if (count == RUN) return memcmp(ranks, ranks + 1, RUN * sizeof *ranks) == 0; /* which needs no call */
    return memcmp(ranks, ranks + 1, (size_t)count * sizeof *ranks) == 0;
}

/* The light is interpolated across a run of one material, if it changes too little for that to show. A pattern may be
 * blurred only where cells are small. Returns false if each cell must be read. */
INLINE bool read_run(const Skylight *skylight, const Row *row, size_t first, Pixel *restrict colors,
                     Lighting *restrict lighting) {
    enum { SUN_EDGE = 24, DEPTH_EDGE = 4 * DEPTH_UNIT };
    const int left = row->segments[first].cell, right = row->segments[first + RUN].cell;
    const Optics optics = skylight->optics[row->ranks[left]];
    const bool is_clear = optics == OPTICS_CLEAR_LIQUID;
    if (optics == OPTICS_PANE || (is_clear && !row->is_fine) || !is_one_material(row->ranks + left, right - left))
        return false;
    const Lighting from = lighting_at(row, left, is_clear), to = lighting_at(row, right, is_clear);
    const int deepest = (int)((from > to ? from : to) >> DEPTH_SHIFT);
    const int sun = (uint8_t)to - (uint8_t)from, depth = (int)(to >> DEPTH_SHIFT) - (int)(from >> DEPTH_SHIFT);
    const int pattern = (uint8_t)(to >> PATTERN_SHIFT) - (uint8_t)(from >> PATTERN_SHIFT);
    const bool shows_rock = optics == OPTICS_OPEN && (skylight->palette.is_underground || deepest > (int)ROCK_FROM);
    if (abs(sun) > SUN_EDGE || (!row->is_fine && (shows_rock || abs(depth) > DEPTH_EDGE + deepest / RUN))) return false;
    const int step = sun / RUN + pattern / RUN * (1 << PATTERN_SHIFT) + depth / RUN * (1 << DEPTH_SHIFT);
    for (int i = 0; i < RUN; i++) lighting[i] = (Lighting)((int)from + i * step);
    if (row->segments[first + RUN].pixel - row->segments[first].pixel == RUN)
        memcpy(colors, row->pixels + (size_t)row->segments[first].pixel * CHANNELS, RUN * sizeof *colors);
    else
        for (size_t i = 0; i < RUN; i++) colors[i] = color_at(row, first + i);
    const Pixel hidden = optics == OPTICS_OPEN ? row->empty : 0;
    for (int i = 0; i < RUN; i++) colors[i] = colors[i] == hidden ? 0 : colors[i];
    return true;
}

/* What is drawn at an empty position, such as the filling of a dot's hollow, is lit like the cell to its left. */
INLINE void read_row(const Skylight *skylight, const CellPicture *cells, Row row, bool has_bodies, RowWork work) {
    const Axis *columns = cells->columns;
    const size_t count = columns->segments.count;
    bool is_clear = false;
    for (size_t i = 0; i < count; i++) {
        const int x = row.segments[i].cell;
        if ((columns->shrinks ? i : (size_t)x) % RUN == 0 && i + RUN < count &&
            !(has_bodies && sand_body_cells(cells->sand, column_of(x), row.y)) &&
            read_run(skylight, &row, i, work.colors + i, work.lighting + i)) {
            is_clear = work.lighting[i] >> CLEAR_SHIFT & 1;
            i += RUN - 1;
            continue;
        }
        const bool is_in_body = has_bodies && sand_is_in_body(cells->sand, x, row.y);
        const Optics optics = skylight->optics[is_in_body ? backdrop_cell(cells, x, row.y).rank : row.ranks[x]];
        Pixel color = color_at(&row, i);
        if (optics != OPTICS_OPEN) {
            is_clear = optics == OPTICS_CLEAR_LIQUID;
            if (optics == OPTICS_PANE) color = outlined(skylight, cells->sand, x, row.y, color);
        } else if (color == row.empty) {
            color = 0;
            is_clear = false;
        }
        work.colors[i] = color;
        work.lighting[i] = lighting_at(&row, x, is_clear);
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

/* Leaves the result in `work.front`. */
static void light_row(const Skylight *skylight, const CellPicture *cells, AxisSpan down, const uint8_t *pixels,
                      RowWork work) {
    const Axis *columns = cells->columns;
    const Row row = row_of(skylight, cells, (int)span_first_cell(down), pixels, work.depths);
    const bool is_spread = columns->segments.count < columns->end - columns->first;
    if (!is_spread) work.colors = work.front + columns->first;
    if (cells->bodies) /* two copies of the loop, so that a world without bodies does not look for them */
        read_row(skylight, cells, row, true, work);
    else
        read_row(skylight, cells, row, false, work);
    burrows_deepen(&skylight->burrows, cells, row.y, work.lighting);
    if (cells->rows->shrinks || columns->shrinks) open_mixed_pixels(cells, down, work.colors);
    SIMD_PICK(cells->simd, shade_cells)(&skylight->palette, work.lighting, work.colors, columns->segments.count);
    if (is_spread) cells_spread(columns, work.colors, (uint8_t *)work.front);
}

static bool repeats_row_above(const CellPicture *cells, int y) {
    const Axis *rows = cells->rows;
    return shows_cells(cells) && !rows->shrinks && (size_t)y > rows->first && (size_t)y < rows->end &&
           rows->spans[y].from == rows->spans[y - 1].from;
}

bool skylight_draw_cells(const CellPicture *cells, Interval rows, uint32_t *scratch) {
    bool has_facings = false;
    for (int y = rows.first, end; y < rows.end; y = end) {
        for (end = y + 1; end < rows.end && !repeats_row_above(cells, end);) end++;
        has_facings |= cells_draw(cells, (size_t)y, (size_t)end, scratch);
        for (; end < rows.end && repeats_row_above(cells, end); end++) {
            uint8_t *row = cells->image.pixels + (size_t)end * cells->image.stride;
            pixels_fill(row, 0, cells->columns->first, cells->shades->outside);
            pixels_fill(row, cells->columns->end, (size_t)cells->image.width, cells->shades->outside);
        }
    }
    return has_facings;
}

void skylight_paint(const Skylight *skylight, const CellPicture *cells, const Canvas *canvas, uint32_t *scratch) {
    if (!shows_cells(cells)) return;
    const Axis *rows = cells->rows;
    const size_t width = padded_width(cells);
    RowWork work = {
        .lighting = scratch + width, .front = scratch + 2 * width, .depths = (int32_t *)scratch + 3 * width};
    work.colors = scratch;
    const Interval shown = interval_clip(canvas->rows, (Interval){(int32_t)rows->first, (int32_t)rows->end});
    for (int y = shown.first; y < shown.end; y++) {
        uint8_t *row = canvas_at(canvas, 0, y);
        if (y == shown.first || !repeats_row_above(cells, y)) light_row(skylight, cells, rows->spans[y], row, work);
        scenery_paint_row(&skylight->scenery, cells->simd, y, work.front, row);
    }
}
