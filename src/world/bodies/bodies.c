#include "world/bodies/parts.h"

/* In cells a step: a damaged body that is slower waits for its turn to be worked out again. */
static const double creeping_speed = 0.02;

static uint64_t ground_word(const Sand *sand, int column, int y) {
    if (column < -1 || column > sand_columns(sand) || y < 0 || y >= sand_height(sand))
        return sand->settings.edges == SILT_EDGES_WALL ? UINT64_MAX : 0;
    return sand_ground_cells(sand, column, y);
}

static void read_ground(void *context, int left, int top, uint64_t rows[TERRAIN_WINDOW]) {
    const Sand *sand = ((const Bodies *)context)->sand;
    const int column = column_of(left), first = left & 63;
    for (int i = 0; i < TERRAIN_WINDOW; i++)
        rows[i] = ground_word(sand, column, top + i) >> first | ground_word(sand, column + 1, top + i)
                                                                    << (63 - first) << 1;
}

Bodies *bodies_create(Sand *sand, silt_error *error) {
    const silt_allocator allocator = sand->runtime.allocator;
    Bodies *bodies = memory_get(&allocator, 1, sizeof *bodies, "rigid bodies", error);
    if (!bodies) return NULL;
    bodies->sand = sand;
    bodies->ids.allocator = allocator;
    bodies->names.allocator = allocator;
    bodies->rigid.allocator = allocator;
    bodies->rigid.narrowphase.allocator = allocator;
    bodies->rigid.terrain.read = read_ground;
    bodies->rigid.terrain.context = bodies;
    bodies->rigid.apply_loads = loads_apply;
    return bodies;
}

void bodies_destroy(Bodies *bodies) {
    if (!bodies) return;
    const silt_allocator allocator = *allocator_of(bodies);
    for (size_t i = 0; i < bodies_count(bodies); i++) body_destroy(bodies_at(bodies, i), &allocator);
    raster_release(bodies);
    rigid_release(&bodies->rigid);
    names_release(&bodies->ids);
    arena_release(&bodies->names);
    shape_scratch_release(&bodies->shape_scratch, &allocator);
    flood_release(&bodies->flood, &allocator);
    void *owned[] = {bodies->owners,       (void *)bodies->by_handle.items,
                     bodies->guests.items, bodies->dot_contacts.items,
                     bodies->points.items, bodies->marks.words.items,
                     bodies->labels.items, bodies->regions.items,
                     bodies->probes.items, bodies};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(&allocator, owned[i]);
}

static void note_changed_cells(void *context, Span span, uint64_t gone) {
    Bodies *bodies = context;
    while (span.cells) {
        const int x = span.column * TILE + take_bit(&span.cells);
        mark_damaged(bodies, bodies_owner(bodies, x, span.y));
        if (gone & bit_of(x)) *bodies_owner_at(bodies, point_at(x, span.y)) = 0;
    }
}

void bodies_look_at_walls(Bodies *bodies, WallCause cause) {
    sand_look_at_walls(bodies->sand, cause, &(BodyWatcher){note_changed_cells, bodies}, NULL);
}

bool bodies_mend(Bodies *bodies, bool all, silt_error *error) {
    if (!bodies->has_damaged) return true;
    bool any_waits = false;
    for (size_t i = bodies_count(bodies); i-- > 0;) {
        CellBody *body = bodies_at(bodies, i);
        if (!body->is_damaged) continue;
        if (!all && body_top_speed(&body->rigid) < creeping_speed)
            any_waits = true;
        else if (!body_split(bodies, body, NULL, error))
            return false;
    }
    bodies->has_damaged = any_waits;
    return true;
}

/* A body gets no faster than the loose cells that the blast throws beside it. */
static void take_shoves(Bodies *bodies) {
    Sand *sand = bodies->sand;
    for (const Shove *shove = sand->shoves.items; bodies->owners && shove < list_end(&sand->shoves); shove++) {
        CellBody *owner = bodies_owner(bodies, shove->at.x, shove->at.y);
        if (!owner) continue;
        RigidBody *body = &owner->rigid;
        const Vec2 at = point_centre(shove->at), way = vec2_unit(shove->impulse);
        const double lacking = max_double(shove->speed - vec2_dot(body->velocity, way), 0);
        rigid_wake(&bodies->rigid, body);
        body_apply_impulse(body, at,
                           vec2_scale(way, min_double(vec2_length(shove->impulse), lacking * body->mass / 8)));
    }
    sand->shoves.count = 0;
}

static bool take_in_walls(Bodies *bodies, bool is_due, silt_error *error) {
    Sand *sand = bodies->sand;
    const bool done = sand_look_at_walls(sand, WALLS_BY_NATURE, &(BodyWatcher){note_changed_cells, bodies}, error) &&
                      bodies_adopt_pieces(bodies, error) &&
                      (!is_due || (sand_find_falling(sand, error) && bodies_adopt_pieces(bodies, error))) &&
                      bodies_mend(bodies, is_due || sand->settings.speed > 1, error);
    take_shoves(bodies);
    return done && (!bodies->has_stale || raster_follow(bodies, error));
}

/* Nothing that is looked at here can have changed while the sand slept. */
static bool review_rest(Bodies *bodies, silt_error *error) {
    Sand *sand = bodies->sand;
    if (sand->tick > bodies->last_awake_tick + SAND_REVIEW_TICKS && !sand_has_changed(sand)) return true;
    if (!sand_move_crumbs(sand, error)) return false;
    bodies->air_presses = bodies_count(bodies) && sand_air_presses_anywhere(sand);
    for (size_t i = 0; i < bodies_count(bodies); i++)
        if (body_is_asleep(&bodies_at(bodies, i)->rigid) && !loads_review(bodies, bodies_at(bodies, i), error))
            return false;
    return true;
}

bool bodies_respond(Bodies *bodies, silt_error *error) {
    Sand *sand = bodies->sand;
    const bool is_in_turn = sand->tick % SAND_REVIEW_TICKS == 0;
    if (sand->is_awake || sand->steps <= sand->last_busy_step + (uint64_t)sand->settings.speed)
        bodies->last_awake_tick = sand->tick;
    if (!take_in_walls(bodies, is_in_turn || sand_walls_were_edited(sand) || sand->shoves.count, error)) return false;
    return !is_in_turn || review_rest(bodies, error);
}

static void remove_departed(Bodies *bodies) {
    const Aabb world = {{-1, -1}, {sand_width(bodies->sand) + 1, sand_height(bodies->sand) + 1}};
    for (size_t i = bodies_count(bodies); i-- > 0;) {
        CellBody *body = bodies_at(bodies, i);
        const bool is_tethered = body->rigid.first_joint &&
                                 aabb_overlap(body->rigid.bounds, aabb_of(world.least, world.most, SILT_MAX_BODY_SIZE));
        if (!aabb_overlap(body->rigid.bounds, world) && !is_tethered) body_dissolve(bodies, body);
    }
}

static bool step(Bodies *bodies, EventLog *log, double cell_size, silt_error *error) {
    Rigid *rigid = &bodies->rigid;
    bodies->air_presses = sand_air_presses_anywhere(bodies->sand);
    if (!rigid_step(rigid, error)) return false;
    if (!rigid->awake.count) return true;
    if (!raster_follow(bodies, error)) return false;
    for (size_t i = 0; i < rigid->awake.count; i++) {
        RigidBody *moved = rigid->awake.items[i];
        if (moved->is_guest) continue;
        ((CellBody *)moved)->is_new = false;
        ((CellBody *)moved)->has_broken = false;
        if (body_is_asleep(moved) && !loads_remember(bodies, (CellBody *)moved, error)) return false;
    }
    if (!bodies_take_blows(bodies, log, cell_size, error)) return false;
    remove_departed(bodies);
    bodies_look_at_walls(bodies, WALLS_BY_OTHERS);
    return !bodies->has_stale || raster_follow(bodies, error);
}

bool bodies_move(Bodies *bodies, EventLog *log, double cell_size, silt_error *error) {
    bodies->rigid.steps_per_second = bodies_steps_per_second(bodies);
    for (int i = 0; i < bodies->sand->settings.speed && bodies_count(bodies); i++)
        if (!step(bodies, log, cell_size, error)) return false;
    return true;
}
