/* What bears a dot up: a liquid, as Archimedes found, and the legs of the living. */
#include <stdlib.h>

#include "dots/physics/physics.h"
#include "world/coupling/parts.h"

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

static void float_in(const Coupling *coupling, Dot *body, Immersion liquid) {
    double own = dot_density(&coupling->dots->settings, body);
    double pull = gravity_on(coupling->dots, body);
    double per_inertia = 1 / (own + added_mass * liquid.density);
    double share = (1 + added_mass) * liquid.density * per_inertia;
    double drag =
        coupling->settings.drag * share * (1 + syrup * liquid.viscosity) * (1 + vec2_length(body->velocity) / brisk);
    body->velocity = vec2_scale(body->velocity, 1 / (1 + drag * DT));
    body->velocity.y /= 1 + drag * bobbing * liquid.share * (1 - liquid.share) * DT;
    double push = liquid.lean - clamp_double(liquid.lean, -ripple, ripple);
    body->velocity = vec2_add_scaled(body->velocity, (Vec2){push * per_inertia, -share}, pull * DT);
}

static bool has_footing(const Coupling *coupling, Disc disc) {
    const Sand *sand = coupling->sand;
    disc.radius += 0.4;
    for (DiscWalk walk = disc_walk(sand, disc, FIRM_CELLS); disc_walk_on(&walk, sand);)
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
static void roll_off_tread(const Coupling *coupling, Dot *body, Disc disc, double weight) {
    int x = cell_at(disc.at.x);
    int y = cell_at(disc.at.y + max_double(disc.radius, 0.25) + 0.05);
    if (!is_solid_at(coupling, x, y)) return;
    int left = ground_near(coupling, x - SLOPE_SPAN, y) - y;
    int right = ground_near(coupling, x + SLOPE_SPAN, y) - y;
    if (left * right > 0 || max_int(abs(left), abs(right)) > SLOPE_SPAN + 1) return;
    double slope = (right - left) / (2.0 * SLOPE_SPAN);
    if (info_at(coupling, x, y)->is_hard || fabs(slope) > 0.5)
        body->velocity.x += weight * slope / (1 + slope * slope) * DT;
}

void bear(const Coupling *coupling, Dot *body, Glance around) {
    Disc disc = disc_of(coupling, body);
    Immersion liquid = {0};
    if (coupling->settings.liquids) liquid = find_immersion(coupling, body, around);
    if (is_alive(coupling->dots, body)) liquid.lean = 0; /* or swimmers would be drawn into one another's hollows */
    if (liquid.density > 0) float_in(coupling, body, liquid);
    if (liquid.density > 0 && is_alive(coupling->dots, body)) /* its lift is doubled, so a flier does not dive */
        body->velocity.y -= (coupling->dots->gravity - gravity_on(coupling->dots, body)) * liquid.share * DT;

    if (!around.firm || !coupling->settings.solids) return;
    double own = dot_density(&coupling->dots->settings, body);
    double weight = gravity_on(coupling->dots, body) * (own - liquid.density) / (own + added_mass * liquid.density);
    if (weight > 0 && !is_alive(coupling->dots, body))
        roll_off_tread(coupling, body, disc, weight);
    else if (weight > standing_pull && has_footing(coupling, disc))
        body->velocity.y -= (weight - standing_pull) * DT;
}
