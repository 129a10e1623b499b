/* Rules that take a loose cell somewhere else: through a pump or a valve, or to the far end of a portal. */

#include "sand/rules/actions.h"
#include "sand/solids.h"

/* The most spans of a body of liquid that are searched for its level, or for an opening. */
enum { MAX_SEARCHED = 1024 };

/* In cells a step: the air that passes one cell of a face, for each atmosphere that drives it. */
static const double air_per_atmosphere = 4;

/* In cells of water. Less drives no air. */
static const double least_drive = 0.25;

static bool is_loose(const Sand *sand, GridPoint at) {
    return sand_movable_cells(sand, column_of(at.x), at.y) & bit_of(at.x) && sand_rank(sand, at.x, at.y);
}

/* A gas takes only an empty position, or it would change places with its own kind for ever. */
static bool has_room_for(const Sand *sand, GridPoint cell, GridPoint to) {
    return sand_is(sand, cell.x, cell.y, GAS_CELLS) ? !sand_is(sand, to.x, to.y, FILLED_CELLS)
                                                    : grid_is_clear(&sand->grid, to.x, to.y);
}

static void exchange(Sand *sand, GridPoint from, GridPoint to, Vec2 velocity) {
    const Cell cell = sand_take(sand, from), air = sand_take(sand, to);
    sand_put(sand, to, cell, velocity, velocity.x != 0 || velocity.y != 0);
    if (air.rank) sand_put(sand, from, air, (Vec2){0, 0}, false);
}

static uint64_t liquid_cells(const Sand *sand, int column, int y) {
    return sand_select(sand, column, y, LIQUID_CELLS) & ~sand_select(sand, column, y, AIRBORNE_CELLS);
}

static Flood *flood_liquid(const Act *act, GridPoint from, FloodOrder order) {
    Flood *flood = &act->sand->actions->flood;
    flood->within = liquid_cells;
    flood->box = sand_box(act->sand);
    flood->order = order;
    flood->crosses_corners = false;
    flood_begin(flood, act->sand, span_at(from.x, from.y), act->error);
    return flood;
}

/* Moves `at`, which is in a liquid, to the lowest free position that the liquid touches, if there is one. */
static bool find_opening(const Act *act, GridPoint *at) {
    Flood *flood = flood_liquid(act, *at, NEAREST_FIRST);
    int lowest = -1;
    for (Span span; flood->region.count < MAX_SEARCHED && flood_next(flood, &span);) {
        Span around[MAX_SPANS_AROUND];
        for (int i = spans_around(act->sand, span, false, around); i-- > 0 && around[i].y > lowest;) {
            uint64_t open = around[i].cells & tile_clear(grid_tile(&act->sand->grid, around[i].column, around[i].y));
            if (!open) continue;
            for (uint32_t skipped = random_below(act->bits, (uint32_t)count_bits(open)); skipped; skipped--)
                open &= open - 1;
            *at = point_at(around[i].column * TILE + trailing_zeros(open), around[i].y);
            lowest = around[i].y;
        }
    }
    return flood_end(flood);
}

/* Moves `at`, which is in a liquid, to the highest cell of that which is of the same material. `level` gets the row of
 * the highest of any. */
static bool find_surface(const Act *act, GridPoint *at, int *level) {
    const Sand *sand = act->sand;
    const DensityRank rank = sand_rank(sand, at->x, at->y);
    Flood *flood = flood_liquid(act, *at, UPWARD_FIRST);
    for (Span span; flood->region.count < MAX_SEARCHED && flood_next(flood, &span);) {
        *level = min_int(*level, span.y);
        const int turn = (int)(act->bits >> 58);
        for (int i = 0; i < TILE && span.y < at->y; i++) {
            const int x = span.column * TILE + (i * 37 + turn) % TILE; /* in a scattered order */
            if (span.cells & bit_of(x) && sand_rank(sand, x, span.y) == rank) *at = point_at(x, span.y);
        }
    }
    return flood_end(flood);
}

/* The gap that it leaves is filled from the surface, or a pump would make a bubble for each cell. */
static bool carry_liquid(const Act *act, GridPoint to, Vec2 velocity) {
    Sand *sand = act->sand;
    GridPoint surface = act->other;
    int level = surface.y;
    if (!grid_is_clear(&sand->grid, to.x, to.y)) {
        velocity = (Vec2){0, 0};
        if (!find_opening(act, &to)) return false;
        if (!grid_is_clear(&sand->grid, to.x, to.y)) return true;
    }
    if (!find_surface(act, &surface, &level)) return false;
    if (level >= to.y + act->rule->source->carries) return true;
    exchange(sand, act->other, to, velocity);
    if (!points_equal(surface, act->other)) exchange(sand, surface, act->other, (Vec2){0, 0});
    return true;
}

/* The share of what a pocket holds that one cell of air is, at the outside pressure. The open air has no end. */
static double share_of_one_cell(const Sand *sand, GridPoint at) {
    const double cells = sand_pocket_volume(sand, at),
                 pressure = sand->settings.atmosphere + sand_pressure_on_wall(sand, at);
    return cells > 0 ? sand->settings.atmosphere / (cells * max_double(pressure, 1)) : 0;
}

/* Air goes from one pocket to another, until the pressure beyond is greater by the lift. Returns whether it is driven
 * that way, or at least not back. */
static bool pass_air(const Act *act, GridPoint to) {
    Sand *sand = act->sand;
    if (!sand->grid.has_momentum) return true;
    const GridPoint ends[] = {act->other, to};
    const double drive =
        sand_pressure_on_wall(sand, ends[0]) + act->rule->source->carries - sand_pressure_on_wall(sand, to);
    if (drive < least_drive) return drive > -least_drive;
    double volume = air_per_atmosphere;
    for (int i = 0; i < 2; i++)
        if (sand_pocket_volume(sand, ends[i])) volume = min_double(volume, sand_pocket_volume(sand, ends[i]) / 4.0);
    volume *= drive / sand->settings.atmosphere;
    const double shares[] = {share_of_one_cell(sand, ends[0]), share_of_one_cell(sand, ends[1])};
    if (volume * shares[0] > 0.25) volume = 0.25 / shares[0];
    for (int i = 0; i < 2; i++)
        if (shares[i] > 0) sand_compress_pocket(sand, ends[i], 1 + (i ? volume : -volume) * shares[i]);
    return true;
}

bool act_carry(const Act *act) {
    Sand *sand = act->sand;
    const int side = side_opposite(act->side);
    const GridPoint step = point_at(side_x[side], side_y[side]), from = act->other;
    const GridPoint to = act_far_side(act);
    if (!sand_contains(sand, to.x, to.y)) return true;
    const bool is_straight = grid_is_clear(&sand->grid, to.x, to.y);
    if (grid_is_clear(&sand->grid, from.x, from.y)) {
        if (is_straight && pass_air(act, to) && is_loose(sand, from) && has_room_for(sand, from, to))
            exchange(sand, from, to, (Vec2){0, 0});
        return true;
    }
    const Vec2 velocity = vec2_scale((Vec2){step.x, step.y}, act->rule->source->push / SILT_TICKS_PER_SECOND);
    if (sand_is(sand, from.x, from.y, LIQUID_CELLS)) return carry_liquid(act, to, velocity);
    if (is_loose(sand, from) && is_straight && from.y < to.y + act->rule->source->carries)
        exchange(sand, from, to, velocity);
    return true;
}

static bool add_outlets(Sand *sand, int column, int y, silt_error *error) {
    for (uint64_t cells = sand_select(sand, column, y, FILLED_CELLS) & grid_inside(&sand->grid, column, y, 0); cells;) {
        const int x = column * TILE + take_bit(&cells);
        if (!sand_material(sand, sand_rank(sand, x, y))->is_exit) continue;
        const Cell cell = sand_cell(sand, x, y);
        for (int side = 0; side < SIDES; side++) {
            const Outlet outlet = {point_at(x + side_x[side], y + side_y[side]), cell.rank, cell.data.aux};
            if (sand_contains(sand, outlet.at.x, outlet.at.y) && grid_is_clear(&sand->grid, outlet.at.x, outlet.at.y) &&
                !list_push(&sand->runtime.allocator, &sand->actions->outlets, outlet, error))
                return false;
        }
    }
    return true;
}

/* What cells are sent to is watched, so its tiles are reactive. */
static bool list_outlets(Sand *sand, silt_error *error) {
    sand->actions->outlets.count = 0;
    for (int y = 0; y < sand_height(sand); y++) {
        Columns columns;
        tileset_list(&sand->grid.reactive, y, &columns);
        for (int i = 0; i < columns.count; i++)
            if (!add_outlets(sand, columns.at[i], y, error)) return false;
    }
    sand->actions->has_outlets = true;
    return true;
}

bool act_send(const Act *act) {
    Sand *sand = act->sand;
    Actions *actions = sand->actions;
    if (!is_loose(sand, act->other)) return true;
    if (!actions->has_outlets && !list_outlets(sand, act->error)) return false;
    const size_t count = actions->outlets.count, first = random_below(act->bits, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        Outlet *outlet = &actions->outlets.items[(first + i) % count];
        if (outlet->rank != act->rule->sends_to || outlet->aux != act->aux ||
            !has_room_for(sand, act->other, outlet->at))
            continue;
        exchange(sand, act->other, outlet->at, (Vec2){0, 0});
        *outlet = actions->outlets.items[--actions->outlets.count];
        break;
    }
    return true;
}
