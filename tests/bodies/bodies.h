/* Short ways to work with rigid bodies. Every call asserts that it succeeded. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "core/numbers.h"
#include "support/mechanics.h"

static const double default_gravity = 150;

/* Of the cases of a slow law, the sanitized build tries only every third. */
#ifdef __SANITIZE_ADDRESS__
enum { STRIDE = 3 };
#else
enum { STRIDE = 1 };
#endif

/* A material that nothing changes or breaks, for a list of materials. It takes its density as an argument. */
#define BLOCK "{name: block, family: static, toughness: 900, density: %g}"

static inline silt_body body_by_id(const silt_world *world, silt_body_id id) {
    const size_t index = silt_body_index(world, id);
    if (index == SILT_NO_INDEX) fail_msg("tick %d: body %u is gone", (int)silt_world_tick(world), id);
    return silt_body_at(world, index);
}

static inline silt_body body_named(const silt_world *world, const char *name) {
    return body_by_id(world, silt_body_find(world, name));
}

/* With those that are hidden or in flight. */
static inline int count_of(const silt_world *world, const char *material) {
    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    return (int)counts[id_of(world, material)];
}

static inline double kinetic_energy(silt_body body) {
    return (body.mass * (body.vx * body.vx + body.vy * body.vy) + body.inertia * body.spin * body.spin) / 2;
}

/* Kinetic and potential, under the default gravity. */
static inline double energy_of_bodies(const silt_world *world) {
    double energy = 0;
    for (size_t i = 0; i < silt_body_count(world); i++) {
        const silt_body body = silt_body_at(world, i);
        energy += kinetic_energy(body) + body.mass * default_gravity * (silt_sand_bounds(world).height - body.y);
    }
    return energy;
}

static inline size_t bodies_awake(const silt_world *world) {
    size_t awake = 0;
    for (size_t i = 0; i < silt_body_count(world); i++) awake += !silt_body_at(world, i).is_asleep;
    return awake;
}

/* Returns whether they did within `most_ticks`. */
static inline bool run_until_bodies_sleep(silt_world *world, int most_ticks) {
    for (int tick = 0; tick < most_ticks && bodies_awake(world); tick++) run(world, 1);
    return !bodies_awake(world);
}

/* The velocity is in cells a second. */
static inline void push(silt_world *world, const char *name, double vx, double vy, double spin) {
    assert_true(silt_world_push_body(world, body_named(world, name).id, vx, vy, spin, NULL));
}

static inline void blast(silt_world *world, int x, int y, double strength) {
    assert_true(silt_world_blast(world, x, y, strength, NULL));
}

/* A law is tried on many cases, and all of those that break it are reported. SILT_FIGURES=1 prints the others too. */
static int broken_cases;

__attribute__((format(printf, 5, 6))) static inline void expect_figure(const char *what, double value, double least,
                                                                       double most, const char *which, ...) {
    const bool holds = value >= least && value <= most;
    if (holds && !getenv("SILT_FIGURES")) return;
    broken_cases += !holds;
    print_error("%s %s is %.5g, wanted from %.5g to %.5g: ", holds ? "fine:" : "BROKEN:", what, value, least, most);
    va_list arguments;
    va_start(arguments, which);
    vprint_error(which, arguments);
    va_end(arguments);
    print_error("\n");
}

#define expect(value, least, most, ...) expect_figure(#value, (double)(value), least, most, __VA_ARGS__)
#define expect_near(value, wanted, slack, ...) expect(value, (wanted) - (slack), (wanted) + (slack), __VA_ARGS__)

static inline int judge_cases(void **state) {
    (void)state;
    const int broken = broken_cases;
    broken_cases = 0;
    return -broken;
}

#define LAW(name) cmocka_unit_test_teardown(name, judge_cases)
