/* How deep a dot lies in a liquid. */
#include "world/coupling/query/coarse_grid.h"
#include "world/coupling/query/footprint.h"

enum { SURVEYED = 16 }; /* cells to each side of a dot */

static double density_of(const MaterialInfo *info) { return is_liquid(info) ? info->density : 0; }
static double viscosity_of(const MaterialInfo *info) { return is_liquid(info) ? (double)info->viscosity * 0x1p-32 : 0; }

/* The stretch of a row beside a footprint, as far as the first firm cell. The hollows of other dots are neither wet
 * nor dry, and do not count. */
typedef struct Beside {
    int cells, wet;
    const MaterialInfo *liquid; /* the nearest */
} Beside;

static Beside look_beside(const Coupling *coupling, Footprint print, int y, int side) {
    const Sand *sand = coupling->sand;
    int x = print.x + side * (footprint_half(print, y) + 1);
    Beside beside = {.liquid = sand_material(sand, 0)};
    if (x < 0 || x >= sand_width(sand)) return beside;
    const int column = column_of(x);
    int shift = side > 0 ? x & 63 : 63 - (x & 63);
    int room = min_int(side > 0 ? sand_width(sand) - x : x + 1, SURVEYED);
    uint64_t near = sand_last_obstacles(coupling->sand, column_of(x), y);
    uint64_t far = sand_last_obstacles(coupling->sand, column_of(x) + side, y);
    uint64_t firm, wet, hollow; /* the nearest in the lowest bit, or to the left in the highest */
    if (side > 0) {
        firm = sand_select(sand, column, y, FIRM_CELLS) >> shift | sand_select(sand, column + 1, y, FIRM_CELLS)
                                                                       << 1 << (63 - shift);
        beside.cells = min_int(trailing_zeros(firm), room);
        wet = (sand_select(sand, column, y, LIQUID_CELLS) >> shift | sand_select(sand, column + 1, y, LIQUID_CELLS)
                                                                         << 1 << (63 - shift)) &
              (bit_of(beside.cells) - 1);
        hollow = (near >> shift | far << 1 << (63 - shift)) & (bit_of(beside.cells) - 1);
    } else {
        firm = sand_select(sand, column, y, FIRM_CELLS) << shift |
               sand_select(sand, column - 1, y, FIRM_CELLS) >> 1 >> (63 - shift);
        beside.cells = min_int(leading_zeros(firm), room);
        wet = (sand_select(sand, column, y, LIQUID_CELLS) << shift |
               sand_select(sand, column - 1, y, LIQUID_CELLS) >> 1 >> (63 - shift)) &
              ~(UINT64_MAX >> beside.cells);
        hollow = (near << shift | far >> 1 >> (63 - shift)) & ~(UINT64_MAX >> beside.cells);
    }
    beside.cells -= count_bits(hollow & ~wet);
    beside.wet = count_bits(wet);
    if (wet) beside.liquid = info_at(coupling, x + side * (side > 0 ? trailing_zeros(wet) : leading_zeros(wet)), y);
    return beside;
}

/* A layer that is not whole counts by its share, unless it lies under more: then its gaps are only other dots. */
static double wetness_of(Beside beside, bool *is_under) {
    double wetness = !beside.wet ? 0 : *is_under ? 1 : (double)beside.wet / beside.cells;
    *is_under = wetness > 0.5;
    return wetness;
}

/* A dot's own cells are empty, so each row counts as what lies beside it. Where one side is shut, the other speaks for
 * both. */
static Immersion immersion_of(const Coupling *coupling, const Dot *body) {
    Disc disc = disc_of(coupling, body);
    Footprint print = footprint_of(coupling, body->at, body->radius);
    CellBox box = box_between(coupling->sand, disc.at, disc.at, disc.radius);
    Immersion sum = {0};
    double area = 1e-12;
    bool is_under[2] = {false, false};
    for (int y = box.top; y <= box.bottom; y++) {
        double top = max_double(y - disc.at.y, -disc.radius);
        double bottom = min_double(y + 1 - disc.at.y, disc.radius);
        double middle = (top + bottom) / 2;
        double slice = (bottom - top) * sqrt(max_double(disc.radius * disc.radius - middle * middle, 0));
        const Beside sides[2] = {look_beside(coupling, print, y, -1), look_beside(coupling, print, y, 1)};
        for (int i = 0; i < 2; i++) {
            Beside beside = sides[sides[i].cells ? i : 1 - i];
            double wet = slice * wetness_of(beside, &is_under[i]) / 2;
            double density = wet * density_of(beside.liquid);
            sum.density += density;
            sum.lean += i ? -density : density;
            sum.viscosity += wet * viscosity_of(beside.liquid);
            sum.share += wet;
        }
        area += slice;
    }
    return (Immersion){sum.density / area, sum.viscosity / area, sum.share / area, sum.lean / area};
}

/* For a dot with only liquid and other dots round it: that liquid, if it is the same above and below; else null. */
static const MaterialInfo *one_liquid(const Coupling *coupling, Disc disc) {
    int x = cell_at(disc.at.x), y = cell_at(disc.at.y), reach = (int)disc.radius + 1;
    const MaterialInfo *top = info_at(coupling, x, y - reach);
    const MaterialInfo *bottom = info_at(coupling, x, y + reach);
    if (!top->id) top = bottom;
    return top->id && (top == bottom || !bottom->id) ? top : NULL;
}

/* The result does not depend on how much `around` takes in. */
Immersion find_immersion(const Coupling *coupling, const Dot *body, Glance around) {
    Disc disc = disc_of(coupling, body);
    if (around.liquid && around.shallow) around = glance_near(coupling, disc.at, disc.radius);
    if (!around.liquid) return (Immersion){0};
    const MaterialInfo *deep = around.shallow || disc.radius > SURVEYED ? NULL : one_liquid(coupling, disc);
    if (deep) return (Immersion){density_of(deep), viscosity_of(deep), 1, 0};
    return around.shallow || glance_near(coupling, disc.at, disc.radius).liquid ? immersion_of(coupling, body)
                                                                                : (Immersion){0};
}
