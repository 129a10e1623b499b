/* Rules that take a loose cell somewhere else: through a pump or a valve, or to the far end of a portal. */

#include "sand/pockets/pockets.h"
#include "sand/rules/actions.h"
#include "sand/solids.h"

/* The most spans of a body of liquid that are searched for its level, or for an opening. */
enum { MAX_SEARCHED = 1024 };

enum { LARGEST_BUBBLE = 3 * MIN_POCKET_CELLS };

/* In cells a step: the air that passes one cell of a face, for each atmosphere that drives it. */
static const double air_per_atmosphere = 4;

/* In cells of water. Less drives no air. */
static const double least_drive = 0.25;

/* In atmospheres. A pump gets less and less out of a pocket that has less than this. */
static const double least_pressure = 0.1;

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

static Flood *flood_from(const Act *act, GridPoint from, FloodMask *within, FloodOrder order) {
    Flood *flood = &act->sand->actions->flood;
    flood->within = within;
    flood->box = sand_box(act->sand);
    flood->order = order;
    flood->crosses_corners = false;
    flood_begin(flood, act->sand, span_at(from.x, from.y), act->error);
    return flood;
}

static GridPoint any_cell_of(Span span, uint64_t bits) {
    for (uint32_t skipped = random_below(bits, (uint32_t)count_bits(span.cells)); skipped; skipped--)
        span.cells &= span.cells - 1;
    return point_at(span.column * TILE + trailing_zeros(span.cells), span.y);
}

/* Moves `at`, which is in a liquid, to the lowest free position that the liquid touches, if there is one. */
static bool find_opening(const Act *act, GridPoint *at) {
    Flood *flood = flood_from(act, *at, liquid_cells, NEAREST_FIRST);
    int lowest = -1;
    for (Span span; flood->region.count < MAX_SEARCHED && flood_next(flood, &span);) {
        Span around[MAX_SPANS_AROUND];
        for (int i = spans_around(act->sand, span, false, around); i-- > 0 && around[i].y > lowest;) {
            const uint64_t open =
                around[i].cells & tile_clear(grid_tile(&act->sand->grid, around[i].column, around[i].y));
            if (!open) continue;
            *at = any_cell_of((Span){open, around[i].column, around[i].y}, act->bits);
            lowest = around[i].y;
        }
    }
    return flood_end(flood);
}

/* Moves `at`, which is in a liquid, to a cell of the same material where the top of that is widest: in a pool, and not
 * in a pipe or a bubble. `level` gets the row of the highest cell of the liquid. */
static bool find_surface(const Act *act, GridPoint *at, int *level) {
    const Sand *sand = act->sand;
    const DensityRank rank = sand_rank(sand, at->x, at->y);
    Flood *flood = flood_from(act, *at, liquid_cells, UPWARD_FIRST);
    int widest = 0;
    for (Span span; flood->region.count < MAX_SEARCHED && flood_next(flood, &span);) {
        *level = min_int(*level, span.y);
        const DensityRank *ranks = grid_ranks(&sand->grid, span.column, span.y), *above = ranks - sand->grid.stride;
        uint64_t top = 0;
        for (uint64_t cells = span.cells & ~tile_wall(grid_tile(&sand->grid, span.column, span.y - 1)); cells;) {
            const int i = take_bit(&cells);
            top |= (uint64_t)(ranks[i] == rank && above[i] < rank) << i;
        }
        if (count_bits(top) <= widest) continue;
        widest = count_bits(top);
        *at = any_cell_of((Span){top, span.column, span.y}, act->bits >> 32);
    }
    return flood_end(flood);
}

/* The gap that it leaves is filled from the surface, or a pump would make a bubble for each cell. */
static bool carry_liquid(const Act *act, GridPoint from, GridPoint to, Vec2 velocity) {
    Sand *sand = act->sand;
    GridPoint surface = from;
    int level = surface.y;
    if (!grid_is_clear(&sand->grid, to.x, to.y)) {
        velocity = (Vec2){0, 0};
        if (!find_opening(act, &to)) return false;
        if (!grid_is_clear(&sand->grid, to.x, to.y)) return true;
    }
    if (!find_surface(act, &surface, &level)) return false;
    if (level >= to.y + act->rule->source->carries) return true;
    exchange(sand, from, to, velocity);
    if (!points_equal(surface, from)) exchange(sand, surface, from, (Vec2){0, 0});
    return true;
}

static GridPoint random_point_in(const Pocket *pocket, uint64_t bits) {
    int skipped = (int)random_below(bits, (uint32_t)pocket->cells);
    const PocketSpan *own = pocket->spans;
    for (; skipped >= count_bits(own->span.cells); own++) skipped -= count_bits(own->span.cells);
    uint64_t cells = own->span.cells;
    for (; skipped; skipped--) cells &= cells - 1;
    return point_at(own->span.column * TILE + trailing_zeros(cells), own->span.y);
}

/* Air that leaves a pocket takes its share of the gas along. Vapour that stayed would lose its pressure a second time
 * when it condensed. */
static void carry_gas(const Act *act, const Pocket *pocket, GridPoint to, double cells) {
    Sand *sand = act->sand;

    const int tries = floor_int(cells + random_unit(random_at(act->bits, 0)));
    for (int i = 1; i <= tries && !sand_is(sand, to.x, to.y, FILLED_CELLS); i++) {
        const GridPoint from = random_point_in(pocket, random_at(act->bits, (uint64_t)i));
        if (sand_is(sand, from.x, from.y, GAS_CELLS) && is_loose(sand, from)) exchange(sand, from, to, (Vec2){0, 0});
    }
}

/* So many cells of what `from` holds, at its pressure. Either may be null, for the open air. */
static void pour_air(Pocket *from, Pocket *to, double cells) {
    const PocketGas gas = from ? from->gas : (PocketGas){.air = 1};
    if (from) pocket_scale_pressures(from, 1 - cells / from->cells);
    if (!to) return;
    if (gas.vapour * cells > to->gas.vapour * to->cells) to->gas.boiling_point = gas.boiling_point;
    pocket_set_pressures(to, to->gas.air + gas.air * cells / to->cells,
                         to->gas.vapour + gas.vapour * cells / to->cells);
}

/* Air goes from one pocket to another, until the pressure beyond is greater by the lift. Returns whether it is driven
 * that way, or at least not back. */
static bool pass_air(const Act *act, GridPoint to) {
    Sand *sand = act->sand;
    if (!sand->grid.has_momentum) return true;
    Pocket *before = pocket_at(sand, act->other.x, act->other.y), *beyond = pocket_at(sand, to.x, to.y);
    const double drive = pocket_gauge(sand, before) + act->rule->source->carries - pocket_gauge(sand, beyond);
    if (drive < least_drive || before == beyond) return drive > -least_drive;
    const double smaller =
        min_int(before ? before->cells : MAX_POCKET_CELLS, beyond ? beyond->cells : MAX_POCKET_CELLS);
    const double pressure = before ? max_double(pocket_pressure(before), least_pressure) : 1;
    const double cells =
        min_double(air_per_atmosphere, smaller / 4) * min_double(drive / sand->settings.atmosphere / pressure, 1);
    if (before) carry_gas(act, before, to, cells);
    pour_air(before, beyond, cells);
    sand->pockets->is_urgent = true;
    return true;
}

static uint64_t clear_cells(const Sand *sand, int column, int y) {
    return tile_clear(grid_tile(&sand->grid, column, y));
}

/* No pressure squeezes the last few cells out of a pocket. So a pump whose inlet is a small bubble over a liquid fills
 * one of its cells from the surface of that. */
static bool prime(const Act *act) {
    Sand *sand = act->sand;
    Flood *flood = flood_from(act, act->other, clear_cells, NEAREST_FIRST);
    GridPoint bottom = {-1, -1};
    int cells = 0;
    for (Span span; cells < LARGEST_BUBBLE && flood_next(flood, &span); cells += count_bits(span.cells)) {
        const uint64_t wet = span.cells & liquid_cells(sand, span.column, span.y + 1);
        if (wet && span.y > bottom.y) bottom = any_cell_of((Span){wet, span.column, span.y}, act->bits);
    }
    if (!flood_end(flood)) return false;
    if (cells >= LARGEST_BUBBLE || bottom.y < 0) return true;
    GridPoint surface = point_at(bottom.x, bottom.y + 1);
    int level = surface.y;
    if (!find_surface(act, &surface, &level)) return false;
    if (surface.y != bottom.y + 1 && surface.y < bottom.y + act->rule->source->carries)
        exchange(sand, surface, bottom, (Vec2){0, 0});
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
        return act->rule->source->carries == 0 || prime(act);
    }
    const Vec2 velocity = vec2_scale((Vec2){step.x, step.y}, act->rule->source->push / SILT_TICKS_PER_SECOND);
    if (sand_is(sand, from.x, from.y, LIQUID_CELLS)) return carry_liquid(act, from, to, velocity);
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
