/* Seeded yards: bodies of every shape among liquid, powder, gas and buildings, and what a restless player does there.
 */
#pragma once

#include "air/mess.h"
#include "bodies/bodies.h"

/* Besides those of any mess. None of them turns into another, though the shell breaks. */
#define YARD_MATERIALS                                                                                                 \
    INERT_MATERIALS ", {name: cork, family: static, density: 0.3, toughness: 900},"                                    \
                    "{name: ingot, family: static, density: 8, toughness: 900},"                                       \
                    "{name: shell, family: static, density: 2.5, toughness: 2},"                                       \
                    "{name: reed, family: organic, density: 0.5}"

static const char *const inert_solids[] = {"hull", "cork", "cork", "ingot", "shell", "reed"};
static const char *const reactive_solids[] = {"wood", "wood", "ice", "iron", "glass", "wax", "brick", "dynamite"};

static inline Mess small_yard(uint64_t seed) {
    uint64_t draws = ~seed << 32;
    Mess yard = {.seed = seed, .reacts = seed % 2, .is_calm = seed % 3 == 2};
    yard.width = 90 + draw_below(&draws, 90);
    yard.height = 70 + draw_below(&draws, 50);
    return yard;
}

static inline const char *any_solid(Mess yard, uint64_t *draws) {
    if (yard.reacts && draw_below(draws, 3)) return reactive_solids[draw_below(draws, (int)LENGTH(reactive_solids))];
    return inert_solids[draw_below(draws, (int)LENGTH(inert_solids))];
}

static inline double any_within(uint64_t *draws, double most) { return draw_between(draws, -most, most); }

typedef enum Outline { BOX, HOLLOW_BOX, DISC, RING, SLANT, BLOB, OUTLINE_COUNT } Outline;

/* Paints one with `stroke`, which gives the material and the body. What is hollow gets a filling, or air. */
static inline void paint_outline(silt_world *world, Outline outline, silt_rect box, silt_stroke stroke,
                                 silt_material_id filling, uint64_t *draws) {
    const bool is_box = outline == BOX || outline == HOLLOW_BOX;
    const int radius = min_int(box.width, box.height) / 2;
    stroke.shape = is_box ? SILT_SHAPE_RECT : SILT_SHAPE_CIRCLE;
    stroke.x = is_box ? box.x : box.x + radius;
    stroke.y = is_box ? box.y : box.y + radius;
    stroke.width = box.width;
    stroke.height = box.height;
    stroke.radius = radius;
    if (outline == SLANT || outline == BLOB) {
        for (int i = outline == BLOB ? 4 : 1; i > 0; i--) {
            stroke.shape = SILT_SHAPE_LINE;
            stroke.to_x = box.x + draw_below(draws, 2 * box.width) - box.width / 2;
            stroke.to_y = box.y + draw_below(draws, box.height);
            stroke.radius = outline == BLOB ? draw_below(draws, 4) : 0;
            assert_true(silt_world_paint(world, &stroke, NULL));
            stroke.x = stroke.to_x;
            stroke.y = stroke.to_y;
        }
        return;
    }
    assert_true(silt_world_paint(world, &stroke, NULL));
    if (outline == BOX || outline == DISC) return;
    const silt_stroke hollow = {stroke.shape,   stroke.x + is_box,    stroke.y + is_box,  box.width - 2,
                                box.height - 2, .radius = radius - 1, .material = filling};
    assert_true(silt_world_paint(world, &hollow, NULL));
}

static inline void add_a_body(silt_world *world, Mess yard, uint64_t *draws) {
    char name[32];
    snprintf(name, sizeof name, "body %d", draw_below(draws, 1000000));
    silt_stroke stroke = {.body = name, .material = id_of(world, any_solid(yard, draws))};
    const double speed = draw_below(draws, 4) ? 60 : 500;
    stroke.vx = any_within(draws, speed);
    stroke.vy = any_within(draws, speed);
    stroke.spin = any_within(draws, speed / 20);
    const Outline outline = (Outline)draw_below(draws, OUTLINE_COUNT);
    const silt_rect box = any_rect(yard, draws);
    const silt_material_id filling = draw_below(draws, 2) ? id_of(world, any_filling(yard, draws)) : SILT_EMPTY;
    paint_outline(world, outline, box, stroke, filling, draws);
}

/* Zeroed if there is none. */
static inline silt_body any_body(const silt_world *world, uint64_t *draws) {
    const int count = (int)silt_body_count(world);
    return count ? silt_body_at(world, (size_t)draw_below(draws, count)) : (silt_body){0};
}

static inline void add_a_joint(silt_world *world, uint64_t *draws) {
    const silt_body body = any_body(world, draws), other = any_body(world, draws);
    silt_joint joint = {.kind = (silt_joint_kind)draw_below(draws, SILT_JOINT_KIND_COUNT), .body = body.id};
    joint.to = other.id != body.id && draw_below(draws, 2) ? other.id : SILT_NO_BODY;
    joint.x = body.x + any_within(draws, 6);
    joint.y = body.y + any_within(draws, 6);
    joint.to_x = other.x;
    joint.to_y = other.y;
    joint.has_motor = joint.kind <= SILT_JOINT_SLIDER && draw_below(draws, 2);
    joint.motor = any_within(draws, joint.kind == SILT_JOINT_HINGE ? 6 : 40);
    joint.direction[0] = any_within(draws, 1);
    joint.direction[1] = any_within(draws, 1);
    joint.range[0] = -20;
    joint.range[1] = 30;
    if (body.id) assert_true(silt_world_add_joint(world, &joint, NULL, NULL));
}

/* A post on the floor, with a beam and something that hangs from it. It is painted, and no body. */
static inline void script_add_gallows(Script *scene, Mess yard, uint64_t *draws) {
    const silt_rect size = any_rect(yard, draws);
    const int top = yard.height - 2 * size.height;
    script_add_rect(scene, (silt_rect){size.x, top, 3, yard.height}, any_solid(yard, draws));
    script_add_rect(scene, (silt_rect){size.x, top, size.width, 2}, any_solid(yard, draws));
    script_add_rect(scene, (silt_rect){size.x + size.width - 2, top + 2, 1, 9}, "reed");
}

static inline bool yard_is_open(Mess yard) { return !yard.stays_shut && yard.seed % 5 == 3; }

static inline silt_world *yard_create(Mess yard, silt_runtime runtime) {
    uint64_t draws = yard.seed << 32;
    Script scene = {.length = 0};
    script_print(&scene, "{seed: %d, materials: [" YARD_MATERIALS "], sand: {size: [%d, %d], edges: %s, paint: [",
                 (int)yard.seed, yard.width, yard.height, yard_is_open(yard) ? "open" : "wall");
    script_add_rect(&scene, (silt_rect){0, yard.height * 2 / 3, yard.width * 2 / 3, yard.height},
                    yard.reacts ? "water" : "brook");
    for (int i = 0; i < 4; i++) {
        const char *material = i < 3 ? any_filling(yard, &draws) : any_solid(yard, &draws);
        script_add_strokes(&scene, &draws, 1, yard.width, yard.height, &material, 1);
    }
    for (int i = 0; i < 3; i++) script_add_gallows(&scene, yard, &draws);
    script_add_rect(&scene, (silt_rect){0, yard.height - 1, yard.width * 3 / 4, 1}, "wall");
    script_print(&scene, yard.seed % 4 < 2 ? "]}}" : "]}, dots: {scale: 4, count: 12, pull: 300, ecosystem: false}}");
    silt_world *world = world_on(&runtime, scene.text);
    for (int i = yard.is_calm ? 4 : 9; i > 0; i--) add_a_body(world, yard, &draws);
    for (int i = yard.is_calm ? 0 : 3; i > 0; i--) add_a_joint(world, &draws);
    return world;
}

static inline void handle_a_body(silt_world *world, uint64_t *draws) {
    const silt_body body = any_body(world, draws);
    const double x = any_within(draws, 1), y = any_within(draws, 1);
    const silt_grab hand = silt_world_hand(world);
    switch (draw_below(draws, 8)) {
    case 0: assert_true(silt_world_fix_body(world, body.id, NULL)); break;
    case 1: assert_true(silt_world_remove_joint(world, 1 + (silt_joint_id)draw_below(draws, 6), NULL)); break;
    case 2: add_a_joint(world, draws); break;
    case 3: assert_true(silt_world_grab(world, body.id, body.x + x, body.y + y, NULL)); break;
    case 4: assert_true(silt_world_grab(world, hand.body, hand.x + 60 * x, hand.y + 60 * y, NULL)); break;
    case 5: assert_true(silt_world_grab(world, SILT_NO_BODY, 0, 0, NULL)); break;
    default: assert_true(silt_world_push_body(world, body.id, 600 * x, 600 * y, 20 * x * y, NULL));
    }
}

/* Does the same to any world of one yard at one tick. Returns whether it may have painted or erased cells. */
static inline bool yard_disturb(silt_world *world, Mess yard) {
    const uint64_t tick = silt_world_tick(world);
    uint64_t draws = yard.seed << 32 | (tick + 1) << 12;
    if (tick % 23 == 0) assert_true(silt_world_set(world, "sand.flow", true, NULL));
    silt_stroke stroke = {.shape = SILT_SHAPE_CIRCLE};
    stroke.x = draw_below(&draws, yard.width);
    stroke.y = draw_below(&draws, yard.height);
    stroke.to_x = draw_below(&draws, yard.width);
    stroke.to_y = draw_below(&draws, yard.height);
    stroke.radius = draw_below(&draws, 10);
    switch (draw_below(&draws, yard.is_calm ? 300 : 60)) {
    case 0:
    case 1: /* a cut */
        stroke.shape = SILT_SHAPE_LINE;
        stroke.radius = 1;
        break;
    case 2: stroke.material = id_of(world, any_filling(yard, &draws)); break;
    case 3: stroke.material = id_of(world, any_solid(yard, &draws)); break;
    case 4: /* a selection becomes a body */
        stroke.radius *= 2;
        stroke.material = SILT_KEEP;
        stroke.body = "";
        break;
    case 5:
        stroke.radius *= 3;
        stroke.warming = draw_below(&draws, 1200) - 300;
        break;
    case 6: add_a_body(world, yard, &draws); return true;
    case 7: assert_true(silt_world_blast(world, stroke.x, stroke.y, 4 + 2 * stroke.radius, NULL)); return false;
    case 8: (draw_below(&draws, 3) ? change_a_setting : add_a_field)(world, yard, &draws); return false;
    case 9:
    case 10:
    case 11:
    case 12: handle_a_body(world, &draws); return false;
    default: return false;
    }
    assert_true(silt_world_paint(world, &stroke, NULL));
    return !stroke.body && stroke.warming == 0;
}

static inline void yard_step(silt_world *world, Mess yard) {
    yard_disturb(world, yard);
    run(world, 1);
}
