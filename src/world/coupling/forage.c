/* What a living dot makes of the cells: it is hurt by those that it touches, or eats them, and it steers by those that
 * it sees along a few rays. Each dot does so in every fourth tick, and four times over. */
#include "dots/life/senses.h"
#include "dots/physics/physics.h"
#include "world/coupling/chart.h"

enum { PERIOD = 4, RAYS = 6, FURTHEST = 48 /* cells */ };

static const double dose = PERIOD * DT;
static const double touching = 0.6;   /* cells beyond its rim */
static const double thin_touch = 0.5; /* the share of its harm that a gas or a flame does */
static const double sated = 0.97;     /* of capacity */
static const double foresight = 0.8;  /* seconds ahead that it looks for a wall */

typedef struct Forager {
    Coupling *coupling;
    Body *body;
    Life *life;
    Disc disc;
    bool is_hungry;
    double food_distance; /* to the nearest in sight, and the way there */
    Vec food, danger;     /* `danger` sums the ways to what hurts, the nearer the longer */
} Forager;

void hurt(Dots *dots, size_t index, double share) {
    Life *life = &dots->lives[index];
    life->energy = max_double(life->energy - share * capacity_of(&dots->settings, &dots->bodies[index]), 0);
    if (life->energy == 0) doom(dots, index);
}

/* The share of its capacity that a dot loses in a second. */
static inline double harm_of(const Coupling *coupling, Kind kind, Heat heat) {
    const CouplingSettings *settings = &coupling->settings;
    double degrees = (double)heat / HEAT_STEPS,
           beyond = max_double(degrees - settings->comfort[1], settings->comfort[0] - degrees);
    if (!settings->harm || (beyond <= 0 && !coupling->matter[kind].is_harmful)) return 0;
    double harm =
        max_double(beyond, 0) / 100 * settings->burning + coupling->matter[kind].is_harmful * settings->corrosion;
    return coupling->sand->palette.kinds[kind].is_airy ? harm * thin_touch : harm;
}

static void bite(Forager *forager, int x, int y) {
    Coupling *coupling = forager->coupling;
    Life *life = forager->life;
    life->energy = min_double(life->energy + coupling->matter[kind_at(coupling, x, y)].nutrition,
                              capacity_of(&coupling->dots->settings, forager->body));
    grid_set(&coupling->sand->grid, &coupling->sand->palette, x, y, (Cell){0});
}

/* It eats from the top down, as a grazer does, so that roots are the last to go. Returns the worst harm. */
static double touch(Forager *forager, bool may_bite) {
    const Coupling *coupling = forager->coupling;
    const Grid *grid = &coupling->sand->grid;
    Disc reach = {forager->disc.at, forager->disc.radius + touching};
    double worst = 0;
    for (DiscWalk walk = disc_walk(grid, reach, ANY_CELL); disc_walk_on(&walk, grid);) {
        Cell cell = grid_get(grid, walk.x, walk.y);
        double harm = harm_of(coupling, cell.kind, cell.heat);
        bool is_food = may_bite && coupling->matter[cell.kind].nutrition > 0;
        if ((harm <= worst && !is_food) || is_hidden(coupling, reach.at, middle_of_cell(walk.x, walk.y), true))
            continue;
        worst = max_double(worst, harm);
        if (is_food) bite(forager, walk.x, walk.y), may_bite = false;
    }
    return worst;
}

/* Returns how far it could see that way. */
static double look(Forager *forager, Vec way, double reach) {
    const Coupling *coupling = forager->coupling;
    const Grid *grid = &coupling->sand->grid;
    int last_x = cell_at(forager->disc.at.x), last_y = cell_at(forager->disc.at.y);
    for (int distance = 1; distance <= reach; distance++) {
        int x = cell_at(forager->disc.at.x + way.x * distance), y = cell_at(forager->disc.at.y + way.y * distance);
        if (!grid_contains(grid, x, y)) break;
        Kind kind = grid->kind[grid_index(grid, x, y)];
        bool is_blind = coupling->settings.sight;
        if (is_blind && coupling->matter[grid->kind[grid_index(grid, x, last_y)]].is_solid && x != last_x &&
            y != last_y && is_solid_at(coupling, last_x, y))
            return distance;
        last_x = x, last_y = y;
        if (!kind) continue;
        if (harm_of(coupling, kind, grid->heat[grid_index(grid, x, y)]) > 0) {
            forager->danger = vec_add_scaled(forager->danger, way, 1.5 - distance / reach);
            return distance;
        }
        if (coupling->matter[kind].nutrition > 0 && distance < forager->food_distance)
            forager->food = way, forager->food_distance = distance;
        if (is_blind && coupling->matter[kind].is_solid) return distance;
    }
    return INFINITY;
}

static Vec turned_by(Vec way, Vec turn) { return vec_add_scaled(vec_scale(way, turn.x), vec_turned(way), turn.y); }

static double wall_reach(const Coupling *coupling, const Body *body) {
    return min_double((body->radius + vec_length(body->velocity) * foresight) * coupling->per_pixel + 1, FURTHEST);
}

/* Toward the side that is more open. */
static Vec way_round_wall(Forager *forager) {
    const Vec to_a_side = {0.64, 0.77};
    Vec heading = vec_unit(forager->body->velocity);
    double reach = wall_reach(forager->coupling, forager->body);
    double width = (forager->disc.radius + 1) / reach, ahead = INFINITY;
    for (int side = -1; side <= 1; side++)
        ahead = min_double(ahead,
                           look(forager, vec_unit(vec_add_scaled(heading, vec_turned(heading), side * width)), reach));
    if (ahead > reach) return (Vec){0, 0};
    double right = look(forager, turned_by(heading, to_a_side), 2 * reach),
           left = look(forager, turned_by(heading, (Vec){to_a_side.x, -to_a_side.y}), 2 * reach);
    bool goes_right = right == left ? forager->body->id & 1 : right > left;
    return vec_add_scaled(vec_scale(heading, -0.3), vec_turned(heading), goes_right ? 1 : -1);
}

/* The rays turn from one time to the next. A walker's world is mostly to its two sides. */
static void look_around(Forager *forager, double reach, bool walks, uint64_t bits) {
    const Vec sixth_of_a_turn = {0.5, 0.8660254037844386};
    double tilt = random_unit(bits) * 0.6 - 0.35;
    Vec way = random_direction(bits);
    for (int i = 0; i < RAYS; i++, way = turned_by(way, sixth_of_a_turn)) look(forager, way, reach);
    for (int side = -1; side <= 1 && walks; side += 2) look(forager, vec_unit((Vec){side, tilt}), reach);
}

static void steer(Forager *forager, bool walks) {
    const CouplingSettings *settings = &forager->coupling->settings;
    Vec change = {0, 0};
    if (settings->sight && !walks) change = vec_scale(way_round_wall(forager), settings->avoiding / 2);
    if (walks) forager->danger.y = 0;
    if (forager->danger.x != 0 || forager->danger.y != 0) {
        change = vec_add_scaled(change, vec_unit(forager->danger), -settings->avoiding);
        forager->life->since[ABILITY_FLEE] = 0;
    } else if (forager->is_hungry && !used_within(forager->life, ABILITY_FLEE, 0.5)) {
        change = vec_add_scaled(change, forager->food, settings->seeking);
    }
    forager->body->velocity = vec_add_scaled(forager->body->velocity, change, dose * forager->life->genes[GENE_SPEED]);
}

void forage(Coupling *coupling, size_t index, double sight, Glance in_sight) {
    Dots *dots = coupling->dots;
    const CouplingSettings *settings = &coupling->settings;
    Body *body = &dots->bodies[index];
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
    bool walks = pull_on(dots, body) > 0;
    look_around(&forager, sight, walks, bits);
    steer(&forager, walks);
}
