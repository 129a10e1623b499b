#include "sand/pockets/pockets.h"

#include "sand/grid/sleep.h"

enum { TALLEST_NEW_AIR = 16 }; /* rows: more than a surface sinks between two surveys */

Pockets *pockets_create(const Sand *sand, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    Pockets *pockets = memory_get(allocator, 1, sizeof *pockets, "pockets of air", error);
    if (!pockets) return NULL;
    const size_t tiles = (size_t)sand->grid.height * (size_t)sand->grid.columns;
    pockets->tiles = memory_get(allocator, tiles, sizeof(PocketTile), "pockets of air", error);
    pockets->expansions = memory_get(allocator, tiles, sizeof *pockets->expansions, "pockets of air", error);
    if (pockets->tiles && pockets->expansions && grid_create_set(&sand->grid, &pockets->expanding, allocator, error))
        return pockets;
    pockets_destroy(pockets, allocator);
    return NULL;
}

void pockets_destroy(Pockets *pockets, const silt_allocator *allocator) {
    if (!pockets) return;
    for (size_t i = 0; i < pockets->all.count; i++) memory_release(allocator, pockets->all.items[i]);
    tileset_destroy(&pockets->expanding, allocator);
    void *owned[] = {(void *)pockets->all.items, (void *)pockets->fresh.items, pockets->tiles,
                     pockets->changes.items,     pockets->fronts.items,        pockets->region.items,
                     pockets->marked.items,      pockets->sites.items,         pockets->body_fronts.items,
                     pockets->shore.items,       pockets->expansions,          pockets};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

void pockets_clear(Sand *sand) {
    PocketList *all = &sand->pockets->all;
    while (all->count) {
        Pocket *pocket = all->items[--all->count];
        pocket_unlink(sand, pocket);
        memory_release(&sand->runtime.allocator, pocket);
    }
    sand->pockets->is_urgent = false;
}

Pocket *pocket_create(const Sand *sand, const Spans *spans, silt_error *error) {
    const size_t size = sizeof(Pocket) + spans->count * sizeof(PocketSpan);
    Pocket *pocket = memory_get(&sand->runtime.allocator, 1, size, "a pocket of air", error);
    if (!pocket) return NULL;

    pocket->is_due = true;
    pocket->span_count = spans->count;
    pocket->left = sand->grid.width;
    pocket->top = spans->items[0].y;
    pocket->bottom = spans->items[spans->count - 1].y;
    for (size_t i = 0; i < spans->count; i++) {
        const Span span = spans->items[i];
        pocket->spans[i] = (PocketSpan){.span = span, .pocket = pocket};
        pocket->cells += count_bits(span.cells);
        pocket->left = min_int(pocket->left, span.column * TILE + trailing_zeros(span.cells));
        pocket->right = max_int(pocket->right, span.column * TILE + 63 - leading_zeros(span.cells));
    }
    return pocket;
}

void pocket_link(const Sand *sand, Pocket *pocket) {
    for (PocketSpan *own = pocket->spans; own < pocket->spans + pocket->span_count; own++) {
        PocketTile *tile = pocket_tile(sand, own->span.column, own->span.y);
        own->next = tile->spans;
        tile->spans = own;
    }
}

void pocket_unlink(const Sand *sand, const Pocket *pocket) {
    for (const PocketSpan *own = pocket->spans; own < pocket->spans + pocket->span_count; own++) {
        PocketSpan **link = &pocket_tile(sand, own->span.column, own->span.y)->spans;
        while (*link != own) link = &(*link)->next;
        *link = own->next;
    }
}

Pocket *pocket_over(const Sand *sand, int x, int y) {
    for (int row = y; row >= max_int(y - TALLEST_NEW_AIR, 0) && sand_contains(sand, x, row); row--) {
        Pocket *pocket = pocket_at(sand, x, row);
        if (pocket || !(air_passes(sand, column_of(x), row) & bit_of(x))) return pocket;
    }
    return NULL;
}

bool pockets_divide(const Sand *sand, int column, uint64_t cells, int top, int bottom) {
    if (!sand->pockets->all.count || column < 0 || column >= sand->grid.columns) return false;
    const Pocket *found = NULL;
    bool has_other_air = false;
    for (int y = max_int(top, 0); y <= min_int(bottom, sand->grid.height - 1); y++) {
        uint64_t other_air = cells & air_passes(sand, column, y);
        for (const PocketSpan *own = pocket_tile(sand, column, y)->spans; own; own = own->next) {
            if (!(own->span.cells & cells)) continue;
            has_other_air |= found && found != own->pocket;
            found = own->pocket;
            other_air &= ~own->span.cells;
        }
        has_other_air |= other_air != 0;
    }
    return found && has_other_air;
}

bool pockets_are_busy(const Sand *sand) {
    const Pockets *pockets = sand->pockets;
    if (pockets->is_urgent || (pockets->all.count && sand->steps <= sand->last_busy_step + STEPS_PER_CHECK))
        return true;
    for (size_t i = 0; i < pockets->all.count; i++) {
        const Pocket *pocket = pockets->all.items[i];
        if (pocket->is_due || pocket->gas.temperature != pocket->surroundings) return true;
        if (pocket->gas.vapour > 0 && !pocket->holds_vapour) return true;
    }
    return false;
}

static bool answer_pressures(Sand *sand, silt_error *error) {
    const PocketList *all = &sand->pockets->all;
    for (size_t i = 0; i < all->count; i++) all->items[i]->is_due |= sand->steps % STEPS_PER_CHECK == 1;
    if (sand->gravity > 0 && !pockets_pump(sand, error)) return false;
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i]->is_due && !pocket_burst(sand, all->items[i], error)) return false;
    for (size_t i = 0; i < all->count; i++) {
        Pocket *pocket = all->items[i];
        const bool was_due = pocket->is_due;
        pocket->is_due = pocket->is_pumped;
        if (was_due && sand->steps % SLOW_PASS_STEPS == 1) pocket_superheat(pocket);
        pocket->has_outlet = false;
        if (pocket->growth)
            pocket_scale_pressures(pocket, (double)pocket->cells / max_int(pocket->cells + pocket->growth, 1));
        pocket->is_pumped = false;
        pocket->growth = 0;
    }
    return true;
}

/* The first step is one of those in turn, so that a scene's pockets are known before anything moves. */
bool sand_press_pockets(Sand *sand, silt_error *error) {
    Pockets *pockets = sand->pockets;
    const bool is_in_turn = sand->steps % SLOW_PASS_STEPS == 1;
    if (!is_in_turn && !pockets->is_urgent) return true;
    pockets->is_urgent = false;
    bool done = pockets_survey(sand, error);
    if (done && is_in_turn) pockets_warm(sand);
    done = done && answer_pressures(sand, error);
    regions_forget(sand);
    return done;
}

double sand_air_pressure(const Sand *sand, int x, int y) {
    if (!(air_passes(sand, column_of(x), y) & bit_of(x))) return 0;
    const Pocket *pocket = sand->pockets->all.count ? pocket_over(sand, x, y) : NULL;
    return pocket_gauge(sand, pocket) + air_excess(sand->air, x, y) * sand->settings.atmosphere;
}

bool sand_air_is_disturbed(const Sand *sand, int column, int y) {
    if (air_steered(sand->air, column, y)) return true;
    for (int row = y; sand->pockets->all.count && row >= max_int(y - TALLEST_NEW_AIR, 0); row--)
        for (const PocketSpan *own = pocket_tile(sand, column, row)->spans; own; own = own->next)
            if (pocket_pressure(own->pocket) != 1) return true;
    return false;
}
