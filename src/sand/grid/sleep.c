/* Sleep: which tiles a step must look at, and what has changed lately. */
#include "sand/grid/sleep.h"

#include "sand/air/air.h"
#include "sand/cells.h"
#include "sand/flow/flow.h"

/* A cell can be this many rows from the tile that was last marked as warm or reactive for it. */
enum { ACTIVE_CELL_DRIFT = 3 };

void sand_wake_all(Sand *sand) {
    tileset_fill(&sand->grid.dirty);
    tileset_fill_rows(&sand->grid.warm, sand->grid.height);
    tileset_fill_rows(&sand->grid.reactive, sand->grid.height);
}

void sleep_note_changes(Sand *sand, const TileSet *changed) {
    const Grid *grid = &sand->grid;
    if (tileset_is_empty(changed)) return;
    for (int top = 0; top < grid->height; top += BLOCK_ROWS) {
        const int bottom = min_int(top + BLOCK_ROWS, grid->height) - 1;
        Columns columns;
        columns.count = 0;
        for (int word = 0; word < changed->words; word++)
            columns_append(&columns, changed, word, tileset_word_over_rows(changed, word, top, bottom));
        for (int i = 0; i < columns.count; i++)
            sand->changed_before[top / BLOCK_ROWS * grid->columns + columns.at[i]] = sand->tick + 1;
    }
}

bool sleep_wake_dirty(Sand *sand) {
    Grid *grid = &sand->grid;
    if (sand->runtime.no_sleep) sand_wake_all(sand);
    sleep_note_changes(sand, &grid->dirty);
    TileSet dirty = grid->dirty;
    grid->dirty = grid->awake;
    grid->awake = dirty;
    tileset_clear(&grid->dirty);
    if (!tileset_is_empty(&grid->awake) || !tileset_is_empty(&sand->heating)) sand->last_busy_step = sand->steps;
    return sand->last_busy_step && sand->steps < sand->last_busy_step + SLOW_PASS_STEPS;
}

bool sleep_changed_lately(const Sand *sand, int left, int top, int right, int bottom) {
    const Grid *grid = &sand->grid;
    for (int row = max_int(top, 0) / BLOCK_ROWS; row <= min_int(bottom, grid->height - 1) / BLOCK_ROWS; row++)
        for (int column = column_of(max_int(left, 0)); column <= column_of(min_int(right, grid->width - 1)); column++)
            if (sleep_block_changed_lately(sand, row * grid->columns + column)) return true;
    return false;
}

uint64_t sand_awake(const Sand *sand) {
    const Grid *grid = &sand->grid;
    if (sand->runtime.no_sleep) return (uint64_t)grid->width * (uint64_t)grid->height;
    uint64_t cells = sand->flying.count + flow_window_count(sand) + sand->air->active.count;
    for (int y = 0; y < grid->height; y++) {
        Columns columns;
        tileset_list_near(&grid->dirty, y - 1, y + 1, &columns);
        if (!columns.count) tileset_list(&sand->heating, y, &columns);
        for (int i = 0; i < columns.count; i++) cells += (uint64_t)min_int(TILE, grid->width - columns.at[i] * TILE);
    }
    return cells;
}

static bool block_changed(const Sand *sand, int column, int top, int height, uint64_t tick) {
    for (int y = top; y < top + height; y++)
        if (tileset_has(&sand->grid.dirty, column, y)) return true;
    return sand->changed_before[top / BLOCK_ROWS * sand->grid.columns + column] > tick;
}

size_t sand_changes(const Sand *sand, uint64_t tick, silt_rect *rects, size_t capacity) {
    const Grid *grid = &sand->grid;
    size_t count = 0;
    for (int top = 0; top < grid->height; top += BLOCK_ROWS) {
        const int height = min_int(BLOCK_ROWS, grid->height - top);
        for (int first = 0, end = 0; first < grid->columns; first = ++end) {
            while (end < grid->columns && block_changed(sand, end, top, height, tick)) end++;
            if (end == first) continue;
            const int width = min_int(end * TILE, grid->width) - first * TILE;
            if (count < capacity) rects[count] = (silt_rect){first * TILE, top, width, height};
            count++;
        }
    }
    return count;
}

void sand_changed_columns(const Sand *sand, int y, Columns *columns) { tileset_list(&sand->grid.dirty, y, columns); }

bool sand_row_is_active(const Sand *sand, int y) {
    for (int row = y - 1; row <= y + 1; row++)
        if (!tileset_row_is_empty(&sand->grid.warm, row) || !tileset_row_is_empty(&sand->grid.reactive, row))
            return true;
    return false;
}

bool sand_column_is_active(const Sand *sand, int column, int top, int bottom) {
    top -= ACTIVE_CELL_DRIFT;
    bottom += ACTIVE_CELL_DRIFT;
    /* A set keeps column c in bit c + 1, so these three bits are the column and its neighbours. */
    const int first_bit = column, last_bit = column + 2;
    uint64_t any = 0;
    for (int word = first_bit / 64; word <= last_bit / 64; word++) {
        const uint64_t active = tileset_word_over_rows(&sand->grid.warm, word, top, bottom) |
                                tileset_word_over_rows(&sand->grid.reactive, word, top, bottom);
        any |= active & cells_between(word, first_bit, last_bit);
    }
    return any != 0;
}

void sand_watch_material(Sand *sand, DensityRank rank) {
    MaterialInfo *info = &sand->materials.by_rank[rank];
    info->is_watched = true;
    info->reacts = true;
}
