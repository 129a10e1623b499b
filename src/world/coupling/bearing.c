/* What bears a dot up: a liquid, as Archimedes found, and the legs of the living. */
#include <stdlib.h>

#include "dots/physics/physics.h"
#include "world/coupling/chart.h"
#include "world/coupling/footprint.h"

/* A body drags this share of the liquid that it displaces along with it, so even the lightest rises at a sane rate. */
static const double added_mass = 0.5;

/* The drag doubles at this speed, in pixels a second; and a wholly viscous liquid drags so many times more. */
static const double brisk = 150, syrup = 8;

/* At the surface a body makes waves, which take up to a quarter of this times more from its rise and fall. */
static const double bobbing = 24;

/* A lean of no more than this is only a ripple, which would keep a floating dot adrift for ever. */
static const double ripple = 0.12;

/* Pixels a second squared: what a dot that stands on something still feels of the pull. */
static const double standing_pull = 18;

enum { SLOPE_SPAN = 3 }; /* cells to each side, over which a slope is measured */
enum { SURVEYED = 16 };  /* cells to each side of a dot */

/* Over the area of a dot, with 0 for what is not liquid. */
typedef struct Immersion {
    double density, viscosity;
    double share; /* of the area that is in liquid */
    double lean;  /* the density of its left half, less that of its right */
} Immersion;

static double density_of(const KindInfo *info) { return is_liquid(info) ? info->density : 0; }
static double viscosity_of(const KindInfo *info) { return is_liquid(info) ? (double)info->viscosity * 0x1p-32 : 0; }

/* The stretch of a row beside a footprint, as far as the first firm cell. The hollows of other dots are neither wet
 * nor dry, and do not count. */
typedef struct Beside {
    int cells, wet;
    const KindInfo *liquid; /* the nearest */
} Beside;

static Beside look_beside(const Coupling *coupling, Footprint print, int y, int side) {
    const Grid *grid = &coupling->sand->grid;
    int x = print.x + side * (footprint_half(print, y) + 1);
    Beside beside = {.liquid = coupling->sand->palette.kinds};
    if (x < 0 || x >= grid->width) return beside;
    const Tile *tile = grid_tile(grid, column_of(x), y);
    int shift = side > 0 ? x & 63 : 63 - (x & 63), room = min_int(side > 0 ? grid->width - x : x + 1, SURVEYED);
    uint64_t near = room_was_held(coupling, column_of(x), y), far = room_was_held(coupling, column_of(x) + side, y);
    uint64_t firm, wet, hollow; /* the nearest in the lowest bit, or to the left in the highest */
    if (side > 0) {
        firm = tile_firm(tile) >> shift | tile_firm(tile + 1) << 1 << (63 - shift);
        beside.cells = min_int(low_zeros(firm), room);
        wet = (tile_liquid(tile) >> shift | tile_liquid(tile + 1) << 1 << (63 - shift)) & (bit_of(beside.cells) - 1);
        hollow = (near >> shift | far << 1 << (63 - shift)) & (bit_of(beside.cells) - 1);
    } else {
        firm = tile_firm(tile) << shift | tile_firm(tile - 1) >> 1 >> (63 - shift);
        beside.cells = min_int(high_zeros(firm), room);
        wet = (tile_liquid(tile) << shift | tile_liquid(tile - 1) >> 1 >> (63 - shift)) & ~(UINT64_MAX >> beside.cells);
        hollow = (near << shift | far >> 1 >> (63 - shift)) & ~(UINT64_MAX >> beside.cells);
    }
    beside.cells -= count_bits(hollow & ~wet);
    beside.wet = count_bits(wet);
    if (wet) beside.liquid = info_at(coupling, x + side * (side > 0 ? low_zeros(wet) : high_zeros(wet)), y);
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
static Immersion immersion_of(const Coupling *coupling, const Body *body) {
    Disc disc = disc_of(coupling, body);
    Footprint print = footprint_of(coupling, body->at, body->radius);
    CellBox box = box_between(&coupling->sand->grid, disc.at, disc.at, disc.radius);
    Immersion sum = {0};
    double area = 1e-12;
    bool is_under[2] = {false, false};
    for (int y = box.top; y <= box.bottom; y++) {
        double top = max_double(y - disc.at.y, -disc.radius), bottom = min_double(y + 1 - disc.at.y, disc.radius);
        double middle = (top + bottom) / 2,
               slice = (bottom - top) * sqrt(max_double(disc.radius * disc.radius - middle * middle, 0));
        const Beside sides[2] = {look_beside(coupling, print, y, -1), look_beside(coupling, print, y, 1)};
        for (int i = 0; i < 2; i++) {
            Beside beside = sides[sides[i].cells ? i : 1 - i];
            double wet = slice * wetness_of(beside, &is_under[i]) / 2, density = wet * density_of(beside.liquid);
            sum.density += density, sum.lean += i ? -density : density;
            sum.viscosity += wet * viscosity_of(beside.liquid), sum.share += wet;
        }
        area += slice;
    }
    return (Immersion){sum.density / area, sum.viscosity / area, sum.share / area, sum.lean / area};
}

/* Deep in one liquid there is nothing to sum. A cell with no kind there is another dot's. */
static Immersion find_immersion(const Coupling *coupling, const Body *body, Disc disc, Glance glance) {
    if (glance.liquid && glance.shallow) glance = glance_near(coupling, disc.at, disc.radius);
    if (!glance.liquid) return (Immersion){0};
    if (glance.shallow || disc.radius > SURVEYED) return immersion_of(coupling, body);
    int x = cell_at(disc.at.x), y = cell_at(disc.at.y), reach = (int)disc.radius + 1;
    const KindInfo *top = info_at(coupling, x, y - reach), *bottom = info_at(coupling, x, y + reach);
    if (!top->id) top = bottom;
    return top->id && (top == bottom || !bottom->id) ? (Immersion){density_of(top), viscosity_of(top), 1, 0}
                                                     : immersion_of(coupling, body);
}

static void float_in(const Coupling *coupling, Body *body, Immersion liquid) {
    double own = body_density(&coupling->dots->settings, body), pull = pull_on(coupling->dots, body);
    double per_inertia = 1 / (own + added_mass * liquid.density),
           share = (1 + added_mass) * liquid.density * per_inertia;
    double drag =
        coupling->settings.drag * share * (1 + syrup * liquid.viscosity) * (1 + vec_length(body->velocity) / brisk);
    body->velocity = vec_scale(body->velocity, 1 / (1 + drag * DT));
    body->velocity.y /= 1 + drag * bobbing * liquid.share * (1 - liquid.share) * DT;
    double push = liquid.lean - clamp_double(liquid.lean, -ripple, ripple);
    body->velocity = vec_add_scaled(body->velocity, (Vec){push * per_inertia, -share}, pull * DT);
}

static bool has_footing(const Coupling *coupling, Disc disc) {
    const Grid *grid = &coupling->sand->grid;
    disc.radius += 0.4;
    for (DiscWalk walk = disc_walk(grid, disc, FIRM_CELL); disc_walk_on(&walk, grid);)
        if (walk.y + 1 > disc.at.y && is_solid_at(coupling, walk.x, walk.y)) return true;
    return false;
}

/* The row of the ground's surface in a column, within SLOPE_SPAN + 1 rows of `y`; past those at a wall or a cliff. */
static int ground_near(const Coupling *coupling, int x, int y) {
    int row = y - SLOPE_SPAN - 2;
    while (row < y + SLOPE_SPAN + 2 && !is_solid_at(coupling, x, row)) row++;
    return row;
}

/* Cells make a slope into stairs, and a small dot would stay on the first tread. Powder holds it on gentle ones. */
static void roll_off_tread(const Coupling *coupling, Body *body, Disc disc, double weight) {
    int x = cell_at(disc.at.x), y = cell_at(disc.at.y + max_double(disc.radius, 0.25) + 0.05);
    if (!is_solid_at(coupling, x, y)) return;
    int left = ground_near(coupling, x - SLOPE_SPAN, y) - y, right = ground_near(coupling, x + SLOPE_SPAN, y) - y;
    if (left * right > 0 || max_int(abs(left), abs(right)) > SLOPE_SPAN + 1) return;
    double slope = (right - left) / (2.0 * SLOPE_SPAN);
    if (info_at(coupling, x, y)->is_hard || fabs(slope) > 0.5)
        body->velocity.x += weight * slope / (1 + slope * slope) * DT;
}

void bear(const Coupling *coupling, Body *body, Glance around) {
    Disc disc = disc_of(coupling, body);
    Immersion liquid = {0};
    if (coupling->settings.liquids) liquid = find_immersion(coupling, body, disc, around);
    if (is_alive(coupling->dots, body)) liquid.lean = 0; /* or swimmers would be drawn into one another's hollows */
    if (liquid.density > 0) float_in(coupling, body, liquid);
    if (liquid.density > 0 && is_alive(coupling->dots, body)) /* its lift is doubled, so a flier does not dive */
        body->velocity.y -= (coupling->dots->settings.pull - pull_on(coupling->dots, body)) * liquid.share * DT;

    if (!around.firm || !coupling->settings.solids) return;
    double own = body_density(&coupling->dots->settings, body);
    double weight = pull_on(coupling->dots, body) * (own - liquid.density) / (own + added_mass * liquid.density);
    if (weight > 0 && !is_alive(coupling->dots, body))
        roll_off_tread(coupling, body, disc, weight);
    else if (weight > standing_pull && has_footing(coupling, disc))
        body->velocity.y -= (weight - standing_pull) * DT;
}
