/* Flooding a region of air, a tile's run of cells at a time. The flood goes up first and stops as soon as it finds the
 * sky, or air that is known to be open, so open air costs little more than one path through it. */
#include "sand/pockets/pockets.h"

typedef struct Flood {
    Sand *sand;
    silt_error *error;
    bool is_open, has_roof, failed;
    int cells;
} Flood;

static void reach(Flood *flood, int column, int y, uint64_t cells) {
    const Sand *sand = flood->sand;
    cells &= surveyed_air(sand, column, y);
    if (!cells) return;
    const PocketTile *tile = pocket_tile(sand, column, y);
    flood->is_open |= (cells & tile->open) != 0;
    flood->failed |= !spans_add(sand, &sand->pockets->fronts, column, y, cells & ~tile->seen, flood->error);
}

static bool meets_outside(const Sand *sand, Span span) {
    const Grid *grid = &sand->grid;
    if (span.y == 0) return true;
    if (sand->settings.edges != SILT_EDGES_OPEN) return false;
    return span.y == grid->height - 1 || (span.column == 0 && span.cells & 1) ||
           (span.column == grid->columns - 1 && span.cells & bit_of(grid->width - 1));
}

static void spread(Flood *flood, Span front) {
    const Sand *sand = flood->sand;
    PocketTile *tile = pocket_tile(sand, front.column, front.y);
    if (!(front.cells & ~tile->seen)) return;
    front.cells = whole_runs(front.cells & ~tile->seen, surveyed_air(sand, front.column, front.y));
    flood->failed |= !regions_mark(sand, front.column, front.y, flood->error);
    flood->failed |= !spans_add(sand, &sand->pockets->region, front.column, front.y, front.cells, flood->error);
    if (flood->failed) return;
    tile->seen |= front.cells;
    flood->cells += count_bits(front.cells);
    flood->has_roof |= (front.cells & tile->roofed) != 0;
    flood->is_open |= flood->cells > MAX_POCKET_CELLS || meets_outside(sand, front);
    reach(flood, front.column, front.y + 1, front.cells);
    if (front.cells & bit_of(0)) reach(flood, front.column - 1, front.y, bit_of(TILE - 1));
    if (front.cells & bit_of(TILE - 1)) reach(flood, front.column + 1, front.y, bit_of(0));
    reach(flood, front.column, front.y - 1, front.cells);
}

static int air_left_of(const Sand *sand, const Pocket *old) {
    int cells = 0;
    for (const PocketSpan *own = old->spans; own < old->spans + old->span_count; own++)
        cells += count_bits(own->span.cells & surveyed_air(sand, own->span.column, own->span.y));
    return cells;
}

/* A pocket outlives its roof, as when steam condenses all over that. So the region of a flood is still one if it has
 * most of what is left of an old one, and lies against a wall. A free bubble does not. */
static bool continues_pocket(const Sand *sand, int cells) {
    const Spans *region = &sand->pockets->region;
    const Pocket *last = NULL;
    int shared = 0, most_left = 0;
    bool meets_wall = false;
    for (const Span *span = region->items; span < list_end(region); span++) {
        const Tile *tile = grid_tile(&sand->grid, span->column, span->y);
        meets_wall |= (span->cells & (tile_wall_beside(tile, -1) | tile_wall_beside(tile, 1))) != 0;
        for (const PocketSpan *old = pocket_tile(sand, span->column, span->y)->spans; old; old = old->next) {
            if (!(span->cells & old->span.cells)) continue;
            shared += count_bits(span->cells & old->span.cells);
            if (old->pocket != last) most_left = max_int(most_left, air_left_of(sand, old->pocket));
            last = old->pocket;
        }
    }
    const bool gained_nothing = shared == cells && shared == most_left;
    return gained_nothing || (meets_wall && 2 * shared > most_left);
}

bool region_flood(Sand *sand, int x, int y, bool *is_pocket, silt_error *error) {
    Pockets *pockets = sand->pockets;
    Flood flood = {.sand = sand, .error = error};
    pockets->fronts.count = 0;
    pockets->region.count = 0;
    spread(&flood, (Span){bit_of(x), (int16_t)column_of(x), (int16_t)y});
    while (pockets->fronts.count && !flood.is_open && !flood.failed)
        spread(&flood, pockets->fronts.items[--pockets->fronts.count]);
    for (size_t i = 0; flood.is_open && i < pockets->region.count; i++) {
        const Span span = pockets->region.items[i];
        pocket_tile(sand, span.column, span.y)->open |= span.cells;
    }
    *is_pocket =
        !flood.is_open && flood.cells >= MIN_POCKET_CELLS && (flood.has_roof || continues_pocket(sand, flood.cells));
    return !flood.failed;
}

void regions_forget(Sand *sand) {
    Spans *marked = &sand->pockets->marked;
    for (size_t i = 0; i < marked->count; i++) {
        PocketTile *tile = pocket_tile(sand, marked->items[i].column, marked->items[i].y);
        tile->seen = 0;
        tile->open = 0;
        tile->in_body = 0;
    }
    marked->count = 0;
}
