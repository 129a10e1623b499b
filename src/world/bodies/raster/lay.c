/* A smooth shape and its cells differ by up to a cell, so two things that touch can want one position. Whoever has it
 * keeps it. The other cell gets a free position close by or, if there is none, is hidden until there is. */
#include <stdlib.h>

#include "world/bodies/raster/raster.h"

enum { FURTHEST_ROOM = 2 };

/* Gives the positions of slots to an owner, and returns the box round all of the slots. */
static Area set_owners(const Bodies *bodies, const CellBody *body, uint16_t handle) {
    uint16_t *const owners = bodies->owners;
    const ptrdiff_t width = sand_width(bodies->sand);
    Area box = area_at(body->slots.items->at.x, body->slots.items->at.y);
    for (const Slot *slot = body->slots.items, *end = slot + body->slots.count; slot < end; slot++) {
        const GridPoint at = slot->at;
        box = area_join(box, area_at(at.x, at.y));
        if (!slot->is_hidden) owners[at.y * width + at.x] = handle;
    }
    return box;
}

void lift_cells(Bodies *bodies, RasterMove *move) {
    CellBody *body = move->body;
    Sand *sand = bodies->sand;
    Area before = set_owners(bodies, body, 0);
    sand_lift(sand, body->slots.items, body->slots.count);
    for (const GridPoint *seal = body->seals.items; seal < list_end(&body->seals); seal++) {
        before = area_join(before, area_at(seal->x, seal->y));
        sand_lift_seal(sand, *seal);
        *bodies_owner_at(bodies, *seal) = 0;
    }
    body->raster = move->raster;
    body->is_stale = false;
    body->is_laid_out = true;
    move->before = before;
    move->box = area_join(before, stencil_box(body));
    sand_mark_changed(sand, before);
}

/* Marks the positions of the stencil that are filled, or lie beside a solid and so could be on the far side of it.
 * Returns whether there are any. */
static bool mark_doubtful(const Bodies *bodies, const CellBody *body, Area box) {
    const Sand *sand = bodies->sand;
    const Bitmap *marks = &bodies->raster->marks;
    uint64_t any = 0;
    for (int column = column_of(box.left); column <= column_of(box.right - 1); column++) {
        uint64_t rows[3] = {0};
        for (int y = box.top - 1; y <= box.bottom; y++) {
            const uint64_t own = sand_solid_cells(sand, column, y);
            rows[0] = rows[1];
            rows[1] = rows[2];
            rows[2] = own | own << 1 | own >> 1 | sand_solid_cells(sand, column - 1, y) >> 63 |
                      sand_solid_cells(sand, column + 1, y) << 63;
            if (y <= box.top) continue;
            const uint64_t filled = sand_select(sand, column, y - 1, FILLED_CELLS);
            const uint64_t doubtful = (rows[0] | rows[1] | rows[2] | filled) & stencil_cells(body, column, y - 1);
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

static void lay_seals(Bodies *bodies, CellBody *body) {
    body->seals.count = 0;
    for (const GridPoint *offset = body->stencil.seals.items; offset < list_end(&body->stencil.seals); offset++) {
        const GridPoint at = point_add(body->raster.at, *offset);
        if (!is_free(bodies->sand, at)) {
            body->has_conflicts = true;
            continue;
        }
        sand_lay_seal(bodies->sand, at);
        *bodies_owner_at(bodies, at) = body->handle;
        sand_mark_changed(bodies->sand, area_at(at.x, at.y));
        body->seals.items[body->seals.count++] = at;
    }
}

static bool is_blocked(const Bodies *bodies, const CellBody *body, size_t index) {
    const GridPoint at = body->slots.items[index].at;
    return !is_free(bodies->sand, at) ||
           !is_way_clear(bodies, body, true_position(bodies, body, body->rigid.shape.cells.items[index]), at);
}

bool lay_cells(Bodies *bodies, RasterMove *move, silt_error *error) {
    CellBody *body = move->body;
    RasterScratch *scratch = bodies->raster;
    const Area box = area_clip(stencil_box(body), sand_box(bodies->sand));
    const Area tiles = {column_of(box.left) * TILE, box.top, box.right, box.bottom};
    bool done = area_is_empty(box) || bitmap_reset(&scratch->marks, tiles, allocator_of(bodies), error);
    const Area usable = done ? box : (Area){0};
    const bool has_doubts = !area_is_empty(usable) && mark_doubtful(bodies, body, box);
    const Bitmap doubtful = scratch->marks;
    const GridPoint pivot = body->raster.at, *offsets = body->stencil.offsets.items;
    Slot *const slots = body->slots.items;
    move->first_blocked = scratch->blocked.count;
    body->has_conflicts = false;
    for (uint32_t i = 0, count = (uint32_t)body->slots.count; i < count; i++) {
        const GridPoint at = point_add(pivot, offsets[i]);
        slots[i].at = at;
        slots[i].is_hidden = !area_has(usable, at.x, at.y) ||
                             (has_doubts && bitmap_has(&doubtful, at.x, at.y) && is_blocked(bodies, body, i));
        if (!slots[i].is_hidden) continue;
        body->has_conflicts = true;
        done &= list_push(allocator_of(bodies), &scratch->blocked, i, error);
    }
    move->end_blocked = scratch->blocked.count;
    sand_lay(bodies->sand, slots, body->slots.count);
    sand_mark_changed(bodies->sand, set_owners(bodies, body, body->handle));
    lay_seals(bodies, body);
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
        sand_lift_seal(bodies->sand, slot->at);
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
        const bool has_left = !sand_contains(bodies->sand, slot->at.x, slot->at.y) &&
                              !sand_is_solid(bodies->sand, slot->at.x, slot->at.y);
        if (has_left || (other && other != body && joints_let_overlap(&body->rigid, &other->rigid))) continue;
        if (!take_seal(bodies, body, slot) && !find_room(bodies, body, body->rigid.shape.cells.items[index], slot))
            continue;
        slot->is_hidden = false;
        sand_lay(bodies->sand, slot, 1);
        *bodies_owner_at(bodies, slot->at) = body->handle;
        sand_mark_changed(bodies->sand, area_at(slot->at.x, slot->at.y));
    }
}
