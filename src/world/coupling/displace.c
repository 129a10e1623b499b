/* Loose cells in the way of a body. At a gentle pace they go round it, into the place that it has left. At speed, or
 * with no such place, they are thrown. */
#include "sand/cells.h"
#include "world/coupling/query/coarse_grid.h"
#include "world/coupling/query/footprint.h"

/* Shares of the body's speed: the most at which a cell is thrown up, and out. */
static const double thrown_up = 0.55, thrown_out = 0.5;

/* Of "coupling.firmness": the speed at which a liquid splashes. */
static const double splashing = 0.6;

/* Cells a step, for a cell that only needs to get out. */
static const Vec2 gently = {0.3, -0.15};

bool throw_up(Coupling *coupling, const Dot *body, Disc disc, CellClass class, double *thrown, silt_error *error) {
    Sand *sand = coupling->sand;
    double speed = vec2_length(body->velocity) * to_flight_speed(coupling);
    double density = dot_density(&coupling->dots->settings, body);
    uint64_t key = coupling_bits(coupling->dots, body);
    for (DiscWalk walk = disc_walk(sand, disc, class); disc_walk_on(&walk, sand);) {
        const MaterialInfo *info = info_at(coupling, walk.x, walk.y);
        if (!sand_is(sand, walk.x, walk.y, FALLING_CELLS) ||
            is_hidden(coupling, disc.at, middle_of_cell(walk.x, walk.y), true))
            continue;
        if (!flight_reserve(sand, 1, error)) return false;
        uint64_t bits = random_at(key, sand_position_key(sand, walk.x, walk.y));
        double vigour =
            speed * (0.3 + 0.7 * random_unit(bits)) * min_double(2 * density / (density + info->density + 1e-9), 1.3);
        double side = (walk.x + 0.5 - disc.at.x) / disc.radius + 0.6 * random_unit(random_at(bits, 0)) - 0.3;
        if (class == FIRM_CELLS) side = side / 2 + (side < 0 ? -0.6 : 0.6); /* a cone, or it would all fall back in */
        Vec2 velocity = {side * thrown_out * vigour + body->velocity.x * to_flight_speed(coupling) / 4,
                         -thrown_up * vigour};
        if (flight_throw(sand, walk.x, walk.y, velocity))
            *thrown += info->density * coupling->dots->settings.water_mass * coupling->cell * coupling->cell;
    }
    return true;
}

/* The empty cells of the footprint that a body had, that are not in the one that it has. */
typedef struct Wake {
    Footprint before, now;
    FootprintWalk walk;
} Wake;

static bool next_free_place(Wake *wake, const Sand *sand, int *x) {
    do {
        while (wake->walk.cells) {
            *x = wake->walk.column * TILE + take_bit(&wake->walk.cells);
            if (!sand_is(sand, *x, wake->walk.y, FILLED_CELLS) && !footprint_has(wake->now, *x, wake->walk.y))
                return true;
        }
    } while (footprint_walk_on(&wake->walk, sand, wake->before));
    return false;
}

static bool clear_cell(Coupling *coupling, Wake *wake, int x, int y, silt_error *error) {
    Sand *sand = coupling->sand;
    int to_x;
    if (next_free_place(wake, sand, &to_x)) {
        sand_move(sand, x, y, to_x, wake->walk.y);
        chart_forget(coupling, to_x, wake->walk.y);
        return true;
    }
    if (!flight_reserve(sand, 1, error)) return false;
    int side = x == wake->now.x ? (y & 1 ? 1 : -1) : x < wake->now.x ? -1 : 1;
    flight_throw(sand, x, y, (Vec2){gently.x * side, gently.y});
    return true;
}

static bool splashes(const Coupling *coupling, const Dot *body, Vec2 was) {
    double least = splashing * coupling->settings.firmness;
    if (vec2_dot(body->velocity, body->velocity) <= least * least) return false;
    const MaterialInfo *above = info_at(coupling, cell_at(was.x * coupling->per_pixel),
                                        cell_at((was.y - body->radius) * coupling->per_pixel - 1.5));
    return !above->id || above->is_airy;
}

bool push_aside(Coupling *coupling, size_t index, silt_error *error) {
    const Sand *sand = coupling->sand;
    const Dot *body = &coupling->dots->items[index];
    Vec2 was = coupling->dots->attributes[index].was;
    double per_pixel = coupling->per_pixel;
    bool has_moved = cell_at(was.x * per_pixel) != cell_at(body->at.x * per_pixel) ||
                     cell_at(was.y * per_pixel) != cell_at(body->at.y * per_pixel);
    if (!has_moved && !coupling->dots->attributes[index].is_crowded) return true;
    double thrown = 0;
    if (splashes(coupling, body, was) &&
        !throw_up(coupling, body, disc_of(coupling, body), LIQUID_CELLS, &thrown, error))
        return false;
    Footprint now = footprint_of(coupling, body->at, body->radius);
    if (now.rows < 0) return true;
    Footprint before = footprint_of(coupling, was, body->radius);

    Wake wake = {before, now, footprint_walk(sand, before)};
    for (FootprintWalk walk = footprint_walk(sand, wake.now); footprint_walk_on(&walk, sand, wake.now);)
        for (uint64_t loose = walk.cells & sand_select(sand, walk.column, walk.y, FALLING_CELLS); loose;)
            if (!clear_cell(coupling, &wake, walk.column * TILE + take_bit(&loose), walk.y, error)) return false;
    return true;
}
