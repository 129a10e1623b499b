#include "scenes.h"

#include <math.h>

static void begin_sand(FILE *text, int width, int height) {
    fprintf(text, "sand:\n  size: [%d, %d]\n  paint:\n", width, height);
}

static void rect(FILE *text, int x, int y, int width, int height, const char *material, double fill) {
    fprintf(text, "    - {rect: [%d, %d, %d, %d], material: %s, fill: %g}\n", x, y, width, height, material, fill);
}

void scene_avalanche(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, 0, width, height * 3 / 4, "sand", 0.5);
}

void scene_dam(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, 0, width / 2, height, "water", 1);
}

void scene_mix(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, 0, width, height, "sand", 0.5);
    rect(text, 0, 0, width, height, "water", 0.3333);
    rect(text, 0, 0, width, height, "oil", 0.25);
}

void scene_automaton(FILE *text, int width, int height) {
    scene_mix(text, width, height);
    fprintf(text, "  flow: false\n");
}

void scene_corner(FILE *text, int width, int height) {
    begin_sand(text, HUGE_SIDE, HUGE_SIDE);
    rect(text, 0, 0, width / 2, height, "water", 1);
    rect(text, width, 0, 1, height + 1, "wall", 1);
    rect(text, 0, height, width, 1, "wall", 1);
}

void scene_harbour(FILE *text, int width, int height) {
    scene_dam(text, width, height);
    for (int i = 0; i < 8; i++)
        fprintf(text, "    - {rect: [%d, %d, 20, 20], material: wood, body: true}\n", width / 2 + 24 + 34 * i,
                height - 20);
}

void scene_settled(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, height / 2, width, height - height / 2, "sand", 1);
}

void scene_inferno(FILE *text, int width, int height) {
    int third = height / 3;
    begin_sand(text, width, height);
    rect(text, 0, 2 * third, width, height - 2 * third, "water", 1);
    rect(text, 0, third, width, third, "oil", 1);
    rect(text, 0, third - 1, width, 1, "fire", 1);
}

void scene_kitchen(FILE *text, int width, int height) {
    static const char *const materials[] = {"sand", "water", "oil",       "stone", "wood",  "lava",
                                            "acid", "salt",  "gunpowder", "soil",  "steam", "ice"};
    begin_sand(text, width, height);
    for (size_t i = 0; i < sizeof materials / sizeof *materials; i++)
        rect(text, 0, 0, width, height, materials[i], 1 / ((double)i + 2));
}

void scene_woodfire(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, 0, width, height, "wood", 1);
    rect(text, 0, 0, width, height, "fire", 0.01);
}

void scene_circuit(FILE *text, int width, int height) {
    enum { PITCH = 10, TICKS_BETWEEN = 10 };
    fprintf(text, "materials:\n  - {name: test wire, family: static, resistance: 100, holds: true}\n"
                  "  - {name: v0, family: static, voltage: 0}\n  - {name: v12, family: static, voltage: 12}\n");
    begin_sand(text, width, height);
    int y = 0;
    for (; y < height - PITCH; y += PITCH) {
        rect(text, 0, y, width, 1, "test wire", 1);
        rect(text, y % (2 * PITCH) ? 0 : width - 1, y, 1, PITCH, "test wire", 1);
    }
    rect(text, 0, 0, 1, 1, "v12", 1);
    rect(text, 0, y, 1, 1, "v0", 1);
    fprintf(text, "events:\n");
    for (int tick = 0; tick < CIRCUIT_TICKS; tick += TICKS_BETWEEN)
        fprintf(text, "  - {tick: %d, paint: {rect: [%d, %d, 1, 1], material: %s}}\n", tick, width / 2 / PITCH * PITCH,
                (height / 2 / PITCH + 1) * PITCH, tick % (2 * TICKS_BETWEEN) ? "empty" : "test wire");
}

void scene_blast(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, 0, width, height, "water", 1);
    fprintf(text, "    - {rect: [0, %d, %d, %d], material: nitro, temperature: 100}\n", height / 2, width,
            height - height / 2);
}

void scene_drip(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, height / 2, width, height / 2, "water", 1);
    fprintf(text, "events:\n");
    for (int tick = 0; tick < DRIP_TICKS; tick++)
        fprintf(text, "  - {tick: %d, paint: [{rect: [%d, %d, 1, 1], material: water}]}\n", tick, width / 2,
                height / 2 - 20);
}

static void dots(FILE *text, int count, const char *settings) {
    const double area_per_dot = 800.0 * 600 / 50;
    long side = lround(sqrt(count * area_per_dot));
    fprintf(text, "dots: {size: [%ld, %ld], count: %d, %s}\n", side, side, count, settings);
}

void scene_direct(FILE *text, int width, int height) {
    dots(text, width * height, "solver: direct, collisions: false, ecosystem: false");
}

void scene_tree(FILE *text, int width, int height) {
    dots(text, width * height, "solver: tree, collisions: false, ecosystem: false");
}

void scene_gas(FILE *text, int width, int height) { dots(text, width * height, "gravity: 0, ecosystem: false"); }

void scene_life(FILE *text, int width, int height) { dots(text, width * height, "ecosystem: true"); }

static void swarm(FILE *text, int count, int moment) {
    fprintf(text, "dots:\n  size: [14000, 14000]\n  ecosystem: false\n");
    fprintf(text, "  place: {at: [7000, 7000], scatter: 7000, count: %d, moment: %d}\n", count, moment);
}

void scene_swarm(FILE *text, int width, int height) { swarm(text, width * height, 0); }

void scene_magnets(FILE *text, int width, int height) { swarm(text, width * height, 1); }

void scene_pile(FILE *text, int width, int height) {
    const double area_per_dot = 200;
    const long side = lround(sqrt(width * height * area_per_dot));
    fprintf(text, "dots: {size: [%ld, %ld], count: %d, radius: [4, 6], mass: [1, 2], speed: [0, 0], pull: 300,\n", side,
            side, width * height);
    fprintf(text, "       restitution: 0, friction: 0.5, gravity: 0, ecosystem: false}\n");
}

/* The rows are staggered and the spins uneven, or the crates would land in columns. */
void scene_crates(FILE *text, int width, int height) {
    enum { CRATE = 12, PITCH = 19 };
    const int count = width * height, columns = (int)ceil(sqrt(count)), side = columns * PITCH + PITCH / 2;
    begin_sand(text, side, side);
    for (int i = 0; i < count; i++) {
        const int row = i / columns, x = 3 + i % columns * PITCH + row % 2 * (PITCH / 2);
        fprintf(text, "    - {rect: [%d, %d, %d, %d], material: wood, body: true, spin: %g}\n", x, 3 + row * PITCH,
                CRATE, CRATE, (i * 37 % 41 - 20) / 10.0);
    }
}

enum { COUPLED_DOTS = 2000, COUPLED_SCALE = 8 };

void scene_coupled(FILE *text, int width, int height) {
    scene_dam(text, width, height);
    fprintf(text, "dots: {scale: %d, count: %d}\n", COUPLED_SCALE, COUPLED_DOTS);
}

void scene_uncoupled(FILE *text, int width, int height) {
    fprintf(text, "dots: {size: [%d, %d], count: %d}\n", width * COUPLED_SCALE, height * COUPLED_SCALE, COUPLED_DOTS);
}

void scene_classic(FILE *text, int width, int height) {
    scene_mix(text, width, height);
    fprintf(text, "look: classic\n");
}

void scene_luminous(FILE *text, int width, int height) {
    fprintf(text, "look: luminous\ndots: {size: [%d, %d], count: 500}\n", width, height);
}
