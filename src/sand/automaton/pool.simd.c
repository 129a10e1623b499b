/* Finding a pool: a flood fill that takes a tile's cells, or a whole block's, at a time. */
#include "sand/automaton/leveller.h"
#include "sand/grid/tile_kernels.h"

typedef enum Way { UP, DOWN, LEFT, RIGHT } Way;

INLINE Block *block_at(const Leveller *leveller, int column, int y) {
    return &leveller->blocks[y / BLOCK_ROWS * leveller->sand->grid.columns + column];
}

INLINE int block_end(const Grid *grid, int top) { return min_int(top + BLOCK_ROWS, grid->height); }

/* The liquid of a tile that is the automaton's, and did not arrive by free fall in this step. */
INLINE uint64_t standing(const Grid *grid, int column, int y) {
    uint64_t liquid = tile_liquid(grid_tile(grid, column, y));
    if (!liquid) return 0;
    return liquid & ~grid_tile(grid, column, y - 1)->falling & ~grid_airborne(grid, column, y) &
           ~grid_flowing(grid, column, y);
}

/* The cells from which pools are looked for: under open air or a gas, or under another liquid where all is calm.
 * Without that last condition each drop of a shaken mixture would be measured as a pool. */
INLINE uint64_t surface_of(const Grid *grid, int column, int y) {
    const Tile *tile = grid_tile(grid, column, y);
    const Tile *above = grid_tile(grid, column, y - 1);
    uint64_t cells = standing(grid, column, y);
    uint64_t exposed = ~above->is[FILLED] | tile_gas(above);
    const DensityRank *ranks = grid_ranks(grid, column, y);
    if (!(tile->moved | above->moved) && cells & tile_liquid(above))
        exposed |= tile_liquid(above) & shorts_greater(ranks, ranks - grid->stride);
    return cells & exposed;
}

/* Those of `cells` that are obstacles. */
INLINE uint64_t obstacles_among(const Grid *grid, int column, int y, uint64_t cells) {
    cells &= tile_stationary(grid_tile(grid, column, y));
    return cells ? cells & grid_inside(grid, column, y, 0) & ranks_equal(grid_ranks(grid, column, y), 0) : 0;
}

void SIMD_NAME(scan_block)(Leveller *leveller, int block) {
    const Grid *grid = &leveller->sand->grid;
    int column = block % grid->columns, top = block / grid->columns * BLOCK_ROWS;
    DensityRank first = 0;
    uint64_t liquid = 0;
    uint64_t loose = 0;
    uint64_t surface = 0;
    uint64_t alike = UINT64_MAX;
    for (int y = top; y < block_end(grid, top); y++) {
        const Tile *tile = grid_tile(grid, column, y);
        const DensityRank *ranks = grid_ranks(grid, column, y);
        uint64_t blocked = leveller->sand->obstacles.enabled ? obstacles_among(grid, column, y, UINT64_MAX) : 0;
        liquid |= tile_liquid(tile);
        loose |= tile->is[FALLS];
        alike &= blocked == UINT64_MAX ? 0 : standing(grid, column, y) | blocked;
        if (alike == UINT64_MAX && y == top) first = ranks[trailing_zeros(~blocked)];
        if (alike == UINT64_MAX) alike = ranks_equal(ranks, first) | blocked;
        if (!surface && (y == top || alike != UINT64_MAX)) surface = surface_of(grid, column, y);
    }
    Block *known = &leveller->blocks[block];
    known->only = (DensityRank)(alike == UINT64_MAX ? first : 0);
    known->has_liquid = liquid;
    known->has_loose = loose;
    known->has_surface = surface;
}

/* Some columns of a tile in which the pool's top is at `y`, and which have had the same things on it as far up as
 * `top`. */
typedef struct Cover {
    uint64_t cells;
    int column, y, top;
    double load;
    bool liftable;
} Cover;

/* The cells that lie under a bubble, such as a moving obstacle leaves. Taking liquid from them would enlarge it. */
static uint64_t under_bubbles(const Grid *grid, int column, int top, uint64_t cells) {
    uint64_t roofed = 0;
    for (int y = top - 2; y >= max_int(top - TALLEST_BUBBLE, 0) && cells & ~roofed; y--)
        roofed |= tile_liquid(grid_tile(grid, column, y)) | obstacles_among(grid, column, y, cells);
    return roofed;
}

/* The cover ends over `cells`: at open air, a gas or a ceiling. */
static void note_surface(Leveller *leveller, const Cover *cover, uint64_t cells) {
    const Grid *grid = &leveller->sand->grid;
    double density = max_double(leveller->sand->materials.by_rank[leveller->rank].density, 1e-9);
    LevelSite spot = {.head = cover->load / density - cover->y,
                      .x = (int16_t)(cover->column * TILE),
                      .y = (int16_t)cover->y,
                      .cover = (int16_t)(cover->y - cover->top)};
    SiteRun surface = {.first = spot, .cells = cells & ~grid_tile(grid, cover->column, cover->y)->moved};
    if (leveller->sand->obstacles.enabled)
        surface.cells &= ~under_bubbles(grid, cover->column, cover->top, surface.cells);
    if (surface.cells) leveller_push(leveller, surfaces, surface);
    spot.head++;
    spot.y--;
    SiteRun gap = {.first = spot, .cells = cells & ~grid_tile(grid, cover->column, cover->top - 1)->is[FILLED]};
    if (gap.cells && cover->liftable) leveller_push(leveller, gaps, gap);
}

/* Weighs what lies on the pool, a row at a time. Columns go on together for as long as they meet the same materials. */
static void weigh_covers(Leveller *leveller, int column, int y, uint64_t cells) {
    const Grid *grid = &leveller->sand->grid;
    const MaterialInfo *ranks = leveller->sand->materials.by_rank;
    Cover covers[TILE]; /* no two share a column */
    covers[0] = (Cover){cells, column, y, y, 0, true};
    for (int count = 1; count > 0;) {
        const Cover cover = covers[--count];
        uint64_t loose = cover.cells & grid_tile(grid, column, cover.top - 1)->is[FALLS];
        if (loose != cover.cells) note_surface(leveller, &cover, cover.cells & ~loose);
        int rows =
            loose && cover.top % BLOCK_ROWS == 0 && block_at(leveller, column, cover.top - 1)->only ? BLOCK_ROWS : 1;
        while (loose) {
            DensityRank rank;
            uint64_t alike = take_rank(grid_ranks(grid, column, cover.top - 1), &loose, &rank);
            bool lifts = ranks[rank].masks >> FLUID & 1 && rank < ranks[leveller->rank].density_class;
            if (rank != leveller->rank) /* otherwise the cover is suspended inside the pool */
                covers[count++] = (Cover){alike,
                                          column,
                                          y,
                                          cover.top - rows,
                                          cover.load + ranks[rank].density * rows,
                                          cover.liftable && lifts};
        }
    }
}

INLINE void note_openings(Leveller *leveller, int column, int y, uint64_t cells, Way way) {
    SiteRun gap = {.first = {.head = -y,
                             .x = (int16_t)(column * TILE),
                             .y = (int16_t)y,
                             .dx = (int16_t)((way == RIGHT) - (way == LEFT))},
                   .cells = cells};
    if (cells) leveller_push(leveller, gaps, gap);
}

/* Whether that tile lies in a block of nothing but the pool's liquid, which then joins the pool whole. */
INLINE bool reach_block(Leveller *leveller, int column, int y) {
    if (!grid_contains(&leveller->sand->grid, column * TILE, y)) return false;
    Block *block = block_at(leveller, column, y);
    if (block->only != leveller->rank) return false;
    FloodFront whole = {.column = (int16_t)column, .y = (int16_t)(y - y % BLOCK_ROWS)};
    if (block->flooded != leveller->sand->steps) leveller_push(leveller, fronts, whole);
    block->flooded = leveller->sand->steps;
    return true;
}

/* The pool touches `cells` of a tile, going this way. */
static void reach_cells(Leveller *leveller, int column, int y, uint64_t cells, Way way) {
    if (reach_block(leveller, column, y)) return;
    const Grid *grid = &leveller->sand->grid;
    const Tile *tile = grid_tile(grid, column, y);
    uint64_t unknown = cells & tile_liquid(tile) & (way == UP ? UINT64_MAX : ~tile->taken);
    uint64_t alike = unknown ? ranks_equal(grid_ranks(grid, column, y), leveller->rank) : 0;
    FloodFront front = {(int16_t)column, (int16_t)y, 0, alike ? alike & standing(grid, column, y) : 0};
    front.cells = cells & front.alike & ~tile->taken;
    if (front.cells) leveller_push(leveller, fronts, front);
    if (way != UP) note_openings(leveller, column, y, cells & ~tile->is[FILLED], way);
    uint64_t covered = way == UP ? cells & ~alike : 0;
    if (covered && leveller->sand->obstacles.enabled)
        covered &= ~obstacles_among(grid, column, y, covered); /* air cannot get under an obstacle */
    if (covered) weigh_covers(leveller, column, y + 1, covered);
}

static void flood_tile(Leveller *leveller, FloodFront front) {
    Tile *tile = grid_tile(&leveller->sand->grid, front.column, front.y);
    if (!(front.cells & ~tile->taken)) return;
    uint64_t cells = whole_runs(front.cells & ~tile->taken, front.alike);
    leveller_take(leveller, tile, cells);
    note_openings(leveller, front.column, front.y, cells >> 1 & ~tile->is[FILLED], LEFT);
    note_openings(leveller, front.column, front.y, cells << 1 & ~tile->is[FILLED], RIGHT);
    reach_cells(leveller, front.column, front.y - 1, cells, UP);
    reach_cells(leveller, front.column, front.y + 1, cells, DOWN);
    if (cells & bit_of(0)) reach_cells(leveller, front.column - 1, front.y, bit_of(TILE - 1), LEFT);
    if (cells & bit_of(TILE - 1)) reach_cells(leveller, front.column + 1, front.y, bit_of(0), RIGHT);
}

static void flood_block(Leveller *leveller, int column, int top) {
    const Grid *grid = &leveller->sand->grid;
    int end = block_end(grid, top);
    reach_cells(leveller, column, top - 1, grid_tile(grid, column, top)->is[FLUID], UP);
    reach_cells(leveller, column, end, grid_tile(grid, column, end - 1)->is[FLUID], DOWN);
    if (!reach_block(leveller, column - 1, top))
        for (int y = top; y < end; y++)
            reach_cells(leveller, column - 1, y, grid_tile(grid, column, y)->is[FLUID] << (TILE - 1), LEFT);
    if (!reach_block(leveller, column + 1, top))
        for (int y = top; y < end; y++)
            reach_cells(leveller, column + 1, y, grid_tile(grid, column, y)->is[FLUID] >> (TILE - 1), RIGHT);
}

static void plan_pool(Leveller *leveller, int x, int y) {
    const Grid *grid = &leveller->sand->grid;
    leveller->rank = grid_rank(grid, x, y);
    leveller->fronts.count = leveller->surfaces.count = leveller->gaps.count = 0;
    reach_cells(leveller, column_of(x), y, bit_of(x), DOWN);
    while (leveller->fronts.count && !leveller->failed) {
        FloodFront front = leveller->fronts.items[--leveller->fronts.count];
        if (front.cells)
            flood_tile(leveller, front);
        else
            flood_block(leveller, front.column, front.y);
    }
    transfers_plan_by_region(leveller);
}

void SIMD_NAME(plan_pools)(Leveller *leveller, int block) {
    const Grid *grid = &leveller->sand->grid;
    int column = block % grid->columns, top = block / grid->columns * BLOCK_ROWS;
    for (int y = top; y < block_end(grid, top); y++) {
        const Tile *tile = grid_tile(grid, column, y);
        uint64_t cells = tile_liquid(tile) & ~tile->taken ? surface_of(grid, column, y) : 0;
        while (cells & ~tile->taken && leveller->blocks[block].flooded != leveller->sand->steps && !leveller->failed) {
            cells &= ~tile->taken;
            plan_pool(leveller, column * TILE + (leveller->key & 1 ? trailing_zeros(cells) : 63 - leading_zeros(cells)),
                      y);
        }
    }
}
