/* What the air does to matter that is no gas. It drags along what is in the air, picks up grains that lie in its way,
 * and tears off leaves, each by its `windage`. Fields other than wind act on airborne cells directly. */
#include "sand/air/air.h"
#include "sand/blasts/blast.h"

/* In cells a step. In a block whose air is slower everywhere, nothing is picked up. */
static const double lifting_speed = 0.4;

/* The wind's pull, as a share of a grain's weight, that moves it; and the same for what grows, by its rubble. */
static const double static_friction = 1, tearing_strength = 2.5;

/* The chance in an update that a cell goes, at twice the pull that it takes. */
static const double lifting_chance = 0.12, tearing_chance = 0.002;

/* Still air has no drag, so the wind acts only on what is slower than it is. */
INLINE Vec2 dragged(Vec2 velocity, Vec2 wind, double windage) {
    const double squared = vec2_dot(wind, wind);
    if (squared < 1e-4) return velocity;
    return vec2_add_scaled(velocity, wind,
                           min_double(windage * STEPS_PER_AIR_UPDATE, 0.3) *
                               clamp_double(1 - vec2_dot(velocity, wind) / squared, 0, 3));
}

INLINE Vec2 pushed_by_fields(const Sand *sand, Vec2 velocity, int x, int y) {
    for (const silt_field *field = sand->fields.items; field < list_end(&sand->fields); field++) {
        Vec2 push;
        if (field->kind == SILT_FIELD_WIND || !field_acceleration(field, (Vec2){x + 0.5, y + 0.5}, &push)) continue;
        velocity = vec2_add_scaled(velocity, push, STEPS_PER_AIR_UPDATE);
        if (field->kind == SILT_FIELD_DRAG)
            velocity = vec2_scale(velocity, 1 / (1 + field->strength * STEPS_PER_AIR_UPDATE / SILT_TICKS_PER_SECOND));
    }
    return velocity;
}

static void drag_airborne(const Sand *sand, int column, int y) {
    const uint64_t exposed = sand->fields.count ? UINT64_MAX : air_steered(sand->air, column, y);
    for (uint64_t cells = exposed & sand_select(sand, column, y, AIRBORNE_CELLS); cells;) {
        const int x = column * TILE + take_bit(&cells);
        const double windage = sand_material(sand, sand_rank(sand, x, y))->windage;
        Vec2 velocity = sand_velocity(sand, x, y);
        if (windage > 0) velocity = dragged(velocity, wind_at(sand->air, x, y), windage);
        if (windage > 0 || sand->fields.count)
            grid_set_velocity(&sand->grid, x, y, pushed_by_fields(sand, velocity, x, y));
    }
}

static void drag_flying(Sand *sand) {
    for (FlyingCell *flying = sand->flying.items; flying < list_end(&sand->flying); flying++) {
        const double windage = sand_material(sand, flying->cell.rank)->windage;
        if (windage == 0) continue;
        const Vec2 before = {(double)flying->velocity[0] / FLIGHT_UNIT, (double)flying->velocity[1] / FLIGHT_UNIT};
        const Vec2 after = dragged(before, wind_at(sand->air, flying_x(flying), flying_y(flying)), windage);
        flying->velocity[0] = flight_speed(after.x);
        flying->velocity[1] = flight_speed(after.y);
    }
}

/* A cell with air above it. It hops up into the wind. */
static void pick_up(Sand *sand, int x, int y) {
    Grid *grid = &sand->grid;
    const MaterialInfo *info = sand_material(sand, sand_rank(sand, x, y));
    const bool grows = info->family == SILT_FAMILY_ORGANIC;
    const MaterialInfo *grain = grows ? sand_material(sand, info->rubble) : info;
    if (grain->family != SILT_FAMILY_POWDER || grain->windage == 0) return;
    const Vec2 wind = wind_at(sand->air, x, y - 1);
    const double speed = vec2_length(wind);
    const double hold = (grows ? tearing_strength : static_friction) * sand->gravity;
    if (speed < lifting_speed || speed * grain->windage <= hold) return;
    const double surplus = hold > 0 ? min_double(speed * grain->windage / hold - 1, 2) : 2;
    const uint64_t bits = random_at(sand_row_key(sand->key, RANDOM_LIFT, y), (uint64_t)x);
    if (!random_hits(bits, chance_of(surplus * (grows ? tearing_chance : lifting_chance)))) return;
    if (grows) shatter(sand, x, y, bits);
    const double hop = speed * (0.15 + 0.45 * random_unit(random_at(bits, 1)));
    grid_throw(grid, x, y, (Vec2){wind.x / 3, min_double(wind.y, 0) - hop});
}

static bool is_gusty(const Air *air, ActiveBlock place) {
    const float *u = air->planes.u + air_block_index(air, place), *v = air->planes.v + air_block_index(air, place);
    bool is_fast = false;
    for (int row = 0; row < ELEMENTS_DOWN; row++, u += air->stride, v += air->stride)
        for (int i = 0; i < ELEMENTS_ACROSS; i++) is_fast |= fabsf(u[i]) + fabsf(v[i]) > (float)lifting_speed;
    return is_fast;
}

static void sweep_ground(Sand *sand, ActiveBlock place) {
    const Grid *grid = &sand->grid;
    const int top = place.row * BLOCK_ROWS;
    for (int y = top; y < min_int(top + BLOCK_ROWS, grid->height - 1); y++) {
        const uint64_t ground =
            sand_select(sand, place.column, y + 1, FIRM_CELLS) & ~grid_airborne(grid, place.column, y + 1);
        for (uint64_t cells = ground & air_steered(sand->air, place.column, y); cells;)
            pick_up(sand, place.column * TILE + take_bit(&cells), y + 1);
    }
}

void air_blow(Sand *sand) {
    const Air *air = sand->air;
    if (sand->steps % STEPS_PER_AIR_UPDATE) return;
    for (int y = 0; y < sand->grid.height; y++) {
        Columns columns;
        tileset_list(&sand->grid.airborne_tiles, y, &columns);
        for (int i = 0; i < columns.count; i++) drag_airborne(sand, columns.at[i], y);
    }
    if (!air_is_moving(sand)) return;
    drag_flying(sand);
    for (const ActiveBlock *place = air->active.items; place < list_end(&air->active); place++)
        if (place->column < sand->grid.columns && is_gusty(air, *place)) sweep_ground(sand, *place);
}
