/* A rule's `push`, by what it meets. */
#include <math.h>

#include "sand/air/air.h"
#include "sand/rules/actions.h"
#include "sand/solids.h"

/* A belt carries a heap up to this high. */
enum { TALLEST_LOAD = 48 };

/* For one cell of a fan's face: the share of the air's lack of speed that it makes up in a step, and for how many
 * elements.
 */
static const double fan_grip = 0.15;
enum { FAN_REACH = 3 };

/* One cell shoves a body as if it threw so much mass in each step. */
static const double shoved_mass = 30;

static Vec2 way_of(const Act *act) {
    return act->info->is_directed ? facing_of(act->aux) : (Vec2){side_x[act->side], side_y[act->side]};
}

/* Which way it runs as a belt under the other: 1 to the right, -1 to the left, or 0 if it is none. */
static int belt_direction(const Act *act) {
    if (!act->info->is_directed || act->side != SIDE_UP || act->rule->source->push == 0) return 0;
    return act->rule->source->push > 0 ? side_x[side_faced(act->aux)] : -side_x[side_faced(act->aux)];
}

bool act_goes_backward(const Act *act) { return belt_direction(act) > 0; }

static bool blow(const Act *act, Vec2 way, double speed) {
    Sand *sand = act->sand;
    if (!sand->grid.has_momentum) return true;
    if (!air_prepare(sand, act->error)) return false;
    const AirPlanes *planes = &sand->air->planes;
    air_stir(sand->air, column_of(act->other.x), act->other.y / BLOCK_ROWS, true);
    const Vec2 wanted = vec2_scale(way, min_double(speed, AIR_TOP_SPEED));
    for (int i = 0; i <= FAN_REACH * AIR_ELEMENT; i++) {
        const GridPoint at = point_under(vec2_add_scaled(point_centre(act->other), way, i));
        if (!sand_contains(sand, at.x, at.y) || !(air_steered(sand->air, column_of(at.x), at.y) & bit_of(at.x))) break;
        const ptrdiff_t element = air_index(sand->air, at.x, at.y);
        if (i % AIR_ELEMENT) continue;
        if (planes->left_opening[element] > 0)
            planes->u[element] += (float)((wanted.x - planes->u[element]) * fan_grip * fabs(way.x));
        if (planes->top_opening[element] > 0)
            planes->v[element] += (float)((wanted.y - planes->v[element]) * fan_grip * fabs(way.y));
    }
    return true;
}

static bool is_load(const Sand *sand, int x, int y) {
    return y >= 0 &&
           (sand_select(sand, column_of(x), y, FALLING_CELLS) | sand_crumbs(sand, column_of(x), y)) & bit_of(x);
}

/* All belts of one speed move in the same steps, so a load keeps its shape. */
static void convey(const Act *act, int dx, double speed) {
    Sand *sand = act->sand;
    const double steps = (double)sand->steps;
    if (floor(steps * speed) == floor((steps - 1) * speed)) return;
    const int x = act->other.x;
    for (int y = act->other.y; y > act->other.y - TALLEST_LOAD && is_load(sand, x, y); y--) {
        if (!sand_contains(sand, x + dx, y) || !grid_is_clear(&sand->grid, x + dx, y)) return;
        const GridPoint from = point_at(x, y), to = point_at(x + dx, y);
        const Cell load = sand_take(sand, from), air = sand_take(sand, to);
        const bool falls_off = grid_is_clear(&sand->grid, to.x, to.y + 1);
        sand_put(sand, to, load, (Vec2){dx * min_double(speed, 1), 0}, falls_off);
        if (air.rank) sand_put(sand, from, air, (Vec2){0, 0}, false);
        if (sand_is(sand, to.x, to.y, LIQUID_CELLS)) return;
    }
}

bool act_push(const Act *act) {
    Sand *sand = act->sand;
    const GridPoint at = act->other;
    const double speed = fabs(act->rule->source->push) / SILT_TICKS_PER_SECOND;
    const Vec2 way = vec2_scale(way_of(act), act->rule->source->push > 0 ? 1 : -1);
    if (sand_is_in_body(sand, at.x, at.y) && sand_is_wall(sand, at.x, at.y)) {
        const Shove shove = {at, (float)speed, vec2_scale(way, speed * shoved_mass)};
        return list_push(&sand->runtime.allocator, &sand->shoves, shove, act->error);
    }
    if (grid_is_clear(&sand->grid, at.x, at.y)) return belt_direction(act) || blow(act, way, speed);
    if (!is_load(sand, at.x, at.y)) return true;
    if (belt_direction(act)) {
        convey(act, belt_direction(act), speed);
    } else if (sand->grid.has_momentum && sand_is(sand, at.x, at.y, FALLING_CELLS)) {
        sand_put(sand, at, sand_take(sand, at), vec2_scale(way, speed), true);
    } else {
        if (!flight_reserve(sand, 1, act->error)) return false;
        if (flight_has_room(sand)) flight_launch(sand, sand_take(sand, at), at.x, at.y, vec2_scale(way, speed));
    }
    return true;
}
