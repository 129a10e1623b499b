/* A stroke that makes a body at any angle. Its cells start hidden, and the raster then lays them as it would after a
 * move. */
#include <stdlib.h>

#include "core/error.h"
#include "world/bodies/parts.h"

static bool joins(const Sand *sand, const silt_stroke *stroke, int x, int y) {
    const silt_material_id id = stroke->pattern[(size_t)y * (size_t)stroke->width + (size_t)x];
    return id != SILT_KEEP && material_is_wall(sand_material(sand, sand->materials.rank_of[id]));
}

/* The body's own frame is that of the pattern. */
static bool gather_cells(Bodies *bodies, const silt_stroke *stroke, silt_error *error) {
    bodies->points.count = 0;
    for (int y = 0; y < stroke->height; y++)
        for (int x = 0; x < stroke->width; x++)
            if (joins(bodies->sand, stroke, x, y) &&
                !list_push(allocator_of(bodies), &bodies->points, point_at(x, y), error))
                return false;
    return true;
}

static bool give_cells(Bodies *bodies, CellBody *body, const silt_stroke *stroke, uint64_t key, silt_error *error) {
    const GridPoints *points = &bodies->points;
    GridPoints *cells = &body->rigid.shape.cells;
    if (!list_reserve(allocator_of(bodies), cells, points->count, error) ||
        !list_reserve(allocator_of(bodies), &body->slots, points->count, error)) {
        body_dissolve(bodies, body);
        return false;
    }
    for (const GridPoint *at = points->items; at < list_end(points); at++) {
        const Cell cell = sand_stroke_cell(bodies->sand, stroke, key, stroke->x + at->x, stroke->y + at->y);
        cells->items[cells->count++] = *at;
        body->slots.items[body->slots.count++] = (Slot){.cell = cell, .is_hidden = true};
    }
    return body_rebuild(bodies, body, true, error);
}

/* The stroke's own raster is taken only if it fits the body's pose, which someone may have edited since. */
static Raster first_raster(const RigidBody *rigid, const silt_stroke *stroke) {
    const silt_tilt *tilt = &stroke->tilt;
    const GridPoint pivot = point_at(tilt->pivot[0], tilt->pivot[1]);
    const int x = stroke->x + pivot.x + tilt->pivot_shift[0], y = stroke->y + pivot.y + tilt->pivot_shift[1];
    const Vec2 lag = vec2_sub(pose_to_world(body_pose(rigid), point_centre(pivot)), (Vec2){x + 0.5, y + 0.5});
    if (tilt->has_raster && area_has(area_grow(rigid->shape.box, 1), pivot.x, pivot.y) && vec2_length(lag) < 2 &&
        fabs(tilt->raster_angle) < 4 && fabs(wrap_angle(tilt->raster_angle - rigid->angle)) * rigid->reach < 2)
        return (Raster){point_at(x, y), tilt->raster_angle, shears_for(pivot, tilt->raster_angle)};
    const GridPoint centre = point_under(rigid->centre);
    return (Raster){point_under(pose_to_world(body_pose(rigid), point_centre(centre))), rigid->angle,
                    shears_for(centre, rigid->angle)};
}

static void put_in_place(Bodies *bodies, CellBody *body, const silt_stroke *stroke, Pose pose) {
    RigidBody *rigid = &body->rigid;
    rigid->angle = wrap_angle(stroke->tilt.angle);
    rigid->position = pose_to_world(pose, rigid->centre);
    body_update(rigid);
    body->raster = first_raster(rigid, stroke);
    for (Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++) {
        slot->at = body->raster.at;
        if (sand_material(bodies->sand, slot->cell.rank)->is_directed)
            slot->cell.data.aux = (uint8_t)(slot->cell.data.aux + facing_steps(body->raster.angle));
    }
    body->has_conflicts = true;
    body->is_new = true;
    body->is_stale = true;
    bodies->has_stale = true;
}

static bool check_room(const Bodies *bodies, const silt_stroke *stroke, silt_error *error) {
    if (bodies_find_name(bodies, stroke->body))
        return fail(error, SILT_ERROR_INVALID, "a stroke with a tilt makes a new body, and '%s' is there already",
                    stroke->body);
    return bodies_have_room(bodies) ||
           fail(error, SILT_ERROR_INVALID, "a world holds at most %d bodies", SILT_MAX_BODIES);
}

bool body_create_tilted(Bodies *bodies, const silt_stroke *stroke, uint64_t key, CellBody **made, silt_error *error) {
    *made = NULL;
    if (!check_room(bodies, stroke, error) || !gather_cells(bodies, stroke, error)) return false;
    if (!bodies->points.count) return true;
    const Area box = body_box_with(NULL, bodies->points.items, bodies->points.count);
    const Vec2 middle = {(box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0};
    const Vec2 place = {stroke->x + middle.x + stroke->tilt.dx, stroke->y + middle.y + stroke->tilt.dy};
    const Aabb grid = {{0, 0}, {sand_width(bodies->sand), sand_height(bodies->sand)}};
    if (!aabb_overlap(aabb_of(place, place, SILT_MAX_BODY_SIZE), grid)) return true;
    CellBody *body = body_create(bodies, bodies->last_body_id + 1, stroke->body, error);
    if (!body || !give_cells(bodies, body, stroke, key, error)) return false;
    put_in_place(bodies, body, stroke, pose_about(middle, place, vec2_at_angle(stroke->tilt.angle)));
    *made = body;
    return true;
}
