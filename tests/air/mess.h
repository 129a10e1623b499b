/* Seeded worlds full of gases, vessels and winds, and the things that a restless player does to them. */
#pragma once

#include <stdlib.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "support/worlds.h"

typedef struct Mess {
    uint64_t seed;
    int width, height;
    bool reacts;     /* it has fire, water, explosives and glass too, and sometimes dots */
    bool stays_shut; /* its edges are never open */
    bool is_calm;    /* it has little in it, and is seldom touched, so that parts of it sleep and wake */
} Mess;

/* None of these turns into another. Only the vault holds tracer, and nothing breaks the vault. */
#define INERT_MATERIALS                                                                                                \
    "{name: puff, family: gas, density: 0.01, spread: 4}, {name: murk, family: gas, density: 0.4, spread: 3},"         \
    "{name: haze, family: gas, density: 0.15}, {name: brook, family: liquid, density: 1, spread: 6},"                  \
    "{name: slick, family: liquid, density: 0.7, spread: 4}, {name: chaff, family: powder, density: 0.2},"             \
    "{name: grit, family: powder, density: 2}, {name: hull, family: static, toughness: 900, conductivity: 0.8},"       \
    "{name: tracer, family: gas, density: 0.05, spread: 5}, {name: vault, like: wall}"

static const char *const inert_names[] = {"puff", "murk", "haze", "brook", "brook", "slick", "chaff", "grit"};
static const char *const reactive_names[] = {"water", "water",    "steam", "fire",    "smoke",     "oil",  "wood",
                                             "snow",  "dynamite", "nitro", "methane", "gunpowder", "leaf", "dry ice"};

/* For a long search, SILT_SEEDS=N runs that many seeds of each property, from SILT_FIRST_SEED. */
static inline uint64_t first_seed(void) {
    const char *text = getenv("SILT_FIRST_SEED");
    return text ? strtoull(text, NULL, 10) : 0;
}

static inline uint64_t end_of_seeds(uint64_t usual_count) {
    const char *text = getenv("SILT_SEEDS");
    return first_seed() + (text ? strtoull(text, NULL, 10) : usual_count);
}

/* Its sides are no multiple of an element, a tile or a block, as a rule. */
static inline Mess small_mess(uint64_t seed) {
    uint64_t draws = ~seed << 32;
    Mess mess = {.seed = seed, .reacts = seed % 3 != 0, .is_calm = seed % 2};
    mess.width = 50 + draw_below(&draws, mess.is_calm ? 220 : 110);
    mess.height = 50 + draw_below(&draws, 60);
    return mess;
}

/* The vault is a square on its corner, whose walls are one cell thick and touch only at their corners. */
enum { VAULT_RADIUS = 11 };

static inline int distance_from_vault(Mess mess, int x, int y) {
    return abs(x - mess.width / 2) + abs(y - mess.height / 3);
}

static inline void build_vault(silt_world *world, Mess mess) {
    for (int y = 0; y < mess.height; y++)
        for (int x = 0; x < mess.width; x++) {
            const int distance = distance_from_vault(mess, x, y);
            const char *content = x < mess.width / 2 ? "tracer" : "empty";
            if (distance <= VAULT_RADIUS)
                paint_rect(world, (silt_rect){x, y, 1, 1}, distance == VAULT_RADIUS ? "vault" : content);
        }
}

static inline const char *any_filling(Mess mess, uint64_t *draws) {
    if (mess.reacts && draw_below(draws, 3)) return reactive_names[draw_below(draws, (int)LENGTH(reactive_names))];
    return inert_names[draw_below(draws, (int)LENGTH(inert_names))];
}

static inline const char *any_wall(Mess mess, uint64_t *draws) {
    static const char *const walls[] = {"wall", "hull", "glass", "iron"};
    return walls[draw_below(draws, mess.reacts ? 4 : 2)];
}

static inline void script_add_rect(Script *scene, silt_rect rect, const char *material) {
    script_print(scene, "{rect: [%d, %d, %d, %d], material: %s},", rect.x, rect.y, rect.width, rect.height, material);
}

static inline silt_rect any_rect(Mess mess, uint64_t *draws) {
    silt_rect rect = {0};
    rect.width = 8 + draw_below(draws, 30);
    rect.height = 8 + draw_below(draws, 24);
    rect.x = draw_below(draws, mess.width) - rect.width / 2;
    rect.y = draw_below(draws, mess.height) - rect.height / 2;
    return rect;
}

/* A sealed box that is half full. Its floor may be hot or cold, and it may have a dip tube. */
static inline void script_add_vessel(Script *scene, Mess mess, uint64_t *draws) {
    const silt_rect box = any_rect(mess, draws);
    const int half = box.height / 2, floor = draw_below(draws, 4);
    script_add_rect(scene, (silt_rect){box.x - 1, box.y - 1, box.width + 2, box.height + 2}, any_wall(mess, draws));
    script_add_rect(scene, box, "empty");
    script_add_rect(scene, (silt_rect){box.x, box.y + half, box.width, box.height - half}, any_filling(mess, draws));
    if (floor < 3)
        script_add_rect(scene, (silt_rect){box.x, box.y + box.height, box.width, 1}, floor ? "heater" : "cryo");
    if (draw_below(draws, 2)) return;
    script_add_rect(scene, (silt_rect){box.x + 1, box.y - 8, 4, box.height + 6}, "wall");
    script_add_rect(scene, (silt_rect){box.x + 2, box.y - 8, 2, box.height + 6}, "empty");
}

/* An upturned cup of air on the bed of a lake. */
static inline void script_add_bell(Script *scene, Mess mess, uint64_t *draws) {
    silt_rect cup = any_rect(mess, draws);
    cup.height = 6 + cup.height / 3;
    cup.y = mess.height - cup.height - 2 - draw_below(draws, 6);
    script_add_rect(scene, (silt_rect){cup.x - 1, cup.y - 1, cup.width + 2, cup.height + 1}, any_wall(mess, draws));
    script_add_rect(scene, cup, "empty");
}

static inline void script_add_cells(Script *scene, Mess mess, uint64_t *draws) {
    const bool has_lake = draw_below(draws, 3);
    if (has_lake) script_add_rect(scene, (silt_rect){0, mess.height / 2, mess.width, mess.height}, "brook");
    for (int i = mess.is_calm ? 1 : 5; i > 0; i--) {
        const char *filling = any_filling(mess, draws);
        script_add_strokes(scene, draws, 1, mess.width, mess.height, &filling, 1);
    }
    for (int i = draw_below(draws, 4); i > 0; i--) {
        const silt_rect slant = any_rect(mess, draws);
        script_print(scene, "{line: [%d, %d, %d, %d], material: wall},", slant.x, slant.y,
                     slant.x + 3 * slant.width - 60, slant.y + slant.height);
    }
    for (int i = 0; has_lake && i < 2; i++) script_add_bell(scene, mess, draws);
    for (int i = mess.is_calm ? 2 : 4; i > 0; i--) script_add_vessel(scene, mess, draws);
}

static inline void add_a_field(silt_world *world, Mess mess, uint64_t *draws) {
    static const silt_field_kind kinds[] = {SILT_FIELD_WIND, SILT_FIELD_WIND, SILT_FIELD_VORTEX, SILT_FIELD_ATTRACTOR,
                                            SILT_FIELD_DRAG};
    const silt_rect place = any_rect(mess, draws);
    silt_field field = {.x = place.x, .y = place.y, .in_cells = true};
    field.kind = kinds[draw_below(draws, (int)LENGTH(kinds))];
    field.strength = 20 + draw_below(draws, 900);
    field.direction[0] = draw_below(draws, 5) - 2;
    field.direction[1] = draw_below(draws, 5) - 2;
    if (draw_below(draws, 2)) {
        field.radius = place.width;
    } else {
        field.width = 3 * place.width;
        field.height = 2 * place.height;
    }
    assert_true(silt_world_add_field(world, &field, NULL));
}

static inline silt_world *mess_create(Mess mess, silt_runtime runtime) {
    uint64_t draws = mess.seed << 32;
    Script scene = {.length = 0};
    const bool is_open = !mess.stays_shut && mess.seed % 5 == 2;
    script_print(&scene,
                 "{seed: %d, materials: [" INERT_MATERIALS
                 "], sand: {size: [%d, %d], edges: %s, atmosphere: %d, paint: [",
                 (int)mess.seed, mess.width, mess.height, is_open ? "open" : "wall", mess.seed % 7 < 3 ? 40 : 200);
    script_add_cells(&scene, mess, &draws);
    script_print(&scene, mess.reacts && mess.seed % 4 == 2 ? "]}, dots: {scale: 8, count: 10}}" : "]}}");
    silt_world *world = world_on(&runtime, scene.text);
    build_vault(world, mess);
    if (!mess.is_calm) add_a_field(world, mess, &draws);
    return world;
}

static inline void change_a_setting(silt_world *world, Mess mess, uint64_t *draws) {
    static const struct {
        const char *key;
        double values[3];
    } settings[] = {{"sand.gravity", {0, 150, 900}},  {"sand.air_density", {0, 0.15, 0.6}},
                    {"sand.speed", {1, 1, 3}},        {"sand.atmosphere", {10, 200, 5000}},
                    {"sand.ambient", {-40, 20, 130}}, {"sand.cooling", {0, 1, 1}},
                    {"sand.flow", {0, 0, 1}},         {"sand.edges", {SILT_EDGES_OPEN, SILT_EDGES_WALL}}};
    const int choice = draw_below(draws, (int)LENGTH(settings) - mess.stays_shut);
    assert_true(silt_world_set(world, settings[choice].key, settings[choice].values[draw_below(draws, 3)], NULL));
}

/* Does the same to any world of one mess at one tick. It leaves the vault and its tracer alone. */
static inline void mess_disturb(silt_world *world, Mess mess) {
    const uint64_t tick = silt_world_tick(world);
    uint64_t draws = mess.seed << 32 | (tick + 1) << 12;
    if (tick % 23 == 0) assert_true(silt_world_set(world, "sand.flow", true, NULL));
    silt_stroke stroke = {.shape = SILT_SHAPE_CIRCLE};
    stroke.x = draw_below(&draws, mess.width);
    stroke.y = draw_below(&draws, mess.height);
    stroke.to_x = draw_below(&draws, mess.width);
    stroke.to_y = draw_below(&draws, mess.height);
    stroke.radius = draw_below(&draws, 10);
    switch (draw_below(&draws, mess.is_calm ? 400 : 70)) {
    case 0: /* through whatever air is there */
        stroke.shape = SILT_SHAPE_LINE;
        stroke.radius = 0;
        stroke.material = id_of(world, "wall");
        stroke.only_empty = true;
        break;
    case 1: /* holes in vessels */
        stroke.shape = SILT_SHAPE_LINE;
        stroke.radius = 1;
        stroke.replaces = id_of(world, any_wall(mess, &draws));
        break;
    case 2:
    case 3:
        stroke.material = id_of(world, any_filling(mess, &draws));
        stroke.only_empty = true;
        break;
    case 4:
        stroke.radius *= 4;
        stroke.warming = draw_below(&draws, 900) - 200;
        break;
    case 5: assert_true(silt_world_blast(world, stroke.x, stroke.y, 2 + 2 * stroke.radius, NULL)); return;
    case 6: add_a_field(world, mess, &draws); return;
    case 7:
    case 8: assert_true(silt_world_remove_field(world, 0, NULL)); return;
    case 9: change_a_setting(world, mess, &draws); return;
    default: return;
    }
    assert_true(silt_world_paint(world, &stroke, NULL));
}

static inline void mess_step(silt_world *world, Mess mess) {
    mess_disturb(world, mess);
    run(world, 1);
}
