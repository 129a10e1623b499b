/* What bears a dot up: a liquid, as Archimedes found, and the legs of the living. */
#include "dots/physics/physics.h"
#include "world/coupling/footprint.h"

/* A body drags this share of the liquid that it displaces along with it, so even the lightest rises at a sane rate. */
static const double added_mass = 0.5;

/* The drag doubles at this speed, in pixels a second; and a wholly viscous liquid drags so many times more. */
static const double brisk = 150, syrup = 8;

/* At the surface a body makes waves, which take up to a quarter of this times more from its rise and fall. */
static const double bobbing = 24;

/* Pixels a second squared: what a dot that stands on something still feels of the pull. */
static const double standing_pull = 18;

enum { WIDEST_GAP = 2 };

/* Over the area of a dot, with 0 for what is not liquid. */
typedef struct Immersion {
    double density, viscosity;
    double share; /* of the area that is in liquid */
    double lean; /* the density to its left, less that to its right */
} Immersion;

static double density_of(const KindInfo *info) { return is_liquid(info) ? info->density : 0; }
static double viscosity_of(const KindInfo *info) { return is_liquid(info) ? (double)info->viscosity * 0x1p-32 : 0; }

/* What lies beside a footprint in a row, looking past the small gaps that its moves leave. Null if that is firm. */
static const KindInfo *liquid_beside(const Coupling *coupling, Footprint print, int y, int side) {
    const Grid *grid = &coupling->sand->grid;
    int x = print.x + side * (footprint_half(print, y) + 1);
    for (int looked = 0;; looked++, x += side) {
        if (!grid_contains(grid, x, y) || tile_firm(grid_tile(grid, column_of(x), y)) & bit_of(x)) return NULL;
        if (grid_is(grid, x, y, FILLED) || looked == WIDEST_GAP) return info_at(coupling, x, y);
    }
}

/* A dot's own cells are empty, so each row counts as what lies at its two ends. Where one is solid, the other speaks
 * for both. */
static Immersion immersion_of(const Coupling *coupling, const Body *body) {
    Disc disc = disc_of(coupling, body);
    Footprint print = footprint_of(coupling, body->at, body->radius);
    CellBox box = box_between(&coupling->sand->grid, disc.at, disc.at, disc.radius);
    Immersion sum = {0};
    double area = 1e-12;
    for (int y = box.top; y <= box.bottom; y++) {
        double top = max_double(y - disc.at.y, -disc.radius), bottom = min_double(y + 1 - disc.at.y, disc.radius);
        double middle = (top + bottom) / 2,
               slice = (bottom - top) * sqrt(max_double(disc.radius * disc.radius - middle * middle, 0));
        const KindInfo *left = liquid_beside(coupling, print, y, -1), *right = liquid_beside(coupling, print, y, 1);
        if (!left) left = right ? right : info_at(coupling, print.x, y);
        if (!right) right = left;
        sum.density += slice * (density_of(left) + density_of(right)) / 2;
        sum.viscosity += slice * (viscosity_of(left) + viscosity_of(right)) / 2;
        sum.lean += slice * (density_of(left) - density_of(right));
sum.share += slice * (is_liquid(left) + is_liquid(right)) / 2;
        area += slice;
    }
    return (Immersion){sum.density / area, sum.viscosity / area, sum.share / area, sum.lean / area};
}

/* Deep in one liquid there is nothing to sum. */
static Immersion find_immersion(const Coupling *coupling, const Body *body, CellBox box) {
    const KindInfo *top = info_at(coupling, box.left, box.top);
    if (top == info_at(coupling, box.right, box.top) && top == info_at(coupling, box.left, box.bottom) &&
        top == info_at(coupling, box.right, box.bottom) && is_liquid(top) && box.bottom - box.top < 8)
        return (Immersion){density_of(top), viscosity_of(top), 1, 0};
    return immersion_of(coupling, body);
}

static void float_in(const Coupling *coupling, Body *body, Immersion liquid) {
    double own = body_density(&coupling->dots->settings, body), pull = pull_on(coupling->dots, body);
    double per_inertia = 1 / (own + added_mass * liquid.density),
           share = (1 + added_mass) * liquid.density * per_inertia;
    double drag =
        coupling->settings.drag * share * (1 + syrup * liquid.viscosity) * (1 + vec_length(body->velocity) / brisk);
    body->velocity = vec_scale(body->velocity, 1 / (1 + drag * DT));
    body->velocity.y /= 1 + drag * bobbing * liquid.share * (1 - liquid.share) * DT;
    body->velocity = vec_add_scaled(body->velocity, (Vec){liquid.lean * per_inertia / 2, -share}, pull * DT);
}

static bool has_footing(const Coupling *coupling, Disc disc) {
    const Grid *grid = &coupling->sand->grid;
    disc.radius += 0.4;
    for (DiscWalk walk = disc_walk(grid, disc, FIRM_CELL); disc_walk_on(&walk, grid);)
        if (walk.y + 1 > disc.at.y && is_solid_at(coupling, walk.x, walk.y)) return true;
    return false;
}

void bear(const Coupling *coupling, Body *body) {
    const Grid *grid = &coupling->sand->grid;
    Disc disc = disc_of(coupling, body);
    CellBox box = box_between(grid, disc.at, disc.at, disc.radius + 1);
    Glance glance = glance_at(grid, box);
    Immersion liquid = {0};
    if (glance.any_liquid && coupling->settings.liquids) liquid = find_immersion(coupling, body, box);
    if (liquid.density > 0) float_in(coupling, body, liquid);

    if (!glance.any_firm || !coupling->settings.solids || !is_alive(coupling->dots, body)) return;
    double own = body_density(&coupling->dots->settings, body);
    double weight = pull_on(coupling->dots, body) * (own - liquid.density) / (own + added_mass * liquid.density);
    if (weight > standing_pull && has_footing(coupling, disc)) body->velocity.y -= (weight - standing_pull) * DT;
}
