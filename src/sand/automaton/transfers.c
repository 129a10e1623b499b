/* Levelling one pool: its highest sources go to its lowest openings. */
#include <math.h>

#include "sand/automaton/leveller.h"
#include "sand/grid/motion.h"

/* In cells of height. A head must be over the first to move anything. The others only break ties: a place beside liquid
 * is filled before one on top of it, so that a new layer grows in one piece. */
static const double least_head = 0.02, sideways_first = 0.005, shuffle = 0.004;

/* Cells that pass an opening in a step, for each cell of `spread`, at a head of one cell. As Torricelli found, it grows
 * with the root of the head. Only through an opening in a pool's side can more than one pass. */
static const double flow_at_unit_head = 0.07;
enum { MOST_SPREAD = 8, MAX_CELLS_PER_OPENING = 16 };

/* In cells: a pool that is further than this from level asks for the flow. */
static const double flowing_head = 4;

static uint64_t bits_for(const Leveller *leveller, LevelSite spot) {
    return random_at(leveller->key,
                     (uint64_t)(uint16_t)spot.x << 32 | (uint64_t)(uint16_t)spot.y << 16 | (uint16_t)spot.dx);
}

static void sift_down(LevelSites *heap, size_t at) {
    LevelSite spot = heap->items[at];
    for (size_t child = 2 * at + 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && heap->items[child + 1].priority < heap->items[child].priority;
        if (spot.priority <= heap->items[child].priority) break;
        heap->items[at] = heap->items[child];
    }
    heap->items[at] = spot;
}

static LevelSite pop(LevelSites *heap) {
    LevelSite first = heap->items[0];
    heap->items[0] = heap->items[--heap->count];
    sift_down(heap, 0);
    return first;
}

/* `sign` is 1 to put the lowest first, and -1 the highest. Drops the sites that are not well before `limit`. */
static void make_heap(Leveller *leveller, LevelSites *heap, const SiteRuns *runs, double sign, double limit) {
    heap->count = 0;
    for (size_t i = 0; i < runs->count; i++) {
        SiteRun run = runs->items[i];
        if (sign * (limit - run.first.head) <= least_head) continue;
        leveller->failed |=
            !list_reserve(&leveller->sand->runtime.allocator, heap, heap->count + TILE, leveller->error);
        while (run.cells && !leveller->failed) {
            LevelSite spot = run.first;
            spot.x = (int16_t)(spot.x + take_bit(&run.cells));
            spot.priority =
                sign * spot.head + shuffle * random_unit(bits_for(leveller, spot)) - (spot.dx ? sideways_first : 0);
            heap->items[heap->count++] = spot;
        }
    }
    for (size_t i = heap->count / 2; i-- > 0;) sift_down(heap, i);
}

static double least_of(const SiteRuns *runs, double sign) {
    double least = INFINITY;
    for (size_t i = 0; i < runs->count; i++) least = min_double(least, sign * runs->items[i].first.head);
    return least;
}

static double head_over(const Leveller *leveller, LevelSite opening) {
    return leveller->sources.count ? leveller->sources.items[0].head - opening.head : 0;
}

/* The cell that will be filled: for a covered opening, the one above the cover. */
static bool claim(Leveller *leveller, LevelSite opening) {
    Tile *tile = grid_tile(&leveller->sand->grid, column_of(opening.x), opening.y - opening.cover);
    if ((tile->is[FILLED] | tile->taken) & bit_of(opening.x)) return false;
    leveller_take(leveller, tile, bit_of(opening.x));
    return true;
}

static void plan_opening(Leveller *leveller, LevelSite opening, double flow) {
    double cells = flow * sqrt(head_over(leveller, opening)) + random_unit(random_at(bits_for(leveller, opening), 0));
    int count = (int)min_double(cells, opening.dx ? MAX_CELLS_PER_OPENING : 1);
    for (; count > 0 && head_over(leveller, opening) > least_head && claim(leveller, opening); count--) {
        Transfer transfer = {.from = pop(&leveller->sources), .to = opening, .rank = leveller->rank};
        leveller_push(leveller, transfers, transfer);
        opening.x = (int16_t)(opening.x + opening.dx);
    }
}

/* Whether a cell at one site could go along its row and then down to the other through nothing but these two liquids.
 */
static bool has_way_through(const Leveller *leveller, LevelSite from, LevelSite to, DensityRank cover) {
    const Grid *grid = &leveller->sand->grid;
    for (int x = min_int(from.x, to.x); x <= max_int(from.x, to.x); x++)
        if (grid_rank(grid, x, from.y) != cover && grid_rank(grid, x, from.y) != leveller->rank) return false;
    for (int y = from.y; y <= to.y; y++)
        if (grid_rank(grid, to.x, y) != cover) return false;
    return true;
}

/* Under a lighter liquid, a bump has too little head to lift what lies on a dip. So the two liquids change places. */
static void plan_exchange(Leveller *leveller) {
    const SiteRun *highest = NULL, *lowest = NULL;
    for (size_t i = 0; i < leveller->surfaces.count; i++) {
        const SiteRun *run = &leveller->surfaces.items[i];
        if (!run->first.cover) continue;
        if (!highest || run->first.y < highest->first.y) highest = run;
        if (!lowest || run->first.y > lowest->first.y) lowest = run;
    }
    if (!highest || lowest->first.y - highest->first.y < 2) return;
    LevelSite from = highest->first, to = lowest->first;
    from.x = (int16_t)(from.x + trailing_zeros(highest->cells));
    to.x = (int16_t)(to.x + trailing_zeros(lowest->cells));
    to.y--;
    const DensityRank cover = grid_rank(&leveller->sand->grid, to.x, to.y);
    const MaterialInfo *infos = leveller->sand->materials.by_rank;
    if (infos[cover].family != SILT_FAMILY_LIQUID || cover >= infos[leveller->rank].density_class) return;
    const Transfer transfer = {.from = from, .to = to, .rank = leveller->rank, .exchanged = cover};
    if (has_way_through(leveller, from, to, cover)) leveller_push(leveller, transfers, transfer);
}

void transfers_plan(Leveller *leveller) {
    const MaterialInfo *info = &leveller->sand->materials.by_rank[leveller->rank];
    double highest = -least_of(&leveller->surfaces, -1);
    double lowest = least_of(&leveller->gaps, 1);
    double flow = flow_at_unit_head * min_int(info->spread, MOST_SPREAD) * (1 - (double)info->viscosity * 0x1p-32);
    if (flow == 0) return;
    if (highest - lowest <= least_head) {
        plan_exchange(leveller);
        return;
    }
    make_heap(leveller, &leveller->sources, &leveller->surfaces, -1, lowest);
    make_heap(leveller, &leveller->openings, &leveller->gaps, 1, highest);
    if (leveller->failed) return;
    grid_mark_dirty(&leveller->sand->grid, column_of(leveller->sources.items[0].x), leveller->sources.items[0].y);

    if (leveller->sand->grid.has_momentum && highest - lowest > flowing_head)
        leveller_push(leveller, steep_pools, leveller->sources.items[0]);
    while (leveller->openings.count && head_over(leveller, leveller->openings.items[0]) > least_head)
        plan_opening(leveller, pop(&leveller->openings), flow);
}

/* Empties the opening by lifting each layer on it by one cell: the layer's lowest cell goes to its top. An earlier
 * transfer may have changed the cover, and then this one waits. */
static bool make_room(Sand *sand, LevelSite opening) {
    Grid *grid = &sand->grid;
    int x = opening.x, hole = opening.y - opening.cover;
    if (grid_is(grid, x, hole, FILLED)) return false;
    for (int y = hole + 1; y <= opening.y; y++)
        if (!grid_is(grid, x, y, FLUID)) return false;
    for (int y = hole + 1; y <= opening.y; y++) {
        if (y < opening.y && grid_rank(grid, x, y) == grid_rank(grid, x, y + 1)) continue;
        grid_move(grid, &sand->materials, x, y, x, hole);
        hole = y;
    }
    return true;
}

/* The reverse, so that no gap shows under a liquid. A powder keeps its grains in order, and falls in the next step. */
static void close_gap(Sand *sand, int x, int hole) {
    Grid *grid = &sand->grid;
    for (int y = hole - 1; grid_is(grid, x, y, FLUID) && grid_is(grid, x, y, FALLS); y--) {
        if (grid_rank(grid, x, y) == grid_rank(grid, x, y - 1)) continue;
        grid_move(grid, &sand->materials, x, y, x, hole);
        hole = y;
    }
}

/* What is put over a drop falls at once. From rest it would hold up what follows, which would heap up in the air. */
static void pour_out(Grid *grid, LevelSite site) {
    for (int y = site.y + 1; y <= site.y + 2; y++)
        if (!grid_contains(grid, site.x, y) || !(grid_is_clear(grid, site.x, y) || grid_is_airborne(grid, site.x, y)))
            return;
    grid->vy[grid_index(grid, site.x, site.y)] = VELOCITY_UNIT;
    grid_make_airborne(grid, column_of(site.x), site.y, bit_of(site.x));
}

void transfers_apply(Leveller *leveller) {
    Sand *sand = leveller->sand;
    for (size_t i = 0; i < leveller->transfers.count; i++) {
        const Transfer *transfer = &leveller->transfers.items[i];
        LevelSite from = transfer->from, to = transfer->to;
        if (grid_rank(&sand->grid, from.x, from.y) != transfer->rank) continue;
        if (grid_flowing(&sand->grid, column_of(from.x), from.y) & bit_of(from.x)) continue;
        if (transfer->exchanged && grid_rank(&sand->grid, to.x, to.y) == transfer->exchanged)
            grid_exchange(&sand->grid, &sand->materials, from.x, from.y, to.x, to.y);
        if (transfer->exchanged || !make_room(sand, to)) continue;
        grid_move(&sand->grid, &sand->materials, from.x, from.y, to.x, to.y);
        if (sand->grid.has_momentum) pour_out(&sand->grid, to);
        if (from.cover) close_gap(sand, from.x, from.y);
    }
}
