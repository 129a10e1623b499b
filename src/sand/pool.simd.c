/* Finding a pool: a flood fill that takes a tile's cells, or a whole block's, at a time. */
#include "sand/pressure.h"
#include "sand/tile_moves.h"

typedef enum Way { UP, DOWN, LEFT, RIGHT } Way;

INLINE Block *block_at(const Pressure *pressure, int column, int y) {
    return &pressure->blocks[y / BLOCK_ROWS * pressure->sand->grid.columns + column];
}

INLINE int block_end(const Grid *grid, int top) { return min_int(top + BLOCK_ROWS, grid->height); }

/* The liquid of a tile that did not arrive by free fall in this step. */
INLINE uint64_t standing(const Grid *grid, int column, int y) {
    uint64_t liquid = tile_liquid(grid_tile(grid, column, y));
    return liquid ? liquid & ~grid_tile(grid, column, y - 1)->falling : 0;
}

/* The cells from which pools are looked for: under open air or a gas, or under another liquid where all is calm.
 * Without that last condition each drop of a shaken mixture would be measured as a pool. */
INLINE uint64_t surface_of(const Grid *grid, int column, int y) {
    const Tile *tile = grid_tile(grid, column, y), *above = grid_tile(grid, column, y - 1);
    uint64_t cells = standing(grid, column, y), exposed = ~above->is[FILLED] | tile_gas(above);
    const Kind *kinds = grid->kind + grid_index(grid, column * TILE, y);
    if (!(tile->spent | above->spent) && cells & tile_liquid(above))
        exposed |= tile_liquid(above) & shorts_greater(kinds, kinds - grid->stride);
    return cells & exposed;
}

void SIMD_NAME(survey_block)(Pressure *pressure, int block) {
    const Grid *grid = &pressure->sand->grid;
    int column = block % grid->columns, top = block / grid->columns * BLOCK_ROWS;
    Kind first = 0;
    uint64_t liquid = 0, loose = 0, surface = 0, alike = UINT64_MAX;
    for (int y = top; y < block_end(grid, top); y++) {
        const Tile *tile = grid_tile(grid, column, y);
        const Kind *kinds = grid->kind + grid_index(grid, column * TILE, y);
        liquid |= tile_liquid(tile);
        loose |= tile->is[FALLS];
        alike &= standing(grid, column, y);
        if (alike == UINT64_MAX && y == top) first = *kinds;
        if (alike == UINT64_MAX) alike = kinds_equal(kinds, first);
        if (!surface && (y == top || alike != UINT64_MAX)) surface = surface_of(grid, column, y);
    }
    Block *known = &pressure->blocks[block];
    known->only = (Kind)(alike == UINT64_MAX ? first : 0);
    known->has_liquid = liquid, known->has_loose = loose, known->has_surface = surface;
}

/* The top of the pool is at (x, y). Weighs what lies on it, up to open air, a gas or a ceiling. */
static void note_surface(Pressure *pressure, int x, int y) {
    const Grid *grid = &pressure->sand->grid;
    const KindInfo *kinds = pressure->sand->palette.kinds, *own = &kinds[pressure->kind];
    bool liftable = true;
    double load = 0;
    int top = y; /* of the cover */
    while (grid_is(grid, x, top - 1, FALLS)) {
        Kind kind = grid->kind[grid_index(grid, x, top - 1)];
        if (kind == pressure->kind) return; /* only something adrift in the pool */
        int rows = top % BLOCK_ROWS == 0 && block_at(pressure, column_of(x), top - 1)->only ? BLOCK_ROWS : 1;
        liftable &= kinds[kind].properties >> FLUID & 1 && kind < own->weight;
        load += kinds[kind].density * rows;
        top -= rows;
    }
    Spot spot = {.head = (load > 0 ? load / max_double(own->density, 1e-9) : 0) - y,
                 .x = (int16_t)x,
                 .y = (int16_t)y,
                 .cover = (int16_t)(y - top)};
    if (!(grid_tile(grid, column_of(x), y)->spent & bit_of(x))) pressure_push(pressure, sources, spot);
    spot.head++, spot.y--;
    if (liftable && !grid_is(grid, x, top - 1, FILLED)) pressure_push(pressure, openings, spot);
}

static void note_openings(Pressure *pressure, int column, int y, uint64_t cells, Way way) {
    Spot spot = {.head = -y, .y = (int16_t)y, .dx = (int16_t)((way == RIGHT) - (way == LEFT))};
    while (cells) {
        spot.x = (int16_t)(column * TILE + take_bit(&cells));
        pressure_push(pressure, openings, spot);
    }
}

/* Whether that tile lies in a block of nothing but the pool's liquid, which then joins the pool whole. */
INLINE bool reach_block(Pressure *pressure, int column, int y) {
    if (!grid_contains(&pressure->sand->grid, column * TILE, y)) return false;
    Block *block = block_at(pressure, column, y);
    if (block->only != pressure->kind) return false;
    Front whole = {.column = (int16_t)column, .y = (int16_t)(y - y % BLOCK_ROWS)};
    if (block->flooded != pressure->sand->steps) pressure_push(pressure, fronts, whole);
    block->flooded = pressure->sand->steps;
    return true;
}

/* The pool touches `cells` of a tile, going this way. */
static void reach_cells(Pressure *pressure, int column, int y, uint64_t cells, Way way) {
    if (reach_block(pressure, column, y)) return;
    const Grid *grid = &pressure->sand->grid;
    const Tile *tile = grid_tile(grid, column, y);
    uint64_t unknown = cells & tile_liquid(tile) & (way == UP ? UINT64_MAX : ~tile->taken);
    uint64_t alike = unknown ? kinds_equal(grid->kind + grid_index(grid, column * TILE, y), pressure->kind) : 0;
    Front front = {(int16_t)column, (int16_t)y, 0, alike ? alike & standing(grid, column, y) : 0};
    front.cells = cells & front.alike & ~tile->taken;
    if (front.cells) pressure_push(pressure, fronts, front);
    if (way != UP) note_openings(pressure, column, y, cells & ~tile->is[FILLED], way);
    for (uint64_t tops = way == UP ? cells & ~alike : 0; tops;)
        note_surface(pressure, column * TILE + take_bit(&tops), y + 1);
}

/* Grows `cells` along the runs of `within` that hold them, by doubling strides. */
INLINE uint64_t whole_runs(uint64_t cells, uint64_t within) {
    uint64_t upward = within, downward = within;
    UNROLLED for (int stride = 1; stride < TILE; stride *= 2) {
        cells |= (cells << stride & upward) | (cells >> stride & downward);
        upward &= upward << stride;
        downward &= downward >> stride;
    }
    return cells;
}

static void flood_tile(Pressure *pressure, Front front) {
    Tile *tile = grid_tile(&pressure->sand->grid, front.column, front.y);
    if (!(front.cells & ~tile->taken)) return;
    uint64_t cells = whole_runs(front.cells & ~tile->taken, front.alike);
    pressure_take(pressure, tile, cells);
    note_openings(pressure, front.column, front.y, cells >> 1 & ~tile->is[FILLED], LEFT);
    note_openings(pressure, front.column, front.y, cells << 1 & ~tile->is[FILLED], RIGHT);
    reach_cells(pressure, front.column, front.y - 1, cells, UP);
    reach_cells(pressure, front.column, front.y + 1, cells, DOWN);
    if (cells & bit_of(0)) reach_cells(pressure, front.column - 1, front.y, bit_of(TILE - 1), LEFT);
    if (cells & bit_of(TILE - 1)) reach_cells(pressure, front.column + 1, front.y, bit_of(0), RIGHT);
}

static void flood_block(Pressure *pressure, int column, int top) {
    int end = block_end(&pressure->sand->grid, top);
    reach_cells(pressure, column, top - 1, UINT64_MAX, UP);
    reach_cells(pressure, column, end, UINT64_MAX, DOWN);
    if (!reach_block(pressure, column - 1, top))
        for (int y = top; y < end; y++) reach_cells(pressure, column - 1, y, bit_of(TILE - 1), LEFT);
    if (!reach_block(pressure, column + 1, top))
        for (int y = top; y < end; y++) reach_cells(pressure, column + 1, y, bit_of(0), RIGHT);
}

static void plan_pool(Pressure *pressure, int x, int y) {
    const Grid *grid = &pressure->sand->grid;
    pressure->kind = grid->kind[grid_index(grid, x, y)];
    pressure->fronts.count = pressure->sources.count = pressure->openings.count = 0;
    reach_cells(pressure, column_of(x), y, bit_of(x), DOWN);
    while (pressure->fronts.count && !pressure->failed) {
        Front front = pressure->fronts.items[--pressure->fronts.count];
        if (front.cells)
            flood_tile(pressure, front);
        else
            flood_block(pressure, front.column, front.y);
    }
    level_plan(pressure);
}

void SIMD_NAME(plan_pools)(Pressure *pressure, int block) {
    const Grid *grid = &pressure->sand->grid;
    int column = block % grid->columns, top = block / grid->columns * BLOCK_ROWS;
    for (int y = top; y < block_end(grid, top); y++) {
        const Tile *tile = grid_tile(grid, column, y);
        uint64_t cells = tile_liquid(tile) & ~tile->taken ? surface_of(grid, column, y) : 0;
        while (cells & ~tile->taken && pressure->blocks[block].flooded != pressure->sand->steps && !pressure->failed) {
            cells &= ~tile->taken;
            plan_pool(pressure, column * TILE + (pressure->key & 1 ? low_zeros(cells) : 63 - high_zeros(cells)), y);
        }
    }
}
