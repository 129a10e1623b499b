#include "sand/automaton/leveller.h"

enum { LEAST_JOB_BLOCKS = 400 };

static size_t block_count(const Pressure *pressure) {
    return (size_t)pressure->block_rows * (size_t)pressure->sand->grid.columns;
}

Pressure *pressure_create(Sand *sand, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    Pressure *pressure = memory_get(allocator, 1, sizeof *pressure, "pressure", error);
    if (!pressure) return NULL;
    pressure->sand = sand;
    pressure->block_rows = (sand->grid.height + BLOCK_ROWS - 1) / BLOCK_ROWS;
    pressure->blocks = memory_get(allocator, block_count(pressure), sizeof(Block), "pressure", error);
    if (pressure->blocks && list_reserve(allocator, &pressure->reached, block_count(pressure), error)) return pressure;
    pressure_destroy(pressure, allocator);
    return NULL;
}

void pressure_destroy(Pressure *pressure, const silt_allocator *allocator) {
    if (!pressure) return;
    void *owned[] = {pressure->blocks,          pressure->reached.items,
                     pressure->fronts.items,    pressure->sources.items,
                     pressure->openings.items,  pressure->marked.items,
                     pressure->transfers.items, pressure->surfaces.items,
                     pressure->gaps.items,      pressure};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

static void reach(Pressure *pressure, int block) {
    if (pressure->blocks[block].reached == pressure->sand->steps) return;
    pressure->blocks[block].reached = pressure->sand->steps;
    pressure->reached.items[pressure->reached.count++] = block;
}

static void reach_stirred_blocks(Pressure *pressure) {
    const Grid *grid = &pressure->sand->grid;
    int above = pressure->sand->has_obstacles ? TALLEST_BUBBLE : 1;
    pressure->reached.count = 0;
    for (int row = 0; row < pressure->block_rows; row++) {
        Columns columns;
        tileset_list_near(&grid->awake, max_int(row * BLOCK_ROWS - above, -1),
                          min_int((row + 1) * BLOCK_ROWS, grid->height), &columns);
        for (int i = 0; i < columns.count; i++) reach(pressure, row * grid->columns + columns.at[i]);
    }
}

static void survey_blocks(void *context, size_t first, size_t end, int share) {
    (void)share;
    Pressure *pressure = context;
    BlockPass *survey = SIMD_PICK(pressure->sand->runtime.simd, survey_block);
    for (size_t i = first; i < end; i++) survey(pressure, pressure->reached.items[i]);
}

/* A change is felt all through a liquid, and downward through whatever can lie on one. */
static void reach_further(Pressure *pressure) {
    int columns = pressure->sand->grid.columns, count = (int)block_count(pressure);
    const Block *blocks = pressure->blocks;
    for (size_t i = 0; i < pressure->reached.count; i++) {
        int at = pressure->reached.items[i], column = at % columns;
        if (blocks[at].has_loose && at + columns < count && blocks[at + columns].has_loose)
            reach(pressure, at + columns);
        if (!blocks[at].has_liquid) continue;
        if (at >= columns && blocks[at - columns].has_liquid) reach(pressure, at - columns);
        if (column > 0 && blocks[at - 1].has_liquid) reach(pressure, at - 1);
        if (column + 1 < columns && blocks[at + 1].has_liquid) reach(pressure, at + 1);
    }
}

/* Where two pools want one opening the first gets it, so each row of blocks is read from a side drawn at random. */
static void plan_reached_pools(Pressure *pressure) {
    int columns = pressure->sand->grid.columns;
    BlockPass *plan = SIMD_PICK(pressure->sand->runtime.simd, plan_pools);
    for (int row = 0; row < pressure->block_rows; row++)
        for (int i = 0; i < columns; i++) {
            int at = row * columns + (pressure->key & 1 ? i : columns - 1 - i);
            if (pressure->blocks[at].has_surface && pressure->blocks[at].reached == pressure->sand->steps)
                plan(pressure, at);
        }
}

static void squeeze_reached_blocks(Pressure *pressure) {
    for (size_t i = 0; i < pressure->reached.count; i++)
        if (pressure->blocks[pressure->reached.items[i]].squeezed == pressure->sand->steps)
            squeeze_block(pressure, pressure->reached.items[i]);
}

bool pressure_step(Pressure *pressure, uint64_t key, silt_error *error) {
    Sand *sand = pressure->sand;
    pressure->key = sand_row_key(key, DRAW_PRESSURE, 0);
    pressure->error = error;
    pressure->failed = false;

    reach_stirred_blocks(pressure);
    if (!pressure->reached.count) return true;
    workers_for(sand->workers, pressure->reached.count, LEAST_JOB_BLOCKS, survey_blocks, pressure);
    reach_further(pressure);

    pressure->marked.count = pressure->transfers.count = 0;
    plan_reached_pools(pressure);
    for (size_t i = 0; i < pressure->marked.count; i++) sand->grid.tiles[pressure->marked.items[i]].taken = 0;
    if (!pressure->failed) level_carry_out(pressure);
    if (sand->settings.jets) squeeze_reached_blocks(pressure);
    return !pressure->failed;
}
