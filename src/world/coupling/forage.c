/* What a living dot makes of the cells: it is hurt by those that it touches, or eats them, and it steers by those that
 * it sees along a few rays. Each dot does so in every fourth tick, and four times over. */
#include "dots/life/senses.h"
#include "dots/physics/physics.h"
#include "world/coupling/query/coarse_grid.h"

enum { PERIOD = 4, RAYS = 6, FURTHEST = 48 /* cells */ };

static const double dose = PERIOD * DT;
static const double touching = 0.6;   /* cells beyond its rim */
static const double thin_touch = 0.5; /* the share of its harm that a gas or a flame does */
static const double sated = 0.97;     /* of capacity */
static const double foresight = 0.8;  /* seconds ahead that it looks for a wall */

typedef struct Forager {
    Coupling *coupling;
    Dot *body;
    Life *life;
    Disc disc;
    bool is_hungry;
    double food_distance; /* to the nearest in sight, and the way there */
    Vec2 food, danger;    /* `danger` sums the ways to what hurts, the nearer the longer */
} Forager;

void hurt(Dots *dots, size_t index, double share) {
    Life *life = &dots->lives[index];
    life->energy = max_double(life->energy - share * capacity_of(&dots->settings, &dots->items[index]), 0);
    if (life->energy == 0) doom(dots, index);
}

/* The share of its capacity that a dot loses in a second. */
static inline double harm_of(const Coupling *coupling, DensityRank rank, Temperature temperature) {
    const CouplingSettings *settings = &coupling->settings;
    double degrees = (double)temperature / UNITS_PER_DEGREE;
    double beyond = max_double(degrees - settings->comfort[1], settings->comfort[0] - degrees);
    if (!settings->harm || (beyond <= 0 && !coupling->matter[rank].is_harmful)) return 0;
    double harm =
        max_double(beyond, 0) / 100 * settings->burning + coupling->matter[rank].is_harmful * settings->corrosion;
    return sand_material(coupling->sand, rank)->is_airy ? harm * thin_touch : harm;
}

static void bite(Forager *forager, int x, int y) {
    Coupling *coupling = forager->coupling;
    Life *life = forager->life;
    life->energy = min_double(life->energy + coupling->matter[kind_at(coupling, x, y)].nutrition,
                              capacity_of(&coupling->dots->settings, forager->body));
    sand_set(coupling->sand, x, y, (Cell){0});
}

/* It eats from the top down, as a grazer does, so that roots are the last to go. Returns the worst harm. */
static double touch(Forager *forager, bool may_bite) {
    const Coupling *coupling = forager->coupling;
    const Sand *sand = coupling->sand;
    Disc reach = {forager->disc.at, forager->disc.radius + touching};
    double worst = 0;
    for (DiscWalk walk = disc_walk(sand, reach, FILLED_CELLS); disc_walk_on(&walk, sand);) {
        Cell cell = sand_cell(sand, walk.x, walk.y);
        double harm = harm_of(coupling, cell.rank, cell.temperature);
        bool is_food = may_bite && coupling->matter[cell.rank].nutrition > 0;
        if ((harm <= worst && !is_food) || is_hidden(coupling, reach.at, middle_of_cell(walk.x, walk.y), true))
            continue;
        worst = max_double(worst, harm);
        if (is_food) {
            bite(forager, walk.x, walk.y);
            may_bite = false;
        }
    }
    return worst;
}

/* Returns how far it could see that way. */
static double look(Forager *forager, Vec2 way, double reach) {
    const Coupling *coupling = forager->coupling;
    const Sand *sand = coupling->sand;
    int last_x = cell_at(forager->disc.at.x), last_y = cell_at(forager->disc.at.y);
    for (int distance = 1; distance <= reach; distance++) {
        int x = cell_at(forager->disc.at.x + way.x * distance);
        int y = cell_at(forager->disc.at.y + way.y * distance);
        if (!sand_contains(sand, x, y)) break;
        DensityRank rank = sand_rank(sand, x, y);
        bool is_blind = coupling->settings.sight;
        if (is_blind && coupling->matter[sand_rank(sand, x, last_y)].is_solid && x != last_x && y != last_y &&
            is_solid_at(coupling, last_x, y))
            return distance;
        last_x = x;
        last_y = y;
        if (!rank) continue;
        if (harm_of(coupling, rank, sand_cell(sand, x, y).temperature) > 0) {
            forager->danger = vec2_add_scaled(forager->danger, way, 1.5 - distance / reach);
            return distance;
        }
        if (coupling->matter[rank].nutrition > 0 && distance < forager->food_distance) {
            forager->food = way;
            forager->food_distance = distance;
        }
        if (is_blind && coupling->matter[rank].is_solid) return distance;
    }
    return INFINITY;
}

static Vec2 turned_by(Vec2 way, Vec2 turn) {
    return vec2_add_scaled(vec2_scale(way, turn.x), vec2_perpendicular(way), turn.y);
}

static double wall_reach(const Coupling *coupling, const Dot *body) {
    return min_double((body->radius + vec2_length(body->velocity) * foresight) * coupling->per_pixel + 1, FURTHEST);
}

/* Toward the side that is more open. */
static Vec2 way_round_wall(Forager *forager) {
    const Vec2 to_a_side = {0.64, 0.77};
    Vec2 heading = vec2_unit(forager->body->velocity);
    double reach = wall_reach(forager->coupling, forager->body);
    double width = (forager->disc.radius + 1) / reach, ahead = INFINITY;
    for (int side = -1; side <= 1; side++)
        ahead = min_double(
            ahead,
            look(forager, vec2_unit(vec2_add_scaled(heading, vec2_perpendicular(heading), side * width)), reach));
    if (ahead > reach) return (Vec2){0, 0};
    double right = look(forager, turned_by(heading, to_a_side), 2 * reach);
    double left = look(forager, turned_by(heading, (Vec2){to_a_side.x, -to_a_side.y}), 2 * reach);
    bool goes_right = right == left ? forager->body->id & 1 : right > left;
    return vec2_add_scaled(vec2_scale(heading, -0.3), vec2_perpendicular(heading), goes_right ? 1 : -1);
}

/* The rays turn from one time to the next. A walker's world is mostly to its two sides. */
static void look_around(Forager *forager, double reach, bool walks, uint64_t bits) {
    const Vec2 sixth_of_a_turn = {0.5, 0.8660254037844386};
    double tilt = random_unit(bits) * 0.6 - 0.35;
    Vec2 way = random_direction(bits);
    for (int i = 0; i < RAYS; i++, way = turned_by(way, sixth_of_a_turn)) look(forager, way, reach);
    for (int side = -1; side <= 1 && walks; side += 2) look(forager, vec2_unit((Vec2){side, tilt}), reach);
}

static void steer(Forager *forager, bool walks) {
    const CouplingSettings *settings = &forager->coupling->settings;
    Vec2 change = {0, 0};
    if (settings->sight && !walks) change = vec2_scale(way_round_wall(forager), settings->avoiding / 2);
    if (walks) forager->danger.y = 0;
    if (forager->danger.x != 0 || forager->danger.y != 0) {
        change = vec2_add_scaled(change, vec2_unit(forager->danger), -settings->avoiding);
        forager->life->since[ABILITY_FLEE] = 0;
    } else if (forager->is_hungry && !used_within(forager->life, ABILITY_FLEE, 0.5)) {
        change = vec2_add_scaled(change, forager->food, settings->seeking);
    }
    forager->body->velocity = vec2_add_scaled(forager->body->velocity, change, dose * forager->life->genes[GENE_SPEED]);
}

void forage(Coupling *coupling, size_t index, double sight, Glance in_sight) {
    Dots *dots = coupling->dots;
    const CouplingSettings *settings = &coupling->settings;
    Dot *body = &dots->items[index];
    if ((body->id + dots->tick) % PERIOD) return;
    Disc disc = disc_of(coupling, body);
    sight = clamp_double(sight, disc.radius + 2, FURTHEST);
    double ahead = wall_reach(coupling, body);
    if (!in_sight.firm && !in_sight.notable && ahead > sight) in_sight = glance_widely(coupling, disc.at, ahead);
    if (!in_sight.firm && !in_sight.notable) return;
    Forager forager = {coupling, body, &dots->lives[index], disc, .food_distance = INFINITY};
    forager.is_hungry = settings->grazing && dots->types[body->type].diet < 0 &&
                        fullness_of(&dots->settings, body, forager.life) < sated;
    uint64_t bits = coupling_bits(dots, body);
    double harm = touch(&forager, forager.is_hungry && random_unit(random_at(bits, 0)) < settings->bites * dose);
    if (harm > 0) hurt(dots, index, harm * dose);
    bool walks = gravity_on(dots, body) > 0;
    look_around(&forager, sight, walks, bits);
    steer(&forager, walks);
}
