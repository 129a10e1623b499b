/* A hand that holds liquid and powder. Before each tick it gives them its own velocity, and a pull to its middle. */
#include "sand/flow/flow.h"
#include "sand/stir/circle.h"

/* The share of its distance from the hand that a held cell closes in a tick, and the most cells that this comes to. */
static const double grip = 0.25, tightest_grip = 2.5;

/* The share of that with which cells in the air are drawn to each other. */
static const double cohesion = 0.5;

/* A full hand would spill at every jolt, so what moves is still held outside the circle: by so many cells, and by as
 * many more as the hand goes in a step. */
static const double slack = 3;

enum { LEAST_POOL = 12 }; /* cells of liquid in a hand: fewer are carried as drops, without the flow */

typedef struct Hand {
    Sand *sand;
    const silt_stir *stir;
    double reach; /* within which it holds what moves */
    Area area;
    Vec2 velocity; /* in cells a step, less what gravity will add during the tick */
    Vec2 load;     /* the middle of what it holds in the air */
} Hand;

static bool holds(const Hand *hand, int x, int y) {
    if (!sand_is(hand->sand, x, y, FALLING_CELLS)) return false;
    return stir_reaches(hand->stir, x, y, sand_is(hand->sand, x, y, MOVING_CELLS) ? hand->reach : hand->stir->radius);
}

/* A body of liquid is moved by the flow, which also makes the rest of its pool give way. */
static bool start_flow(const Hand *hand, silt_error *error) {
    int cells = 0;
    for (int y = hand->area.top; y < hand->area.bottom; y++)
        for (int x = hand->area.left; x < hand->area.right; x++)
            cells += standing_liquid(&hand->sand->grid, column_of(x), y) & bit_of(x) && holds(hand, x, y);
    return cells < LEAST_POOL || flow_stir(hand->sand, hand->area, error);
}

/* Powder under liquid cannot fly through it, and goes with the current. */
static bool is_in_flow(const Grid *grid, int x, int y) {
    return grid_motion(grid, column_of(x), y)->in_window && !grid_is_airborne(grid, x, y) &&
           (grid_is_liquid(grid, x, y) || grid_is_liquid(grid, x, y - 1));
}

static Vec2 middle_of_load(const Hand *hand) {
    Vec2 sum = {0, 0};
    double count = 0;
    for (int y = hand->area.top; y < hand->area.bottom; y++)
        for (int x = hand->area.left; x < hand->area.right; x++) {
            if (!holds(hand, x, y) || is_in_flow(&hand->sand->grid, x, y)) continue;
            sum = vec2_add(sum, (Vec2){x + 0.5, y + 0.5});
            count++;
        }
    return vec2_scale(sum, 1 / max_double(count, 1));
}

/* The velocity, in cells a step, with which the hand draws something along a way. */
static Vec2 pull_along(const Hand *hand, Vec2 way) {
    return vec2_scale(way,
                      min_double(grip, tightest_grip / max_double(vec2_length(way), 1)) / hand->sand->settings.speed);
}

/* The flow is incompressible, so a pull to the middle makes a ball. */
static Vec2 velocity_pulled(const Hand *hand, int x, int y) {
    return vec2_add(hand->velocity, pull_along(hand, way_to_hand(hand->stir, x + 0.5, y + 0.5)));
}

/* Airborne cells do not push each other, so one that was pulled back would hold up all behind it. They are drawn to the
 * hand as one, and to each other only across gaps. */
static Vec2 velocity_in_air(const Hand *hand, int x, int y) {
    const Grid *grid = &hand->sand->grid;
    Vec2 inward = vec2_sub(hand->load, (Vec2){x + 0.5, y + 0.5});
    if (!grid_is_clear(grid, inward.x > 0 ? x + 1 : x - 1, y)) inward.x = 0;
    if (!grid_is_clear(grid, x, inward.y > 0 ? y + 1 : y - 1)) inward.y = 0;
    const Vec2 common = vec2_add(hand->velocity, pull_along(hand, way_to_hand(hand->stir, hand->load.x, hand->load.y)));
    return vec2_add_scaled(common, pull_along(hand, inward), cohesion);
}

static void hold_cell(const Hand *hand, int x, int y) {
    Grid *grid = &hand->sand->grid;
    if (is_in_flow(grid, x, y))
        grid_set_velocity(grid, x, y, velocity_pulled(hand, x, y));
    else
        grid_throw(grid, x, y, velocity_in_air(hand, x, y));
}

static void hold_flying(const Hand *hand) {
    Sand *sand = hand->sand;
    for (FlyingCell *flying = sand->flying.items; flying < list_end(&sand->flying); flying++) {
        const int x = flying_x(flying), y = flying_y(flying);
        if (!stir_reaches(hand->stir, x, y, hand->reach) || !material_is(sand_material(sand, flying->cell.rank), FALLS))
            continue;
        const Vec2 velocity = velocity_pulled(hand, x, y);
        flying->velocity[0] = flight_speed(velocity.x);
        flying->velocity[1] = flight_speed(velocity.y);
    }
}

bool sand_carry(Sand *sand, const silt_stir *stir, silt_error *error) {
    if (!sand->grid.has_momentum) return true;
    Hand hand = {sand, stir, .velocity = stir_velocity(sand, stir)};
    hand.reach = stir->radius + slack + min_double(vec2_length(hand.velocity), FLIGHT_TOP_SPEED);
    hand.area = stir_area(sand, stir, hand.reach);
    hand.velocity.y -= sand->gravity * (sand->settings.speed + 1) / 2;
    if (!start_flow(&hand, error)) return false;
    hand.load = middle_of_load(&hand);
    for (int y = hand.area.top; y < hand.area.bottom; y++)
        for (int x = hand.area.left; x < hand.area.right; x++)
            if (holds(&hand, x, y)) hold_cell(&hand, x, y);
    hold_flying(&hand);
    return true;
}
