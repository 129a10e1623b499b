/* A rule's `push`, by what it meets. */
#include <math.h>
#include <stdlib.h>

#include "sand/air/air.h"
#include "sand/rules/actions.h"
#include "sand/solids.h"

/* In cells: the load that a belt carries, the row that it pushes ahead, and the heap that it builds where that is
 * stuck. */
enum { TALLEST_LOAD = 48, LONGEST_ROW = 12, TALLEST_HEAP = 12, PAST_THE_EDGE = 3 };

/* For one cell of a fan's face: the share of the air's lack of speed that it makes up in a step, and for how many
 * elements.
 */
static const double fan_grip = 0.15;
enum { FAN_REACH = 3 };

/* In atmospheres across a fan: at this it passes no more air. */
static const double stalling_excess = 0.6;

/* The share of its jet that comes through it. The rest is drawn in from the sides. */
static const double drawn_share = 0.35;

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

static bool is_steered(const Sand *sand, GridPoint at) {
    return sand_contains(sand, at.x, at.y) && air_steered(sand->air, column_of(at.x), at.y) & bit_of(at.x);
}

/* A fan is a wall to the air, so it takes the volume that it blows from behind itself. */
static void draw_through(const Act *act, double volume) {
    const Sand *sand = act->sand;
    const GridPoint behind = act_far_side(act);
    if (!is_steered(sand, behind) || !is_steered(sand, act->other)) return;
    volume *=
        max_double(1 - (air_excess(sand->air, act->other.x, act->other.y) - air_excess(sand->air, behind.x, behind.y)) /
                           stalling_excess,
                   0);
    air_add_volume(sand->air, behind.x, behind.y, -volume);
    air_add_volume(sand->air, act->other.x, act->other.y, volume);
}

static bool blow(const Act *act, Vec2 way, double speed) {
    Sand *sand = act->sand;
    if (!sand->grid.has_momentum) return true;
    if (!air_prepare(sand, act->error)) return false;
    const AirPlanes *planes = &sand->air->planes;
    air_stir(sand->air, column_of(act->other.x), act->other.y / BLOCK_ROWS, true);
    draw_through(act, drawn_share * min_double(speed, AIR_TOP_SPEED) *
                          max_double(way.x * side_x[act->side] + way.y * side_y[act->side], 0));
    const Vec2 wanted = vec2_scale(way, min_double(speed, AIR_TOP_SPEED));
    for (int i = 0; i <= FAN_REACH * AIR_ELEMENT; i++) {
        const GridPoint at = point_under(vec2_add_scaled(point_centre(act->other), way, i));
        if (!is_steered(sand, at)) break;
        const ptrdiff_t element = air_index(sand->air, at.x, at.y);
        if (i % AIR_ELEMENT) continue;
        const GridPoint left = point_at(at.x - at.x % AIR_ELEMENT, at.y),
                        top = point_at(at.x, at.y - at.y % AIR_ELEMENT);
        if (is_steered(sand, left) && is_steered(sand, point_at(left.x - 1, left.y)))
            planes->u[element] += (float)((wanted.x - planes->u[element]) * fan_grip * fabs(way.x));
        if (is_steered(sand, top) && is_steered(sand, point_at(top.x, top.y - 1)))
            planes->v[element] += (float)((wanted.y - planes->v[element]) * fan_grip * fabs(way.y));
    }
    return true;
}

static bool is_load(const Sand *sand, int x, int y) {
    return y >= 0 &&
           (sand_select(sand, column_of(x), y, FALLING_CELLS) | sand_crumbs(sand, column_of(x), y)) & bit_of(x);
}

static bool is_free(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && grid_is_clear(&sand->grid, x, y);
}

/* A cell that has nothing under it afterwards flies on at the belt's speed. */
static void move_load(Sand *sand, GridPoint from, GridPoint to, double velocity) {
    const Cell load = sand_take(sand, from), air = sand_take(sand, to);
    const bool falls = grid_is_clear(&sand->grid, to.x, to.y + 1) || sand_is(sand, to.x, to.y + 1, AIRBORNE_CELLS);
    sand_put(sand, to, load, (Vec2){velocity, 0}, falls);
    if (air.rank) sand_put(sand, from, air, (Vec2){0, 0}, false);
}

/* Moves a cell on by one, with the loose cells that are in its way. */
static void push_row(Sand *sand, int x, int y, int dx, double speed) {
    int end = x + dx;
    while (abs(end - x) < LONGEST_ROW && sand_contains(sand, end, y) && is_load(sand, end, y)) end += dx;
    if (!is_free(sand, end, y)) return;
    for (; end != x; end -= dx) move_load(sand, point_at(end - dx, y), point_at(end, y), dx * speed);
}

/* A cell that cannot go on rides up on to the heap ahead of it, or up a step of the belt. There it goes far enough from
 * the edge not to roll back. */
static void heap_up(const Act *act, int dx) {
    Sand *sand = act->sand;
    const GridPoint at = act->other;
    const bool is_at_step = sand_material(sand, sand_rank(sand, at.x + dx, at.y)) == act->info;
    int x = at.x + dx, y = at.y - is_at_step;
    while (at.y - y < TALLEST_HEAP && sand_contains(sand, x, y) && is_load(sand, x, y)) y--;
    if (y == at.y || !is_free(sand, x, y)) return;
    while (is_at_step && abs(x - at.x) < PAST_THE_EDGE && is_free(sand, x + dx, y)) x += dx;
    move_load(sand, at, point_at(x, y), 0);
}

/* All belts of one speed move in the same steps, so a load keeps its shape. */
static void convey(const Act *act, int dx, double speed) {
    Sand *sand = act->sand;
    const double steps = (double)sand->steps;
    if (floor(steps * speed) == floor((steps - 1) * speed)) return;
    const GridPoint at = act->other;
    const int height = sand_is(sand, at.x, at.y, LIQUID_CELLS) ? 1 : TALLEST_LOAD;
    for (int y = at.y; y > at.y - height && is_load(sand, at.x, y); y--)
        push_row(sand, at.x, y, dx, min_double(speed, 1));
    if (height > 1 && is_load(sand, at.x, at.y)) heap_up(act, dx);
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
