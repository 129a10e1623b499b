/* Finding a pool: a flood fill that takes a tile's cells, or a whole block's, at a time. */
#include "sand/automaton/leveller.h"
#include "sand/grid/tile_kernels.h"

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
    const DensityRank *ranks = grid->rank + grid_index(grid, column * TILE, y);
    if (!(tile->moved | above->moved) && cells & tile_liquid(above))
        exposed |= tile_liquid(above) & shorts_greater(ranks, ranks - grid->stride);
    return cells & exposed;
}

INLINE uint64_t tile_fixed(const Tile *tile) { return tile->is[FILLED] & ~(tile->is[FALLS] | tile->is[FLUID]); }

/* The places that are held for bodies. */
INLINE uint64_t held_among(const Grid *grid, int column, int y, uint64_t cells) {
    cells &= tile_fixed(grid_tile(grid, column, y));
    return cells ? cells & grid_inside(grid, column, y, 0) &
                       kinds_equal(grid->rank + grid_index(grid, column * TILE, y), 0)
                 : 0;
}

void SIMD_NAME(survey_block)(Pressure *pressure, int block) {
    const Grid *grid = &pressure->sand->grid;
    int column = block % grid->columns, top = block / grid->columns * BLOCK_ROWS;
    DensityRank first = 0;
    uint64_t liquid = 0, loose = 0, walls = 0, driven = 0, surface = 0, alike = UINT64_MAX;
    for (int y = top; y < block_end(grid, top); y++) {
        const Tile *tile = grid_tile(grid, column, y);
        const DensityRank *ranks = grid->rank + grid_index(grid, column * TILE, y);
        uint64_t held = pressure->sand->has_obstacles ? held_among(grid, column, y, UINT64_MAX) : 0;
        liquid |= tile_liquid(tile);
        loose |= tile->is[FALLS];
        walls |= tile_fixed(tile) & ~held;
        driven |= driven_near_air(grid, column, y);
        alike &= held == UINT64_MAX ? 0 : standing(grid, column, y) | held;
        if (alike == UINT64_MAX && y == top) first = ranks[trailing_zeros(~held)];
        if (alike == UINT64_MAX) alike = kinds_equal(ranks, first) | held;
        if (!surface && (y == top || alike != UINT64_MAX)) surface = surface_of(grid, column, y);
    }
    Block *known = &pressure->blocks[block];
    known->only = (DensityRank)(alike == UINT64_MAX ? first : 0);
    known->has_liquid = liquid, known->has_loose = loose, known->has_surface = surface;
    if (driven) known->squeezed = pressure->sand->steps;
    known->has_wall = walls & grid_inside(grid, column, top, 0);
}

/* Some columns of a tile in which the pool's top is at `y`, and which have had the same things on it as far up as
 * `top`. */
typedef struct Cover {
    uint64_t cells;
    int column, y, top;
    double load;
    bool liftable;
} Cover;

/* Bodies leave bubbles behind them. Liquid that left by the floor of one would make it grow. */
static uint64_t under_bubbles(const Grid *grid, int column, int top, uint64_t cells) {
    uint64_t roofed = 0;
    for (int y = top - 2; y >= max_int(top - TALLEST_BUBBLE, 0) && cells & ~roofed; y--)
        roofed |= tile_liquid(grid_tile(grid, column, y)) | held_among(grid, column, y, cells);
    return roofed;
}

/* The cover ends over `cells`: at open air, a gas or a ceiling. */
static void note_surface(Pressure *pressure, const Cover *cover, uint64_t cells) {
    const Grid *grid = &pressure->sand->grid;
    double density = max_double(pressure->sand->materials.by_rank[pressure->rank].density, 1e-9);
    Spot spot = {.head = cover->load / density - cover->y,
                 .x = (int16_t)(cover->column * TILE),
                 .y = (int16_t)cover->y,
                 .cover = (int16_t)(cover->y - cover->top)};
    Stretch surface = {spot, cells & ~grid_tile(grid, cover->column, cover->y)->moved};
    if (pressure->sand->has_obstacles) surface.cells &= ~under_bubbles(grid, cover->column, cover->top, surface.cells);
    if (surface.cells) pressure_push(pressure, surfaces, surface);
    spot.head++, spot.y--;
    Stretch gap = {spot, cells & ~grid_tile(grid, cover->column, cover->top - 1)->is[FILLED]};
    if (gap.cells && cover->liftable) pressure_push(pressure, gaps, gap);
}

/* Weighs what lies on the pool, a row at a time. Columns go on together for as long as they meet the same kinds. */
static void weigh_covers(Pressure *pressure, int column, int y, uint64_t cells) {
    const Grid *grid = &pressure->sand->grid;
    const MaterialInfo *ranks = pressure->sand->materials.by_rank;
    Cover covers[TILE]; /* no two share a column */
    covers[0] = (Cover){cells, column, y, y, 0, true};
    for (int count = 1; count > 0;) {
        const Cover cover = covers[--count];
        uint64_t loose = cover.cells & grid_tile(grid, column, cover.top - 1)->is[FALLS];
        if (loose != cover.cells) note_surface(pressure, &cover, cover.cells & ~loose);
        int rows =
            loose && cover.top % BLOCK_ROWS == 0 && block_at(pressure, column, cover.top - 1)->only ? BLOCK_ROWS : 1;
        while (loose) {
            DensityRank rank;
            uint64_t alike = take_kind(grid->rank + grid_index(grid, column * TILE, cover.top - 1), &loose, &rank);
            bool lifts = ranks[rank].properties >> FLUID & 1 && rank < ranks[pressure->rank].weight;
            if (rank != pressure->rank) /* or else all that was weighed is only adrift in the pool */
                covers[count++] = (Cover){alike,
                                          column,
                                          y,
                                          cover.top - rows,
                                          cover.load + ranks[rank].density * rows,
                                          cover.liftable && lifts};
        }
    }
}

INLINE void note_openings(Pressure *pressure, int column, int y, uint64_t cells, Way way) {
    Stretch gap = {
        {.head = -y, .x = (int16_t)(column * TILE), .y = (int16_t)y, .dx = (int16_t)((way == RIGHT) - (way == LEFT))},
        cells};
    if (cells) pressure_push(pressure, gaps, gap);
}

/* Whether that tile lies in a block of nothing but the pool's liquid, which then joins the pool whole. */
INLINE bool reach_block(Pressure *pressure, int column, int y) {
    if (!grid_contains(&pressure->sand->grid, column * TILE, y)) return false;
    Block *block = block_at(pressure, column, y);
    if (block->only != pressure->rank) return false;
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
    uint64_t alike = unknown ? kinds_equal(grid->rank + grid_index(grid, column * TILE, y), pressure->rank) : 0;
    Front front = {(int16_t)column, (int16_t)y, 0, alike ? alike & standing(grid, column, y) : 0};
    front.cells = cells & front.alike & ~tile->taken;
    if (front.cells) pressure_push(pressure, fronts, front);
    if (way != UP) note_openings(pressure, column, y, cells & ~tile->is[FILLED], way);
    uint64_t covered = way == UP ? cells & ~alike : 0;
    if (covered && pressure->sand->has_obstacles)
        covered &= ~held_among(grid, column, y, covered); /* no air gets under one */
    if (covered) weigh_covers(pressure, column, y + 1, covered);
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
    const Grid *grid = &pressure->sand->grid;
    int end = block_end(grid, top);
    reach_cells(pressure, column, top - 1, grid_tile(grid, column, top)->is[FLUID], UP);
    reach_cells(pressure, column, end, grid_tile(grid, column, end - 1)->is[FLUID], DOWN);
    if (!reach_block(pressure, column - 1, top))
        for (int y = top; y < end; y++)
            reach_cells(pressure, column - 1, y, grid_tile(grid, column, y)->is[FLUID] << (TILE - 1), LEFT);
    if (!reach_block(pressure, column + 1, top))
        for (int y = top; y < end; y++)
            reach_cells(pressure, column + 1, y, grid_tile(grid, column, y)->is[FLUID] >> (TILE - 1), RIGHT);
}

static void plan_pool(Pressure *pressure, int x, int y) {
    const Grid *grid = &pressure->sand->grid;
    pressure->rank = grid->rank[grid_index(grid, x, y)];
    pressure->fronts.count = pressure->surfaces.count = pressure->gaps.count = 0;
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
            plan_pool(pressure, column * TILE + (pressure->key & 1 ? trailing_zeros(cells) : 63 - leading_zeros(cells)),
                      y);
        }
    }
}
