/* How deep a dot lies in a liquid. */
#include "world/coupling/query/coarse_grid.h"
#include "world/coupling/query/footprint.h"

enum { SAMPLE_WIDTH = 16 }; /* cells to each side of a dot */

static double density_of(const MaterialInfo *info) { return is_liquid(info) ? info->density : 0; }
static double viscosity_of(const MaterialInfo *info) { return is_liquid(info) ? (double)info->viscosity * 0x1p-32 : 0; }

/* The velocity of a cell of liquid, in cells a step. */
static Vec2 current_at(const Sand *sand, int x, int y) {
    return sand_is(sand, x, y, MOVING_CELLS) ? sand_velocity(sand, x, y) : (Vec2){0, 0};
}

/* A window is 64 cells of a row, going outward from column `x` to one side (1 is right, -1 is left). The nearest cell
 * is the lowest bit on the right, and the highest bit on the left. */
typedef struct RowWindow {
    int x, y, side;
} RowWindow;

/* Joins the mask of the tile that holds `x` with that of the next tile outward. */
INLINE uint64_t window_join(RowWindow window, uint64_t near, uint64_t far) {
    const int bit = window.x & 63;
    if (window.side > 0) return (near >> bit) | (far << 1 << (63 - bit));
    return (near << (63 - bit)) | (far >> 1 >> bit);
}

INLINE uint64_t window_cells(const Sand *sand, RowWindow window, CellClass class) {
    const int column = column_of(window.x);
    return window_join(window, sand_select(sand, column, window.y, class),
                       sand_select(sand, column + window.side, window.y, class));
}

INLINE uint64_t window_obstacles(const Sand *sand, RowWindow window) {
    const int column = column_of(window.x);
    return window_join(window, sand_last_obstacles(sand, column, window.y),
                       sand_last_obstacles(sand, column + window.side, window.y));
}

/* The distance to the nearest of `cells`, or 64 if there is none. */
INLINE int window_distance(RowWindow window, uint64_t cells) {
    return window.side > 0 ? trailing_zeros(cells) : leading_zeros(cells);
}

/* The mask of the nearest `count` cells. `count` is below 64. */
INLINE uint64_t window_nearest(RowWindow window, int count) {
    return window.side > 0 ? bit_of(count) - 1 : ~(UINT64_MAX >> count);
}

/* A sample of the row to one side of a footprint, up to the first firm cell. Cells inside other dots are neither wet
 * nor dry, and are not counted. */
typedef struct RowSample {
    int cells, wet;
    const MaterialInfo *liquid; /* the nearest */
    Vec2 current;               /* its velocity */
} RowSample;

INLINE RowSample sample_row(const Coupling *coupling, Footprint footprint, int y, int side) {
    const Sand *sand = coupling->sand;
    const int x = footprint.x + side * (footprint_half_width(footprint, y) + 1);
    RowSample sample = {.liquid = sand_material(sand, 0)};
    if (x < 0 || x >= sand_width(sand)) return sample;

    const RowWindow window = {x, y, side};
    const int to_edge = side > 0 ? sand_width(sand) - x : x + 1;
    const int to_firm = window_distance(window, window_cells(sand, window, FIRM_CELLS));
    const int length = min_int(to_firm, min_int(to_edge, SAMPLE_WIDTH));
    const uint64_t wet = window_cells(sand, window, LIQUID_CELLS) & window_nearest(window, length);
    const uint64_t in_dots = window_obstacles(sand, window) & window_nearest(window, length);
    sample.cells = length - count_bits(in_dots & ~wet);
    sample.wet = count_bits(wet);
    if (!wet) return sample;
    const int nearest = x + side * window_distance(window, wet);
    sample.liquid = material_at(coupling, nearest, y);
    sample.current = current_at(sand, nearest, y);
    return sample;
}

/* A partly wet row counts by its wet fraction. Under a wet row it counts in full, since its gaps can only be other
 * dots. */
static double wetness_of(RowSample sample, bool *is_submerged) {
    double wetness = 0;
    if (sample.wet) wetness = *is_submerged ? 1 : (double)sample.wet / sample.cells;
    *is_submerged = wetness > 0.5;
    return wetness;
}

/* A dot's own cells are empty, so each of its rows is judged by what lies beside it. If one side is blocked, the other
 * side is used for both. */
static Immersion integrate_rows(const Coupling *coupling, const Dot *dot) {
    CellDisc disc = disc_of(coupling, dot);
    Footprint footprint = footprint_of(coupling, dot->at, dot->radius);
    CellBox box = box_between(coupling->sand, disc.at, disc.at, disc.radius);
    Immersion sum = {0};
    double area = 1e-12;
    bool is_submerged[2] = {false, false};
    for (int y = box.top; y <= box.bottom; y++) {
        double top = max_double(y - disc.at.y, -disc.radius);
        double bottom = min_double(y + 1 - disc.at.y, disc.radius);
        double middle = (top + bottom) / 2;
        double slice = (bottom - top) * sqrt(max_double(disc.radius * disc.radius - middle * middle, 0));
        const RowSample sides[2] = {sample_row(coupling, footprint, y, -1), sample_row(coupling, footprint, y, 1)};
        for (int i = 0; i < 2; i++) {
            RowSample sample = sides[sides[i].cells ? i : 1 - i];
            double wet = slice * wetness_of(sample, &is_submerged[i]) / 2;
            double density = wet * density_of(sample.liquid);
            sum.density += density;
            sum.imbalance += i ? -density : density;
            sum.viscosity += wet * viscosity_of(sample.liquid);
            sum.fraction += wet;
            sum.current = vec2_add_scaled(sum.current, sample.current, wet);
        }
        area += slice;
    }
    const Vec2 current = vec2_scale(sum.current, sum.fraction > 0 ? 1 / sum.fraction : 0);
    return (Immersion){sum.density / area, sum.viscosity / area, sum.fraction / area, sum.imbalance / area, current};
}

/* For a dot that has only liquid and other dots round it. Returns that liquid if it is the same above and below, and
 * otherwise null. */
static const MaterialInfo *surrounding_liquid(const Coupling *coupling, CellDisc disc) {
    int x = cell_at(disc.at.x), y = cell_at(disc.at.y), reach = (int)disc.radius + 1;
    const MaterialInfo *top = material_at(coupling, x, y - reach);
    const MaterialInfo *bottom = material_at(coupling, x, y + reach);
    if (!top->id) top = bottom;
    return top->id && (top == bottom || !bottom->id) ? top : NULL;
}

/* For the same kind of dot: the mean velocity of the liquid on its four sides. */
static Vec2 surrounding_current(const Sand *sand, CellDisc disc) {
    static const int sides[][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    const int reach = (int)disc.radius + 1;
    Vec2 sum = {0, 0};
    int wet = 0;
    for (size_t i = 0; i < LENGTH(sides); i++) {
        const int x = cell_at(disc.at.x) + sides[i][0] * reach, y = cell_at(disc.at.y) + sides[i][1] * reach;
        if (!sand_contains(sand, x, y) || !sand_is(sand, x, y, LIQUID_CELLS)) continue;
        sum = vec2_add(sum, current_at(sand, x, y));
        wet++;
    }
    return vec2_scale(sum, 1.0 / max_int(wet, 1));
}

/* `around` is only a shortcut: the result does not depend on how large an area it covers. */
Immersion measure_immersion(const Coupling *coupling, const Dot *dot, AreaContents around) {
    CellDisc disc = disc_of(coupling, dot);
    if (around.liquid && around.dry) around = coarse_query_near(coupling, disc.at, disc.radius);
    if (!around.liquid) return (Immersion){0};
    const MaterialInfo *deep = around.dry || disc.radius > SAMPLE_WIDTH ? NULL : surrounding_liquid(coupling, disc);
    if (deep) return (Immersion){density_of(deep), viscosity_of(deep), 1, 0, surrounding_current(coupling->sand, disc)};
    if (!around.dry && !coarse_query_near(coupling, disc.at, disc.radius).liquid) return (Immersion){0};
    return integrate_rows(coupling, dot);
}
