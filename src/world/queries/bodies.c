/* The public ways of reading bodies and joints. */
#include <assert.h>

#include "silt/body.h"
#include "world/bodies/parts.h"
#include "world/world.h"

size_t silt_body_count(const silt_world *world) { return world->bodies ? bodies_count(world->bodies) : 0; }

static size_t count_cells(const Bodies *bodies, const CellBody *body) {
    size_t cells = body->slots.count;
    for (size_t i = 0; body->is_damaged && i < body->slots.count; i++)
        cells -= slot_is_lost(bodies, body, &body->slots.items[i]);
    return cells;
}

silt_body silt_body_at(const silt_world *world, size_t index) {
    assert(index < silt_body_count(world));
    const CellBody *body = bodies_at(world->bodies, index);
    const RigidBody *rigid = &body->rigid;
    const double rate = bodies_steps_per_second(world->bodies);
    return (silt_body){.id = rigid->id,
                       .name = body->name,
                       .x = rigid->position.x,
                       .y = rigid->position.y,
                       .angle = rigid->angle,
                       .vx = rigid->velocity.x * rate,
                       .vy = rigid->velocity.y * rate,
                       .spin = rigid->spin * rate,
                       .mass = rigid->mass,
                       .inertia = rigid->inertia,
                       .cells = count_cells(world->bodies, body),
                       .is_asleep = body_is_asleep(rigid)};
}

size_t silt_body_index(const silt_world *world, silt_body_id id) {
    const size_t index = world->bodies ? rigid_find(&world->bodies->rigid, id) : 0;
    return index < silt_body_count(world) ? index : SILT_NO_INDEX;
}

silt_body_id silt_body_find(const silt_world *world, const char *name) {
    assert(name);
    const CellBody *body = world->bodies ? bodies_find_name(world->bodies, name) : NULL;
    return body ? body->rigid.id : SILT_NO_BODY;
}

silt_body_id silt_sand_body(const silt_world *world, int32_t x, int32_t y) {
    const CellBody *body = world->bodies ? bodies_owner(world->bodies, x, y) : NULL;
    return body && sand_rank(world->sand, x, y) ? body->rigid.id : SILT_NO_BODY;
}

static silt_body_cell describe_cell(const Bodies *bodies, const CellBody *body, const Slot *slot, bool is_cargo) {
    const GridPoint at = nearest_in_grid(bodies->sand, slot->at);
    const Vec2 velocity = vec2_scale(body_velocity_at(&body->rigid, point_centre(at)), bodies_steps_per_second(bodies));
    return (silt_body_cell){sand_describe(bodies->sand, slot_cell(bodies, slot)),
                            at.x,
                            at.y,
                            velocity.x,
                            velocity.y,
                            slot->is_hidden,
                            is_cargo};
}

size_t silt_body_cells(const silt_world *world, size_t index, silt_body_cell *cells, size_t capacity) {
    assert(index < silt_body_count(world) && (cells || !capacity));
    const Bodies *bodies = world->bodies;
    const CellBody *body = bodies_at(bodies, index);
    size_t written = 0;
    for (const Slot *slot = body->slots.items; slot < list_end(&body->slots) && written < capacity; slot++)
        if (!slot_is_lost(bodies, body, slot)) cells[written++] = describe_cell(bodies, body, slot, false);
    for (const Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo) && written < capacity; cargo++) {
        const Slot slot = {point_under(pose_to_world(raster_pose(&body->raster), cargo->at)), cargo->cell, true};
        cells[written++] = describe_cell(bodies, body, &slot, true);
    }
    return count_cells(bodies, body) + body->cargo.count;
}

DensityRank bodies_rank_at(const Bodies *bodies, int x, int y) {
    const CellBody *body = bodies_owner(bodies, x, y);
    if (!body || sand_rank(bodies->sand, x, y)) return sand_rank(bodies->sand, x, y);
    const Vec2 local = pose_to_local(raster_pose(&body->raster), point_centre(point_at(x, y)));
    return slot_cell(bodies, &body->slots.items[shape_nearest_cell(&body->rigid.shape, local)]).rank;
}

static void count_hidden(const Bodies *bodies, Cell cell, uint64_t *counts) {
    counts[sand_material(bodies->sand, cell.rank)->id]++;
    counts[SILT_EMPTY] -= counts[SILT_EMPTY] > 0;
}

void bodies_count_hidden(const Bodies *bodies, uint64_t *counts) {
    for (size_t i = 0; i < bodies_count(bodies); i++) {
        const CellBody *body = bodies_at(bodies, i);
        for (const Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo); cargo++)
            count_hidden(bodies, cargo->cell, counts);
        for (const Slot *slot = body->slots.items; body->has_conflicts && slot < list_end(&body->slots); slot++)
            if (slot->is_hidden) count_hidden(bodies, slot->cell, counts);
    }
}

size_t silt_joint_count(const silt_world *world) {
    return world->bodies ? world->bodies->rigid.joints.count - (bodies_hand(world->bodies) != NULL) : 0;
}

silt_joint silt_joint_at(const silt_world *world, size_t index) {
    assert(index < silt_joint_count(world));
    const Joint *joint = &world->bodies->rigid.joints.items[index + (bodies_hand(world->bodies) != NULL)];
    const Vec2 own = joint_end_at(&joint->ends[1]), other = joint_end_at(&joint->ends[0]), axis = joint_axis(joint);
    Vec2 winding = {0, 0};
    const bool has_winding = bodies_find_winding(world->bodies, joint, &winding);
    return (silt_joint){.id = joint->id,
                        .kind = (silt_joint_kind)joint->kind,
                        .body = joint->ends[1].body->id,
                        .to = joint->ends[0].body ? joint->ends[0].body->id : SILT_NO_BODY,
                        .x = own.x,
                        .y = own.y,
                        .to_x = other.x,
                        .to_y = other.y,
                        .has_motor = joint->has_motor,
                        .motor = joint->motor,
                        .strength = joint->strength,
                        .direction = {axis.x, axis.y},
                        .range = {joint->range[0], joint->range[1]},
                        .reverses = joint->reverses,
                        .length = joint->length,
                        .frequency = joint->frequency,
                        .damping = joint->damping,
                        .has_winding = has_winding,
                        .winding_x = winding.x,
                        .winding_y = winding.y};
}

silt_grab silt_world_hand(const silt_world *world) {
    const Joint *hand = world->bodies ? bodies_hand(world->bodies) : NULL;
    return hand ? (silt_grab){hand->ends[1].body->id, hand->ends[0].anchor.x, hand->ends[0].anchor.y} : (silt_grab){0};
}
