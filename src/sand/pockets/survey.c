/* A survey floods only the regions that touch a position which has become air, or ceased to be, since the last one.
 * Afterwards the pockets are exactly those of the grid, so it does not matter how much more than that it looks at. */
#include <stdlib.h>

#include "sand/grid/sleep.h"
#include "sand/pockets/pockets.h"

static bool refresh_block(Sand *sand, int column, int top, silt_error *error) {
    Pockets *pockets = sand->pockets;
    const Grid *grid = &sand->grid;
    const uint64_t inside = grid_inside(grid, column, 0, 0);
    uint64_t walls = top ? tile_wall(grid_tile(grid, column, top - 1)) & ~air_passes(sand, column, top - 1) : 0;
    for (int y = top; y < min_int(top + BLOCK_ROWS + 1, grid->height); y++) {
        PocketTile *tile = pocket_tile(sand, column, y);
        const uint64_t solid = ~air_passes(sand, column, y) & inside, roofed = walls & ~solid & inside;
        const uint64_t changed = pockets->is_blind ? inside : (solid ^ tile->solid) | (roofed ^ tile->roofed);
        walls = solid & tile_wall(grid_tile(grid, column, y));
        if (!changed) continue;
        if (!spans_add(sand, &pockets->changes, column, y, changed, error)) return false;
        pockets->roofed_tiles += (size_t)((roofed != 0) - (tile->roofed != 0));
        tile->solid = solid;
        tile->roofed = roofed;
    }
    return true;
}

static bool find_changes(Sand *sand, silt_error *error) {
    const Grid *grid = &sand->grid;
    sand->pockets->changes.count = 0;
    for (int top = 0, block = 0; top < grid->height; top += BLOCK_ROWS)
        for (int column = 0; column < grid->columns; column++, block++) {
            if (!sand->pockets->is_blind && !sleep_block_changed_lately(sand, block)) continue;
            if (!refresh_block(sand, column, top, error)) return false;
        }
    return true;
}

enum { NEIGHBOURS = 5 };

/* The positions of a span, and all that share a side with one. Those outside the grid have no cells. */
static void find_neighbours(const Sand *sand, Span span, Span near[NEIGHBOURS]) {
    const uint64_t cells = span.cells;
    near[0] = (Span){span.y > 0 ? cells : 0, span.column, (int16_t)(span.y - 1)};
    near[1] = (Span){cells | cells << 1 | cells >> 1, span.column, span.y};
    near[2] = (Span){span.column > 0 ? cells << 63 : 0, (int16_t)(span.column - 1), span.y};
    near[3] = (Span){span.column + 1 < sand->grid.columns ? cells >> 63 : 0, (int16_t)(span.column + 1), span.y};
    near[4] = (Span){span.y + 1 < sand->grid.height ? cells : 0, span.column, (int16_t)(span.y + 1)};
}

/* A pocket that is found again just as it was. */
static Pocket *unchanged_pocket(const Sand *sand, const Spans *spans) {
    const Span first = spans->items[0];
    Pocket *pocket = pocket_at(sand, first.column * TILE + trailing_zeros(first.cells), first.y);
    if (!pocket || pocket->span_count != spans->count) return NULL;
    for (size_t i = 0; i < spans->count; i++) {
        const Span old = pocket->spans[i].span, new = spans->items[i];
        if (old.cells != new.cells || old.column != new.column || old.y != new.y) return NULL;
    }
    return pocket;
}

static bool survey_region(Sand *sand, int x, int y, silt_error *error) {
    Pockets *pockets = sand->pockets;
    bool is_pocket;
    if (!region_flood(sand, x, y, &is_pocket, error)) return false;
    if (!is_pocket) return true;
    spans_sort(&pockets->region);
    Pocket *pocket = unchanged_pocket(sand, &pockets->region);
    if (pocket) {
        pocket->is_stale = false;
        return true;
    }
    PocketList *fresh = &pockets->fresh;
    if (!memory_reserve(&sand->runtime.allocator, (void *)&fresh->items, &fresh->capacity, fresh->count + 1,
                        sizeof(void *), error))
        return false;
    pocket = pocket_create(sand, &pockets->region, error);
    if (!pocket) return false;
    pocket_inherit(sand, pocket);
    fresh->items[fresh->count++] = pocket;
    return true;
}

static void mark_stale(const Sand *sand, Span change) {
    Span near[NEIGHBOURS];
    find_neighbours(sand, change, near);
    for (const Span *span = near; span < near + NEIGHBOURS; span++)
        for (PocketSpan *own = span->cells ? pocket_tile(sand, span->column, span->y)->spans : NULL; own;
             own = own->next)
            own->pocket->is_stale |= (own->span.cells & span->cells) != 0;
}

static bool survey_round(Sand *sand, Span change, silt_error *error) {
    Span near[NEIGHBOURS];
    find_neighbours(sand, change, near);
    for (const Span *span = near; span < near + NEIGHBOURS; span++) {
        uint64_t cells = span->cells ? span->cells & surveyed_air(sand, span->column, span->y) : 0;
        while (cells && (cells &= ~pocket_tile(sand, span->column, span->y)->seen))
            if (!survey_region(sand, span->column * TILE + trailing_zeros(cells), span->y, error)) return false;
    }
    return true;
}

static int by_first_cell(const void *left, const void *right) {
    const Span a = (*(Pocket *const *)left)->spans[0].span, b = (*(Pocket *const *)right)->spans[0].span;
    if (a.y != b.y) return a.y - b.y;
    return (a.column - b.column) * TILE + trailing_zeros(a.cells) - trailing_zeros(b.cells);
}

/* There is room in `all` for the fresh pockets. */
static bool replace_stale(Sand *sand, silt_error *error) {
    PocketList *all = &sand->pockets->all, *fresh = &sand->pockets->fresh;
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i]->is_stale) pocket_unlink(sand, all->items[i]);
    for (size_t i = 0; i < fresh->count; i++) {
        pocket_link(sand, fresh->items[i]);
        pocket_take_up_air(sand, fresh->items[i]);
    }
    bool done = true;
    size_t kept = 0;
    for (size_t i = 0; i < all->count; i++) {
        Pocket *pocket = all->items[i];
        if (!pocket->is_stale) {
            all->items[kept++] = pocket;
            continue;
        }
        done = done && pocket_blow_out(sand, pocket, error);
        memory_release(&sand->runtime.allocator, pocket);
    }
    for (size_t i = 0; i < fresh->count; i++) all->items[kept++] = fresh->items[i];
    all->count = kept;
    if (fresh->count) qsort((void *)all->items, all->count, sizeof(void *), by_first_cell);
    fresh->count = 0;
    return done;
}

bool pockets_survey(Sand *sand, silt_error *error) {
    Pockets *pockets = sand->pockets;
    PocketList *all = &pockets->all, *fresh = &pockets->fresh;
    const Spans *changes = &pockets->changes;
    bool done = find_changes(sand, error);
    for (size_t i = 0; done && all->count && i < changes->count; i++) mark_stale(sand, changes->items[i]);
    for (size_t i = 0; done && (pockets->roofed_tiles || all->count) && i < changes->count; i++)
        done = survey_round(sand, changes->items[i], error);
    done = done && memory_reserve(&sand->runtime.allocator, (void *)&all->items, &all->capacity,
                                  all->count + fresh->count, sizeof(void *), error);
    pockets->is_blind = !done;
    if (done) return replace_stale(sand, error);
    while (fresh->count) memory_release(&sand->runtime.allocator, fresh->items[--fresh->count]);
    return false;
}
