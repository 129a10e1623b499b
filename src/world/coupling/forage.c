/* How a living dot reacts to cells. It eats or is hurt by those that it touches, and steers by those that it sees along
 * a few rays. Each dot does this once in TOUCH_PERIOD ticks. */
#include "dots/life/senses.h"
#include "dots/physics/physics.h"
#include "world/coupling/harm.h"
#include "world/coupling/query/coarse_grid.h"

enum { RAYS = 6, MAX_SIGHT = 48 /* cells */ };

static const double period_seconds = TOUCH_PERIOD * DT;
static const double sated = 0.97;            /* the fullness above which it stops grazing */
static const double lookahead_seconds = 0.8; /* how far ahead it looks for a wall */

typedef struct Forager {
    Coupling *coupling;
    Dot *dot;
    Life *life;
    CellDisc disc;
    bool is_hungry;
    double food_distance; /* to the nearest food in sight */
    Vec2 food, danger;    /* the direction to that food; the sum of the directions to harm, weighted by nearness */
} Forager;

static void bite(Forager *forager, int x, int y) {
    Coupling *coupling = forager->coupling;
    Life *life = forager->life;
    life->energy = min_double(life->energy + coupling->effects[rank_at(coupling, x, y)].nutrition,
                              capacity_of(&coupling->dots->settings, forager->dot));
    sand_set(coupling->sand, x, y, (Cell){0});
}

/* Bites the topmost food that it touches, so that roots are eaten last. */
static void graze(Forager *forager) {
    const Coupling *coupling = forager->coupling;
    const Sand *sand = coupling->sand;
    const CellDisc reach = touch_disc(coupling, forager->dot);
    for (DiscIterator it = disc_iterator(sand, reach, FILLED_CELLS); disc_next(&it, sand);) {
        const bool is_food = coupling->effects[sand_rank(sand, it.x, it.y)].nutrition > 0;
        if (!is_food || is_line_blocked(coupling, reach.at, cell_centre(it.x, it.y), true)) continue;
        bite(forager, it.x, it.y);
        return;
    }
}

/* Records the food and the danger along one ray. Returns the distance at which the ray was stopped, or infinity. */
static double cast_ray(Forager *forager, Vec2 direction, double reach) {
    const Coupling *coupling = forager->coupling;
    const Sand *sand = coupling->sand;
    int last_x = cell_at(forager->disc.at.x), last_y = cell_at(forager->disc.at.y);
    for (int distance = 1; distance <= reach; distance++) {
        int x = cell_at(forager->disc.at.x + direction.x * distance);
        int y = cell_at(forager->disc.at.y + direction.y * distance);
        if (!sand_contains(sand, x, y)) break;
        DensityRank rank = sand_rank(sand, x, y);
        bool solids_block = coupling->settings.sight;
        /* A diagonal step cannot slip between two solids that touch at a corner. */
        if (solids_block && coupling->effects[sand_rank(sand, x, last_y)].is_solid && x != last_x && y != last_y &&
            is_solid_at(coupling, last_x, y))
            return distance;
        last_x = x;
        last_y = y;
        if (!rank) continue;
        if (harm_of(coupling, rank, sand_cell(sand, x, y).temperature) > 0) {
            forager->danger = vec2_add_scaled(forager->danger, direction, 1.5 - distance / reach);
            return distance;
        }
        if (coupling->effects[rank].nutrition > 0 && distance < forager->food_distance) {
            forager->food = direction;
            forager->food_distance = distance;
        }
        if (solids_block && coupling->effects[rank].is_solid) return distance;
    }
    return INFINITY;
}

/* `rotation` is a unit complex number. */
static Vec2 rotate(Vec2 direction, Vec2 rotation) {
    return vec2_add_scaled(vec2_scale(direction, rotation.x), vec2_perpendicular(direction), rotation.y);
}

static double lookahead_distance(const Coupling *coupling, const Dot *dot) {
    return min_double((dot->radius + vec2_length(dot->velocity) * lookahead_seconds) * coupling->cells_per_pixel + 1,
                      MAX_SIGHT);
}

/* If a wall lies ahead, returns a direction toward the more open side. Otherwise returns zero. */
static Vec2 avoid_walls(Forager *forager) {
    const Vec2 side_rotation = {0.64, 0.77};
    Vec2 heading = vec2_unit(forager->dot->velocity);
    double reach = lookahead_distance(forager->coupling, forager->dot);
    double width = (forager->disc.radius + 1) / reach;
    double ahead = INFINITY;
    for (int side = -1; side <= 1; side++) {
        Vec2 direction = vec2_unit(vec2_add_scaled(heading, vec2_perpendicular(heading), side * width));
        ahead = min_double(ahead, cast_ray(forager, direction, reach));
    }
    if (ahead > reach) return (Vec2){0, 0};
    double right = cast_ray(forager, rotate(heading, side_rotation), 2 * reach);
    double left = cast_ray(forager, rotate(heading, (Vec2){side_rotation.x, -side_rotation.y}), 2 * reach);
    bool goes_right = right == left ? forager->dot->id & 1 : right > left;
    return vec2_add_scaled(vec2_scale(heading, -0.3), vec2_perpendicular(heading), goes_right ? 1 : -1);
}

/* Casts a fan of rays with a random rotation. A walking dot adds one ray to each side, where most of its food lies. */
static void look_around(Forager *forager, double reach, bool walks, uint64_t bits) {
    const Vec2 sixth_of_a_turn = {0.5, 0.8660254037844386};
    double tilt = random_unit(bits) * 0.6 - 0.35;
    Vec2 direction = random_direction(bits);
    for (int i = 0; i < RAYS; i++) {
        cast_ray(forager, direction, reach);
        direction = rotate(direction, sixth_of_a_turn);
    }
    if (!walks) return;
    cast_ray(forager, vec2_unit((Vec2){-1, tilt}), reach);
    cast_ray(forager, vec2_unit((Vec2){1, tilt}), reach);
}

static void steer(Forager *forager, bool walks) {
    const CouplingSettings *settings = &forager->coupling->settings;
    Vec2 change = {0, 0};
    if (settings->sight && !walks) change = vec2_scale(avoid_walls(forager), settings->avoiding / 2);
    if (walks) forager->danger.y = 0;
    if (forager->danger.x != 0 || forager->danger.y != 0) {
        change = vec2_add_scaled(change, vec2_unit(forager->danger), -settings->avoiding);
        forager->life->ticks_since_use[ABILITY_FLEE] = 0;
    } else if (forager->is_hungry && !used_within(forager->life, ABILITY_FLEE, 0.5)) {
        change = vec2_add_scaled(change, forager->food, settings->seeking);
    }
    dot_exert(&forager->coupling->dots->settings, forager->dot,
              vec2_scale(change, period_seconds * forager->life->genes[GENE_SPEED]));
}

void forage(Coupling *coupling, size_t index, double sight, AreaContents in_sight) {
    Dots *dots = coupling->dots;
    const CouplingSettings *settings = &coupling->settings;
    Dot *dot = &dots->items[index];
    if (!is_time_to_touch(dots, dot)) return;
    CellDisc disc = disc_of(coupling, dot);
    sight = clamp_double(sight, disc.radius + 2, MAX_SIGHT);
    double ahead = lookahead_distance(coupling, dot);
    if (!in_sight.firm && !in_sight.food_or_harm && ahead > sight)
        in_sight = coarse_query_wide(coupling, disc.at, ahead);
    if (!in_sight.firm && !in_sight.food_or_harm) return;
    Forager forager = {coupling, dot, &dots->lives[index], disc, .food_distance = INFINITY};
    forager.is_hungry =
        settings->grazing && dots->types[dot->type].diet < 0 && fullness_of(&dots->settings, dot, forager.life) < sated;
    uint64_t bits = coupling_random(dots, dot);
    bool may_bite = forager.is_hungry && random_unit(random_at(bits, 0)) < settings->bites * period_seconds;
    if (settings->harm) hurt_by_touch(coupling, index);
    if (may_bite) graze(&forager);
    bool walks = gravity_on(dots, dot) > 0;
    look_around(&forager, sight, walks, bits);
    steer(&forager, walks);
}
