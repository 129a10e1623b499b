#include "sand/circuits/circuits.h"

#include "sand/solids.h"

/* In multiplications. A network with loose cells or bodies in it can change in every step, so it gets no more than this
 * for each, and rests after a solve that took more. That is a pool of about 2,000 cells. */
enum { WORK_PER_STEP = 1500000, LONGEST_REST = 600 };

static bool survey(Sand *sand, silt_error *error) {
    Circuits *circuits = sand->circuits;
    const Grid *grid = &sand->grid;
    if (circuits->is_blind) tileset_fill_rows(&sand->chosen, grid->height);
    const TileSet *changed = circuits->is_blind ? &sand->chosen : &grid->dirty;
    if (tileset_is_empty(changed)) return true;
    SurveyTile *const survey_one = SIMD_PICK(sand->runtime.simd, survey_tile);
    for (int y = 0; y < grid->height; y++) {
        Columns columns;
        tileset_list(changed, y, &columns);
        for (int i = 0; i < columns.count; i++)
            if (!survey_one(sand, columns.at[i], y, error)) {
                circuits->is_blind = true;
                return false;
            }
    }
    circuits->is_blind = false;
    return true;
}

static uint64_t member_cells(const Sand *sand, int column, int y) { return circuit_tile(sand, column, y)->members; }

/* Fills `network`, and marks its cells. */
static bool find_network(Sand *sand, Span seed, silt_error *error) {
    Circuits *circuits = sand->circuits;
    Flood *flood = &circuits->flood;
    flood->within = member_cells;
    flood->box = sand_box(sand);
    flood->order = DOWNWARD_FIRST;
    flood->crosses_corners = true;
    flood_begin(flood, sand, seed, error);
    for (Span span; flood_next(flood, &span);) continue;
    circuits->network.count = 0;
    if (!flood_end(flood) || !list_reserve(&sand->runtime.allocator, &circuits->network, flood->region.count, error))
        return false;
    for (const Span *span = flood->region.items; span < list_end(&flood->region); span++) {
        CircuitTile *tile = circuit_tile(sand, span->column, span->y);
        if (!tile->marked) circuits->network.items[circuits->network.count++] = *span;
        tile->marked |= span->cells;
    }
    for (Span *span = circuits->network.items; span < list_end(&circuits->network); span++)
        span->cells = circuit_tile(sand, span->column, span->y)->marked;
    return true;
}

static void switch_off(Sand *sand, Span span) {
    CircuitTile *tile = circuit_tile(sand, span.column, span.y);
    if (tile->live & span.cells && sand_column_is_active(sand, span.column, span.y, span.y))
        grid_mark_dirty(&sand->grid, span.column, span.y);
    tile->live &= ~span.cells;
    tile->hot &= ~span.cells;
}

static void mark_solved(const Sand *sand, Span span, uint64_t rest) {
    CircuitTile *tile = circuit_tile(sand, span.column, span.y);
    tile->stale &= ~span.cells;
    tile->resting = sand->steps < tile->rests_until ? tile->resting & ~span.cells : 0;
    if (!tile->resting) tile->rests_until = 0;
    if (!rest) return;
    tile->resting |= span.cells;
    if (sand->steps + rest > tile->rests_until) tile->rests_until = sand->steps + rest;
}

static bool refresh_network(Sand *sand, Span seed, silt_error *error) {
    if (!find_network(sand, seed, error)) return false;
    const Span *first = sand->circuits->network.items, *end = list_end(&sand->circuits->network);
    uint64_t sources = 0, movable = 0, work = 0;
    for (const Span *span = first; span < end; span++) {
        sources |= span->cells & circuit_tile(sand, span->column, span->y)->sources;
        movable |= span->cells & ~sand_ground_cells(sand, span->column, span->y);
    }
    const bool done = !sources || network_solve(sand, &work, error);
    const uint64_t steps = work / WORK_PER_STEP, rest = steps < LONGEST_REST ? steps : LONGEST_REST;
    for (const Span *span = first; span < end; span++) {
        circuit_tile(sand, span->column, span->y)->marked = 0;
        if (!sources) switch_off(sand, *span);
        if (done) mark_solved(sand, *span, movable && rest ? rest + 1 : 0);
    }
    return done;
}

static bool refresh_tile(Sand *sand, int column, int y, silt_error *error) {
    const CircuitTile *tile = circuit_tile(sand, column, y);
    for (uint64_t seeds; (seeds = tile->stale & ~(sand->steps < tile->rests_until ? tile->resting : 0));)
        if (!refresh_network(sand, span_first((Span){seeds, (int16_t)column, (int16_t)y}), error)) return false;
    if (!tile->stale) tileset_remove(&sand->circuits->stale, column, y);
    return true;
}

bool sand_solve_circuits(Sand *sand, silt_error *error) {
    Circuits *circuits = sand->circuits;
    if (!circuits_prepare(sand, error) || !survey(sand, error)) return false;
    if (!circuits->has_stale) return true;
    for (int y = 0; y < sand->grid.height; y++) {
        Columns columns;
        tileset_list(&circuits->stale, y, &columns);
        for (int i = 0; i < columns.count; i++)
            if (!refresh_tile(sand, columns.at[i], y, error)) return false;
    }
    circuits->has_stale = !tileset_is_empty(&circuits->stale);
    return true;
}
