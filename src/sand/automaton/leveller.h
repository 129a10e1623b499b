/* The leveller, which "sand.pressure" switches on. A *pool* is connected liquid of one material that is not in free
 * fall, airborne or flowing. In each step its highest surface cells move to its lowest openings, the faster the greater
 * the head between them. What lies on a surface adds its weight to the head there, so oil stands higher than the water
 * that it balances, and a block of sand drives water aside.
 *
 *   leveller.c       chooses the pools that a change can have reached
 *   pool.simd.c      finds a pool's extent, its surface and its openings
 *   regions.c        sorts those by the air that they lie in
 *   transfers.c      pairs them, and moves the cells
 *
 * No cell goes from one sealed pocket to another, or to the open air, except through a hole by which bubbles can go the
 * other way. The pump of sand/pockets does that.
 *
 * Every move lowers the potential energy, so a pool comes to rest, and then sleeps. */
#pragma once

#include "core/simd.h"
#include "sand/cells.h"
#include "sand/grid/motion.h"
#include "sand/random.h"

enum { TALLEST_BUBBLE = 8 }; /* rows: how far up a surface looks for a roof, where there are obstacles */

typedef struct Leveller Leveller;

Leveller *leveller_create(Sand *sand, silt_error *error);
void leveller_destroy(Leveller *leveller, const silt_allocator *allocator);
bool leveller_step(Leveller *leveller, uint64_t key, silt_error *error);

/* A summary of a block, cached until the block is dirty. With it a flood fill crosses deep liquid 1,024 cells at a
 * time. */
typedef struct Block {
    DensityRank only; /* the one liquid that fills it but for obstacles, none of it falling; or 0 */
    bool has_liquid, has_loose, has_surface;
    uint64_t reached, flooded; /* the last steps in which a change, and a pool, got to it */
} Block;

/* An entry on the stack of the flood fill: some cells of a tile or, with no cells, the whole block that holds the tile.
 */
typedef struct FloodFront {
    int16_t column, y;
    uint64_t cells, alike; /* `alike`: all that the pool could spread over in that tile */
} FloodFront;

/* A surface cell that could leave, or a place that could be filled. */
typedef struct LevelSite {
    double head;     /* its height, plus the weight on it, in cells of the pool's liquid */
    double priority; /* sites are used in rising order of this */
    int16_t x, y;
    int16_t dx;    /* for an opening in the side of a pool, the way out; else 0 */
    int16_t cover; /* how many loose cells lie on the surface here */
} LevelSite;

typedef LIST(LevelSite) LevelSites;

/* Sites that differ only in their x within a tile. Most runs never need to be expanded into single sites. */
typedef struct SiteRun {
    LevelSite first; /* as if at the tile's first cell */
    uint64_t cells;
    const struct Pocket *pocket; /* the one that their air lies in, if any */
} SiteRun;

typedef LIST(SiteRun) SiteRuns;

typedef struct Transfer {
    LevelSite from, to;
    DensityRank rank;
    DensityRank exchanged; /* the lighter liquid that goes the other way, or 0 */
} Transfer;

struct Leveller {
    Sand *sand;
    uint64_t key;
    silt_error *error;
    bool failed; /* memory ran out */

    Block *blocks;
    int block_rows;
    LIST(int32_t) reached; /* blocks; those that were dirty come first */

    DensityRank rank; /* of the pool that is being planned */
    LIST(FloodFront) fronts;
    SiteRuns surfaces, gaps;
    SiteRuns all_surfaces, all_gaps; /* where those are only one region's */
    LevelSites sources, openings;    /* binary heaps of the sites that can take part */

    LIST(int32_t) marked; /* tiles whose `taken` is not 0, by their distance from the first */
    LIST(Transfer) transfers;
    LevelSites steep_pools; /* the highest cell of each pool that needs the flow */
};

#define leveller_push(leveller, list, item)                                                                            \
    ((leveller)->failed |= !list_push(&(leveller)->sand->runtime.allocator, &(leveller)->list, item, (leveller)->error))

static inline void leveller_take(Leveller *leveller, Tile *tile, uint64_t cells) {
    if (!tile->taken) leveller_push(leveller, marked, (int32_t)(tile - leveller->sand->grid.tiles));
    if (!leveller->failed) tile->taken |= cells;
}

typedef void BlockPass(Leveller *leveller, int block);

/* Brings a Block up to date. */
SIMD_DECLARE(BlockPass, scan_block);

/* Plans the moves of each pool that has some of its surface in a block, and has not been seen in this step. */
SIMD_DECLARE(BlockPass, plan_pools);

/* These add to the transfers, from the surfaces and gaps of one pool. The first calls the second for each region of
 * air. */
void transfers_plan_by_region(Leveller *leveller);
void transfers_plan(Leveller *leveller);
void transfers_apply(Leveller *leveller);
