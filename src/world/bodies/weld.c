/* Making one body of those that a stroke overlaps. */
#include "world/bodies/parts.h"

CellBody *bodies_heaviest_under(const Bodies *bodies) {
    CellBody *heaviest = NULL;
    for (const GridPoint *at = bodies->points.items; at < list_end(&bodies->points); at++) {
        CellBody *owner = bodies_owner(bodies, at->x, at->y);
        if (owner && (!heaviest || owner->rigid.mass > heaviest->rigid.mass)) heaviest = owner;
    }
    return heaviest;
}

/* Returns how many cells the marked bodies have. */
static size_t mark_bodies_under(Bodies *bodies, const CellBody *host) {
    size_t cells = 0;
    for (size_t i = 0; i < bodies_count(bodies); i++) bodies_at(bodies, i)->is_under_stroke = false;
    for (const GridPoint *at = bodies->points.items; at < list_end(&bodies->points); at++) {
        CellBody *owner = bodies_owner(bodies, at->x, at->y);
        if (!owner || owner == host || owner->is_under_stroke) continue;
        owner->is_under_stroke = true;
        cells += owner->slots.count;
    }
    return cells;
}

/* A body that would make the host too large loses its mark. `box` is the host's, with the stroke. */
static void list_marked_cells(Bodies *bodies, const CellBody *host, Area box) {
    GridPoints *points = &bodies->points;
    points->count = 0;
    for (size_t i = 0; i < bodies_count(bodies); i++) {
        CellBody *body = bodies_at(bodies, i);
        if (!body->is_under_stroke) continue;
        const size_t first = points->count;
        for (const Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++)
            if (!slot->is_hidden) points->items[points->count++] = slot->at;
        const Area larger = area_join(box, body_box_with(host, points->items + first, points->count - first));
        body->is_under_stroke = box_fits_a_body(larger);
        if (body->is_under_stroke)
            box = larger;
        else
            points->count = first;
    }
}

/* Where two of the bodies lay one behind the other, the cell that was seen is kept. */
static void drop_cells_behind(const Bodies *bodies, CellBody *body, const CellBody *host) {
    for (Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++)
        if (bodies_owner(bodies, slot->at.x, slot->at.y) == host) slot->is_hidden = false;
}

bool bodies_weld(Bodies *bodies, CellBody *host, silt_error *error) {
    GridPoints *points = &bodies->points;
    const size_t cells = mark_bodies_under(bodies, host);
    if (!cells) return true;
    if (!list_reserve(allocator_of(bodies), points, cells, error)) return false;
    list_marked_cells(bodies, host, body_box_with(host, points->items, points->count));
    if (!body_add_cells(bodies, host, points->items, points->count, true, error)) return false;
    for (size_t i = 0; i < bodies_count(bodies); i++) {
        CellBody *body = bodies_at(bodies, i);
        if (!body->is_under_stroke) continue;
        body_hand_over_joints(bodies, body, host);
        drop_cells_behind(bodies, body, host);
    }
    return bodies_mend(bodies, true, error);
}
