/* The adaptive integrator, against orbits that mathematics knows. */
#include <math.h>
#include <stdio.h>

#include "core/memory.h"
#include "support/dots.h"
#include "support/stores.h"

#define SPACE "ecosystem: false, trail: 0, count: 0, walls: false, collisions: false"
#define TINY .radius = SILT_MIN_RADIUS

static double energy_of(const silt_world *world) {
    const silt_dot_totals totals = totals_of(world);
    return totals.kinetic + totals.potential;
}

static void assert_at(const silt_world *world, silt_dot_id id, double x, double y, double tolerance) {
    const silt_dot dot = dot_by_id(world, id);
    assert_near(hypot(dot.x - x, dot.y - y), 0, tolerance);
}

/* Solves Kepler's equation, M = E - e sin E, by bisection. */
static double eccentric_anomaly(double mean, double eccentricity) {
    double low = mean - 1, high = mean + 1;
    for (int i = 0; i < 60; i++) {
        const double middle = (low + high) / 2;
        *(middle - eccentricity * sin(middle) < mean ? &low : &high) = middle;
    }
    return low;
}

/* By gravity and by charge, which have the same law. The pass lasts a hundredth of a tick. */
static void an_orbit_of_eccentricity_099_follows_keplers_equation(void **state) {
    (void)state;
    const double axis = 100, e = 0.99, mu = 1e7, rate = sqrt(mu / pow(axis, 3));
    for (int charge = 0; charge < 2; charge++) {
        silt_world *world = world_of("dots: {" SPACE ", gravity: %d, coulomb: 2e7}", charge ? 0 : 100);
        place(world, (silt_dot_desc){.mass = 1e5, .charge = charge, .is_static = true, TINY});
        const double speed = sqrt(mu / axis * (1 - e) / (1 + e));
        place(world, (silt_dot_desc){.x = -axis * (1 + e), .vy = -speed, .mass = 2, .charge = -charge, TINY});
        for (int tick = 1; tick <= 1200; tick++) {
            run(world, 1);
            const double anomaly = eccentric_anomaly(M_PI + rate * tick / 60, e);
            assert_at(world, 1, axis * (cos(anomaly) - e), axis * sqrt(1 - e * e) * sin(anomaly), 1e-8);
        }
        assert_near(energy_of(world) / (-2 * mu / (2 * axis)), 1, 1e-12);
        silt_world_destroy(world);
    }
}

/* The units are 1,000 px and one second. */
static silt_world *burrau(void) {
    silt_world *world = world_of("dots: {" SPACE "}");
    place(world, (silt_dot_desc){.x = 1000, .y = 3000, .mass = 3e7, TINY});
    place(world, (silt_dot_desc){.x = -2000, .y = -1000, .mass = 4e7, TINY});
    place(world, (silt_dot_desc){.x = 1000, .y = -1000, .mass = 5e7, TINY});
    return world;
}

/* Szebehely and Peters (1967): the lightest is thrown out, and the others leave as a tight pair. */
static void burraus_problem_ends_as_published(void **state) {
    (void)state;
    silt_world *world = burrau();
    run(world, 70 * 60);
    assert_near(energy_of(world) / (-769.0 / 60 * 1e13), 1, 1e-10);
    const silt_dot light = dot_by_id(world, 0), a = dot_by_id(world, 1), b = dot_by_id(world, 2);
    assert_near(atan2(light.y, light.x) * 180 / M_PI, 71.4, 0.5);
    const double speed = hypot(a.vx - b.vx, a.vy - b.vy), mu = 9e9;
    const double axis = 1 / (2 / hypot(a.x - b.x, a.y - b.y) - speed * speed / mu);
    const double spin = (a.x - b.x) * (a.vy - b.vy) - (a.y - b.y) * (a.vx - b.vx);
    assert_near(axis, 550, 10);
    assert_near(sqrt(1 - spin * spin / (mu * axis)), 0.99, 0.005);
    silt_world_destroy(world);
}

/* Chenciner and Montgomery (2000), with Simó's eight digits. It is scaled to 100 px and a period of 6 s. */
static void three_bodies_chase_each_other_round_a_figure_eight(void **state) {
    (void)state;
    const double x = 97.000436, y = -24.308753, speed = 100 * 6.32591398 / 6, mass = speed * speed;
    const double vx = -0.93240737 * speed, vy = -0.86473146 * speed;
    silt_world *world = world_of("dots: {" SPACE "}");
    place(world, (silt_dot_desc){.x = x, .y = y, .vx = -vx / 2, .vy = -vy / 2, .mass = mass, TINY});
    place(world, (silt_dot_desc){.x = -x, .y = -y, .vx = -vx / 2, .vy = -vy / 2, .mass = mass, TINY});
    place(world, (silt_dot_desc){.vx = vx, .vy = vy, .mass = mass, TINY});
    const double energy = energy_of(world);
    run(world, 120); /* a third of the period: each has taken the place of the next */
    assert_at(world, 0, 0, 0, 1e-4);
    assert_at(world, 1, x, y, 1e-4);
    run(world, 240 + 2 * 360);
    assert_at(world, 0, x, y, 1e-4);
    assert_at(world, 2, 0, 0, 1e-4);
    assert_near(energy_of(world) / energy, 1, 1e-13);
    silt_world_destroy(world);
}

/* The force is linear where discs overlap, so a dot in a tunnel through a star is a harmonic oscillator. */
static void a_dot_swings_through_the_middle_of_another(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" SPACE "}");
    place(world, (silt_dot_desc){.mass = 1e6, .radius = 99, .is_static = true});
    place(world, (silt_dot_desc){.x = 50, .radius = 1, .is_massless = true});
    place(world, (silt_dot_desc){.y = 300, .radius = 1, .is_massless = true});
    run(world, 600);
    assert_at(world, 1, 50 * cos(10 * 10), 0, 1e-9);
    const silt_dot outer = dot_by_id(world, 2); /* it has crossed the surface in each swing */
    const double r = fabs(outer.y), potential = r > 100 ? -1e8 / r : -1e6 * (1.5 - r * r / 2e4);
    assert_near((outer.vy * outer.vy / 2 + potential) / (-1e8 / 300), 1, 1e-9);
    silt_world_destroy(world);
}

static void pull_lift_damping_and_drag_are_integrated_exactly(void **state) {
    (void)state;
    silt_world *world =
        world_of("dots: {" SPACE ", integrator: adaptive, pull: 300, damping: 0.99, types: {a: {lift: 0.25}},"
                 " fields: [{kind: drag, rect: [-1000, -1000, 2000, 2000], strength: 2}]}");
    place(world, (silt_dot_desc){.vx = 100, .type = "a"});
    run(world, 60);
    const double rate = 2 - 60 * log(0.99), reach = (1 - exp(-rate)) / rate;
    assert_at(world, 0, 100 * reach, 225 / rate * (1 - reach), 1e-9);
    silt_world_destroy(world);
}

static void a_charge_in_crossed_fields_draws_a_cycloid(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" SPACE ", integrator: adaptive, fields: ["
                                 "{kind: magnetic, rect: [-1000, -1000, 2000, 2000], strength: 100},"
                                 "{kind: wind, rect: [-1000, -1000, 2000, 2000], direction: [0, 1], strength: 5000}]}");
    place(world, (silt_dot_desc){.mass = 2, .charge = 1});
    run(world, 60);
    const double rate = 50, radius = 5000 / (rate * rate);
    assert_at(world, 0, radius * (rate - sin(rate)), radius * (1 - cos(rate)), 1e-9);
    silt_world_destroy(world);
}

static void a_charge_circles_a_magnet(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" SPACE ", gravity: 0}");
    place(world, (silt_dot_desc){.moment = 4, .is_static = true, TINY});
    const double rate = 1e6 * 4 / pow(100, 3) / 2;
    place(world, (silt_dot_desc){.x = 100, .vy = -100 * rate, .mass = 2, .charge = 1, TINY});
    run(world, 60);
    assert_at(world, 1, 100 * cos(rate), -100 * sin(rate), 1e-9);
    silt_world_destroy(world);
}

static void a_wind_does_its_work_over_its_width_only(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" SPACE ", integrator: adaptive,"
                                 " fields: [{kind: wind, rect: [10, -50, 33, 100], strength: 400}]}");
    place(world, (silt_dot_desc){.vx = 70});
    run(world, 60);
    assert_near(dot_by_id(world, 0).vx, sqrt(70 * 70 + 2 * 400 * 33), 400.0 / 60 / 65536);
    silt_world_destroy(world);
}

/* In each of these no step is short enough. A bystander shows that the whole tick passes all the same. */
static void singular_forces_neither_stall_the_clock_nor_make_energy(void **state) {
    (void)state;
    static const char *const cases[] = {
        "place: [{at: [0, 0], mass: 1e9, radius: 0.01, velocity: [0, 1e5]},"
        "        {at: [1, 0], mass: 1e9, radius: 0.01, velocity: [0, -1e5]}]",
        "place: [{at: [0, 0], mass: 1e12, radius: 0.01, static: true}, {at: [0.5, 0], mass: 1, radius: 0.01}]",
        "place: [{at: [0, 0], mass: 1e-6, charge: 1e6, velocity: [50, 0]}], fields: [{kind: magnetic, circle: [0, 0, "
        "99], strength: 1e9}]",
        "place: [{at: [0, 0], velocity: [50, 0]}], fields: [{kind: drag, circle: [0, 0, 99], strength: 1e9}]",
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        silt_world *world = world_of("dots: {" SPACE ", %s}", cases[i]);
        const silt_dot_id bystander = place(world, (silt_dot_desc){.x = 1e9, .vy = 60, .is_massless = true});
        const double energy = energy_of(world);
        run(world, 3);
        assert_near(dot_by_id(world, bystander).y, 3, 1e-6);
        assert_true(energy_of(world) <= energy + 1e-6 * fabs(energy));
        silt_world_destroy(world);
    }
}

/* The force turns about in no distance there, so the swings come ever faster as they shrink. */
static void a_dot_settles_at_the_centre_of_an_attractor(void **state) {
    (void)state;
    silt_world *world =
        world_of("dots: {" SPACE ", damping: 0.9, fields: [{kind: attractor, circle: [0, 0, 99], strength: 1000}]}");
    place(world, (silt_dot_desc){.x = 5});
    place(world, (silt_dot_desc){.x = 1e9, .vy = 60, .is_massless = true});
    run(world, 120);
    assert_at(world, 0, 0, 0, 0.01);
    assert_near(dot_by_id(world, 0).vx, 0, 1000.0 / 60 / 8);
    assert_near(dot_by_id(world, 1).vy / (60 * pow(0.9, 120)), 1, 1e-9);
    silt_world_destroy(world);
}

static void a_save_in_mid_encounter_resumes_to_the_bit(void **state) {
    (void)state;
    silt_world *world = burrau();
    place(world, (silt_dot_desc){.count = 3, .scatter = {4000, 5000}, .orbit = 1.2e8, .is_massless = true});
    run(world, 113);
    silt_bytes bytes = saved(world);
    silt_world *copy = loaded(bytes, 3);
    run(world, 120);
    run(copy, 120);
    assert_int_equal(silt_world_hash(copy), silt_world_hash(world));
    silt_bytes_release(&bytes);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static double where_it_ends(const char *integrator, const char *settings, const char *more) {
    silt_world *world = world_of("{dots: {count: 0, pull: 10, integrator: %s, %s}, %s}", integrator, settings, more);
    run(world, 2);
    const silt_dot dot = dot_by_id(world, 0);
    silt_world_destroy(world);
    return dot.x + dot.y;
}

#define SWARM(count, more) "{at: [400, 300], scatter: [50, 250], radius: 0.01, count: " #count ", " more "}"
#define PLAIN(settings, swarms) "ecosystem: false, " settings "place: [" swarms "]"

static void auto_is_adaptive_for_a_plain_system_of_few_bodies_that_act_on_each_other(void **state) {
    (void)state;
    static const struct {
        const char *integrator, *settings, *more;
    } cases[] = {
        {"adaptive", PLAIN("", SWARM(2, "")), ""},
        {"adaptive", PLAIN("", SWARM(32, "")), ""},
        {"adaptive", PLAIN("", SWARM(2, "") ", " SWARM(500, "mass: 0")), ""},
        {"adaptive", PLAIN("gravity: 0, ", SWARM(2, "charge: 1")), ""},
        {"adaptive", PLAIN("gravity: 0, ", SWARM(2, "moment: 1")), ""},
        {"adaptive", PLAIN("", SWARM(2, "")), "sand: {}, coupling: {enabled: false}"},
        {"euler", PLAIN("", SWARM(1, "")), ""},
        {"euler", PLAIN("", SWARM(33, "")), ""},
        {"euler", PLAIN("", SWARM(2, "") ", " SWARM(600, "mass: 0")), ""},
        {"euler", PLAIN("", SWARM(5, "mass: 0")), ""},
        {"euler", PLAIN("gravity: 0, ", SWARM(2, "")), ""},
        {"euler", PLAIN("gravity: 0, coulomb: 0, ", SWARM(2, "charge: 1")), ""},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const double chosen = where_it_ends("auto", cases[i].settings, cases[i].more);
        assert_true(chosen == where_it_ends(cases[i].integrator, cases[i].settings, cases[i].more));
        const char *other = cases[i].integrator[0] == 'e' ? "adaptive" : "euler";
        assert_true(chosen != where_it_ends(other, cases[i].settings, cases[i].more));
    }
}

static void life_and_coupled_sand_always_take_eulers_step(void **state) {
    (void)state;
    const char *alive = "ecosystem: true, place: [" SWARM(2, "") "]", *plain = PLAIN("", SWARM(2, ""));
    assert_true(where_it_ends("adaptive", alive, "") == where_it_ends("euler", alive, ""));
    assert_true(where_it_ends("adaptive", plain, "sand: {}") == where_it_ends("euler", plain, "sand: {}"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_orbit_of_eccentricity_099_follows_keplers_equation),
        cmocka_unit_test(burraus_problem_ends_as_published),
        cmocka_unit_test(three_bodies_chase_each_other_round_a_figure_eight),
        cmocka_unit_test(a_dot_swings_through_the_middle_of_another),
        cmocka_unit_test(pull_lift_damping_and_drag_are_integrated_exactly),
        cmocka_unit_test(a_charge_in_crossed_fields_draws_a_cycloid),
        cmocka_unit_test(a_charge_circles_a_magnet),
        cmocka_unit_test(a_wind_does_its_work_over_its_width_only),
        cmocka_unit_test(singular_forces_neither_stall_the_clock_nor_make_energy),
        cmocka_unit_test(a_dot_settles_at_the_centre_of_an_attractor),
        cmocka_unit_test(a_save_in_mid_encounter_resumes_to_the_bit),
        cmocka_unit_test(auto_is_adaptive_for_a_plain_system_of_few_bodies_that_act_on_each_other),
        cmocka_unit_test(life_and_coupled_sand_always_take_eulers_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
