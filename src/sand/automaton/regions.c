/* A pool that lies under several regions of air is levelled under each of them by itself. */
#include "sand/automaton/leveller.h"
#include "sand/pockets/pockets.h"

/* Copies runs, each cut into parts that lie in one region. `rise` is the number of rows from a site's cover to its air.
 */
static void split_runs(Leveller *leveller, const SiteRuns *runs, int rise, SiteRuns *parts) {
    const Sand *sand = leveller->sand;
    parts->count = 0;
    for (const SiteRun *run = runs->items; run < list_end(runs); run++)
        for (uint64_t cells = run->cells; cells;) {
            const int first = trailing_zeros(cells), y = run->first.y - run->first.cover - rise;
            const uint64_t air =
                sand_contains(sand, run->first.x, y) ? air_passes(sand, column_of(run->first.x), y) : 0;
            SiteRun part = *run;
            part.cells = cells & whole_runs(bit_of(first), air & bit_of(first) ? air : ~air);
            cells ^= part.cells;
            for (uint64_t left = part.cells & air; left && !part.pocket;)
                part.pocket = pocket_over(sand, run->first.x + take_bit(&left), y);
            leveller->failed |= !list_push(&sand->runtime.allocator, parts, part, leveller->error);
        }
}

/* The cells of a gap where the liquid comes out of a wall sideways or downward. Air gets in there as bubbles. */
static uint64_t holes_of(const Leveller *leveller, const SiteRun *gap) {
    const Grid *grid = &leveller->sand->grid;
    const int column = column_of(gap->first.x), y = gap->first.y;
    if (gap->first.cover || !grid_contains(grid, 0, y)) return 0;
    const Tile *above = grid_tile(grid, column, y - 1);
    if (!gap->first.dx) return gap->cells & tile_liquid(above);
    const Tile *from = above - gap->first.dx;
    const uint64_t beyond =
        column - gap->first.dx >= -1 && column - gap->first.dx <= grid->columns ? tile_wall(from) : 0;
    return gap->cells & (tile_wall(above) | mask_beside(beyond, tile_wall(above), beyond, -gap->first.dx));
}

/* Plans for the region of one surface, and empties all the surfaces that lie in it. */
static void plan_region(Leveller *leveller, SiteRun *first) {
    const Pocket *pocket = first->pocket;
    leveller->surfaces.count = 0;
    leveller->gaps.count = 0;
    for (SiteRun *run = first; run < list_end(&leveller->all_surfaces); run++) {
        if (run->pocket != pocket) continue;
        leveller_push(leveller, surfaces, *run);
        run->cells = 0;
    }
    for (size_t i = 0; i < leveller->all_gaps.count; i++) {
        SiteRun gap = leveller->all_gaps.items[i];
        if (gap.pocket != pocket) gap.cells = holes_of(leveller, &gap);
        if (gap.cells) leveller_push(leveller, gaps, gap);
    }
    transfers_plan(leveller);
}

static bool any_in_pocket(const SiteRuns *runs) {
    for (size_t i = 0; i < runs->count; i++)
        if (runs->items[i].pocket) return true;
    return false;
}

void transfers_plan_by_region(Leveller *leveller) {
    SiteRuns *surfaces = &leveller->all_surfaces;
    const bool has_pockets = leveller->sand->pockets->all.count > 0;
    if (has_pockets) {
        split_runs(leveller, &leveller->surfaces, 1, surfaces);
        split_runs(leveller, &leveller->gaps, 0, &leveller->all_gaps);
    }
    if (!has_pockets || !(any_in_pocket(surfaces) || any_in_pocket(&leveller->all_gaps))) {
        transfers_plan(leveller);
        return;
    }
    for (size_t i = 0; i < surfaces->count; i++)
        if (surfaces->items[i].cells) plan_region(leveller, &surfaces->items[i]);
}
