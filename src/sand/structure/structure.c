#include "sand/structure/structure.h"

#include "sand/solids.h"

Structure *structure_create(const Sand *sand, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    const Grid *grid = &sand->grid;
    Structure *structure = memory_get(allocator, 1, sizeof *structure, "the walls", error);
    if (!structure) return NULL;
    const size_t tiles = (size_t)(grid->height + 2) * (size_t)grid->tile_stride;
    structure->memory = memory_get(allocator, tiles, sizeof(StructureTile), "the walls", error);
    if (!structure->memory || !grid_create_set(grid, &structure->pending, allocator, error) ||
        !grid_create_set(grid, &structure->crumb_tiles, allocator, error)) {
        structure_destroy(structure, allocator);
        return NULL;
    }
    structure->tiles = (StructureTile *)structure->memory + grid->tile_stride + 1;
    return structure;
}

void structure_destroy(Structure *structure, const silt_allocator *allocator) {
    if (!structure) return;
    tileset_destroy(&structure->pending, allocator);
    tileset_destroy(&structure->crumb_tiles, allocator);
    flood_release(&structure->flood, allocator);
    void *owned[] = {structure->memory,
                     structure->pieces.items,
                     structure->piece_spans.items,
                     structure->seeds.items,
                     structure->undecided.items,
                     structure->anchored.items,
                     structure};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

static uint64_t fixed_among(const Sand *sand, int column, int y, uint64_t cells) {
    const DensityRank *ranks = grid_ranks(&sand->grid, column, y);
    uint64_t fixed = 0;
    while (cells) {
        const int i = take_bit(&cells);
        fixed |= (uint64_t)sand->materials.by_rank[ranks[i]].is_fixed << i;
    }
    return fixed;
}

void structure_hold(const Sand *sand, Span span) {
    StructureTile *tile = structure_tile(sand, span.column, span.y);
    tile->held |= span.cells;
    tile->crumbs &= ~span.cells;
    tile->in_body &= ~span.cells;
    tile->lost &= ~span.cells;
    tile->fixed = (tile->fixed & ~span.cells) | fixed_among(sand, span.column, span.y, span.cells);
}

static void forget_damage(Sand *sand) {
    Structure *structure = sand->structure;
    for (int y = 0; y < sand->grid.height; y++) {
        Columns columns;
        tileset_list(&structure->pending, y, &columns);
        for (int i = 0; i < columns.count; i++) {
            StructureTile *tile = structure_tile(sand, columns.at[i], y);
            tile->lost = 0;
            tile->painted = 0;
            tile->fixed &= tile->held;
        }
    }
    tileset_clear(&structure->pending);
    structure->has_pending = false;
    structure->is_urgent = false;
}

void structure_hold_all(Sand *sand) {
    for (int y = 0; y < sand->grid.height; y++) {
        Columns columns;
        tileset_list(&sand->structure->crumb_tiles, y, &columns);
        for (int i = 0; i < columns.count; i++)
            structure_hold(sand, (Span){structure_tile(sand, columns.at[i], y)->crumbs, columns.at[i], (int16_t)y});
    }
    forget_damage(sand);
}

/* A cloud is no wall, and so has no masks, but may be fixed. */
Touching structure_touches(const Sand *sand, Span span) {
    const Grid *grid = &sand->grid;
    const bool is_at_side = (span.column == 0 && span.cells & 1) ||
                            (span.column == grid->columns - 1 && span.cells & bit_of(grid->width - 1));
    Touching touching = {.anchor = sand->settings.edges == SILT_EDGES_WALL &&
                                   (is_at_side || span.y == 0 || span.y == grid->height - 1)};
    Span around[MAX_SPANS_AROUND];
    for (int i = spans_around(sand, span, true, around); i-- > 0;) {
        const Span near = around[i];
        const Tile *cells = grid_tile(grid, near.column, near.y);
        const StructureTile *tile = structure_tile(sand, near.column, near.y);
        const uint64_t clouds = near.cells & tile_stationary(cells) & cells->is[DISPLACEABLE];
        touching.anchor |= near.cells & tile->held & tile->fixed || fixed_among(sand, near.column, near.y, clouds);
        touching.ground |= (near.cells & tile->held) != 0;
        touching.body |= (near.cells & tile->in_body) != 0;
        touching.liquid |= (near.cells & tile_liquid(cells)) != 0;
    }
    return touching;
}

size_t count_organic(const Sand *sand, const Span *spans, size_t count) {
    size_t organic = 0;
    for (size_t i = 0; i < count; i++) {
        const DensityRank *ranks = grid_ranks(&sand->grid, spans[i].column, spans[i].y);
        for (uint64_t cells = spans[i].cells; cells;) {
            const MaterialInfo *info = &sand->materials.by_rank[ranks[take_bit(&cells)]];
            organic += info->family == SILT_FAMILY_ORGANIC || info->min_life;
        }
    }
    return organic;
}

void sand_crumble(Sand *sand, Span span) {
    StructureTile *tile = structure_tile(sand, span.column, span.y);
    tile->held &= ~span.cells;
    tile->in_body &= ~span.cells;
    structure_add_crumbs(sand, span.column, span.y, span.cells);
    grid_mark_dirty(&sand->grid, span.column, span.y);
}

bool structure_add_piece(Sand *sand, PieceKind kind, const Span *spans, size_t count, bool is_on_body,
                         silt_error *error) {
    Structure *structure = sand->structure;
    const Piece piece = {kind, structure->piece_spans.count, count, spans_count_cells(spans, count)};
    if (piece.cells < MIN_BODY_CELLS && !is_on_body) {
        for (size_t i = 0; i < count; i++) sand_crumble(sand, spans[i]);
        return true;
    }
    if (!list_reserve(&sand->runtime.allocator, &structure->piece_spans, piece.first_span + count, error)) return false;
    for (size_t i = 0; i < count; i++) structure->piece_spans.items[structure->piece_spans.count++] = spans[i];
    return list_push(&sand->runtime.allocator, &structure->pieces, piece, error);
}

static void note_lost(const Sand *sand, int column, int y, uint64_t cells) {
    StructureTile *tile = structure_tile(sand, column, y);
    const uint64_t lost = sand->settings.collapse ? cells & tile->held & ~tile->painted : 0;
    tile->held &= ~cells;
    tile->lost |= lost;
    tile->fixed &= tile->held | tile->lost;
    if (lost) structure_mark_pending(sand, column, y);
}

void sand_give_to_body(Sand *sand, int x, int y, bool is_damage) {
    StructureTile *tile = structure_tile(sand, column_of(x), y);
    if (is_damage) note_lost(sand, column_of(x), y, bit_of(x));
    tile->held &= ~bit_of(x);
    tile->crumbs &= ~bit_of(x);
    tile->fixed &= tile->held | tile->lost;
    tile->in_body |= bit_of(x);
}

static void look_at_tile(Sand *sand, Span rewritten, WallCause cause, const BodyWatcher *watcher) {
    const int column = rewritten.column, y = rewritten.y;
    StructureTile *tile = structure_tile(sand, column, y);
    const uint64_t walls = tile_wall(grid_tile(&sand->grid, column, y));
    tile->crumbs &= walls;
    const uint64_t standing = rewritten.cells & walls & ~tile->crumbs, gone = rewritten.cells & ~standing;
    if (watcher && rewritten.cells & tile->in_body)
        watcher->changed(watcher->context, (Span){rewritten.cells & tile->in_body, rewritten.column, rewritten.y},
                         gone);
    tile->in_body &= ~gone;
    note_lost(sand, column, y, gone);
    uint64_t held = standing & ~tile->in_body;
    if (cause == WALLS_BY_PAINT && sand->settings.collapse) {
        tile->painted |= held & ~tile->held;
        structure_mark_pending(sand, column, y);
    }
    if (cause == WALLS_BY_NATURE) held = (held & tile->held) | fixed_among(sand, column, y, held & ~tile->held);
    structure_hold(sand, (Span){held, rewritten.column, rewritten.y});
}

/* New walls are settled only once all that is gone is known. */
bool sand_look_at_walls(Sand *sand, WallCause cause, const BodyWatcher *watcher, silt_error *error) {
    Grid *grid = &sand->grid;
    sand->structure->pieces.count = 0;
    sand->structure->piece_spans.count = 0;
    if (!grid->has_rewritten) return true;
    sand->structure->is_urgent |= cause == WALLS_BY_PAINT && sand->settings.collapse;
    bool done = true;
    for (int pass = 0; pass < 2; pass++)
        for (int y = 0; y < grid->height; y++) {
            Columns columns;
            tileset_list(&grid->rewritten_tiles, y, &columns);
            for (int i = 0; i < columns.count; i++) {
                uint64_t *cells = &grid->rewritten[(ptrdiff_t)y * grid->tile_stride + columns.at[i]];
                const Span span = {*cells & grid_inside(grid, columns.at[i], y, 0), columns.at[i], (int16_t)y};
                if (pass == 0) look_at_tile(sand, span, cause, watcher);
                if (pass == 1) done &= structure_settle(sand, span, error);
                if (pass == 1) *cells = 0;
            }
        }
    tileset_clear(&grid->rewritten_tiles);
    grid->has_rewritten = false;
    return done;
}

void sand_establish_walls(Sand *sand) {
    sand_look_at_walls(sand, WALLS_BY_OTHERS, NULL, NULL);
    forget_damage(sand);
}

bool sand_find_falling(Sand *sand, silt_error *error) {
    Structure *structure = sand->structure;
    structure->pieces.count = 0;
    structure->piece_spans.count = 0;
    structure->is_urgent = false;
    if (!structure->has_pending) return true;
    const bool done = structure_find_collapses(sand, error);
    forget_damage(sand);
    return done;
}
