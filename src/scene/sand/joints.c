#include "scene/sand/joints.h"

#include "scene/sand/body_names.h"
#include "scene/timeline.h"

/* clang-format off */
#define SIGNED {-SILT_MAX_GRID, SILT_MAX_GRID, false}
#define POSITIVE_UP_TO(most) {0.000001, most, false}
/* clang-format on */

/* The keys that give a kind come first, in the order of silt_joint_kind. */
enum {
    HINGE,
    SLIDER,
    SPRING,
    ROPE,
    BODY,
    TO,
    MOTOR,
    STRENGTH,
    DIRECTION,
    RANGE,
    REVERSES,
    REST_LENGTH,
    FREQUENCY,
    DAMPING
};

enum { MAX_DAMPING = 100 };

/* A point of a scene names a cell, and stands for its middle. */
static bool read_points(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_joint *joint = target;
    const size_t count = field_length(field);
    double at[4];
    if (!value_numbers(owner->reader, node, field->key, field->form, count, field->bounds, at)) return false;
    joint->x = at[0] + 0.5;
    joint->y = at[1] + 0.5;
    joint->to_x = at[count - 2] + 0.5;
    joint->to_y = at[count - 1] + 0.5;
    return true;
}

static bool read_body(const Owner *owner, const Node *node, const Field *field, void *target) {
    return body_name_read(owner->reader, node, field->key, (const char **)((char *)target + field->offset));
}

/* clang-format off */
static const Field fields[] = {
    [HINGE] = {"hinge", "The cell about which the body turns.", SHAPE_REALS, .bounds = SIGNED, .read = read_points, .form = "[x, y]"},
    [SLIDER] = {"slider", "A cell on the line along which the body slides.", SHAPE_REALS, .bounds = SIGNED, .read = read_points, .form = "[x, y]"},
    [SPRING] = {"spring", "The cells at its ends.", SHAPE_REALS, .bounds = SIGNED, .read = read_points, .form = "[x1, y1, x2, y2]"},
    [ROPE] = {"rope", "The cells at its ends.", SHAPE_REALS, .bounds = SIGNED, .read = read_points, .form = "[x1, y1, x2, y2]"},
    [BODY] = {"body", "The name of the body that it holds.", SHAPE_TEXT, offsetof(silt_joint, body_name), .read = read_body, .required = true},
    [TO] = {"to", "The name of the other body. By default it is joined to the world.", SHAPE_TEXT, offsetof(silt_joint, to_name), .read = read_body},
    [MOTOR] = {"motor", "Drives a hinge at so many radians a second, clockwise, or a slider at so many cells a second. 0 is a brake.", SHAPE_REAL, offsetof(silt_joint, motor), .bounds = {-SILT_MAX_MOTOR, SILT_MAX_MOTOR, false}},
    [STRENGTH] = {"strength", "The most that the motor gives, in weights of the bodies that it joins. By default 20.", SHAPE_REAL, offsetof(silt_joint, strength), .bounds = POSITIVE_UP_TO(1000000)},
    [DIRECTION] = {"direction", "Of a slider. By default to the right.", SHAPE_REALS, offsetof(silt_joint, direction), .bounds = SIGNED, .form = "[x, y]"},
    [RANGE] = {"range", "How far a slider may go, in cells: back, as 0 or less, and forth. By default it has no limit.", SHAPE_REALS, offsetof(silt_joint, range), .bounds = SIGNED, .form = "[back, forth]"},
    [REVERSES] = {"reverses", "The motor of a slider turns back at each end of its range.", SHAPE_SWITCH, .offset = offsetof(silt_joint, reverses)},
    [REST_LENGTH] = {"length", "Of a rope, or of a spring at rest. By default the distance between the ends.", SHAPE_REAL, offsetof(silt_joint, length), .bounds = POSITIVE_UP_TO(2 * SILT_MAX_GRID)},
    [FREQUENCY] = {"frequency", "How often a spring bounces in a second. By default 1.", SHAPE_REAL, offsetof(silt_joint, frequency), .bounds = POSITIVE_UP_TO(SILT_MAX_SPRING_FREQUENCY)},
    [DAMPING] = {"damping", "Of a spring, where 1 just stops it from bouncing. By default 0.", SHAPE_REAL, offsetof(silt_joint, damping), .bounds = {0, MAX_DAMPING, false}},
};
/* clang-format on */

const Record joint_record = {"a joint", fields, LENGTH(fields)};

/* A bit for each key that goes with the kind, besides BODY and TO. */
static const unsigned keys_of_kind[SILT_JOINT_KIND_COUNT] = {
    [SILT_JOINT_HINGE] = 1 << MOTOR | 1 << STRENGTH,
    [SILT_JOINT_SLIDER] = 1 << MOTOR | 1 << STRENGTH | 1 << DIRECTION | 1 << RANGE | 1 << REVERSES,
    [SILT_JOINT_SPRING] = 1 << REST_LENGTH | 1 << FREQUENCY | 1 << DAMPING,
    [SILT_JOINT_ROPE] = 1 << REST_LENGTH,
};

static bool read_kind(Reader *reader, const Node *map, const Node *const *values, silt_joint *joint) {
    size_t kind = 0;
    while (kind < SILT_JOINT_KIND_COUNT && !values[kind]) kind++;
    if (kind == SILT_JOINT_KIND_COUNT)
        return reject(reader, map->location, "a joint needs a kind and a place: hinge, slider, spring or rope");
    joint->kind = (silt_joint_kind)kind;
    const unsigned allowed = keys_of_kind[kind] | 1 << BODY | 1 << TO;
    for (size_t key = kind + 1; key < LENGTH(fields); key++) {
        if (!values[key] || allowed >> key & 1) continue;
        return reject(reader, map->children[node_find(map, fields[key].key)].key->location,
                      "'%s' does not go with '%s'%s", fields[key].key, fields[kind].key,
                      key < SILT_JOINT_KIND_COUNT ? ": a joint is of one kind" : "");
    }
    return true;
}

static bool check_values(Reader *reader, const Node *const *values, const silt_joint *joint) {
    if (values[TO] && names_equal(joint->body_name, joint->to_name))
        return reject(reader, values[TO]->location,
                      "a joint cannot join %s to itself; with no 'to', it is joined to the world",
                      quote(joint->body_name).text);
    if (values[STRENGTH] && !values[MOTOR])
        return reject(reader, values[STRENGTH]->location, "strength is a motor's, and this joint has no 'motor'");
    if (joint->reverses && (!values[MOTOR] || !values[RANGE]))
        return reject(reader, values[REVERSES]->location, "a slider that reverses needs a 'motor' and a 'range'");
    if (values[DIRECTION] && joint->direction[0] == 0 && joint->direction[1] == 0)
        return reject(reader, values[DIRECTION]->location, "direction cannot be [0, 0]; [1, 0] is to the right");
    if (values[RANGE] && (joint->range[0] > 0 || joint->range[1] < 0 || joint->range[0] == joint->range[1]))
        return reject(reader, values[RANGE]->location,
                      "range must reach from 0 or less to 0 or more, and leave room to slide, as in [-20, 40]");
    return true;
}

static bool read_joint(Reader *reader, const Node *map, const uint64_t *tick) {
    const Node *values[LENGTH(fields)];
    silt_command command = {SILT_COMMAND_ADD_JOINT, {.joint = {0}}};
    silt_joint *joint = &command.as.joint;
    if (!record_read(&(Owner){.reader = reader}, map, &joint_record, values, joint)) return false;
    if (!read_kind(reader, map, values, joint) || !check_values(reader, values, joint)) return false;
    joint->has_motor = values[MOTOR] != NULL;
    return body_name_refer(reader, values[BODY], tick) && (!values[TO] || body_name_refer(reader, values[TO], tick)) &&
           timeline_add(reader, tick, &command);
}

bool joints_read(Reader *reader, const Node *list, const uint64_t *tick) {
    if (list && !reader->scene->desc.sand)
        return reject(reader, list->location, "a joint needs a layer of sand, and the scene has no 'sand' key");
    if (item_count(list) > SILT_MAX_JOINTS)
        return reject(reader, item_at(list, SILT_MAX_JOINTS)->location,
                      "a world has at most %d joints, and this is one more", SILT_MAX_JOINTS);
    for (size_t i = 0; i < item_count(list); i++)
        if (!read_joint(reader, item_at(list, i), tick)) return false;
    return true;
}
