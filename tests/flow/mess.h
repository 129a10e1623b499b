/* Seeded messy worlds, and the things that a restless player does to them in mid-wave. */
#pragma once

#include <stdlib.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "support/worlds.h"

typedef struct Mess {
    uint64_t seed;
    int width, height;
    bool reacts;     /* it has fire, wood and the like too, and sometimes dots */
    bool stays_shut; /* its edges are never open */
    bool is_sparse;  /* it has only ponds, so that windows have rims in the open, and grow and meet */
} Mess;

/* None of these turns into another. Only the vault holds dye, and nothing breaks the vault. */
#define INERT_MATERIALS                                                                                                \
    "{name: brook, family: liquid, density: 1, spread: 6}, {name: slick, family: liquid, density: 0.7, spread: 4},"    \
    "{name: syrup, family: liquid, density: 1.4, spread: 1, viscosity: 0.8},"                                          \
    "{name: quick, family: liquid, density: 13, spread: 8}, {name: grit, family: powder, density: 2},"                 \
    "{name: chaff, family: powder, density: 0.4}, {name: puff, family: gas, density: 0.01, spread: 4},"                \
    "{name: dye, family: liquid, density: 1.1, spread: 5}, {name: vault, like: wall}"

static const char *const inert_names[] = {"brook", "brook", "brook", "slick", "syrup",
                                          "quick", "grit",  "chaff", "puff"};
static const char *const reactive_names[] = {"water", "water", "oil", "lava", "wood", "fire", "ice", "acid", "sand"};

/* Its sides are no multiple of a tile or a block, as a rule. */
static inline Mess small_mess(uint64_t seed) {
    uint64_t draws = ~seed << 32;
    if (seed % 5 == 4) return (Mess){.seed = seed, .width = 530, .height = 230, .reacts = seed % 2, .is_sparse = true};
    const int width = 70 + draw_below(&draws, 200);
    return (Mess){.seed = seed, .width = width, .height = 60 + draw_below(&draws, 90), .reacts = seed % 2};
}

/* The vault is a square on its corner, whose walls are one cell thick and touch only at their corners. */
enum { VAULT_RADIUS = 24 };

static inline int distance_from_vault(Mess mess, int x, int y) {
    return abs(x - mess.width / 2) + abs(y - mess.height / 2);
}

static inline void build_vault(silt_world *world, Mess mess) {
    for (int y = 0; y < mess.height; y++)
        for (int x = 0; x < mess.width; x++) {
            const int distance = distance_from_vault(mess, x, y);
            const char *content = x < mess.width / 2 ? "dye" : "empty";
            if (distance <= VAULT_RADIUS)
                paint_rect(world, (silt_rect){x, y, 1, 1}, distance == VAULT_RADIUS ? "vault" : content);
        }
}

static inline const char *any_filling(Mess mess, uint64_t *draws) {
    if (mess.reacts && draw_below(draws, 2)) return reactive_names[draw_below(draws, (int)LENGTH(reactive_names))];
    return inert_names[draw_below(draws, (int)LENGTH(inert_names))];
}

/* Pegs, lines at any slant, and sealed boxes. */
static inline void script_add_walls(Script *scene, Mess mess, uint64_t *draws) {
    for (int i = draw_below(draws, 40); i > 0; i--) {
        const int x = draw_below(draws, mess.width), y = draw_below(draws, mess.height);
        const int dx = draw_below(draws, 121) - 60, dy = draw_below(draws, 81) - 40;
        const char *wall = mess.reacts && draw_below(draws, 2) ? "wood" : "wall";
        if (i % 9 == 0) {
            script_print(scene, "{rect: [%d, %d, 20, 14], material: %s}, {rect: [%d, %d, 18, 12], material: %s},", x, y,
                         wall, x + 1, y + 1, any_filling(mess, draws));
        } else if (i % 4 == 0) {
            script_print(scene, "{line: [%d, %d, %d, %d], material: %s},", x, y, x + dx, y + dy, wall);
        } else {
            script_print(scene, "{circle: [%d, %d, %d], material: %s},", x, y, draw_below(draws, 4), wall);
        }
    }
}

/* A dam about to break, among other fillings. */
static inline void script_add_dam(Script *scene, Mess mess, uint64_t *draws) {
    script_print(scene, "{rect: [%d, %d, %d, %d], material: brook},", draw_below(draws, mess.width * 2 / 3),
                 mess.height / 8, mess.width / 3 + 1, mess.height);
    for (int i = 0; i < 4; i++) {
        const char *filling = any_filling(mess, draws);
        script_add_strokes(scene, draws, 1, mess.width, mess.height, &filling, 1);
    }
}

/* Tall tanks, each with a column of liquid at one side. */
static inline void script_add_ponds(Script *scene, Mess mess, uint64_t *draws) {
    for (int i = 0; i < 3; i++) {
        const int x = draw_below(draws, mess.width), y = draw_below(draws, mess.height);
        script_print(scene, "{rect: [%d, %d, 72, 121], material: wall}, {rect: [%d, %d, 70, 120], material: empty},",
                     x - 1, y - 120, x, y - 120);
        script_print(scene, "{rect: [%d, %d, 30, 30], material: brook},", x, y - 30);
    }
}

static inline silt_world *mess_create(Mess mess, silt_runtime runtime) {
    uint64_t draws = mess.seed << 32;
    Script scene = {.length = 0};
    const bool is_open = !mess.stays_shut && mess.seed % 3 == 0;
    script_print(&scene, "{seed: %d, materials: [" INERT_MATERIALS "], sand: {size: [%d, %d], edges: %s, paint: [",
                 (int)mess.seed, mess.width, mess.height, is_open ? "open" : "wall");
    if (mess.is_sparse)
        script_add_ponds(&scene, mess, &draws);
    else
        script_add_dam(&scene, mess, &draws);
    script_add_walls(&scene, mess, &draws);
    script_print(&scene, mess.reacts && mess.seed % 4 == 3 ? "]}, dots: {scale: 8, count: 20}}" : "]}}");
    silt_world *world = world_on(&runtime, scene.text);
    build_vault(world, mess);
    return world;
}

static inline void change_a_setting(silt_world *world, Mess mess, uint64_t *draws) {
    static const double gravities[] = {0, 20, 150, 150, 600, 2000};
    const int choice = draw_below(draws, 6), lot = draw_below(draws, 6);
    if (choice <= 1 && !mess.stays_shut)
        assert_true(silt_world_set(world, "sand.edges", lot % 2 ? SILT_EDGES_OPEN : SILT_EDGES_WALL, NULL));
    if (choice == 2) assert_true(silt_world_set(world, "sand.gravity", gravities[lot], NULL));
    if (choice == 3) assert_true(silt_world_set(world, "sand.flow", false, NULL));
    if (choice == 4) assert_true(silt_world_set(world, "sand.speed", lot < 4 ? 1 : 2, NULL));
    if (choice == 5) assert_true(silt_world_set(world, "sand.pressure", lot > 1, NULL));
}

/* Does the same to any world of one mess at one tick. It leaves the vault and its dye alone. */
static inline void mess_disturb(silt_world *world, Mess mess) {
    const uint64_t tick = silt_world_tick(world);
    uint64_t draws = mess.seed << 32 | (tick + 1) << 12;
    if (tick % 16 == 0) assert_true(silt_world_set(world, "sand.flow", true, NULL));
    silt_stroke stroke = {.shape = SILT_SHAPE_CIRCLE};
    stroke.x = draw_below(&draws, mess.width);
    stroke.y = draw_below(&draws, mess.height);
    stroke.to_x = draw_below(&draws, mess.width);
    stroke.to_y = draw_below(&draws, mess.height);
    stroke.radius = draw_below(&draws, 14);
    switch (draw_below(&draws, 48)) {
    case 0: /* a wall through whatever liquid is there */
        stroke.shape = SILT_SHAPE_LINE;
        stroke.radius = 0;
        stroke.material = id_of(world, "wall");
        stroke.replaces = id_of(world, "brook");
        break;
    case 1:
        stroke.radius *= 3;
        stroke.replaces = id_of(world, draw_below(&draws, 2) ? "wall" : "brook");
        break;
    case 2:
    case 3:
        stroke.material = id_of(world, any_filling(mess, &draws));
        stroke.only_empty = true;
        stroke.vx = draw_below(&draws, 1201) - 600;
        stroke.vy = draw_below(&draws, 1201) - 600;
        break;
    case 4: /* over what moves */
        stroke.material = id_of(world, draw_below(&draws, 3) ? any_filling(mess, &draws) : "wall");
        if (distance_from_vault(mess, stroke.x, stroke.y) <= VAULT_RADIUS + 2 * stroke.radius) return;
        break;
    case 5: assert_true(silt_world_blast(world, stroke.x, stroke.y, 2 + stroke.radius, NULL)); return;
    case 6: change_a_setting(world, mess, &draws); return;
    default: return;
    }
    assert_true(silt_world_paint(world, &stroke, NULL));
}

static inline void mess_step(silt_world *world, Mess mess) {
    mess_disturb(world, mess);
    run(world, 1);
}
