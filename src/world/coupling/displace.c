/* Displacement of the powder and liquid in a dot's way. At low speed the cells move into the space that the dot has
 * left. At high speed, or if there is no such space, they are launched into flight. */
#include "sand/cells.h"
#include "world/coupling/query/coarse_grid.h"
#include "world/coupling/query/footprint.h"

/* The upward and sideways speeds of an ejected cell, as fractions of its launch speed. */
static const double eject_up = 0.55, eject_sideways = 0.5;

/* A liquid splashes above this fraction of "coupling.firmness". */
static const double splash_speed_factor = 0.6;

/* The velocity, in cells a step, of a cell that only needs to leave the footprint. */
static const Vec2 nudge_velocity = {0.3, -0.15};

bool eject_cells(Coupling *coupling, const Dot *dot, CellDisc disc, CellClass class, double *ejected_mass,
                 silt_error *error) {
    Sand *sand = coupling->sand;
    double speed = vec2_length(dot->velocity) * to_flight_speed(coupling);
    double density = dot_density(&coupling->dots->settings, dot);
    uint64_t key = coupling_random(coupling->dots, dot);
    for (DiscIterator it = disc_iterator(sand, disc, class); disc_next(&it, sand);) {
        const MaterialInfo *info = material_at(coupling, it.x, it.y);
        if (!sand_is(sand, it.x, it.y, FALLING_CELLS) ||
            is_line_blocked(coupling, disc.at, cell_centre(it.x, it.y), true))
            continue;
        if (!flight_reserve(sand, 1, error)) return false;
        uint64_t bits = random_at(key, sand_position_key(sand, it.x, it.y));
        double transfer = min_double(2 * density / (density + info->density + 1e-9), 1.3);
        double launch_speed = speed * (0.3 + 0.7 * random_unit(bits)) * transfer;
        double side = (it.x + 0.5 - disc.at.x) / disc.radius + 0.6 * random_unit(random_at(bits, 0)) - 0.3;
        if (class == FIRM_CELLS)
            side = side / 2 + (side < 0 ? -0.6 : 0.6); /* eject powder in a cone, or it would fall back in */
        Vec2 velocity = {side * eject_sideways * launch_speed + dot->velocity.x * to_flight_speed(coupling) / 4,
                         -eject_up * launch_speed};
        if (flight_throw(sand, it.x, it.y, velocity))
            *ejected_mass +=
                info->density * coupling->dots->settings.water_mass * coupling->cell_size * coupling->cell_size;
    }
    return true;
}

/* Iterates over the empty cells that were in a dot's old footprint and are not in its new one. */
typedef struct Wake {
    Footprint before, now;
    FootprintIterator it;
} Wake;

static bool next_vacated_cell(Wake *wake, const Sand *sand, int *x) {
    do {
        while (wake->it.cells) {
            *x = wake->it.column * TILE + take_bit(&wake->it.cells);
            if (!sand_is(sand, *x, wake->it.y, FILLED_CELLS) && !footprint_contains(wake->now, *x, wake->it.y))
                return true;
        }
    } while (footprint_next(&wake->it, sand, wake->before));
    return false;
}

static bool clear_cell(Coupling *coupling, Wake *wake, int x, int y, silt_error *error) {
    Sand *sand = coupling->sand;
    int to_x;
    if (next_vacated_cell(wake, sand, &to_x)) {
        CHECK(!sand_is(sand, to_x, wake->it.y, FILLED_CELLS));
        sand_move(sand, x, y, to_x, wake->it.y);
        coarse_invalidate(coupling, to_x, wake->it.y);
        return true;
    }
    if (!flight_reserve(sand, 1, error)) return false;
    int side = x < wake->now.x ? -1 : 1;
    if (x == wake->now.x) side = y & 1 ? 1 : -1; /* the middle column alternates */
    flight_throw(sand, x, y, (Vec2){nudge_velocity.x * side, nudge_velocity.y});
    return true;
}

/* Whether the dot moves through the liquid fast enough to splash, and had open air above it. */
static bool splashes(const Coupling *coupling, const Dot *dot, Vec2 start_position) {
    double min_speed = splash_speed_factor * coupling->settings.firmness;
    if (vec2_dot(dot->velocity, dot->velocity) <= min_speed * min_speed) return false;
    const MaterialInfo *above =
        material_at(coupling, cell_at(start_position.x * coupling->cells_per_pixel),
                    cell_at((start_position.y - dot->radius) * coupling->cells_per_pixel - 1.5));
    if (above->id && !above->is_airy) return false;
    const Vec2 current = measure_immersion(coupling, dot, (AreaContents){.liquid = true, .dry = true}).current;
    const Vec2 slip = vec2_add_scaled(dot->velocity, current, -1 / to_flight_speed(coupling));
    return vec2_dot(slip, slip) > min_speed * min_speed;
}

bool displace_cells(Coupling *coupling, size_t index, silt_error *error) {
    const Sand *sand = coupling->sand;
    const Dot *dot = &coupling->dots->items[index];
    Vec2 start_position = coupling->dots->attributes[index].start_position;
    double cells_per_pixel = coupling->cells_per_pixel;
    bool has_moved = cell_at(start_position.x * cells_per_pixel) != cell_at(dot->at.x * cells_per_pixel) ||
                     cell_at(start_position.y * cells_per_pixel) != cell_at(dot->at.y * cells_per_pixel);
    if (!has_moved && !coupling->dots->attributes[index].overlaps_loose_cells) return true;
    double ejected_mass = 0;
    if (splashes(coupling, dot, start_position) &&
        !eject_cells(coupling, dot, disc_of(coupling, dot), LIQUID_CELLS, &ejected_mass, error))
        return false;
    Footprint now = footprint_of(coupling, dot->at, dot->radius);
    if (now.rows < 0) return true;
    Footprint before = footprint_of(coupling, start_position, dot->radius);

    Wake wake = {before, now, footprint_iterator(sand, before)};
    for (FootprintIterator it = footprint_iterator(sand, wake.now); footprint_next(&it, sand, wake.now);)
        for (uint64_t loose = it.cells & sand_select(sand, it.column, it.y, FALLING_CELLS); loose;)
            if (!clear_cell(coupling, &wake, it.column * TILE + take_bit(&loose), it.y, error)) return false;
    return true;
}
