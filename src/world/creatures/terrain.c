/* A box that moves among the cells. It goes one cell along one axis at a time, so it slips through no corner. It moves
 * no cells, and none is stopped by it. */
#include "world/creatures/animal.h"

static const double top_speed = FLIGHT_TOP_SPEED * SILT_TICKS_PER_SECOND;

/* Rates, each second, at which a liquid and the air take it along. */
static const double liquid_drag = 6, air_drag = 0.4;

/* The share of its weight that it has in a liquid. */
static const double submerged_weight = 0.25;

Bulk bulk_of(const silt_creature *kind) {
    if (kind->gait == SILT_GAIT_CRAWL || kind->gait == SILT_GAIT_BURROW) return (Bulk){0};
    const int middle = kind->height / 2;
    const bool is_upright = kind->height >= 2 * kind->width;
    return (Bulk){.side = is_upright ? kind->width / 2 : (kind->width + 1) / 5,
                  .up = middle - kind->height / 4,
                  .down = kind->height - 1 - middle};
}

/* The sides and the top of the world always stop it. Powder does so only once it has come to rest. */
bool stops_at(const Animal *animal, int x, int y) {
    const Sand *sand = animal->sand;
    if (!sand_contains(sand, x, y))
        return x < 0 || x >= sand_width(sand) || y < 0 || sand->settings.edges != SILT_EDGES_OPEN;
    return sand_is(sand, x, y, FIRM_CELLS) && is_opaque_at(animal->coupling, x, y) &&
           !sand_is(sand, x, y, AIRBORNE_CELLS);
}

bool fits_at(const Animal *animal, int x, int y) {
    const Bulk bulk = animal->bulk;
    for (int row = y + bulk.down; row >= y - bulk.up; row--)
        for (int column = x - bulk.side; column <= x + bulk.side; column++)
            if (stops_at(animal, column, row)) return false;
    return true;
}

bool is_out_of_depth(const Animal *animal) {
    if (!is_wet_at(animal, animal->x, animal->y + animal->bulk.down)) return false;
    for (int y = animal->y; !is_wet_at(animal, animal->x, y - animal->bulk.up); y++)
        if (y > animal->y + animal->kind->height || !fits_at(animal, animal->x, y + 1)) return false;
    return true;
}

void animal_shift(Animal *animal, int dx, int dy) {
    animal->x += dx;
    animal->y += dy;
    animal->at = vec2_add(animal->at, (Vec2){dx, dy});
}

static bool is_hard_at(const Animal *animal, int x, int y) {
    return !sand_contains(animal->sand, x, y) || material_at(animal->coupling, x, y)->is_hard;
}

/* Its centre never passes into a hard cell on the way out, unless it is in one already. */
static bool escapes_along(Animal *animal, int dx, int dy, int distance) {
    const bool is_walled_in = is_hard_at(animal, animal->x, animal->y);
    for (int i = 1; i <= distance && !is_walled_in; i++)
        if (is_hard_at(animal, animal->x + dx * i, animal->y + dy * i)) return false;
    if (!fits_at(animal, animal->x + dx * distance, animal->y + dy * distance)) return false;
    animal_shift(animal, dx * distance, dy * distance);
    return true;
}

bool animal_get_clear(Animal *animal) {
    enum { DIGGING_PERIOD = 12 }; /* ticks for each cell that it works its way up through powder */
    if (fits_at(animal, animal->x, animal->y)) return true;
    for (int distance = 1; distance <= 3 + animal->bulk.side; distance++)
        if (escapes_along(animal, 0, -1, distance) || escapes_along(animal, animal_facing(animal), 0, distance) ||
            escapes_along(animal, -animal_facing(animal), 0, distance) || escapes_along(animal, 0, 1, distance))
            return true;
    animal->velocity = (Vec2){0, 0};
    bool can_rise = (animal->dot->id + animal->coupling->dots->tick) % DIGGING_PERIOD == 0;
    for (int x = animal->x - animal->bulk.side; x <= animal->x + animal->bulk.side; x++)
        can_rise &= !is_hard_at(animal, x, animal->y - animal->bulk.up - 1);
    if (can_rise) animal_shift(animal, 0, -1);
    return false;
}

static bool step_sideways(Animal *animal, int dx, int step) {
    for (int up = 0; up <= step && fits_at(animal, animal->x, animal->y - up); up++)
        if (fits_at(animal, animal->x + dx, animal->y - up)) {
            animal->x += dx;
            animal->y -= up;
            animal->at.y -= up;
            return true;
        }
    return false;
}

void animal_advance(Animal *animal, int step) {
    animal->velocity.x = clamp_double(animal->velocity.x, -top_speed, top_speed);
    animal->velocity.y = clamp_double(animal->velocity.y, -top_speed, top_speed);
    animal->at = vec2_add_scaled(animal->at, animal->velocity, DT);
    while (animal->x != cell_at(animal->at.x) || animal->y != cell_at(animal->at.y)) {
        const int dx = clamp_int(cell_at(animal->at.x) - animal->x, -1, 1);
        if (dx && !step_sideways(animal, dx, step)) {
            animal->at.x = animal->x + 0.5 + 0.49 * dx;
            animal->velocity.x = 0;
        }
        const int dy = clamp_int(cell_at(animal->at.y) - animal->y, -1, 1);
        if (dy && fits_at(animal, animal->x, animal->y + dy)) {
            animal->y += dy;
        } else if (dy) {
            animal->at.y = animal->y + 0.5 + 0.49 * dy;
            animal->velocity.y = 0;
        }
    }
}

void animal_accelerate(Animal *animal, Vec2 target, double rate) {
    animal->velocity = vec2_add_scaled(target, vec2_sub(animal->velocity, target), 1 / (1 + rate * DT));
}

static Vec2 per_second(const Animal *animal, Vec2 per_step) {
    return vec2_scale(per_step, animal->sand->settings.speed * SILT_TICKS_PER_SECOND);
}

Vec2 medium_velocity(const Animal *animal) {
    const Sand *sand = animal->sand;
    if (!sand_contains(sand, animal->x, animal->y)) return (Vec2){0, 0};
    if (sand_is(sand, animal->x, animal->y, MOVING_CELLS))
        return per_second(animal, sand_velocity(sand, animal->x, animal->y));
    return per_second(animal, sand_air_velocity(sand, animal->x, animal->y));
}

Vec2 ground_velocity(const Animal *animal) {
    const int y = animal->y + animal->bulk.down + 1;
    for (int x = animal->x - animal->bulk.side; x <= animal->x + animal->bulk.side; x++) {
        const CellBody *body = sand_contains(animal->sand, x, y) ? bodies_owner(animal->coupling->bodies, x, y) : NULL;
        if (body) return per_second(animal, body_velocity_at(&body->rigid, cell_centre(x, y)));
    }
    return (Vec2){0, 0};
}

void animal_fall(Animal *animal) {
    const bool is_wet = is_wet_at(animal, animal->x, animal->y);
    animal->velocity.y += animal->gravity * (is_wet ? submerged_weight : 1) * DT;
    animal_accelerate(animal, medium_velocity(animal), is_wet ? liquid_drag : air_drag);
}
