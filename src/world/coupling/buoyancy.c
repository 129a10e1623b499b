/* Buoyancy, drag and ground support. */

#include "dots/physics/physics.h"
#include "world/coupling/parts.h"

/* Added mass: a dot carries along this fraction of the liquid that it displaces, which bounds the acceleration of a
 * very light dot. */
static const double added_mass = 0.5;

/* The speed through the liquid, in pixels a second, at which the drag doubles; and the extra drag, as a multiple, of a
 * liquid with viscosity 1. */
static const double drag_doubling_speed = 150, viscous_drag = 8;

/* Extra vertical drag at the surface, where a dot makes waves. It peaks at a quarter of this when the dot is half
 * under. It ignores the current, or a large dot would be rocked for ever by its own waves. */
static const double surface_damping = 24;

/* A smaller imbalance between left and right is ignored, or ripples would keep a floating dot drifting for ever. */
static const double imbalance_dead_zone = 0.12;

/* The gravity, in pixels a second squared, that a living dot still feels while it stands on the ground. */
static const double standing_gravity = 18;

static void apply_buoyancy(const Coupling *coupling, Dot *dot, Immersion liquid) {
    double density = dot_density(&coupling->dots->settings, dot);
    double gravity = gravity_on(coupling->dots, dot);
    double inverse_inertia = 1 / (density + added_mass * liquid.density);
    double buoyancy = (1 + added_mass) * liquid.density * inverse_inertia; /* as a multiple of gravity */
    const Vec2 current = vec2_scale(liquid.current, 1 / to_flight_speed(coupling));
    const Vec2 slip = vec2_sub(dot->velocity, current); /* drag acts on the velocity through the liquid */
    double drag = coupling->settings.drag * buoyancy * (1 + viscous_drag * liquid.viscosity) *
                  (1 + vec2_length(slip) / drag_doubling_speed);
    dot->velocity = vec2_add_scaled(current, slip, 1 / (1 + drag * DT));
    dot->velocity.y /= 1 + drag * surface_damping * liquid.fraction * (1 - liquid.fraction) * DT;
    double push = liquid.imbalance - clamp_double(liquid.imbalance, -imbalance_dead_zone, imbalance_dead_zone);
    dot->velocity = vec2_add_scaled(dot->velocity, (Vec2){push * inverse_inertia, -buoyancy}, gravity * DT);
}

static bool is_on_ground(const Coupling *coupling, CellDisc disc) {
    const Sand *sand = coupling->sand;
    disc.radius += 0.4;
    for (DiscIterator it = disc_iterator(sand, disc, FIRM_CELLS); disc_next(&it, sand);)
        if (it.y + 1 > disc.at.y && is_solid_at(coupling, it.x, it.y)) return true;
    return false;
}

void apply_buoyancy_and_support(const Coupling *coupling, Dot *dot, AreaContents around) {
    CellDisc disc = disc_of(coupling, dot);
    Immersion liquid = {0};
    if (coupling->settings.liquids) liquid = measure_immersion(coupling, dot, around);
    const bool alive = is_alive(coupling->dots, dot);
    if (alive) liquid.imbalance = 0; /* or swimmers would be drawn into each other's footprints */
    if (liquid.density > 0) {
        apply_buoyancy(coupling, dot, liquid);
        /* A living dot's lift counts twice in a liquid, so that a flying dot does not dive. */
        const double lift = coupling->dots->gravity - gravity_on(coupling->dots, dot);
        if (alive) dot->velocity.y -= lift * liquid.fraction * DT;
    }

    if (!alive || !around.firm || !coupling->settings.solids) return;
    double density = dot_density(&coupling->dots->settings, dot);
    double weight =
        gravity_on(coupling->dots, dot) * (density - liquid.density) / (density + added_mass * liquid.density);
    if (weight > standing_gravity && is_on_ground(coupling, disc)) dot->velocity.y -= (weight - standing_gravity) * DT;
}
