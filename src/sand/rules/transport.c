/* Rules that take a loose cell somewhere else: through a pump or a valve, or to the far end of a portal. */

#include "sand/pockets/pockets.h"
#include "sand/rules/actions.h"
#include "sand/solids.h"

/* The most spans of a body of liquid that are searched for its level, or for an opening. */
enum { MAX_SEARCHED = 1024 };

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

/* Moves `at`, which is in a liquid, to the lowest free position that the liquid touches, if there is one. */
static bool find_opening(const Act *act, GridPoint *at) {
    Flood *flood = flood_from(act, *at, liquid_cells, NEAREST_FIRST);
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
    Flood *flood = flood_from(act, *at, liquid_cells, UPWARD_FIRST);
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

/* Moves `at`, which is air, to a liquid that it touches, if it is a bubble too small to be a pocket. */
static bool find_liquid_at_bubble(const Act *act, GridPoint *at) {
    Flood *flood = flood_from(act, *at, clear_cells, NEAREST_FIRST);
    GridPoint liquid = *at;
    int cells = 0;
    for (Span span; cells < MIN_POCKET_CELLS && flood_next(flood, &span); cells += count_bits(span.cells)) {
        Span around[MAX_SPANS_AROUND];
        for (int i = spans_around(act->sand, span, false, around); i-- > 0;) {
            const uint64_t wet = around[i].cells & liquid_cells(act->sand, around[i].column, around[i].y);
            if (wet) liquid = point_at(around[i].column * TILE + trailing_zeros(wet), around[i].y);
        }
    }
    if (cells < MIN_POCKET_CELLS) *at = liquid;
    return flood_end(flood);
}

bool act_carry(const Act *act) {
    Sand *sand = act->sand;
    const int side = side_opposite(act->side);
    const GridPoint step = point_at(side_x[side], side_y[side]);
    GridPoint from = act->other;
    const GridPoint to = act_far_side(act);
    if (!sand_contains(sand, to.x, to.y)) return true;
    const bool is_straight = grid_is_clear(&sand->grid, to.x, to.y);
    const bool sucks = act->rule->source->carries > 0 && grid_is_clear(&sand->grid, from.x, from.y) &&
                       !pocket_at(sand, from.x, from.y);
    if (sucks && !find_liquid_at_bubble(act, &from)) return false;
    if (grid_is_clear(&sand->grid, from.x, from.y)) {
        if (is_straight && pass_air(act, to) && is_loose(sand, from) && has_room_for(sand, from, to))
            exchange(sand, from, to, (Vec2){0, 0});
        return true;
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
