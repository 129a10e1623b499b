/* A wall that forms against the ground is part of it. One that sets, in a liquid or from one, is otherwise free unless
 * it is organic, and takes in the crumbs that it touches. One that forms on a body is part of that. Any other stays
 * where it is. */
#include "sand/materials/reactions.h"
#include "sand/solids.h"

static uint64_t new_walls(const Sand *sand, int column, int y) {
    const StructureTile *tile = structure_tile(sand, column, y);
    return tile_wall(grid_tile(&sand->grid, column, y)) & ~(tile->held | tile->crumbs | tile->in_body);
}

static uint64_t new_walls_and_crumbs(const Sand *sand, int column, int y) {
    return new_walls(sand, column, y) | structure_tile(sand, column, y)->crumbs;
}

static bool survey(Sand *sand, Span seed, FloodMask *within, Touching *all, silt_error *error) {
    Flood *flood = &sand->structure->flood;
    flood->within = within;
    flood->box = sand_box(sand);
    flood->order = NEAREST_FIRST;
    flood->crosses_corners = true;
    flood_begin(flood, sand, seed, error);
    for (Span span; flood_next(flood, &span);) {
        const Touching touching = structure_touches(sand, span);
        all->ground |= touching.ground || touching.anchor;
        all->body |= touching.body;
        all->liquid |= touching.liquid;
    }
    return flood_end(flood);
}

static bool melts(const Sand *sand, Span span) {
    const MaterialInfo *info =
        sand_material(sand, sand_rank(sand, span.column * TILE + trailing_zeros(span.cells), span.y));
    for (int i = 0; i < info->threshold_count; i++)
        if (sand_material(sand, info->thresholds[i].becomes)->family == SILT_FAMILY_LIQUID) return true;
    return false;
}

static bool settle_piece(Sand *sand, Span seed, silt_error *error) {
    const Spans *region = &sand->structure->flood.region;
    Touching touching = {0};
    if (!survey(sand, seed, new_walls, &touching, error)) return false;
    const bool has_set = sand->settings.collapse && (touching.liquid || melts(sand, seed)) &&
                         !count_organic(sand, region->items, region->count);
    if (has_set && !touching.ground && !survey(sand, seed, new_walls_and_crumbs, &(Touching){0}, error)) return false;
    for (const Span *span = region->items; span < list_end(region); span++) structure_hold(sand, *span);
    if (touching.ground ? !has_set || !touching.body : !has_set && !touching.body) return true;
    PieceKind kind = has_set ? PIECE_SET : PIECE_GROWN;
    if (touching.ground) kind = PIECE_BRIDGING;
    return structure_add_piece(sand, kind, region->items, region->count, touching.body, error);
}

bool structure_settle(Sand *sand, Span span, silt_error *error) {
    while ((span.cells &= new_walls(sand, span.column, span.y)))
        if (!settle_piece(sand, span_first(span), error)) {
            structure_hold(sand, span);
            return false;
        }
    return true;
}
