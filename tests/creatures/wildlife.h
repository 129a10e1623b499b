/* What the tests of creatures share. Lengths are cells. */
#pragma once

#include <math.h>
#include <string.h>

#include "support/worlds.h"

enum { SECOND = SILT_TICKS_PER_SECOND, MINUTE = 60 * SECOND, SCALE = 4 };

/* A world of 160 x 80 with a floor of stone from row 70. The two texts are the insides of lists. */
static inline silt_world *yard(int seed, const char *paint, const char *spawn) {
    return world_of("{seed: %d, sand: {size: [160, 80], paint: [{rect: [0, 70, 160, 10], material: stone}, %s],"
                    "spawn: [%s]}}",
                    seed, paint, spawn);
}

static inline bool is_a(const silt_world *world, size_t index, const char *name) {
    return strcmp(silt_dot_type_get(world, silt_dot_at(world, index).type)->name, name) == 0;
}

static inline int how_many(const silt_world *world, const char *name) {
    int count = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) count += is_a(world, i, name);
    return count;
}

static inline silt_point place_at(const silt_world *world, size_t index) {
    assert_true(index < silt_dot_count(world));
    const silt_dot dot = silt_dot_at(world, index);
    return (silt_point){dot.x / SCALE, dot.y / SCALE};
}

static inline silt_point place_of(const silt_world *world, silt_dot_id id) {
    return place_at(world, silt_dot_find(world, id));
}

static inline void steer(silt_world *world, double x, double y) {
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_STEER, {.steer = {x, y}}}, NULL));
}

/* How many are left after a time. It destroys the world. */
static inline int survivors(silt_world *world, int ticks) {
    run(world, ticks);
    const int count = (int)silt_dot_count(world);
    silt_world_destroy(world);
    return count;
}
