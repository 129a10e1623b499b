/* Rigid bodies, each as a picture in its own frame, and their joints. */
#include "world/bodies/bodies.h"

#include <stdio.h>

#include "export/scene/picture.h"

typedef struct BodySource {
    const Writer *writer;
    const CellBody *body;
} BodySource;

/* Null unless the scene has that cell of the body's shape. */
static const Slot *slot_of(const Writer *writer, const CellBody *body, int x, int y) {
    const int32_t index = shape_cell_at(&body->rigid.shape, x, y);
    if (index == NO_CELL) return NULL;
    const Slot *slot = &body->slots.items[index];
    const bool is_kept =
        !slot_is_lost(writer->world->bodies, body, slot) && writer_has(writer, point_centre(slot->at), true);
    return is_kept ? slot : NULL;
}

/* Directed cells face as they would if the body were upright. */
static bool read_body(const void *source, int x, int y, silt_cell *cell) {
    const BodySource *of = source;
    const silt_world *world = of->writer->world;
    const Slot *slot = slot_of(of->writer, of->body, x, y);
    if (!slot) return false;
    *cell = sand_describe(world->sand, slot_cell(world->bodies, slot));
    if (silt_material_get(world, cell->material)->directed)
        cell->aux = (uint8_t)(cell->aux - facing_steps(of->body->raster.angle));
    return true;
}

typedef struct BodyName {
    char text[SILT_MAX_NAME];
} BodyName;

/* A joint needs a name to hold on to, so one is made up for a body that has none. */
static BodyName name_of(const Bodies *bodies, const CellBody *body) {
    BodyName name;
    snprintf(name.text, sizeof name.text, "%s", body->name);
    if (*name.text || !body->rigid.first_joint) return name;
    unsigned long long number = body->rigid.id;
    do {
        snprintf(name.text, sizeof name.text, "body %llu", number);
        number += bodies->last_body_id;
    } while (bodies_find_name(bodies, name.text));
    return name;
}

/* Sets the place and the tilt of the stroke for the cells in a box of the body's shape. */
static void find_place(const Writer *writer, const CellBody *body, Area box, silt_stroke *stroke) {
    const Vec2 half = {(box.right - box.left) / 2.0, (box.bottom - box.top) / 2.0};
    const Vec2 middle = pose_to_world(body_pose(&body->rigid), (Vec2){box.left + half.x, box.top + half.y});
    const Vec2 corner = vec2_sub(vec2_sub(middle, half), writer_corner(writer, true));
    const Raster *raster = &body->raster;
    silt_tilt *tilt = &stroke->tilt;
    stroke->x = floor_int(corner.x + 0.5);
    stroke->y = floor_int(corner.y + 0.5);
    *tilt = (silt_tilt){.angle = tidy(body->rigid.angle),
                        .dx = tidy(corner.x - stroke->x),
                        .dy = tidy(corner.y - stroke->y),
                        .has_raster = true,
                        .raster_angle = raster->angle,
                        .pivot = {raster->shears.pivot.x - box.left, raster->shears.pivot.y - box.top}};
    tilt->pivot_shift[0] = raster->at.x - writer->region.x - stroke->x - tilt->pivot[0];
    tilt->pivot_shift[1] = raster->at.y - writer->region.y - stroke->y - tilt->pivot[1];
    tilt->is_given = body->has_conflicts || tilt->angle != 0 || tilt->dx != 0 || tilt->dy != 0 || raster->angle != 0 ||
                     tilt->pivot_shift[0] || tilt->pivot_shift[1];
}

void entry_body(Entries *map, const silt_stroke *stroke) {
    const silt_tilt *tilt = &stroke->tilt;
    if (*stroke->body)
        entry_text(map, "body", stroke->body);
    else
        entry_switch(map, "body", true);
    if (stroke->welds && !*stroke->body && !tilt->is_given) entry_switch(map, "welds", true);
    if (stroke->spin != 0) entry_number(map, "spin", stroke->spin);
    if (!tilt->is_given) return;
    entry_number(map, "angle", tilt->angle);
    if (tilt->dx != 0 || tilt->dy != 0) entry_pair(map, "offset", tilt->dx, tilt->dy);
    const double raster[] = {tilt->pivot[0], tilt->pivot[1], tilt->pivot_shift[0], tilt->pivot_shift[1],
                             tilt->raster_angle};
    if (tilt->has_raster) entry_numbers(map, "raster", raster, LENGTH(raster));
}

static bool put_body(Writer *writer, Entries *strokes, size_t index) {
    const CellBody *body = bodies_at(writer->world->bodies, index);
    Picture picture = {read_body, &(BodySource){writer, body}, body->rigid.shape.box};
    if (!picture_crop(&picture)) return true;
    const silt_body motion = silt_body_at(writer->world, index);
    const BodyName name = name_of(writer->world->bodies, body);
    silt_stroke stroke = {.body = name.text, .spin = tidy(motion.spin), .vx = tidy(motion.vx), .vy = tidy(motion.vy)};
    find_place(writer, body, picture.box, &stroke);
    Entries map = stroke_begin(strokes);
    entry_pair(&map, "at", stroke.x, stroke.y);
    entry_body(&map, &stroke);
    if (stroke.vx != 0 || stroke.vy != 0) entry_pair(&map, "velocity", stroke.vx, stroke.vy);
    return put_picture(writer, &map, &picture);
}

bool put_bodies(Writer *writer, Entries *strokes) {
    for (size_t i = 0; i < silt_body_count(writer->world); i++)
        if (!put_body(writer, strokes, i)) return false;
    return true;
}

/* A point of a scene names a cell, and stands for its middle. */
static double cell_for(double place) { return tidy(clamp_double(place - 0.5, -SILT_MAX_GRID, SILT_MAX_GRID)); }

static void entry_positive(Entries *map, const char *key, double value) {
    if (value > 0) entry_number(map, key, max_double(tidy(value), 1e-6));
}

void put_joint(Entries *list, const silt_joint *joint) {
    const bool has_two_ends = joint->kind == SILT_JOINT_SPRING || joint->kind == SILT_JOINT_ROPE;
    const double ends[] = {cell_for(joint->x), cell_for(joint->y), cell_for(joint->to_x), cell_for(joint->to_y)};
    Entries map = entries_map(list, NULL);
    entry_numbers(&map, silt_joint_kind_name(joint->kind), ends, has_two_ends ? 4 : 2);
    entry_text(&map, "body", joint->body_name);
    entry_text(&map, "to", joint->to_name);
    if (joint->has_motor) {
        entry_number(&map, "motor", joint->motor);
        entry_positive(&map, "strength", min_double(joint->strength, 1e6));
    }
    const Vec2 direction = vec2_unit((Vec2){joint->direction[0], joint->direction[1]});
    if (joint->kind == SILT_JOINT_SLIDER && (direction.x != 0 || direction.y != 0))
        entry_pair(&map, "direction", tidy(direction.x), tidy(direction.y));
    if (joint->kind == SILT_JOINT_SLIDER && tidy(joint->range[0]) != tidy(joint->range[1])) {
        entry_pair(&map, "range", tidy(max_double(joint->range[0], -SILT_MAX_GRID)),
                   tidy(min_double(joint->range[1], SILT_MAX_GRID)));
        if (joint->reverses) entry_switch(&map, "reverses", true);
    }
    if (has_two_ends) entry_positive(&map, "length", joint->length);
    if (joint->kind == SILT_JOINT_SPRING) {
        entry_positive(&map, "frequency", joint->frequency);
        entry_positive(&map, "damping", min_double(joint->damping, 100));
    }
    entries_end(&map);
}

/* A slider's range counts from where it is added, and it has moved since. */
static void shift_range(silt_joint *joint) {
    if (joint->kind != SILT_JOINT_SLIDER || joint->range[0] == joint->range[1]) return;
    const double travel =
        (joint->x - joint->to_x) * joint->direction[0] + (joint->y - joint->to_y) * joint->direction[1];
    joint->range[0] = min_double(joint->range[0] - travel, 0);
    joint->range[1] = max_double(joint->range[1] - travel, 0);
}

static bool holds_on(const Writer *writer, const JointEnd *end) {
    return !end->body || slot_of(writer, (const CellBody *)end->body, end->cell.x, end->cell.y);
}

void put_joints(const Writer *writer, Entries *list) {
    const Bodies *bodies = writer->world->bodies;
    const Vec2 corner = writer_corner(writer, true);
    for (size_t i = 0; i < silt_joint_count(writer->world); i++) {
        const JointEnd *ends = bodies->rigid.joints.items[i + (bodies_hand(bodies) != NULL)].ends;
        if (!holds_on(writer, &ends[0]) || !holds_on(writer, &ends[1])) continue;
        silt_joint joint = silt_joint_at(writer->world, i);
        const BodyName own = name_of(bodies, bodies_find(bodies, joint.body));
        const BodyName other = joint.to ? name_of(bodies, bodies_find(bodies, joint.to)) : own;
        joint.body_name = own.text;
        joint.to_name = joint.to ? other.text : NULL;
        shift_range(&joint);
        if (joint.kind == SILT_JOINT_HINGE) { /* its ends part a little under load, and a pin in the world stays put */
            joint.x = joint.to_x;
            joint.y = joint.to_y;
        }
        joint.x -= corner.x;
        joint.y -= corner.y;
        joint.to_x -= corner.x;
        joint.to_y -= corner.y;
        put_joint(list, &joint);
    }
}
