/* Bodies and joints as bytes. Cells that lie in the grid are stored with it, and here only by their positions. */
#include <string.h>

#include "world/bodies/parts.h"

/* In cells: no place is further from the origin, and no point of a shape. */
enum { FAR = 4 * SILT_MAX_GRID, FURTHEST_CELL = SILT_MAX_GRID + 2 * SILT_MAX_BODY_SIZE };

typedef enum SlotState { SLOT_PLACED, SLOT_HIDDEN, SLOT_LOST } SlotState;

static void code_vector(Codec *codec, Vec2 *vector, double most) {
    CODE_DOUBLE_WITHIN(codec, vector->x, -most, most);
    CODE_DOUBLE_WITHIN(codec, vector->y, -most, most);
}

/* By its difference from another. */
static void code_point(Codec *codec, GridPoint *point, GridPoint from) {
    const int64_t x = (int64_t)from.x + codec_zigzag(codec, point->x - from.x, "a body's cell");
    const int64_t y = (int64_t)from.y + codec_zigzag(codec, point->y - from.y, "a body's cell");
    if (codec_require(codec, x > -FURTHEST_CELL && x < FURTHEST_CELL && y > -FURTHEST_CELL && y < FURTHEST_CELL,
                      "a body's cell"))
        *point = point_at((int)x, (int)y);
}

/* When reading, it makes room for the items. */
#define CODE_COUNT(codec, bodies, list)                                                                                \
    code_count(codec, allocator_of(bodies), &(list)->items, &(list)->count, &(list)->capacity, sizeof *(list)->items)

static size_t code_count(Codec *codec, const silt_allocator *allocator, void *items, size_t *count, size_t *capacity,
                         size_t size) {
    const size_t coded =
        (size_t)codec_varint(codec, *count, codec->reading ? codec->left : SIZE_MAX, "a count in a body");
    if (codec->failed || !codec_check(codec, memory_reserve(allocator, items, capacity, coded, size, codec->error)))
        return 0;
    *count = coded;
    return coded;
}

static void take_position(Codec *codec, Bodies *bodies, const CellBody *body, GridPoint at, bool is_seal) {
    Sand *sand = bodies->sand;
    const bool is_free = sand_contains(sand, at.x, at.y) && !*bodies_owner_at(bodies, at) &&
                         (is_seal ? !sand_is(sand, at.x, at.y, FILLED_CELLS) : sand_is_solid(sand, at.x, at.y));
    if (!codec_require(codec, is_free, "a body's position")) return;
    *bodies_owner_at(bodies, at) = body->handle;
    if (is_seal)
        sand_lay_seal(sand, at);
    else
        sand_give_to_body(sand, at.x, at.y, false);
}

static void code_slot(Codec *codec, Bodies *bodies, CellBody *body, Slot *slot) {
    SlotState state = slot->is_hidden ? SLOT_HIDDEN : SLOT_PLACED;
    if (!codec->reading && slot_is_lost(bodies, body, slot)) state = SLOT_LOST;
    CODE_VARINT(codec, state, SLOT_LOST);
    slot->is_hidden = state == SLOT_HIDDEN;
    if (slot->is_hidden) {
        sand_code_cell(codec, bodies->sand, &slot->cell);
        codec_require(codec, material_is_wall(sand_material(bodies->sand, slot->cell.rank)), "a body's material");
    }
    if (!codec->reading || slot->is_hidden) return;
    if (state == SLOT_PLACED) take_position(codec, bodies, body, slot->at, false);
    codec_require(codec,
                  state == SLOT_PLACED || (body->is_damaged && sand_contains(bodies->sand, slot->at.x, slot->at.y)),
                  "a lost cell");
}

static void code_cells(Codec *codec, Bodies *bodies, CellBody *body) {
    GridPoints *cells = &body->rigid.shape.cells;
    const size_t count = CODE_COUNT(codec, bodies, cells);
    if (!codec_require(codec, count > 0, "a body of no cells") ||
        !codec_check(codec, list_reserve(allocator_of(bodies), &body->slots, count, codec->error)))
        return;
    body->slots.count = count;
    for (size_t i = 0; i < count && !codec->failed; i++) {
        Slot *slot = &body->slots.items[i];
        code_point(codec, &cells->items[i], i ? cells->items[i - 1] : body->raster.shears.pivot);
        code_point(codec, &slot->at, i ? slot[-1].at : body->raster.at);
        code_slot(codec, bodies, body, slot);
    }
}

static void code_seals(Codec *codec, Bodies *bodies, CellBody *body) {
    for (size_t i = 0, count = CODE_COUNT(codec, bodies, &body->seals); i < count && !codec->failed; i++) {
        GridPoint *seal = &body->seals.items[i];
        code_point(codec, seal, body->raster.at);
        if (!codec_require(codec, sand_contains(bodies->sand, seal->x, seal->y), "a seal")) return;
        bool is_kept = *bodies_owner_at(bodies, *seal) == body->handle;
        if (CODE_FLAG(codec, is_kept) && codec->reading) take_position(codec, bodies, body, *seal, true);
    }
}

static void code_motion(Codec *codec, RigidBody *body) {
    code_vector(codec, &body->centre, FURTHEST_CELL);
    CODE_DOUBLE_WITHIN(codec, body->mass, 1e-3, 1e20);
    CODE_DOUBLE_WITHIN(codec, body->inertia, 1e-4, 1e30);
    code_vector(codec, &body->position, FURTHEST_CELL);
    code_vector(codec, &body->velocity, FAR);
    CODE_DOUBLE_WITHIN(codec, body->angle, -4, 4);
    CODE_DOUBLE_WITHIN(codec, body->spin, -FAR, FAR);
    CODE_VARINT(codec, body->sleeps_with, FIRST_GUEST);
    CODE_VARINT(codec, body->still_steps, UINT16_MAX);
    code_vector(codec, &body->still_position, FAR);
    CODE_DOUBLE_WITHIN(codec, body->still_angle, -4, 4);
    CODE_VARINT(codec, body->substeps, MAX_BODY_SUBSTEPS);
}

static void code_contact(Codec *codec, ContactMemory *contact) {
    CODE_VARINT(codec, contact->other, FIRST_GUEST);
    code_vector(codec, &contact->arm, 1e30);
    code_vector(codec, &contact->normal, 2);
    CODE_DOUBLE(codec, contact->normal_force);
    CODE_DOUBLE(codec, contact->tangent_force);
}

static void code_dot_contacts(Codec *codec, Bodies *bodies) {
    for (size_t i = 0, count = CODE_COUNT(codec, bodies, &bodies->dot_contacts); i < count; i++) {
        CODE_VARINT(codec, bodies->dot_contacts.items[i].dot, UINT64_MAX);
        code_contact(codec, &bodies->dot_contacts.items[i].memory);
    }
}

static void code_raster(Codec *codec, Raster *raster) {
    GridPoint pivot = raster->shears.pivot;
    code_point(codec, &pivot, (GridPoint){0});
    code_point(codec, &raster->at, (GridPoint){0});
    CODE_DOUBLE_WITHIN(codec, raster->angle, -4, 4);
    if (codec->reading) raster->shears = shears_for(pivot, raster->angle);
}

static void code_repose(Codec *codec, Repose *repose) {
    code_vector(codec, &repose->force, 1e30);
    CODE_DOUBLE(codec, repose->torque);
    CODE_DOUBLE(codec, repose->support);
    repose->ground = codec_uint64(codec, repose->ground);
    CODE_FLAG(codec, repose->is_exposed);
}

/* No two cells are one, and the pivot, the centre and the raster lie near what they belong to. */
static void restore_shape(Codec *codec, Bodies *bodies, CellBody *body) {
    BodyShape *shape = &body->rigid.shape;
    const Area box = body_box_with(NULL, shape->cells.items, shape->cells.count);
    const GridPoint pivot = body->raster.shears.pivot, centre = point_under(body->rigid.centre);
    const bool is_compact =
        box.right - box.left <= SILT_MAX_BODY_SIZE + 64 && box.bottom - box.top <= SILT_MAX_BODY_SIZE + 64;
    if (!codec_require(codec,
                       is_compact && area_has(box, centre.x, centre.y) &&
                           area_has(area_grow(box, FURTHEST_CELL), pivot.x, pivot.y),
                       "a body's size") ||
        !codec_check(codec, shape_number(shape, allocator_of(bodies), codec->error)))
        return;
    for (size_t i = 0; i < shape->cells.count; i++)
        codec_require(codec, shape_cell_at(shape, shape->cells.items[i].x, shape->cells.items[i].y) == (int32_t)i,
                      "a body's shape");
    if (codec->failed ||
        !codec_check(codec, shape_trace(shape, &bodies->shape_scratch, allocator_of(bodies), codec->error)))
        return;
    body_update(&body->rigid);
    const Vec2 lag = vec2_sub(pose_to_world(raster_pose(&body->raster), body->rigid.centre), body->rigid.position);
    codec_require(codec, vec2_length(lag) < SILT_MAX_BODY_SIZE, "a body's place");
    bodies->has_damaged |= body->is_damaged;
}

static void code_body(Codec *codec, Bodies *bodies, size_t index) {
    CellBody *body = codec->reading ? NULL : bodies_at(bodies, index);
    const uint32_t before = index ? bodies_at(bodies, index - 1)->rigid.id : 0;
    const uint32_t id = (uint32_t)codec_varint(codec, body ? body->rigid.id : 0, FIRST_GUEST - 1, "a body's id");
    const char *name = codec_text(codec, body ? body->name : NULL);
    if (!codec_require(codec, id > before && name && strlen(name) < SILT_MAX_NAME, "a body's name or id") || !name)
        return;
    if (!body) body = body_create(bodies, id, name, codec->error);
    if (!codec_check(codec, body != NULL) || !body) return;
    CODE_FLAG(codec, body->is_new);
    CODE_FLAG(codec, body->is_crust);
    CODE_FLAG(codec, body->is_damaged);
    CODE_FLAG(codec, body->has_conflicts);
    CODE_DOUBLE_WITHIN(codec, body->entrained, 0, 1e20);
    code_motion(codec, &body->rigid);
    for (size_t i = 0, count = CODE_COUNT(codec, bodies, &body->rigid.contacts); i < count; i++)
        code_contact(codec, &body->rigid.contacts.items[i]);
    code_raster(codec, &body->raster);
    code_repose(codec, &body->repose);
    code_cells(codec, bodies, body);
    code_seals(codec, bodies, body);
    for (size_t i = 0, count = CODE_COUNT(codec, bodies, &body->cargo); i < count; i++) {
        sand_code_cell(codec, bodies->sand, &body->cargo.items[i].cell);
        code_vector(codec, &body->cargo.items[i].at, FAR);
    }
    if (codec->reading && !codec->failed) restore_shape(codec, bodies, body);
}

static void code_end(Codec *codec, const Bodies *bodies, JointEnd *end) {
    const uint32_t id = (uint32_t)codec_varint(codec, end->body ? end->body->id : 0, FIRST_GUEST, "a joint's body");
    end->body = (RigidBody *)bodies_find(bodies, id);
    codec_require(codec, end->body || !id, "a joint's body");
    code_vector(codec, &end->anchor, 2 * FAR);
    code_point(codec, &end->cell, (GridPoint){0});
}

static void code_joint(Codec *codec, const Bodies *bodies, Joint *joint) {
    CODE_VARINT(codec, joint->id, bodies->last_joint_id);
    CODE_VARINT(codec, joint->kind, JOINT_HAND);
    code_end(codec, bodies, &joint->ends[0]);
    code_end(codec, bodies, &joint->ends[1]);
    code_vector(codec, &joint->axis, 2);
    CODE_DOUBLE_WITHIN(codec, joint->twist, -8, 8);
    CODE_DOUBLE_WITHIN(codec, joint->range[0], -FAR, 0);
    CODE_DOUBLE_WITHIN(codec, joint->range[1], 0, FAR);
    CODE_DOUBLE_WITHIN(codec, joint->length, 0, 2 * FAR);
    CODE_DOUBLE_WITHIN(codec, joint->frequency, 0, SILT_MAX_SPRING_FREQUENCY);
    CODE_DOUBLE_WITHIN(codec, joint->damping, 0, SILT_MAX_NUMBER);
    if (CODE_FLAG(codec, joint->has_motor) && joint->kind == JOINT_SLIDER) CODE_FLAG(codec, joint->reverses);
    CODE_DOUBLE_WITHIN(codec, joint->motor, -SILT_MAX_MOTOR, SILT_MAX_MOTOR);
    CODE_DOUBLE_WITHIN(codec, joint->strength, 0, SILT_MAX_NUMBER);
    code_vector(codec, &joint->forces.at_point, 1e30);
    CODE_DOUBLE(codec, joint->forces.along);
    CODE_DOUBLE(codec, joint->forces.across);
    CODE_DOUBLE(codec, joint->forces.torque);
    CODE_DOUBLE(codec, joint->forces.motor);
    const RigidBody *a = joint->ends[0].body, *b = joint->ends[1].body;
    const bool is_first = joint == bodies->rigid.joints.items;
    codec_require(codec,
                  b && a != b && (!a || a->sleeps_with == b->sleeps_with) && vec2_length(joint->axis) > 0.5 &&
                      (joint->kind == JOINT_HAND) == !joint->id && (is_first || joint->id > joint[-1].id),
                  "a joint");
}

/* Those of a blast between ticks wait for the next. */
static void code_shoves(Codec *codec, Bodies *bodies) {
    Sand *sand = bodies->sand;
    for (size_t i = 0, count = CODE_COUNT(codec, bodies, &sand->shoves); i < count; i++) {
        Shove *shove = &sand->shoves.items[i];
        code_point(codec, &shove->at, i ? shove[-1].at : (GridPoint){0});
        shove->speed = codec_float(codec, shove->speed, 0, FAR, "a blast's push");
        code_vector(codec, &shove->impulse, 1e20);
    }
}

void bodies_code(Codec *codec, Bodies *bodies) {
    const uint32_t last_id = (uint32_t)codec_varint(codec, bodies->last_body_id, FIRST_GUEST - 1, "the last body");
    const size_t count = (size_t)codec_varint(codec, bodies_count(bodies), SILT_MAX_BODIES, "the number of bodies");
    for (size_t i = 0; i < count && !codec->failed; i++) code_body(codec, bodies, i);
    codec_require(codec, bodies->last_body_id <= last_id, "the last body");
    bodies->last_body_id = last_id;
    CODE_VARINT(codec, bodies->last_joint_id, UINT32_MAX);
    for (size_t i = 0, joints = CODE_COUNT(codec, bodies, &bodies->rigid.joints); i < joints && !codec->failed; i++)
        code_joint(codec, bodies, &bodies->rigid.joints.items[i]);
    code_dot_contacts(codec, bodies);
    code_shoves(codec, bodies);
    if (codec->reading && !codec->failed) rigid_link_joints(&bodies->rigid);
}
