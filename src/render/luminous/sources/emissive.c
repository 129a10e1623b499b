/* Cells that emit light: in their own colour if their material has a `glow`, and in the colour of their heat. */
#include "render/common/bodies/backdrop.h"
#include "render/luminous/sources/sources.h"

enum { YELLOW_HEAT = 1480 * UNITS_PER_DEGREE };
enum { STRETCH = 16 }; /* cells of a row */

#define NEAR_REACH 14.0 /* cells */
#define FAR_REACH 70.0
#define MIN_BLOCK_PIXELS 8.0 /* pixels */
#define UNLIT_BELOW 0.6      /* of the brightest stop of a ramp */
#define GAS_SHARE 0.1        /* of the light that something solid would give at the same heat */

static const silt_material *material_of(const MaterialTable *table, DensityRank rank) {
    return &table->definitions[table->by_rank[rank].id];
}

/* Dull red, then orange and yellow, and at last nearly white. */
static Rgb light_of_heat(Temperature temperature) {
    const float t = (float)min_double((double)(temperature - RED_HEAT) / (YELLOW_HEAT - RED_HEAT), 2);
    return (Rgb){1.5F * t * t, 0.36F * t * t * t, 0.07F * t * t * t * t};
}

INLINE bool gives_light(const Sand *sand, CellRow row, int x) {
    return row.rank[x] && cell_gives_light(sand, row.rank[x], row.temperature[x]);
}

static int brightness_of(silt_color color) { return max_int(color.r, max_int(color.g, color.b)); }

/* A lamp that is off has a colour, but gives no light. So on a ramp that can be switched, a stop that is much darker
 * than another is unlit, and the glow rises from there. */
static double lit_share(const silt_ramp *ramp, silt_color color) {
    if (ramp->over != SILT_RAMP_AUX && !is_electric(ramp->over)) return 1;
    int darkest = UINT8_MAX, brightest = 0;
    for (size_t i = 0; i < ramp->stop_count; i++) {
        darkest = min_int(darkest, brightness_of(ramp->stops[i].color));
        brightest = max_int(brightest, brightness_of(ramp->stops[i].color));
    }
    if (darkest >= UNLIT_BELOW * brightest) return 1;
    return clamp_double((double)(brightness_of(color) - darkest) / (brightest - darkest), 0, 1);
}

Rgb light_of_cell_at(const Sand *sand, const Shades *shades, Cell cell, int x, int y) {
    const silt_material *material = material_of(&sand->materials, cell.rank);
    const silt_color color = material->ramp.over ? shades_plain_color_at(shades, sand, cell, x, y) : material->color;
    const Rgb tint = light_tinted(shades_dyed(shades, cell, color));
    Rgb light = rgb_scale(tint, material->glow * lit_share(&material->ramp, color));
    if (cell.temperature > RED_HEAT) {
        Rgb heat = light_of_heat(cell.temperature);
        if (material->glow > 0 && shade_dye(&sand->materials, cell.data.shade)) heat = rgb_scale(tint, heat.r);
        light = rgb_add(light, rgb_scale(heat, material->family == SILT_FAMILY_GAS ? GAS_SHARE : 1));
    }
    const double shade = cell_brightness(&sand->materials, cell) / 128.0;
    return rgb_scale(light, shade * shade);
}

/* A square of cells whose light is cast as one, from its centre of brightness. */
typedef struct CellBlock {
    int x, y, side;
    int step;    /* between the cells that are read: more than 1 only where they are smaller than pixels */
    double cell; /* the size of a cell, in the world's units */
} CellBlock;

/* `reach` is in cells. A wide sheet of cells that each give a light of 1 is lit by `strength`, whatever the reach. */
static void cast(Lights *lights, Vec2 at, Rgb total, double side, double reach, double strength) {
    const double halo_area = 0.3; /* the integral of FALLOFF_HALO, at a reach of 1 */
    const double cells = max_double(reach * lights->frame->look.glow, 4 * side);
    lights_add_glow(lights, at, cells * world_cell_size(lights->frame->world) * lights->zoom, FALLOFF_HALO,
                    rgb_scale(total, strength / (halo_area * cells * cells)));
}

void cast_cell_light(Lights *lights, Vec2 at, Rgb total, double side) {
    cast(lights, at, total, side, NEAR_REACH, 0.3);
    cast(lights, at, total, side, FAR_REACH, 0.5);
}

INLINE const uint8_t *lit_stretches(const GlowMap *map, int y) {
    return map->is_lit.items + (ptrdiff_t)(y - map->area.top) * map->pitch;
}

INLINE bool is_lit(const GlowMap *map, const uint8_t *stretches, int x) {
    return stretches[(x - map->area.left) / STRETCH];
}

static void emit_block(Lights *lights, const GlowMap *map, const Shades *shades, const Skylight *skylight,
                       CellBlock block) {
    const Frame *frame = lights->frame;
    const Sand *sand = frame->world->sand;
    const int right = min_int(block.x + block.side, map->area.right),
              bottom = min_int(block.y + block.side, map->area.bottom);
    Rgb total = {0};
    Vec2 moment = {0};
    for (int y = block.y; y < bottom; y += block.step) {
        if (block.side <= STRETCH && !is_lit(map, lit_stretches(map, y), block.x)) continue;
        for (int x = block.x; x < right; x += block.step) {
            if (!gives_light(sand, sand_row(sand, 0, y), x)) continue;
            const Rgb light = light_of_cell_at(sand, shades, sand_cell(sand, x, y), x, y);
            total = rgb_add(total, light);
            moment = vec2_add_scaled(moment, (Vec2){x + 0.5, y + 0.5}, rgb_sum(light));
        }
    }
    if (!(rgb_sum(total) > 1e-6F)) return;
    const Vec2 at = frame_to_pixels(frame, vec2_scale(moment, block.cell / rgb_sum(total)));
    const double seen = skylight_halo_at(skylight, block.x, block.y);
    cast_cell_light(lights, at, rgb_scale(total, block.step * block.step * seen), block.side);
}

/* Loops of a fixed length become a few vector instructions. Most stretches are of one material, and cool. */
INLINE bool stretch_may_glow(const bool *glows, const DensityRank *rank, const Temperature *temperature) {
    int16_t is_hot = 0, differs = 0;
    for (int i = 0; i < STRETCH; i++) {
        is_hot = (int16_t)(is_hot | (temperature[i] > RED_HEAT));
        differs = (int16_t)(differs | (rank[i] ^ rank[0]));
    }
    bool may_glow = is_hot || glows[rank[0]];
    for (int i = 1; differs && i < STRETCH; i++) may_glow |= glows[rank[i]];
    return may_glow;
}

/* A stretch that the grid cuts short counts as lit. */
static void map_row(const GlowMap *map, const Sand *sand, const bool *glows, int y) {
    const CellRow row = sand_row(sand, 0, y);
    uint8_t *stretches = map->is_lit.items + (ptrdiff_t)(y - map->area.top) * map->pitch;
    const int width = sand_width(sand), right = map->area.right;
    for (int x = map->area.left; x < right; x += STRETCH, stretches++)
        *stretches = x + STRETCH > width || stretch_may_glow(glows, row.rank + x, row.temperature + x);
}

static bool map_glow(GlowMap *map, const Frame *frame, silt_error *error) {
    const Sand *sand = frame->world->sand;
    map->pitch = (map->area.right - map->area.left + STRETCH - 1) / STRETCH;
    const size_t count = (size_t)map->pitch * (size_t)(map->area.bottom - map->area.top);
    if (!list_reserve(frame->allocator, &map->is_lit, count + 1, error)) return false;
    bool glows[SILT_MAX_MATERIALS];
    for (size_t rank = 0; rank < sand->materials.count; rank++)
        glows[rank] = cell_gives_light(sand, (DensityRank)rank, 0);
    for (int y = map->area.top; y < map->area.bottom; y++) map_row(map, sand, glows, y);
    return true;
}

/* Cells outside the view light it too. Blocks keep their places in the grid as the view moves. */
static Area area_that_lights(const Frame *frame, CellBlock block) {
    const Sand *sand = frame->world->sand;
    const double margin = FAR_REACH * frame->look.glow, width = sand_width(sand), height = sand_height(sand);
    const silt_view view = frame->view;
    const int right = (int)clamp_double((view.x + view.width) / block.cell + margin, 0, width);
    const int bottom = (int)clamp_double((view.y + view.height) / block.cell + margin, 0, height);
    return (Area){(int)clamp_double(view.x / block.cell - margin, 0, width) & -max_int(block.side, STRETCH),
                  (int)clamp_double(view.y / block.cell - margin, 0, height) & -block.side,
                  min_int((right + block.side - 1) & -block.side, sand_width(sand)),
                  min_int((bottom + block.side - 1) & -block.side, sand_height(sand))};
}

void emit_cell_glow(Lights *lights, GlowMap *map, const CellPicture *picture, const Skylight *skylight) {
    const Frame *frame = lights->frame;
    const Sand *sand = frame->world->sand;
    CellBlock block = {.side = 2, .cell = world_cell_size(frame->world)};
    while (block.side * block.cell * lights->zoom < MIN_BLOCK_PIXELS &&
           block.side < max_int(sand_width(sand), sand_height(sand)))
        block.side *= 2;
    block.step = max_int(block.side / (int)MIN_BLOCK_PIXELS, 1);
    map->area = area_that_lights(frame, block);
    lights->failed = lights->failed || !map_glow(map, frame, lights->error);
    if (lights->failed) return;
    for (block.y = map->area.top; block.y < map->area.bottom; block.y += block.side)
        for (block.x = map->area.left; block.x < map->area.right; block.x += block.side)
            emit_block(lights, map, picture->shades, skylight, block);
}

/* The light that a position shows. Gas is drawn in another way. */
INLINE bool find_own_light(const CellPicture *picture, CellRow row, int x, int y, bool has_bodies, Rgb *light) {
    const Sand *sand = picture->sand;
    const bool is_in_body = has_bodies && sand_is_in_body(sand, x, y);
    if (!is_in_body && !gives_light(sand, row, x)) return false;
    const Cell cell = is_in_body ? backdrop_cell(picture, x, y) : sand_cell(sand, x, y);
    if (!cell_gives_light(sand, cell.rank, cell.temperature) ||
        sand_material(sand, cell.rank)->family == SILT_FAMILY_GAS)
        return false;
    const GridPoint at = is_in_body ? backdrop_at(picture, x, y) : point_at(x, y);
    *light = rgb_scale(light_of_cell_at(sand, picture->shades, cell, at.x, at.y), CELL_OWN_LIGHT);
    return true;
}

/* A position of a body may show a cell of another stretch. */
INLINE void add_row_to_strip(const GlowMap *map, const CellPicture *picture, int y, bool has_bodies, const Strip *strip,
                             Interval rows) {
    const CellRow row = sand_row(picture->sand, 0, y);
    const Segment *segments = picture->columns->segments.items;
    const size_t count = picture->columns->segments.count, cells = picture->columns->cell_count;
    const size_t in_stretch = cells ? STRETCH * count / cells : 0; /* about so many segments */
    const uint8_t *stretches = lit_stretches(map, y);
    Rgb light;
    for (size_t i = 0; i < count; i++) {
        const int x = segments[i].cell;
        if (is_lit(map, stretches, x) || (has_bodies && sand_body_cells(picture->sand, column_of(x), y))) {
            if (find_own_light(picture, row, x, y, has_bodies, &light))
                strip_add(strip, (Interval){segments[i].pixel, segments[i + 1].pixel}, rows, light);
        } else if (in_stretch && i + in_stretch <= count &&
                   segments[i + in_stretch - 1].cell / STRETCH == x / STRETCH) {
            i += in_stretch - 1;
        }
    }
}

void add_cells_to_strip(const GlowMap *map, const CellPicture *picture, const Strip *strip) {
    const Axis *rows = picture->rows;
    const int end = min_int(strip->bottom, (int)rows->end);
    for (int y = max_int(strip->top, (int)rows->first), below = y; y < end; y = below) {
        const size_t cell_row = span_first_cell(rows->spans[y]);
        while (below < end && span_first_cell(rows->spans[below]) == cell_row) below++;
        if (picture->bodies) /* two copies of the loop, so that a world without bodies does not look for them */
            add_row_to_strip(map, picture, (int)cell_row, true, strip, (Interval){y, below});
        else
            add_row_to_strip(map, picture, (int)cell_row, false, strip, (Interval){y, below});
    }
}
