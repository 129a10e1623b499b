/* Making bodies of cells, and ending them. */
#include <string.h>

#include "world/bodies/parts.h"

/* In cells: how far from its place in the shape a new cell is put, if that place is taken. */
enum { FURTHEST_ROOM = 3 };

CellBody *bodies_find_name(const Bodies *bodies, const char *name) {
    const size_t id = name[0] ? names_find(&bodies->ids, name) : NAME_UNKNOWN;
    return id == NAME_UNKNOWN ? NULL : bodies_find(bodies, (silt_body_id)id);
}

static bool make_room(Bodies *bodies, silt_error *error) {
    const size_t area = (size_t)sand_width(bodies->sand) * (size_t)sand_height(bodies->sand);
    if (!bodies->owners) {
        if (!body_list_reserve(&bodies->rigid, &bodies->by_handle, 1, error)) return false;
        bodies->owners = memory_get(allocator_of(bodies), area, sizeof *bodies->owners, "rigid bodies", error);
    }
    return bodies->owners &&
           body_list_reserve(&bodies->rigid, &bodies->rigid.bodies, bodies_count(bodies) + 1, error) &&
           body_list_reserve(&bodies->rigid, &bodies->by_handle, bodies_count(bodies) + 2, error);
}

CellBody *body_create(Bodies *bodies, silt_body_id id, const char *name, silt_error *error) {
    if (!make_room(bodies, error)) return NULL;
    const char *kept = name[0] ? arena_text(&bodies->names, name, strlen(name), error) : "";
    if (!kept || (name[0] && !names_put(&bodies->ids, kept, id, error))) return NULL;
    CellBody *body = memory_get(allocator_of(bodies), 1, sizeof *body, "a rigid body", error);
    if (!body) return NULL;
    while (!bodies->free_handle || bodies->by_handle.items[bodies->free_handle]) bodies->free_handle++;
    body->handle = (uint16_t)bodies->free_handle;
    body->name = kept;
    body->raster.shears = shears_for(body->raster.at, 0);
    body->rigid.id = id;
    body->rigid.rotation = (Vec2){1, 0};
    bodies->by_handle.items[body->handle] = &body->rigid;
    bodies->rigid.bodies.items[bodies->rigid.bodies.count++] = &body->rigid;
    bodies->last_body_id = id;
    return body;
}

void body_destroy(CellBody *body, const silt_allocator *allocator) {
    body_release(&body->rigid, allocator);
    stencil_release(&body->stencil, allocator);
    memory_release(allocator, body->slots.items);
    memory_release(allocator, body->seals.items);
    memory_release(allocator, body->cargo.items);
    memory_release(allocator, body);
}

void body_drop_seals(Bodies *bodies, CellBody *body) {
    for (const GridPoint *seal = body->seals.items; seal < list_end(&body->seals); seal++) {
        if (*bodies_owner_at(bodies, *seal) != body->handle) continue;
        *bodies_owner_at(bodies, *seal) = 0;
        if (sand_rank(bodies->sand, seal->x, seal->y)) /* a hook has written there */
            sand_give_to_ground(bodies->sand, seal->x, seal->y);
        else
            sand_lift_seal(bodies->sand, *seal);
        sand_mark_changed(bodies->sand, area_at(seal->x, seal->y));
    }
    body->seals.count = 0;
}

/* What is outside the grid has left it. */
static void launch(Sand *sand, Cell cell, GridPoint at, Vec2 velocity) {
    if (sand->settings.edges == SILT_EDGES_WALL) at = nearest_in_grid(sand, at);
    if (sand_contains(sand, at.x, at.y) && flight_has_room(sand)) flight_launch(sand, cell, at.x, at.y, velocity);
}

void slot_throw(Bodies *bodies, const Slot *slot, Vec2 velocity, uint64_t bits) {
    Sand *sand = bodies->sand;
    if (slot->is_hidden) {
        launch(sand, slot->cell, slot->at, velocity);
        return;
    }
    *bodies_owner_at(bodies, slot->at) = 0;
    sand_crumble(sand, span_at(slot->at.x, slot->at.y));
    sand_throw_crumb(sand, slot->at, velocity, bits);
}

void body_dissolve(Bodies *bodies, CellBody *body) {
    Sand *sand = bodies->sand;
    size_t flying = body->cargo.count;
    for (const Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++) flying += slot->is_hidden;
    if (flying) flight_reserve(sand, flying, NULL);
    body_drop_seals(bodies, body);
    for (const Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++) {
        if (slot->is_hidden) launch(sand, slot->cell, slot->at, (Vec2){0, 0});
        if (slot->is_hidden || slot_is_lost(bodies, body, slot)) continue;
        *bodies_owner_at(bodies, slot->at) = 0;
        sand_give_to_ground(sand, slot->at.x, slot->at.y);
        sand_mark_changed(sand, area_at(slot->at.x, slot->at.y));
    }
    for (const Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo); cargo++)
        launch(sand, cargo->cell, point_under(pose_to_world(body_pose(&body->rigid), cargo->at)), (Vec2){0, 0});
    rigid_remove(&bodies->rigid, &body->rigid);
    bodies->by_handle.items[body->handle] = NULL;
    if (body->handle < bodies->free_handle) bodies->free_handle = body->handle;
    body_destroy(body, allocator_of(bodies));
}

/* The sums are taken about the first cell, which keeps them small. */
static void weigh(const Bodies *bodies, CellBody *body) {
    RigidBody *rigid = &body->rigid;
    const GridPoint *cells = rigid->shape.cells.items;
    double mass = 0, second_moment = 0;
    Vec2 moment = {0, 0};
    for (size_t i = 0; i < body->slots.count; i++) {
        const double density = density_of(bodies, slot_cell(bodies, &body->slots.items[i]));
        const Vec2 at = {cells[i].x - cells[0].x, cells[i].y - cells[0].y};
        mass += density;
        moment = vec2_add_scaled(moment, at, density);
        second_moment += density * vec2_dot(at, at);
    }
    const Vec2 centre = vec2_scale(moment, 1 / mass);
    rigid->mass = mass;
    rigid->inertia = max_double(second_moment - mass * vec2_dot(centre, centre), 0) + mass / 6;
    body_set_centre(rigid, vec2_add(point_centre(cells[0]), centre));
}

bool body_rebuild(Bodies *bodies, CellBody *body, bool has_new_shape, silt_error *error) {
    BodyShape *shape = &body->rigid.shape;
    if (has_new_shape && (!shape_number(shape, allocator_of(bodies), error) ||
                          !shape_trace(shape, &bodies->shape_scratch, allocator_of(bodies), error))) {
        body_dissolve(bodies, body);
        return false;
    }
    weigh(bodies, body);
    body_update(&body->rigid);
    rigid_wake(&bodies->rigid, &body->rigid);
    body->is_damaged = false;
    body->has_stencil &= !has_new_shape;
    body->is_stale |= has_new_shape && (!shears_are_square(&body->raster.shears) || body->has_conflicts);
    bodies->has_stale |= body->is_stale;
    return true;
}

static GridPoint unturned(const CellBody *body, GridPoint at) {
    return shears_undo(&body->raster.shears, point_at(at.x - body->raster.at.x, at.y - body->raster.at.y));
}

Area body_box_with(const CellBody *body, const GridPoint *positions, size_t count) {
    const bool has_cells = body && body->slots.count;
    Area box = has_cells ? body->rigid.shape.box : (Area){INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN};
    for (size_t i = 0; i < count; i++) {
        const GridPoint cell = has_cells ? unturned(body, positions[i]) : positions[i];
        box = area_join(box, area_at(cell.x, cell.y));
    }
    return box;
}

static bool find_room(const Bitmap *taken, GridPoint *cell) {
    for (int reach = 0; reach <= FURTHEST_ROOM; reach++)
        for (int y = cell->y - reach; y <= cell->y + reach; y++)
            for (int x = cell->x - reach; x <= cell->x + reach; x++) {
                if (bitmap_has(taken, x, y)) continue;
                *cell = point_at(x, y);
                return true;
            }
    return false;
}

static void add_cell(Bodies *bodies, CellBody *body, GridPoint at, bool is_damage) {
    GridPoints *cells = &body->rigid.shape.cells;
    GridPoint cell = unturned(body, at);
    CellBody *owner = bodies_owner(bodies, at.x, at.y);
    if (owner == body || !find_room(&bodies->marks, &cell)) return;
    if (owner) mark_damaged(bodies, owner);
    bitmap_add(&bodies->marks, cell.x, cell.y);
    cells->items[cells->count++] = cell;
    body->slots.items[body->slots.count++] = (Slot){.at = at};
    *bodies_owner_at(bodies, at) = body->handle;
    sand_give_to_body(bodies->sand, at.x, at.y, is_damage);
}

bool body_add_cells(Bodies *bodies, CellBody *body, const GridPoint *positions, size_t count, bool is_damage,
                    silt_error *error) {
    GridPoints *cells = &body->rigid.shape.cells;
    const size_t total = cells->count + count;
    const Area box = area_grow(body_box_with(body, positions, count), FURTHEST_ROOM);
    if (!list_reserve(allocator_of(bodies), cells, total, error) ||
        !list_reserve(allocator_of(bodies), &body->slots, total, error) ||
        !bitmap_reset(&bodies->marks, box, allocator_of(bodies), error)) {
        if (!cells->count) body_dissolve(bodies, body);
        return false;
    }
    for (const GridPoint *cell = cells->items; cell < list_end(cells); cell++)
        bitmap_add(&bodies->marks, cell->x, cell->y);
    for (size_t i = 0; i < count; i++) add_cell(bodies, body, positions[i], is_damage);
    return body_rebuild(bodies, body, true, error);
}
