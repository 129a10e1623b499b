/* From the cells round a patch to its work area. */
#include "render/luminous/gas/gas.h"
#include "render/luminous/sources/sources.h"

#define CELL_DEPTH 4.0F    /* the optical depth of a cell that does not glow */
#define GLOW_CLEARS 40.0F  /* how fast that falls with its glow */
#define FADING_SHARE 0.3F  /* a cell thins out over this share of its material's longest life, */
#define LONGEST_FADE 90.0F /* or over this many steps if that is less */
#define STRETCH_STEPS 9.0  /* gas is stretched as far as the air carries it in this many steps */
#define OWN_RISE 0.25      /* cells a step: gas rises through the air too, so flames are upright where that is still */

/* The cells of a work area. They may reach past the grid. */
typedef struct WorkArea {
    const Sand *sand;
    const Shades *shades;
    int left, top, shift;
    PatchWork *work;
} WorkArea;

/* Light is scattered many times in a cloud, which makes it paler than its cells are, though of the same hue. */
static Rgb albedo_of(Pixel pixel) {
    const Rgb color = light_tinted(color_of_pixel(pixel));
    return rgb_scale(color, 1 / sqrtf(rgb_sum(color) / PRIMARIES + 0.003F));
}

static float fade_of(const silt_material *material, Cell cell) {
    const float life = data_life(cell.data);
    const float span = (float)min_double(FADING_SHARE * (float)material->life[1], LONGEST_FADE);
    return life > 0 && life < span ? life / span : 1;
}

static void add_rgb(float *to, Rgb color, float weight) {
    to[0] += color.r * weight;
    to[1] += color.g * weight;
    to[2] += color.b * weight;
}

/* The position is in the grid. What glows is nearly clear, as a flame is. */
static void add_cell(const WorkArea *area, int grid_x, int grid_y, Cell cell) {
    const int x = (grid_x - area->left) >> area->shift, y = (grid_y - area->top) >> area->shift;
    const silt_material *material = sand_definition(area->sand, cell.rank);
    const float amount = fade_of(material, cell) / (float)(1 << 2 * area->shift);
    const float depth = amount * CELL_DEPTH / (1 + GLOW_CLEARS * (float)material->glow);
    Texel *texel = &area->work->texels[y][x];
    texel->is[DEPTH] += depth;
    add_rgb(texel->is + TINT, albedo_of(shades_color_at(area->shades, area->sand, cell, grid_x, grid_y)), depth);
    if (cell_gives_light(area->sand, cell.rank, cell.temperature))
        add_rgb(texel->is + GLOW, light_of_cell_at(area->sand, area->shades, cell, grid_x, grid_y), amount);
    Box *filled = &area->work->filled;
    *filled = (Box){{min_int(filled->x.first, x), max_int(filled->x.end, x + 1)},
                    {min_int(filled->y.first, y), max_int(filled->y.end, y + 1)}};
}

static void add_gas_in_grid(const WorkArea *area) {
    const Sand *sand = area->sand;
    const int side = WORK << area->shift;
    const int left = max_int(area->left, 0), right = min_int(area->left + side, sand_width(sand)) - 1;
    for (int y = max_int(area->top, 0); y < min_int(area->top + side, sand_height(sand)); y++)
        for (int column = column_of(left); column <= column_of(right); column++)
            for (uint64_t cells = sand_select(sand, column, y, GAS_CELLS) & cells_between(column, left, right);
                 cells;) {
                const int x = column * TILE + take_bit(&cells);
                add_cell(area, x, y, sand_cell(sand, x, y));
            }
}

static void add_gas_in_flight(const WorkArea *area, const Gas *gas, Bin bin) {
    for (size_t i = 0; i < bin.count; i++) {
        const FlyingCell *flying = &area->sand->flying.items[gas->flying.items[bin.indices[i]]];
        const int x = flying_x(flying) - area->left, y = flying_y(flying) - area->top;
        if (min_int(x, y) >= 0 && max_int(x, y) < WORK << area->shift)
            add_cell(area, flying_x(flying), flying_y(flying), flying->cell);
    }
}

/* The cells of a tile that are not air or gas in any row of a texel. Outside the grid, all are. */
static uint64_t walls_in(const WorkArea *area, int column, int top) {
    const Sand *sand = area->sand;
    if (column < 0 || column >= sand_columns(sand) || top < 0 || top >= sand_height(sand)) return UINT64_MAX;
    uint64_t walls = 0;
    for (int y = top; y < min_int(top + (1 << area->shift), sand_height(sand)); y++)
        walls |= sand_select(sand, column, y, FILLED_CELLS) & ~sand_select(sand, column, y, GAS_CELLS);
    return walls & cells_between(column, 0, sand_width(sand) - 1);
}

static void sum_walls(const WorkArea *area) {
    const int side = 1 << area->shift;
    const uint64_t texel = UINT64_MAX >> (TILE - side);
    for (int y = 0; y < WORK; y++) {
        uint64_t walls = 0;
        int sum = 0;
        for (int x = 0, cell = area->left; x < WORK; x++, cell += side) {
            if (x == 0 || cell % TILE == 0) walls = walls_in(area, column_of(cell), area->top + y * side);
            sum += (walls >> (cell & (TILE - 1)) & texel) || cell >= sand_width(area->sand);
            area->work->walls[y + 1][x + 1] = (uint16_t)(area->work->walls[y][x + 1] + sum);
        }
    }
}

static int8_t nearest(double value) { return (int8_t)(value + copysign(0.5, value)); }

static Offset stretch_at(const WorkArea *area, int column, int row) {
    const Sand *sand = area->sand;
    const int x =
        clamp_int(area->left + ((column * AIR_SAMPLE + AIR_SAMPLE / 2) << area->shift), 0, sand_width(sand) - 1);
    const int y = clamp_int(area->top + ((row * AIR_SAMPLE + AIR_SAMPLE / 2) << area->shift), 0, sand_height(sand) - 1);
    Vec2 velocity = {0, -OWN_RISE};
    if (sand_air_is_disturbed(sand, column_of(x), y)) velocity = vec2_add(velocity, sand_air_velocity(sand, x, y));
    const double steps =
        min_double(STRETCH_STEPS / (1 << area->shift), LONGEST_STRETCH / (vec2_length(velocity) + 1e-9));
    return (Offset){nearest(velocity.x * steps), nearest(velocity.y * steps)};
}

void gas_deposit(const Gas *gas, const CellPicture *cells, const Patch *patch, PatchWork *work) {
    const int side = 1 << gas->shift;
    const WorkArea area = {cells->sand,
                           cells->shades,
                           (patch->column * PATCH - PATCH_MARGIN) * side,
                           (patch->row * PATCH - PATCH_MARGIN) * side,
                           gas->shift,
                           work};
    work->filled = (Box){{WORK, 0}, {WORK, 0}};
    add_gas_in_grid(&area);
    if (gas->flying.count) add_gas_in_flight(&area, gas, strip_bins_at(&gas->flying_bins, patch->row * STRIP_ROWS));
    if (box_is_empty(work->filled)) return;
    sum_walls(&area);
    const Box box = box_grown(work->filled, LONGEST_STRETCH * 3 / 2, 0);
    for (int row = box.y.first / AIR_SAMPLE; row * AIR_SAMPLE < box.y.end; row++)
        for (int column = box.x.first / AIR_SAMPLE; column * AIR_SAMPLE < box.x.end; column++)
            work->stretch[row][column] = stretch_at(&area, column, row);
}
