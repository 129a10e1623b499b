/* What becomes of the pieces that the sand finds: those that are cut off, and those that have just formed. */
#include "world/bodies/parts.h"

static const Span *spans_of(const Bodies *bodies, const Piece *piece) {
    return bodies->sand->structure->piece_spans.items + piece->first_span;
}

static bool list_positions(Bodies *bodies, const Piece *piece, silt_error *error) {
    GridPoints *points = &bodies->points;
    if (!list_reserve(allocator_of(bodies), points, piece->cells, error)) return false;
    points->count = 0;
    for (const Span *span = spans_of(bodies, piece); span < spans_of(bodies, piece) + piece->span_count; span++)
        for (uint64_t cells = span->cells; cells;)
            points->items[points->count++] = point_at(span->column * TILE + take_bit(&cells), span->y);
    return true;
}

/* The heaviest of the bodies that touch a piece, leaving out one; only among crusts, if `crusts_only`. */
static CellBody *find_neighbour(const Bodies *bodies, const Piece *piece, const CellBody *except, bool crusts_only) {
    CellBody *found = NULL;
    for (const Span *span = spans_of(bodies, piece); span < spans_of(bodies, piece) + piece->span_count; span++) {
        Span around[MAX_SPANS_AROUND];
        for (int i = spans_around(bodies->sand, *span, true, around); i-- > 0;)
            for (uint64_t cells = around[i].cells & sand_body_cells(bodies->sand, around[i].column, around[i].y);
                 cells;) {
                CellBody *body = bodies_owner(bodies, around[i].column * TILE + take_bit(&cells), around[i].y);
                if (body == except || (crusts_only && !body->is_crust)) continue;
                if (!found || body->rigid.mass > found->rigid.mass) found = body;
            }
    }
    return found;
}

static void crumble(Bodies *bodies, const Piece *piece) {
    for (size_t i = 0; i < piece->span_count; i++) sand_crumble(bodies->sand, spans_of(bodies, piece)[i]);
}

static bool set_free(Bodies *bodies, const Piece *piece, silt_error *error) {
    const GridPoints *points = &bodies->points;
    if (piece->cells < MIN_BODY_CELLS || !bodies_have_room(bodies)) {
        crumble(bodies, piece);
        return true;
    }
    if (!box_fits_a_body(body_box_with(NULL, points->items, points->count))) return true;
    CellBody *body = body_create(bodies, bodies->last_body_id + 1, "", error);
    if (!body) return false;
    body->is_crust = piece->kind == PIECE_SET;
    return body_add_cells(bodies, body, points->items, points->count, false, error);
}

/* Its cells become ground, and go into the list of points. */
static bool absorb(Bodies *bodies, CellBody *crust, silt_error *error) {
    GridPoints *points = &bodies->points;
    if (!list_reserve(allocator_of(bodies), points, points->count + crust->slots.count, error)) return false;
    for (const Slot *slot = crust->slots.items; slot < list_end(&crust->slots); slot++)
        if (!slot->is_hidden && !slot_is_lost(bodies, crust, slot)) points->items[points->count++] = slot->at;
    body_dissolve(bodies, crust);
    return true;
}

/* Crusts that a new piece of crust touches freeze together, or on to the ground. */
static bool adopt(Bodies *bodies, const Piece *piece, silt_error *error) {
    CellBody *host = NULL;
    while (piece->kind != PIECE_CUT_OFF && piece->kind != PIECE_BRIDGING &&
           (host = find_neighbour(bodies, piece, NULL, false)) && host->is_damaged)
        if (!body_split(bodies, host, NULL, error)) return false;
    if (!list_positions(bodies, piece, error)) return false;
    if (piece->kind == PIECE_CUT_OFF || (piece->kind == PIECE_SET && !host)) return set_free(bodies, piece, error);
    for (CellBody *crust; piece->kind != PIECE_GROWN && (crust = find_neighbour(bodies, piece, host, true));)
        if (!absorb(bodies, crust, error)) return false;
    const GridPoints *points = &bodies->points;
    if (!host || !box_fits_a_body(body_box_with(host, points->items, points->count))) return true;
    return body_add_cells(bodies, host, points->items, points->count, false, error);
}

bool bodies_adopt_pieces(Bodies *bodies, silt_error *error) {
    const Structure *structure = bodies->sand->structure;
    for (size_t i = 0; i < structure->pieces.count; i++)
        if (!adopt(bodies, &structure->pieces.items[i], error)) return false;
    return true;
}
