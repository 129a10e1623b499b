/* A small world to build circuits in, and meters for it. */
#pragma once

#include <math.h>
#include <string.h>

#include "support/worlds.h"

#define BOX(x, y, w, h, material) "{rect: [" #x "," #y "," #w "," #h "], material: " material "},"

/* Conductors that stay cool, and a second source. */
#define PLAIN_PARTS                                                                                                    \
    "{name: r1, family: static, resistance: 1, holds: true},"                                                          \
    "{name: r100, family: static, resistance: 100, holds: true},"                                                      \
    "{name: r1e9, family: static, resistance: 1e9, holds: true},"                                                      \
    "{name: v6, family: static, voltage: 6},"

static inline silt_world *board_of(const char *strokes, int ticks) {
    silt_world *world = world_of("{materials: [" PLAIN_PARTS "], sand: {size: [140, 100], paint: [%s]}}", strokes);
    run(world, ticks);
    return world;
}

static inline double volts(const silt_world *world, int x, int y) { return silt_sand_electricity(world, x, y).voltage; }
static inline double amperes(const silt_world *world, int x, int y) {
    return silt_sand_electricity(world, x, y).current;
}
static inline double degrees(const silt_world *world, int x, int y) { return silt_sand_cell(world, x, y).temperature; }

#define assert_near(value, expected, share)                                                                            \
    assert_between(value, (expected)-fabs((double)(expected)) * (share),                                               \
                   (expected) + fabs((double)(expected)) * (share))

/* A loop along row 50, from a battery through a lamp to the ground. Paint a part over it at x = 20 to 24. */
#define LOOP BOX(2, 48, 4, 5, "battery") BOX(6, 50, 54, 1, "wire") BOX(40, 48, 5, 5, "lamp") BOX(60, 48, 4, 5, "ground")
#define IN_LOOP(material) LOOP BOX(20, 48, 5, 5, material)

static inline bool is_lit(const silt_world *world) { return amperes(world, 42, 50) > 0.01; }

static inline void toggle(silt_world *world, int x, int y) { assert_true(silt_world_toggle(world, x, y, NULL)); }

/* A test of one built-in material, which it names for the check below. */
#define material_test(material, test) cmocka_unit_test_prestate(test, material)

/* Returns how many visible materials of a group none of the tests is for. */
static inline int count_untested(const char *group, const struct CMUnitTest *tests, size_t count) {
    silt_world *world = world_of("sand: {size: [1, 1]}");
    int untested = 0;
    for (size_t id = 0; id < silt_material_count(world); id++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)id);
        bool is_tested = material->hidden || strcmp(material->group, group) != 0;
        for (size_t i = 0; i < count; i++)
            is_tested |= tests[i].initial_state && strcmp(tests[i].initial_state, material->name) == 0;
        if (!is_tested) print_error("%s has no test\n", material->name);
        untested += !is_tested;
    }
    silt_world_destroy(world);
    return untested;
}
