/* Test particles feel gravity, exert none, and break nothing. */
#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "support/dots.h"
#include "support/stores.h"

#define SPACE BARE ", count: 0, walls: false"

/* L4 makes an equilateral triangle with the two masses, and is stable while the lighter is under 1/26 of both. */
static void a_massless_dot_stays_at_a_lagrange_point(void **state) {
    (void)state;
    static const struct {
        const char *integrator;
        double tolerance;
    } cases[] = {{"adaptive", 1e-8}, {"euler", 6}};
    const double apart = 200, share = 0.01, total = 8e4, rate = 1;
    for (size_t i = 0; i < LENGTH(cases); i++) {
        silt_world *world = world_of("dots: {" SPACE ", integrator: %s}", cases[i].integrator);
        const double sun = -share * apart, planet = sun + apart, x = sun + apart / 2, y = apart * sqrt(0.75);
        place(world, (silt_dot_desc){.x = sun, .vy = rate * sun, .mass = total * (1 - share)});
        place(world, (silt_dot_desc){.x = planet, .vy = rate * planet, .mass = total * share});
        place(world, (silt_dot_desc){.x = x, .y = y, .vx = -rate * y, .vy = rate * x, .is_massless = true});
        for (int second = 0; second < 30; second++) {
            run(world, 60);
            const silt_dot trojan = dot_by_id(world, 2);
            for (silt_dot_id id = 0; id < 2; id++) {
                const silt_dot other = dot_by_id(world, id);
                assert_near(hypot(trojan.x - other.x, trojan.y - other.y), apart, cases[i].tolerance);
            }
        }
        silt_world_destroy(world);
    }
}

static void a_swarm_of_them_orbits_a_star_without_moving_it(void **state) {
    (void)state;
    static const char *const methods[] = {"integrator: adaptive", "integrator: euler, solver: direct",
                                          "integrator: euler, solver: tree"};
    for (size_t i = 0; i < LENGTH(methods); i++) {
        silt_world *world = world_of("dots: {" SPACE ", %s, place: [{at: [0, 0], mass: 1e4, charge: 1, moment: 1},"
                                     " {at: [0, 0], count: 200, scatter: [100, 100], orbit: 1e4, mass: 0}]}",
                                     methods[i]);
        run(world, 60);
        silt_dot *dots = all_dots(world);
        assert_true(dots[0].x == 0 && dots[0].y == 0);
        for (size_t j = 1; j <= 200; j++) { /* they overlap, and pass through each other */
            assert_true(dots[j].mass == 0 && dots[j].density == 0);
            assert_near(hypot(dots[j].x, dots[j].y), 100, i == 0 ? 1e-9 : 1);
        }
        const silt_dot_totals totals = totals_of(world);
        assert_true(totals.mass == 1e4 && totals.kinetic == 0 && totals.potential == 0);
        test_free(dots);
        silt_world_destroy(world);
    }
}

static void one_bounces_off_a_dot_or_merges_with_it_and_leaves_it_as_it_was(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        const bool merges = i / 2;
        silt_world *world = world_of("dots: {" SPACE ", gravity: 0, restitution: 1, integrator: %s, merge: %d}",
                                     i % 2 ? "euler" : "adaptive", merges);
        place(world, (silt_dot_desc){.mass = SILT_MIN_MASS, .radius = 5});
        place(world, (silt_dot_desc){.x = -30, .vx = 50, .radius = 5, .is_massless = true});
        run(world, 60);
        const silt_dot target = dot_by_id(world, 0);
        assert_near(hypot(target.x, target.vx), 0, 1e-12);
        assert_true(target.mass == SILT_MIN_MASS && target.radius == 5);
        assert_int_equal(silt_dot_count(world), merges ? 1 : 2);
        if (!merges) assert_near(dot_by_id(world, 1).vx, -50, 1e-9);
        silt_world_destroy(world);
    }
}

static void they_outlast_life_sand_and_fields_and_are_saved(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [64, 48], paint: [{rect: [0, 40, 32, 8], material: sand}, {rect: [32, "
                                 "36, 32, 12], material: water}]}\n"
                                 "dots:\n"
                                 "  count: 6\n"
                                 "  pull: 400\n"
                                 "  fields: [{kind: magnetic, rect: [0, 0, 256, 192], strength: 5}]\n"
                                 "  place: [{at: [128, 60], scatter: 50, count: 20, jitter: 400, mass: 0}]\n"
                                 "events: [{tick: 40, place: [{at: [20, 20], mass: 0}]}]\n");
    run(world, 30);
    silt_bytes bytes = saved(world);
    silt_world *copy = loaded(bytes, 2);
    run(world, 200);
    run(copy, 200);
    assert_int_equal(silt_world_hash(copy), silt_world_hash(world));
    int massless = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        const silt_dot dot = silt_dot_at(world, i);
        assert_true(isfinite(dot.x + dot.y + dot.vx + dot.vy + dot.energy));
        massless += dot.mass == 0;
    }
    assert_int_equal(massless, 21);
    const silt_dot_totals totals = totals_of(world);
    assert_true(isfinite(totals.potential + totals.kinetic + totals.energy));
    silt_bytes_release(&bytes);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void what_needs_a_mass_is_refused(void **state) {
    (void)state;
    static const struct {
        const char *keys, *cause;
        silt_dot_desc desc;
    } cases[] = {
        {"mass: 0, charge: 1", "cannot have a charge", {.charge = 1, .is_massless = true}},
        {"mass: 0, moment: 1", "cannot have a moment", {.moment = 1, .is_massless = true}},
        {"mass: 0, density: 1", "cannot have a density", {.density = 1, .is_massless = true}},
        {"mass: 0, decay: 0.5", "nothing to lose", {.decay = 0.5, .is_massless = true}},
        {"mass: 1e-9", "mass", {.mass = 1, .is_massless = true}},
    };
    silt_world *world = world_of("dots: {" SPACE "}");
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Script *scene = test_calloc(1, sizeof *scene);
        script_print(scene, "dots:\n  place:\n    - {at: [1, 1], %s}", cases[i].keys);
        silt_error error;
        assert_null(silt_scene_parse(scene->text, scene->length, NULL, &error));
        assert_true(strstr(error.message, ":3:") && strstr(error.message, cases[i].cause));
        assert_false(silt_world_place(world, &cases[i].desc, NULL, &error));
        assert_non_null(strstr(error.message, cases[i].cause));
        test_free(scene);
    }
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_massless_dot_stays_at_a_lagrange_point),
        cmocka_unit_test(a_swarm_of_them_orbits_a_star_without_moving_it),
        cmocka_unit_test(one_bounces_off_a_dot_or_merges_with_it_and_leaves_it_as_it_was),
        cmocka_unit_test(they_outlast_life_sand_and_fields_and_are_saved),
        cmocka_unit_test(what_needs_a_mass_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
