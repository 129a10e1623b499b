/* Commands that make or change bodies. */
#include "core/error.h"
#include "sand/materials/dyes.h"
#include "world/bodies/parts.h"

typedef struct Gathering {
    Bodies *bodies;
    bool takes_all; /* otherwise only the positions that are a body's */
} Gathering;

static bool gather_position(void *context, int x, int y, silt_error *error) {
    const Gathering *gathering = context;
    Bodies *bodies = gathering->bodies;
    return (!gathering->takes_all && !sand_is_in_body(bodies->sand, x, y)) ||
           list_push(allocator_of(bodies), &bodies->points, point_at(x, y), error);
}

static bool gather(Bodies *bodies, const silt_stroke *stroke, uint64_t key, silt_error *error) {
    Gathering gathering = {bodies, stroke->body || stroke->is_loose};
    bodies->points.count = 0;
    return stroke->warming != 0 || (!gathering.takes_all && !bodies_count(bodies)) ||
           sand_visit_stroke(bodies->sand, stroke, key, gather_position, &gathering, error);
}

static bool selects(const silt_stroke *stroke) {
    return stroke->shape != SILT_SHAPE_PATTERN && stroke->material == SILT_KEEP;
}

static bool has_no_shape(const silt_stroke *stroke) {
    return stroke->shape == SILT_SHAPE_RECT && !stroke->width && !stroke->height;
}

static bool can_join(const Sand *sand, const silt_stroke *stroke, GridPoint at) {
    const DensityRank rank = sand_rank(sand, at.x, at.y);
    return rank && sand_is_wall(sand, at.x, at.y) && !(selects(stroke) && sand_material(sand, rank)->is_fixed);
}

static void keep_those_that_join(Bodies *bodies, const silt_stroke *stroke) {
    GridPoints *points = &bodies->points;
    size_t kept = 0;
    for (size_t i = 0; stroke->body && i < points->count; i++)
        if (can_join(bodies->sand, stroke, points->items[i])) points->items[kept++] = points->items[i];
    points->count = kept;
}

static bool check_room(const Bodies *bodies, const CellBody *body, const char *name, silt_error *error) {
    const GridPoints *points = &bodies->points;
    if (!points->count) return true;
    if (!body && !bodies_have_room(bodies))
        return fail(error, SILT_ERROR_INVALID, "a world holds at most %d bodies", SILT_MAX_BODIES);
    const Area box = body_box_with(body, points->items, points->count);
    return box_fits_a_body(box) ||
           fail(error, SILT_ERROR_INVALID,
                "the stroke at (%d, %d) would make the body '%s' %d by %d cells; a body is at most %d wide and high",
                points->items->x, points->items->y, name, box.right - box.left, box.bottom - box.top,
                SILT_MAX_BODY_SIZE);
}

/* What is painted over is no longer its body's, unless the stroke is for that body. */
static void disown_painted(Bodies *bodies, const CellBody *target) {
    for (const GridPoint *at = bodies->points.items; at < list_end(&bodies->points); at++) {
        CellBody *owner = bodies_owner(bodies, at->x, at->y);
        if (!owner || (owner == target && !owner->seals.count)) continue;
        mark_damaged(bodies, owner);
        *bodies_owner_at(bodies, *at) = 0;
        sand_take_from_body(bodies->sand, at->x, at->y);
    }
}

/* What is hidden under an eraser goes too, or it would come to light. What is outside the grid counts as at its edge.
 */
static void erase_hidden(Bodies *bodies, CellBody *body, const silt_stroke *stroke) {
    const Sand *sand = bodies->sand;
    for (Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++) {
        if (!slot->is_hidden) continue;
        const GridPoint at = nearest_in_grid(sand, slot->at);
        if (!sand_stroke_erases(sand, stroke, at.x, at.y, slot->cell.rank) || bodies_owner(bodies, at.x, at.y) == body)
            continue;
        *slot = (Slot){.at = at}; /* lost, since the position is not its body's */
        mark_damaged(bodies, body);
    }
    size_t kept = 0;
    for (const Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo); cargo++) {
        const GridPoint at = nearest_in_grid(sand, point_under(pose_to_world(body_pose(&body->rigid), cargo->at)));
        if (!sand_stroke_erases(sand, stroke, at.x, at.y, cargo->cell.rank)) body->cargo.items[kept++] = *cargo;
    }
    body->cargo.count = kept;
}

static void set_motion(Bodies *bodies, CellBody *body, const silt_stroke *stroke) {
    const double seconds = 1 / bodies_steps_per_second(bodies);
    rigid_wake(&bodies->rigid, &body->rigid);
    body->rigid.velocity = (Vec2){stroke->vx * seconds, stroke->vy * seconds};
    body->rigid.spin = stroke->spin * seconds;
    body_limit_speed(&body->rigid);
}

static bool join_body(Bodies *bodies, const silt_stroke *stroke, silt_body_id id, silt_error *error) {
    const GridPoints *points = &bodies->points;
    CellBody *body = bodies_find(bodies, id);
    if (!body && points->count && bodies_have_room(bodies)) {
        body = body_create(bodies, bodies->last_body_id + 1, stroke->body, error);
        if (!body) return false;
        body->is_new = true;
    }
    if (!body) return true;
    if (points->count && !body_add_cells(bodies, body, points->items, points->count, true, error)) return false;
    if (stroke->vx != 0 || stroke->vy != 0 || stroke->spin != 0 || has_no_shape(stroke))
        set_motion(bodies, body, stroke);
    return true;
}

/* Leaves nothing that a save would not keep. */
static bool settle(Bodies *bodies, bool done, silt_error *error) {
    done = done && bodies_mend(bodies, true, error) && (!bodies->has_stale || raster_follow(bodies, error));
    bodies_look_at_walls(bodies, WALLS_BY_OTHERS);
    return done;
}

static bool touches_new_body(const Bodies *bodies) {
    for (const GridPoint *at = bodies->points.items; at < list_end(&bodies->points); at++)
        if (bodies_owner(bodies, at->x, at->y) && bodies_owner(bodies, at->x, at->y)->is_new) return true;
    return false;
}

static void reserve_dyes(Bodies *bodies, const silt_stroke *stroke) {
    if (bodies->sand->materials.has_dyes || !sand_stroke_has_dyes(bodies->sand, stroke)) return;
    sand_reserve_dyes(bodies->sand);
    for (size_t i = 0; i < bodies_count(bodies); i++) {
        CellBody *body = bodies_at(bodies, i);
        for (Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo); cargo++)
            data_vacate_dyes(&cargo->cell.data);
        for (Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++)
            if (slot->is_hidden) data_vacate_dyes(&slot->cell.data);
    }
}

/* Such strokes draw no key of their own, so that they change no other stroke. The dye tells them apart. */
static void dye_cells(Bodies *bodies, const silt_stroke *stroke, uint64_t key) {
    key = random_at(key, stroke->dye);
    reserve_dyes(bodies, stroke);
    sand_paint(bodies->sand, stroke, key);
    for (size_t i = 0; i < bodies_count(bodies); i++) {
        CellBody *body = bodies_at(bodies, i);
        for (Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++)
            if (slot->is_hidden) sand_dye_cell(bodies->sand, stroke, key, slot->at.x, slot->at.y, &slot->cell);
    }
}

static bool paint_tilted(Bodies *bodies, const silt_stroke *stroke, uint64_t key, silt_error *error) {
    CellBody *body;
    reserve_dyes(bodies, stroke);
    if (!body_create_tilted(bodies, stroke, key, &body, error)) return false;
    if (body) set_motion(bodies, body, stroke);
    return settle(bodies, true, error);
}

static void loosen_painted(Bodies *bodies) {
    Sand *sand = bodies->sand;
    for (const GridPoint *at = bodies->points.items; at < list_end(&bodies->points); at++)
        if (sand_rank(sand, at->x, at->y) && sand_is_wall(sand, at->x, at->y))
            sand_crumble(sand, span_at(at->x, at->y));
}

static bool welds(const silt_stroke *stroke) { return stroke->welds && stroke->body && !stroke->body[0]; }

static CellBody *find_target(const Bodies *bodies, const silt_stroke *stroke) {
    if (welds(stroke)) return bodies_heaviest_under(bodies);
    return stroke->body ? bodies_find_name(bodies, stroke->body) : NULL;
}

/* Makes one body of those under a stroke, and gathers the stroke again. With no seals, that body keeps the cells that
 * are painted over, and so cannot split meanwhile. */
static bool weld_under(Bodies *bodies, const silt_stroke *stroke, uint64_t key, CellBody **host, silt_error *error) {
    if (!bodies_mend(bodies, true, error) || !gather(bodies, stroke, key, error)) return false;
    *host = bodies_heaviest_under(bodies);
    if (!*host) return true;
    if (!bodies_weld(bodies, *host, error) || !gather(bodies, stroke, key, error)) return false;
    body_drop_seals(bodies, *host);
    return true;
}

/* Damage to any other body is left for the next tick, so that nothing can fail once the grid has changed. */
bool bodies_paint(Bodies *bodies, const silt_stroke *stroke, uint64_t key, silt_error *error) {
    if (stroke->only_dyes) {
        dye_cells(bodies, stroke, key);
        return true;
    }
    if (stroke->tilt.is_given) return paint_tilted(bodies, stroke, key, error);
    Sand *sand = bodies->sand;
    if (!gather(bodies, stroke, key, error)) return false;
    CellBody *target = find_target(bodies, stroke);
    if (selects(stroke)) keep_those_that_join(bodies, stroke);
    if (stroke->body && !check_room(bodies, target, stroke->body, error)) return false;
    if (target && welds(stroke) && !weld_under(bodies, stroke, key, &target, error))
        return settle(bodies, false, error);
    const silt_body_id id = target ? target->rigid.id : SILT_NO_BODY;
    const bool is_building = stroke->body || touches_new_body(bodies);
    reserve_dyes(bodies, stroke);
    sand_paint(sand, stroke, key);
    if (!selects(stroke)) disown_painted(bodies, target);
    bodies_look_at_walls(bodies, WALLS_BY_PAINT);
    if (stroke->shape != SILT_SHAPE_PATTERN && stroke->material == SILT_EMPTY)
        for (size_t i = 0; i < bodies_count(bodies); i++) erase_hidden(bodies, bodies_at(bodies, i), stroke);
    if (stroke->is_loose) loosen_painted(bodies);
    if (!is_building) return true;
    keep_those_that_join(bodies, stroke);
    if (!stroke->body) return settle(bodies, true, error);
    return settle(bodies, bodies_mend(bodies, true, error) && join_body(bodies, stroke, id, error), error);
}

void bodies_wake_all(Bodies *bodies) {
    for (size_t i = 0; i < bodies_count(bodies); i++) {
        bodies_at(bodies, i)->rigid.sleeps_with = 0;
        bodies_at(bodies, i)->rigid.still_steps = 0;
    }
}

/* Cells that are not in the grid hold their material's id while the ranks change. */
static void renumber(const Sand *sand, Cell *cell, bool to_id) {
    cell->rank = to_id ? (DensityRank)sand_material(sand, cell->rank)->id : sand->materials.rank_of[cell->rank];
}

static void renumber_hidden(Bodies *bodies, bool to_id) {
    for (size_t i = 0; i < bodies_count(bodies); i++) {
        CellBody *body = bodies_at(bodies, i);
        for (Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo); cargo++)
            renumber(bodies->sand, &cargo->cell, to_id);
        for (Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++)
            if (slot->is_hidden) renumber(bodies->sand, &slot->cell, to_id);
    }
}

static bool has_hidden_loose_cell(const Bodies *bodies, const CellBody *body) {
    for (const Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++)
        if (slot->is_hidden && !material_is_wall(sand_material(bodies->sand, slot->cell.rank))) return true;
    return false;
}

bool bodies_redefine(Bodies *bodies, const silt_material *materials, size_t count, silt_error *error) {
    renumber_hidden(bodies, true);
    const bool done = sand_redefine(bodies->sand, materials, count, error);
    renumber_hidden(bodies, false);
    if (!done) return false;
    bodies_look_at_walls(bodies, WALLS_BY_OTHERS);
    for (size_t i = bodies_count(bodies); i-- > 0;)
        if (has_hidden_loose_cell(bodies, bodies_at(bodies, i))) body_dissolve(bodies, bodies_at(bodies, i));
    return true;
}

void bodies_push(Bodies *bodies, const silt_body_change *push) {
    CellBody *body = bodies_find(bodies, push->id);
    if (!body) return;
    const double seconds = 1 / bodies_steps_per_second(bodies);
    rigid_wake(&bodies->rigid, &body->rigid);
    body->rigid.velocity = vec2_add_scaled(body->rigid.velocity, (Vec2){push->vx, push->vy}, seconds);
    body->rigid.spin += push->spin * seconds;
    body_limit_speed(&body->rigid);
}

bool bodies_fix(Bodies *bodies, silt_body_id id, silt_error *error) {
    CellBody *body = bodies_find(bodies, id);
    if (!body) return true;
    if (!flight_reserve(bodies->sand, body->slots.count + body->cargo.count, error)) return false;
    body_dissolve(bodies, body);
    return true;
}
