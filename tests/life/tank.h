/* A still tank, in which nothing happens but what a dot chooses, and short ways to fill and read it. */
#pragma once

#include <math.h>

#include "dots/life/abilities.h"
#include "support/worlds.h"

#define CAN(NAME) (1U << ABILITY_##NAME)
#define assert_near(value, expected) assert_between(value, (expected)-1e-6, (expected) + 1e-6)

static inline silt_world *still_tank(int seed) {
    return world_of("seed: %d\n"
                    "dots: {count: 0, gravity: 0, damping: 1, max_speed: 0, collisions: false, wander: {agility: 0},\n"
                    "       energy: {gain: 0, upkeep: 0, growth: 0, burn: 0, variation: 0},\n"
                    "       types: {neutral: {cost: 1}}}",
                    seed);
}

static inline void set(silt_world *world, const char *key, double value) {
    assert_true(silt_world_set(world, key, value, NULL));
}

/* Places it half way down, as a neutral dot with just the abilities named. */
static inline silt_dot_id put(silt_world *world, silt_dot_desc dot) {
    silt_dot_id id = 0;
    dot.y += 300;
    dot.has_abilities = true;
    if (!dot.type) dot.type = "neutral";
    assert_true(silt_world_place(world, &dot, &id, NULL));
    return id;
}

static inline bool lives(const silt_world *world, silt_dot_id id) { return silt_dot_find(world, id) != SILT_NO_DOT; }

static inline silt_dot dot_of(const silt_world *world, silt_dot_id id) {
    assert_true(lives(world, id));
    return silt_dot_at(world, silt_dot_find(world, id));
}

static inline silt_dot_totals totals_of(const silt_world *world) {
    silt_dot_totals totals;
    assert_true(silt_dots_totals(world, &totals, NULL));
    return totals;
}

static inline double times(const silt_world *world, silt_event_kind kind) {
    return (double)silt_world_event_total(world, kind);
}
