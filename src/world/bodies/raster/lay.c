/* A smooth shape and its cells differ by up to a cell, so two things that touch can want one position. Whoever has it keeps
 * it. The other cell gets a free position close by or, if there is none, is hidden until there is. */
#include <stdlib.h>

#include "world/bodies/raster/raster.h"

enum { FURTHEST_ROOM = 2 };

void lift_cells(Bodies *bodies, RasterMove *move) {
    CellBody *body = move->body;
    Sand *sand = bodies->sand;
    GridBox before = grid_box_at(body->slots.items->at.x, body->slots.items->at.y);
    for (Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++) {
        before = grid_box_join(before, grid_box_at(slot->at.x, slot->at.y));
        if (slot->is_hidden) continue;
        slot->cell = sand_lift(sand, slot->at);
        *bodies_owner_at(bodies, slot->at) = 0;
    }
    for (const GridPoint *seal = body->seals.items; seal < list_end(&body->seals); seal++) {
        before = grid_box_join(before, grid_box_at(seal->x, seal->y));
        sand_lift(sand, *seal);
        *bodies_owner_at(bodies, *seal) = 0;
    }
    body->raster = move->raster;
    body->is_stale = false;
    body->is_laid_out = true;
    move->before = before;
    move->box = grid_box_join(before, stencil_box(body));
    sand_mark_changed(sand, before);
}

/* Marks the positions of the stencil that lie beside another solid, and could be on the far side of it. Returns whether
 * there are any. */
static bool mark_doubtful(const Bodies *bodies, const CellBody *body, GridBox box) {
    const Sand *sand = bodies->sand;
    const Bitmap *marks = &bodies->raster->marks;
    uint64_t any = 0;
    for (int column = column_of(box.left); column <= column_of(box.right - 1); column++) {
        uint64_t rows[3] = {0};
        for (int y = box.top - 1; y <= box.bottom; y++) {
            const uint64_t own = sand_solid_cells(sand, column, y);
            rows[0] = rows[1];
            rows[1] = rows[2];
            rows[2] = own | own << 1 | own >> 1 | sand_solid_cells(sand, column - 1, y) >> 63 | sand_solid_cells(sand, column + 1, y) << 63;
            if (y <= box.top) continue;
            const uint64_t doubtful = (rows[0] | rows[1] | rows[2]) & stencil_cells(body, column, y - 1);
            bitmap_row(marks, y - 1)[column - column_of(box.left)] = doubtful;
            any |= doubtful;
        }
    }
    return any != 0;
}

/* A position from which a cell may go only by a clear way: that of its true place or, if something has that, of a place
 * further inside the body. */
static GridPoint true_position(const Bodies *bodies, const CellBody *body, GridPoint cell) {
    const Pose pose = body_pose(&body->rigid);
    const GridPoint own = point_under(pose_to_world(pose, point_centre(cell)));
    for (int side = -1; side < 4; side++) {
        const GridPoint inner = side < 0 ? cell : point_add(cell, side_step(side));
        if (shape_cell_at(&body->rigid.shape, inner.x, inner.y) == NO_CELL) continue;
        const GridPoint at = point_under(pose_to_world(pose, point_centre(inner)));
        if (!sand_is_solid(bodies->sand, at.x, at.y) || bodies_owner(bodies, at.x, at.y) == body) return at;
    }
    return own;
}

static bool is_free(const Sand *sand, GridPoint at) {
    return sand_contains(sand, at.x, at.y) && !sand_is(sand, at.x, at.y, FILLED_CELLS);
}

INLINE void lay(Bodies *bodies, const CellBody *body, GridPoint at, Cell cell) {
    sand_lay(bodies->sand, at, cell);
    *bodies_owner_at(bodies, at) = body->handle;
}

static void lay_seals(Bodies *bodies, CellBody *body) {
    body->seals.count = 0;
    for (const GridPoint *offset = body->stencil.seals.items; offset < list_end(&body->stencil.seals); offset++) {
        const GridPoint at = point_add(body->raster.at, *offset);
        if (!is_free(bodies->sand, at)) {
            body->has_conflicts = true;
            continue;
        }
        lay(bodies, body, at, (Cell){0});
        body->seals.items[body->seals.count++] = at;
    }
}

bool lay_cells(Bodies *bodies, RasterMove *move, silt_error *error) {
    CellBody *body = move->body;
    RasterScratch *scratch = bodies->raster;
    const GridBox box = grid_box_clip(stencil_box(body), sand_box(bodies->sand));
    const bool is_inside = !grid_box_is_empty(box);
    const GridBox tiles = {column_of(box.left) * TILE, box.top, box.right, box.bottom};
    bool done = !is_inside || bitmap_reset(&scratch->marks, tiles, allocator_of(bodies), error);
    const bool has_doubts = is_inside && done && mark_doubtful(bodies, body, box);
    move->first_blocked = scratch->blocked.count;
    body->has_conflicts = false;
    for (uint32_t i = 0; i < body->slots.count; i++) {
        Slot *slot = &body->slots.items[i];
        slot->at = point_add(body->raster.at, body->stencil.offsets.items[i]);
        slot->is_hidden = !is_free(bodies->sand, slot->at) ||
                          (has_doubts && bitmap_has(&scratch->marks, slot->at.x, slot->at.y) &&
                           !is_way_clear(bodies, body, true_position(bodies, body, body->rigid.shape.cells.items[i]), slot->at));
        body->has_conflicts |= slot->is_hidden;
        if (slot->is_hidden)
            done &= list_push(allocator_of(bodies), &scratch->blocked, i, error);
        else
            lay(bodies, body, slot->at, slot->cell);
    }
    move->end_blocked = scratch->blocked.count;
    lay_seals(bodies, body);
    sand_mark_changed(bodies->sand, box);
    return done;
}

static bool touches_body(const Bodies *bodies, const CellBody *body, GridPoint at) {
    for (int side = 0; side < 4; side++) {
        const GridPoint beside = point_add(at, side_step(side));
        if (bodies_owner(bodies, beside.x, beside.y) == body) return true;
    }
    return false;
}

/* A seal of its own is the best place, since it fills a notch. */
static bool take_seal(Bodies *bodies, CellBody *body, Slot *slot) {
    for (GridPoint *seal = body->seals.items; seal < list_end(&body->seals); seal++) {
        if (max_int(abs(seal->x - slot->at.x), abs(seal->y - slot->at.y)) > 2 * FURTHEST_ROOM) continue;
        slot->at = *seal;
        *seal = body->seals.items[--body->seals.count];
        sand_lift(bodies->sand, slot->at);
        return true;
    }
    return false;
}

static bool find_room(const Bodies *bodies, const CellBody *body, GridPoint cell, Slot *slot) {
    for (int reach = 1; reach <= FURTHEST_ROOM; reach++)
        for (int y = slot->at.y - reach; y <= slot->at.y + reach; y++)
            for (int x = slot->at.x - reach; x <= slot->at.x + reach; x++) {
                const GridPoint at = point_at(x, y);
                if (!is_free(bodies->sand, at) || !touches_body(bodies, body, at) ||
                    !is_way_clear(bodies, body, true_position(bodies, body, cell), at))
                    continue;
                slot->at = at;
                return true;
            }
    return false;
}

/* What has left by an open edge, or lies behind a body on the same hinge, stays hidden. */
void lay_blocked_cells(Bodies *bodies, const RasterMove *move) {
    CellBody *body = move->body;
    for (size_t i = move->first_blocked; i < move->end_blocked; i++) {
        const uint32_t index = bodies->raster->blocked.items[i];
        Slot *slot = &body->slots.items[index];
        const CellBody *other = bodies_owner(bodies, slot->at.x, slot->at.y);
        const bool has_left = !sand_contains(bodies->sand, slot->at.x, slot->at.y) && !sand_is_solid(bodies->sand, slot->at.x, slot->at.y);
        if (has_left || (other && other != body && joints_let_overlap(&body->rigid, &other->rigid))) continue;
        if (!take_seal(bodies, body, slot) && !find_room(bodies, body, body->rigid.shape.cells.items[index], slot)) continue;
        slot->is_hidden = false;
        lay(bodies, body, slot->at, slot->cell);
        sand_mark_changed(bodies->sand, grid_box_at(slot->at.x, slot->at.y));
    }
}
