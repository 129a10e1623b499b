#include "sand/stir.h"

#include "core/error.h"
#include "sand/air/air.h"
#include "sand/cells.h"
#include "sand/flow/flow.h"

/* The share of its distance from the hand that a held cell closes in a tick, and the most cells that this comes to. */
static const double grip = 0.15, tightest_grip = 1.5;

/* In cells: a cell that moves is still held this far outside the circle, since a full hand would spill at every jolt.
 */
static const double slack = 3;

enum { LEAST_POOL = 12 }; /* cells of liquid in a hand: fewer are carried as drops, without the flow */

bool stir_check(const silt_stir *stir, silt_error *error) {
    const double far = SILT_MAX_COORDINATE;
    const Bounded numbers[] = {{"x", stir->x, -far, far},
                               {"y", stir->y, -far, far},
                               {"radius", stir->radius, 0, SILT_MAX_STIR},
                               {"vx", stir->vx, -far, far},
                               {"vy", stir->vy, -far, far}};
    return check_bounds("a stir", NULL, numbers, LENGTH(numbers), error);
}

static Vec2 velocity_of(const Sand *sand, const silt_stir *stir) {
    return vec2_scale((Vec2){stir->vx, stir->vy}, 1.0 / (SILT_TICKS_PER_SECOND * sand->settings.speed));
}

/* The cells of the grid round a circle. */
static Area area_within(const Sand *sand, const silt_stir *stir, double reach) {
    const int width = sand_width(sand), height = sand_height(sand);
    return (Area){(int)clamp_double(stir->x - reach, 0, width), (int)clamp_double(stir->y - reach, 0, height),
                  (int)clamp_double(stir->x + reach + 1, 0, width), (int)clamp_double(stir->y + reach + 1, 0, height)};
}

static Vec2 way_to_hand(const silt_stir *stir, double x, double y) { return (Vec2){stir->x - x, stir->y - y}; }

static bool reaches(const silt_stir *stir, int x, int y, double reach) {
    const Vec2 way = way_to_hand(stir, x + 0.5, y + 0.5);
    return vec2_dot(way, way) <= reach * reach;
}

/* The hand's velocity and a pull to its middle, less what gravity will add during the tick. */
static Vec2 held_velocity(const Sand *sand, const silt_stir *stir, int x, int y) {
    const int steps = sand->settings.speed;
    const Vec2 way = way_to_hand(stir, x + 0.5, y + 0.5);
    const double pull = min_double(grip, tightest_grip / max_double(vec2_length(way), 1));
    Vec2 velocity = vec2_add_scaled(velocity_of(sand, stir), way, pull / steps);
    velocity.y -= sand->gravity * (steps + 1) / 2;
    return velocity;
}

/* A body of liquid is moved by the flow, which also makes the rest of its pool give way. */
static bool start_flow(Sand *sand, const silt_stir *stir, Area area, silt_error *error) {
    int cells = 0;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            cells +=
                standing_liquid(&sand->grid, column_of(x), y) & bit_of(x) && reaches(stir, x, y, stir->radius + slack);
    return cells < LEAST_POOL || flow_stir(sand, area, error);
}

/* Powder in or under liquid cannot fly through it, and goes with the current. */
static bool is_in_flow(const Grid *grid, int x, int y) {
    return grid_motion(grid, column_of(x), y)->in_window &&
           (grid_is_liquid(grid, x, y) || grid_is_liquid(grid, x, y - 1));
}

static void hold_cell(Sand *sand, const silt_stir *stir, int x, int y) {
    Grid *grid = &sand->grid;
    if (!reaches(stir, x, y, stir->radius + (sand_is(sand, x, y, MOVING_CELLS) ? slack : 0))) return;
    const Vec2 velocity = held_velocity(sand, stir, x, y);
    grid->vx[grid_index(grid, x, y)] = velocity_from(velocity.x);
    grid->vy[grid_index(grid, x, y)] = velocity_from(velocity.y);
    if (!is_in_flow(grid, x, y)) grid_make_airborne(grid, column_of(x), y, bit_of(x));
}

static void hold_flying(Sand *sand, const silt_stir *stir) {
    for (FlyingCell *flying = sand->flying.items; flying < list_end(&sand->flying); flying++) {
        const int x = flying_x(flying), y = flying_y(flying);
        if (!reaches(stir, x, y, stir->radius + slack) || !material_is(sand_material(sand, flying->cell.rank), FALLS))
            continue;
        const Vec2 velocity = held_velocity(sand, stir, x, y);
        flying->velocity[0] = flight_speed(velocity.x);
        flying->velocity[1] = flight_speed(velocity.y);
    }
}

bool sand_carry(Sand *sand, const silt_stir *stir, silt_error *error) {
    if (!sand->grid.has_momentum) return true;
    const Area area = area_within(sand, stir, stir->radius + slack);
    if (!start_flow(sand, stir, area, error)) return false;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            if (grid_is(&sand->grid, x, y, FALLS)) hold_cell(sand, stir, x, y);
    hold_flying(sand, stir);
    return true;
}

static bool is_air(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && air_passes(sand, column_of(x), y) & bit_of(x);
}

/* Whether air can pass the left side of the element that begins at (x, y), or else its top. */
static bool is_side_open(const Sand *sand, int x, int y, bool is_left) {
    for (int i = 0; i < AIR_ELEMENT; i++)
        if (is_left ? is_air(sand, x, y + i) && is_air(sand, x - 1, y + i)
                    : is_air(sand, x + i, y) && is_air(sand, x + i, y - 1))
            return true;
    return false;
}

/* The wind is full within the circle, and fades over one element outside it. So the smallest hand moves some air. */
static void blow_side(float *speed, double wind, const silt_stir *stir, double x, double y) {
    const double share = clamp_double(1 - (vec2_length(way_to_hand(stir, x, y)) - stir->radius) / AIR_ELEMENT, 0, 1);
    *speed = (float)(*speed + (clamp_double(wind, -AIR_TOP_SPEED, AIR_TOP_SPEED) - *speed) * share);
}

bool sand_blow(Sand *sand, const silt_stir *stir, silt_error *error) {
    const Area area = area_within(sand, stir, stir->radius + AIR_ELEMENT);
    if (!sand->grid.has_momentum || area.left == area.right || area.top == area.bottom) return true;
    if (!air_prepare(sand, error)) return false;
    Air *air = sand->air;
    for (int row = area.top / BLOCK_ROWS; row <= (area.bottom - 1) / BLOCK_ROWS; row++)
        for (int column = column_of(area.left); column <= column_of(area.right - 1); column++)
            air_stir(air, column, row, true);
    const Vec2 wind = velocity_of(sand, stir);
    const double half = AIR_ELEMENT / 2.0;
    for (int y = area.top / AIR_ELEMENT * AIR_ELEMENT; y < area.bottom; y += AIR_ELEMENT)
        for (int x = area.left / AIR_ELEMENT * AIR_ELEMENT; x < area.right; x += AIR_ELEMENT) {
            const ptrdiff_t at = air_index(air, x, y);
            if (is_side_open(sand, x, y, true)) blow_side(air->planes.u + at, wind.x, stir, x, y + half);
            if (is_side_open(sand, x, y, false)) blow_side(air->planes.v + at, wind.y, stir, x + half, y);
        }
    return true;
}
