#include "sand/automaton/leveller.h"

#include "sand/flow/flow.h"

enum { MIN_JOB_BLOCKS = 400 };

static size_t block_count(const Leveller *leveller) {
    return (size_t)leveller->block_rows * (size_t)leveller->sand->grid.columns;
}

Leveller *leveller_create(Sand *sand, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    Leveller *leveller = memory_get(allocator, 1, sizeof *leveller, "pressure", error);
    if (!leveller) return NULL;
    leveller->sand = sand;
    leveller->block_rows = (sand->grid.height + BLOCK_ROWS - 1) / BLOCK_ROWS;
    leveller->blocks = memory_get(allocator, block_count(leveller), sizeof(Block), "pressure", error);
    if (leveller->blocks && list_reserve(allocator, &leveller->reached, block_count(leveller), error)) return leveller;
    leveller_destroy(leveller, allocator);
    return NULL;
}

void leveller_destroy(Leveller *leveller, const silt_allocator *allocator) {
    if (!leveller) return;
    void *owned[] = {leveller->blocks,
                     leveller->reached.items,
                     leveller->fronts.items,
                     leveller->sources.items,
                     leveller->openings.items,
                     leveller->marked.items,
                     leveller->transfers.items,
                     leveller->surfaces.items,
                     leveller->gaps.items,
                     leveller->all_surfaces.items,
                     leveller->all_gaps.items,
                     leveller->steep_pools.items,
                     leveller};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

static void reach(Leveller *leveller, int block) {
    if (leveller->blocks[block].reached == leveller->sand->steps) return;
    leveller->blocks[block].reached = leveller->sand->steps;
    leveller->reached.items[leveller->reached.count++] = block;
}

static void reach_dirty_blocks(Leveller *leveller) {
    const Grid *grid = &leveller->sand->grid;
    int above = leveller->sand->obstacles.enabled ? TALLEST_BUBBLE : 1;
    leveller->reached.count = 0;
    for (int row = 0; row < leveller->block_rows; row++) {
        Columns columns;
        tileset_list_near(&grid->awake, max_int(row * BLOCK_ROWS - above, -1),
                          min_int((row + 1) * BLOCK_ROWS, grid->height), &columns);
        for (int i = 0; i < columns.count; i++) reach(leveller, row * grid->columns + columns.at[i]);
    }
}

static void scan_blocks(void *context, size_t first, size_t end, int share) {
    (void)share;
    Leveller *leveller = context;
    BlockPass *scan = SIMD_PICK(leveller->sand->runtime.simd, scan_block);
    for (size_t i = first; i < end; i++) scan(leveller, leveller->reached.items[i]);
}

/* Extends the reached blocks through connected liquid, and downward through cells that may weigh on a liquid. */
static void reach_further(Leveller *leveller) {
    int columns = leveller->sand->grid.columns, count = (int)block_count(leveller);
    const Block *blocks = leveller->blocks;
    for (size_t i = 0; i < leveller->reached.count; i++) {
        int at = leveller->reached.items[i], column = at % columns;
        if (blocks[at].has_loose && at + columns < count && blocks[at + columns].has_loose)
            reach(leveller, at + columns);
        if (!blocks[at].has_liquid) continue;
        if (at >= columns && blocks[at - columns].has_liquid) reach(leveller, at - columns);
        if (column > 0 && blocks[at - 1].has_liquid) reach(leveller, at - 1);
        if (column + 1 < columns && blocks[at + 1].has_liquid) reach(leveller, at + 1);
    }
}

/* Where two pools want one opening the first gets it, so each row of blocks is read from a side drawn at random. */
static void plan_reached_pools(Leveller *leveller) {
    int columns = leveller->sand->grid.columns;
    BlockPass *plan = SIMD_PICK(leveller->sand->runtime.simd, plan_pools);
    for (int row = 0; row < leveller->block_rows; row++)
        for (int i = 0; i < columns; i++) {
            int at = row * columns + (leveller->key & 1 ? i : columns - 1 - i);
            if (leveller->blocks[at].has_surface && leveller->blocks[at].reached == leveller->sand->steps)
                plan(leveller, at);
        }
}

static void request_flow(Leveller *leveller) {
    for (size_t i = 0; i < leveller->steep_pools.count && !leveller->failed; i++) {
        const LevelSite *site = &leveller->steep_pools.items[i];
        leveller->failed = !flow_request(leveller->sand, site->x, site->y, FLOW_FOR_HEAD, leveller->error);
    }
}

bool leveller_step(Leveller *leveller, uint64_t key, silt_error *error) {
    Sand *sand = leveller->sand;
    leveller->key = sand_row_key(key, RANDOM_LEVELLING, 0);
    leveller->error = error;
    leveller->failed = false;

    reach_dirty_blocks(leveller);
    if (!leveller->reached.count) return true;
    workers_for(sand->workers, leveller->reached.count, MIN_JOB_BLOCKS, scan_blocks, leveller);
    reach_further(leveller);

    leveller->marked.count = 0;
    leveller->transfers.count = 0;
    leveller->steep_pools.count = 0;
    plan_reached_pools(leveller);
    for (size_t i = 0; i < leveller->marked.count; i++) sand->grid.tiles[leveller->marked.items[i]].taken = 0;
    request_flow(leveller);
    if (!leveller->failed) transfers_apply(leveller);
    return !leveller->failed;
}
