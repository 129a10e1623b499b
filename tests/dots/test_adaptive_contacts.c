/* Impacts and resting contacts under the adaptive integrator. */
#include <math.h>

#include "core/memory.h"
#include "support/dots.h"
#include "support/stores.h"

#define PLAIN "ecosystem: false, trail: 0, count: 0"

static double energy_of(const silt_world *world) {
    const silt_dot_totals totals = totals_of(world);
    return totals.kinetic + totals.potential;
}

static double distance_between(silt_dot a, silt_dot b) { return hypot(a.x - b.x, a.y - b.y); }

/* Each falls into a well that is far deeper than its energy, so any error in a bounce is magnified. */
static void an_elastic_bounce_keeps_the_energy_under_each_force(void **state) {
    (void)state;
    static const silt_dot_desc kinds[] = {{.mass = 1e4}, {.mass = 1, .charge = 2}, {.mass = 1, .moment = 1}};
    for (size_t i = 0; i < LENGTH(kinds); i++) {
        silt_world *world = world_of("dots: {" PLAIN ", walls: false, restitution: 1, contact_events: true}");
        silt_dot_desc dot = kinds[i];
        dot.radius = 3;
        place(world, dot);
        place(world,
              (silt_dot_desc){
                  .x = 30, .vy = 2, .mass = dot.mass, .radius = 3, .charge = -dot.charge, .moment = -dot.moment});
        const double energy = energy_of(world);
        for (int tick = 0; tick < 600; tick++) {
            run(world, 1);
            assert_near(energy_of(world) / energy, 1, 1e-5);
            assert_between(distance_between(dot_by_id(world, 0), dot_by_id(world, 1)), 6 - 1e-9, 30.001);
        }
        silt_world_destroy(world);
    }
}

static silt_world *random_box(uint64_t seed, double restitution) {
    silt_world *world = world_of("dots: {" PLAIN ", size: [200, 200], pull: 200, restitution: %g}", restitution);
    for (int i = 0; i < 6; i++) {
        silt_dot_desc dot = {.x = 20 + 32 * i, .y = draw_between(&seed, 20, 180), .vx = draw_between(&seed, -200, 200)};
        dot.mass = draw_between(&seed, 1, 10);
        dot.radius = draw_between(&seed, 6, 14);
        dot.charge = draw_between(&seed, -1, 1);
        dot.moment = draw_between(&seed, -1, 1);
        place(world, dot);
    }
    return world;
}

static void no_mix_of_forces_walls_and_bounces_makes_energy(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        const bool is_elastic = seed % 2;
        silt_world *world = random_box(1000 * seed, is_elastic ? 1 : 0.5);
        const double start = energy_of(world);
        double least = start;
        for (int tick = 0; tick < 300; tick++) {
            run(world, 1);
            const double energy = energy_of(world);
            assert_between((energy - least) / start, is_elastic ? -1e-6 : -1, is_elastic ? 1e-6 : 1e-3);
            least = fmin(least, energy);
        }
        silt_world_destroy(world);
    }
}

/* With no restitution, the second dot is struck and stopped by the wall without end, all in an instant. */
static void a_dot_that_is_wedged_against_a_wall_makes_no_energy(void **state) {
    (void)state;
    for (int phase = 0; phase < 20; phase++) {
        silt_world *world = world_of("dots: {" PLAIN ", size: [300, 300], restitution: 0}");
        place(world,
              (silt_dot_desc){.x = 274.4 - 0.017 * phase, .y = 15, .vx = 20.7, .vy = -4, .mass = 9.8, .radius = 9});
        place(world, (silt_dot_desc){.x = 290.3, .y = 24.2, .vx = 12.3, .vy = 11.8, .mass = 8.2, .radius = 9.3});
        for (int tick = 0; tick < 8; tick++) {
            const double before = energy_of(world);
            run(world, 1);
            assert_between(energy_of(world) / before, 0, 1 + 1e-5);
        }
        silt_world_destroy(world);
    }
}

static void a_ball_returns_to_its_height_and_a_bullet_hits(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" PLAIN ", integrator: adaptive, gravity: 0, pull: 200, restitution: 1}");
    place(world, (silt_dot_desc){.x = 100, .y = 490, .radius = 10}); /* it falls 100 px in a second */
    run(world, 20 * 60);
    assert_near(dot_by_id(world, 0).y, 490, 1e-6);
    silt_world_destroy(world);

    world = world_of("dots: {" PLAIN ", walls: false, restitution: 1}");
    place(world, (silt_dot_desc){.x = -777, .vx = 1e6, .mass = 1, .radius = 0.1});
    place(world, (silt_dot_desc){.mass = 1, .radius = 0.1});
    run(world, 1);
    assert_near(dot_by_id(world, 0).x, -0.2, 1e-3);
    assert_near(dot_by_id(world, 1).vx, 1e6, 1e-3);
    silt_world_destroy(world);
}

static void magnets_cling_and_rest(void **state) {
    (void)state;
    static const double radii[] = {0, 3};
    for (size_t i = 0; i < LENGTH(radii); i++) {
        silt_world *world = world_of("dots: {" PLAIN "}");
        place(world, (silt_dot_desc){.x = 380, .y = 300, .mass = 1, .radius = radii[i], .moment = -1});
        place(world, (silt_dot_desc){.x = 420, .y = 300, .mass = 1, .radius = radii[i], .moment = 1});
        run(world, 600);
        const silt_dot a = dot_by_id(world, 0), b = dot_by_id(world, 1);
        assert_between(distance_between(a, b) / (a.radius + b.radius), 0.97, 1.001);
        assert_near(hypot(a.vx, a.vy) + hypot(b.vx, b.vy), 0, 1e-3);
        silt_world_destroy(world);
    }
}

static void a_clump_keeps_its_momentum_as_it_forms(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" PLAIN ", walls: false, restitution: 0.2}");
    for (int i = 0; i < 5; i++)
        place(world, (silt_dot_desc){.x = 20 * i * i, .y = 30 * (i % 3), .mass = 1000 * (1 + i), .radius = 8});
    run(world, 600);
    const silt_dot_totals totals = totals_of(world);
    assert_near(hypot(totals.momentum[0], totals.momentum[1]) / totals.mass, 0, 1e-9);
    for (silt_dot_id id = 1; id < 5; id++)
        assert_between(distance_between(dot_by_id(world, 0), dot_by_id(world, id)), 15, 65);
    silt_world_destroy(world);
}

static void dots_on_the_floor_lie_exactly_still(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" PLAIN ", pull: 300, restitution: 0.3}");
    for (int i = 0; i < 3; i++) place(world, (silt_dot_desc){.x = 100 + 300 * i, .y = 550 - 10 * i, .radius = 10});
    run(world, 240);
    silt_dot *before = all_dots(world);
    run(world, 60);
    for (silt_dot_id id = 0; id < 3; id++) {
        const silt_dot dot = dot_by_id(world, id);
        assert_near(dot.y, 590, 0.3);
        assert_true(dot.x == before[id].x && dot.y == before[id].y && dot.vx == 0 && dot.vy == 0);
    }
    test_free(before);
    silt_world_destroy(world);
}

static void the_speed_limit_holds(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" PLAIN ", integrator: adaptive, walls: false, pull: 100, max_speed: 25.5}");
    place(world, (silt_dot_desc){0});
    run(world, 60);
    assert_near(dot_by_id(world, 0).vy, 25.5, 1e-9);
    assert_near(dot_by_id(world, 0).y, 25.5 - 25.5 * 25.5 / 200, 1e-3);
    silt_world_destroy(world);
}

static void a_save_among_contacts_resumes_to_the_bit(void **state) {
    (void)state;
    silt_world *world = random_box(7, 0.3);
    for (int i = 0; i < 8; i++) {
        silt_bytes bytes = saved(world);
        silt_world *copy = loaded(bytes, 2);
        run(world, 25);
        run(copy, 25);
        assert_int_equal(silt_world_hash(copy), silt_world_hash(world));
        silt_bytes_release(&bytes);
        silt_world_destroy(copy);
    }
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_elastic_bounce_keeps_the_energy_under_each_force),
        cmocka_unit_test(no_mix_of_forces_walls_and_bounces_makes_energy),
        cmocka_unit_test(a_dot_that_is_wedged_against_a_wall_makes_no_energy),
        cmocka_unit_test(a_ball_returns_to_its_height_and_a_bullet_hits),
        cmocka_unit_test(magnets_cling_and_rest),
        cmocka_unit_test(a_clump_keeps_its_momentum_as_it_forms),
        cmocka_unit_test(dots_on_the_floor_lie_exactly_still),
        cmocka_unit_test(the_speed_limit_holds),
        cmocka_unit_test(a_save_among_contacts_resumes_to_the_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
