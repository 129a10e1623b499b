/* Resolving conflicts between proposals. Nothing here is a vector, but it is compiled as a kernel because later
 * instruction sets have faster shifts and masks. */
#include "sand/blasts/blast.h"
#include "sand/rules/rules.h"
#include "sand/structure/structure.h"

static uint64_t claim_of(const Write *write) { return (uint64_t)!write->is_action << (write->x & 63); }

static uint64_t *taken_by(const Grid *grid, const Write *write) {
    return &grid_tile(grid, column_of(write->x), write->y)->taken;
}

/* Which cells are taken is settled before any is written, so that the writes can go in the order of memory. A
 * branch on whether a run has one write or two would be unpredictable, so both ends are always handled, and only the
 * writes between them need a loop. */
static void take_cells(const Grid *grid, Write *first) {
    const Write *last = first + first->count - 1;
    uint64_t *taken[] = {taken_by(grid, first), taken_by(grid, last)};
    uint64_t clash = (*taken[0] & claim_of(first)) | (*taken[1] & claim_of(last));
    for (const Write *write = first + 1; write < last; write++) clash |= *taken_by(grid, write) & claim_of(write);
    uint64_t granted = clash ? 0 : UINT64_MAX;
    *taken[0] |= granted & claim_of(first);
    *taken[1] |= granted & claim_of(last);
    for (const Write *write = first + 1; write < last; write++) *taken_by(grid, write) |= granted & claim_of(write);
    first->is_refused = clash;
}

/* A cell that explodes takes its place before any rule can. */
static void hold_primed_cells(const Sand *sand, bool is_held) {
    const TileSet *primed = &sand->blasts->primed_tiles;
    if (tileset_is_empty(primed)) return;
    for (int y = 0; y < sand->grid.height; y++) {
        Columns columns;
        tileset_list(primed, y, &columns);
        for (int i = 0; i < columns.count; i++)
            grid_tile(&sand->grid, columns.at[i], y)->taken = is_held ? *primed_cells(sand, columns.at[i], y) : 0;
    }
}

/* Returns how many proposals it has put in `sand->order`. */
static size_t shuffle(Sand *sand, uint64_t key) {
    size_t count = 0;
    for (const Pass *pass = sand->passes; pass < sand->passes + sand->pass_count; pass++)
        for (size_t i = 0; i < pass->writes.count; i += pass->writes.items[i].count, count++) {
            Write *first = &pass->writes.items[i];

            size_t place = random_below(random_at(key, count), (uint32_t)count + 1);
            sand->write_order[count] = sand->write_order[place];
            sand->write_order[place] = first;
        }
    return count;
}

/* Powder or liquid that comes out below a source has moved one cell in one step, and goes on at that speed. From rest
 * it would block the spout. */
static void apply_write(Sand *sand, const Write *write) {
    Grid *grid = &sand->grid;
    const int x = write->x, y = write->y;
    const bool is_emitted = grid->has_momentum && sand->gravity > 0 && grid_is_clear(grid, x, y) && y > 0 &&
                            (grid_is_clear(grid, x, y + 1) || grid_is_airborne(grid, x, y + 1)) &&
                            tile_stationary(grid_tile(grid, column_of(x), y - 1)) & bit_of(x);
    sand_replace(sand, x, y, write->cell);
    if (write->is_deliberate) structure_note_deliberate(sand, x, y);
    if (!is_emitted || !grid_is(grid, x, y, FALLS)) return;
    grid->vy[grid_index(grid, x, y)] = VELOCITY_UNIT;
    grid_make_airborne(grid, column_of(x), y, bit_of(x));
}

static void apply_moves(Sand *sand, const Pass *pass) {
    bool is_refused = false;
    for (size_t i = 0; i < pass->writes.count; i++) {
        const Write *write = &pass->writes.items[i];
        is_refused = write->count ? write->is_refused : is_refused;
        *taken_by(&sand->grid, write) = 0;
        if (is_refused) continue;
        if (write->is_action)
            sand->actions->pending.items[sand->actions->pending.count++] = (Action){write->x, write->y, write->deed};
        else
            apply_write(sand, write);
    }
}

bool SIMD_NAME(resolve_proposals)(Sand *sand, uint64_t key, silt_error *error) {
    const Pass *end = sand->passes + sand->pass_count;
    size_t most = 0, actions = 0;
    for (const Pass *pass = sand->passes; pass < end; pass++) {
        most += pass->writes.count;
        actions += pass->action_count;
    }
    sand->actions->pending.count = 0;
    if (!list_reserve(&sand->runtime.allocator, &sand->actions->pending, actions, error) ||
        !memory_reserve(&sand->runtime.allocator, &sand->write_order, &sand->write_order_capacity, most, sizeof(void *),
                        error))
        return false;
    const size_t count = shuffle(sand, key);
    hold_primed_cells(sand, true);
    for (size_t i = 0; i < count; i++) take_cells(&sand->grid, sand->write_order[i]);
    for (const Pass *pass = sand->passes; pass < end; pass++) apply_moves(sand, pass);
    hold_primed_cells(sand, false);
    return true;
}
