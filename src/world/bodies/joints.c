/* Commands that make and end joints, and the hand. */
#include "core/error.h"
#include "world/bodies/parts.h"

static const double default_strength = 20, default_frequency = 1;

_Static_assert((int)JOINT_HINGE == SILT_JOINT_HINGE && (int)JOINT_SLIDER == SILT_JOINT_SLIDER &&
                   (int)JOINT_SPRING == SILT_JOINT_SPRING && (int)JOINT_ROPE == SILT_JOINT_ROPE,
               "the solver's kinds are the public ones");

const char *silt_joint_kind_name(silt_joint_kind kind) {
    static const char *const names[SILT_JOINT_KIND_COUNT] = {"hinge", "slider", "spring", "rope"};
    return (unsigned)kind < SILT_JOINT_KIND_COUNT ? names[kind] : "";
}

bool joint_check(const silt_joint *joint, silt_error *error) {
    const double far = 2.0 * SILT_MAX_GRID;
    const Bounded numbers[] = {
        {"kind", joint->kind, 0, SILT_JOINT_KIND_COUNT - 1},
        {"x", joint->x, -far, far},
        {"y", joint->y, -far, far},
        {"to_x", joint->to_x, -far, far},
        {"to_y", joint->to_y, -far, far},
        {"motor", joint->motor, -SILT_MAX_MOTOR, SILT_MAX_MOTOR},
        {"strength", joint->strength, 0, SILT_MAX_NUMBER},
        {"direction", joint->direction[0], -SILT_MAX_NUMBER, SILT_MAX_NUMBER},
        {"direction", joint->direction[1], -SILT_MAX_NUMBER, SILT_MAX_NUMBER},
        {"range", joint->range[0], -far, 0},
        {"range", joint->range[1], 0, far},
        {"length", joint->length, 0, far},
        {"frequency", joint->frequency, 0, SILT_MAX_SPRING_FREQUENCY},
        {"damping", joint->damping, 0, SILT_MAX_NUMBER},
    };
    if (!check_bounds("a joint", NULL, numbers, LENGTH(numbers), error)) return false;
    if (!joint->body && !joint->body_name) return fail(error, SILT_ERROR_INVALID, "a joint needs a body");
    if (joint->body_name ? joint->to_name && names_equal(joint->body_name, joint->to_name)
                         : !joint->to_name && joint->body == joint->to)
        return fail(error, SILT_ERROR_INVALID, "a joint cannot join a body to itself");
    if (joint->reverses &&
        (joint->kind != SILT_JOINT_SLIDER || !joint->has_motor || joint->range[0] == joint->range[1]))
        return fail(error, SILT_ERROR_INVALID, "only a slider with a motor and a range can reverse");
    return !joint->has_motor || joint->kind == SILT_JOINT_HINGE || joint->kind == SILT_JOINT_SLIDER ||
           fail(error, SILT_ERROR_INVALID, "only a hinge or a slider can have a motor");
}

bool joint_find_bodies(const Bodies *bodies, const silt_joint *joint, CellBody *found[2]) {
    found[0] = joint->to_name ? bodies_find_name(bodies, joint->to_name) : bodies_find(bodies, joint->to);
    found[1] = joint->body_name ? bodies_find_name(bodies, joint->body_name) : bodies_find(bodies, joint->body);
    return found[1] && found[0] != found[1] && (found[0] || (!joint->to && !joint->to_name));
}

static JointEnd end_at(CellBody *body, Vec2 at) {
    if (!body) return (JointEnd){.anchor = at};
    const BodyShape *shape = &body->rigid.shape;
    const Vec2 anchor = pose_to_local(body_pose(&body->rigid), at);
    const GridPoint cell = shape->cells.items[shape_nearest_cell(shape, anchor)];
    return (JointEnd){&body->rigid, anchor, cell};
}

static double distance_from(CellBody *body, Vec2 at) {
    const JointEnd end = end_at(body, at);
    return body ? vec2_length(vec2_sub(point_centre(end.cell), end.anchor)) : 0;
}

/* The ends of a spring or a rope may be given either way round. */
static void find_ends(const silt_joint *given, CellBody *found[2], JointEnd ends[2]) {
    const Vec2 own = {given->x, given->y};
    const Vec2 other =
        given->kind == SILT_JOINT_HINGE || given->kind == SILT_JOINT_SLIDER ? own : (Vec2){given->to_x, given->to_y};
    const bool is_reversed = distance_from(found[1], other) + distance_from(found[0], own) + 2 <
                             distance_from(found[1], own) + distance_from(found[0], other);
    ends[0] = end_at(found[0], is_reversed ? own : other);
    ends[1] = end_at(found[1], is_reversed ? other : own);
}

bool bodies_add_joint(Bodies *bodies, const silt_joint *given, silt_error *error) {
    CellBody *found[2];
    if (!joint_find_bodies(bodies, given, found)) return true;
    const Vec2 direction = vec2_unit((Vec2){given->direction[0], given->direction[1]});
    Joint joint = {.id = bodies->last_joint_id + 1,
                   .kind = (JointKind)given->kind,
                   .axis = direction.x == 0 && direction.y == 0 ? (Vec2){1, 0} : direction,
                   .twist = found[1]->rigid.angle - (found[0] ? found[0]->rigid.angle : 0),
                   .range = {given->range[0], given->range[1]},
                   .length = given->length,
                   .frequency = given->frequency > 0 ? given->frequency : default_frequency,
                   .damping = given->damping,
                   .has_motor = given->has_motor,
                   .reverses = given->reverses,
                   .motor = given->motor,
                   .strength = given->strength > 0 ? given->strength : default_strength};
    find_ends(given, found, joint.ends);
    if (found[0]) joint.axis = vec2_unrotate(joint.axis, found[0]->rigid.rotation);
    if (joint.length == 0)
        joint.length = vec2_length(vec2_sub(joint_end_at(&joint.ends[1]), joint_end_at(&joint.ends[0])));
    if (!rigid_insert_joint(&bodies->rigid, bodies->rigid.joints.count, &joint, error)) return false;
    bodies->last_joint_id = joint.id;
    return true;
}

void bodies_remove_joint(Bodies *bodies, silt_joint_id id) {
    for (size_t i = 0; id && i < bodies->rigid.joints.count; i++)
        if (bodies->rigid.joints.items[i].id == id) rigid_remove_joint(&bodies->rigid, i);
}

static void move_end(Joint *joint, int end, CellBody *to) {
    const double turn = to->rigid.angle - joint->ends[end].body->angle;
    if (end == 0) joint->axis = vec2_unrotate(joint_axis(joint), to->rigid.rotation);
    joint->twist = wrap_angle(joint->twist + (end == 0 ? -turn : turn));
    joint->ends[end] = end_at(to, joint_end_at(&joint->ends[end]));
    joint->forces = (JointForces){0};
}

void body_hand_over_joints(Bodies *bodies, CellBody *from, CellBody *to) {
    Rigid *rigid = &bodies->rigid;
    if (!from->rigid.first_joint) return;
    rigid_wake(rigid, &from->rigid);
    rigid_wake(rigid, &to->rigid);
    for (size_t i = rigid->joints.count; i-- > 0;) {
        Joint *joint = &rigid->joints.items[i];
        const int end = joint->ends[1].body == &from->rigid;
        if (joint->ends[end].body != &from->rigid) continue;
        if (joint->ends[!end].body == &to->rigid)
            rigid_remove_joint(rigid, i);
        else
            move_end(joint, end, to);
    }
    rigid_link_joints(rigid);
}

bool bodies_grab(Bodies *bodies, const silt_grab *grab, silt_error *error) {
    CellBody *body = bodies_find(bodies, grab->body);
    Joint *hand = bodies_hand(bodies);
    const Vec2 at = {grab->x, grab->y};
    if (hand && body && hand->ends[1].body == &body->rigid) {
        hand->ends[0].anchor = at;
        return true;
    }
    if (hand) rigid_remove_joint(&bodies->rigid, 0);
    return !body ||
           rigid_insert_joint(
               &bodies->rigid, 0,
               &(Joint){.kind = JOINT_HAND, .ends = {end_at(NULL, at), end_at(body, at)}, .axis = {1, 0}}, error);
}
