/* Hinges, sliders, springs, ropes and the hand. */
#include "bodies/bodies.h"

static double x_of(silt_body body) { return body.x; }
static double y_of(silt_body body) { return body.y; }

typedef struct Swing {
    double period; /* in seconds */
    double decay;  /* the reach of the last swing, over that of the first */
} Swing;

/* Of three swings of the body "b" about `rest`, from the first time that it passes there upward. */
static Swing swing_of(silt_world *world, double (*place)(silt_body), double rest) {
    double passed[4] = {0}, reach[4] = {0}, before = 1;
    for (int count = 0, tick = 0; count < 4 && tick < 3000; tick++) {
        run(world, 1);
        const double now = place(body_named(world, "b")) - rest;
        reach[count] = fmax(reach[count], now);
        if (before < 0 && now >= 0) passed[count++] = tick - now / (now - before);
        before = now;
    }
    return (Swing){(passed[3] - passed[0]) / 3 * tick_seconds, reach[3] / reach[1]};
}

static double gap_of(const silt_world *world, size_t index) {
    const silt_joint joint = silt_joint_at(world, index);
    return hypot(joint.x - joint.to_x, joint.y - joint.to_y);
}

static void a_rod_on_a_hinge_swings_with_the_period_of_a_pendulum(void **state) {
    (void)state;
    for (int length = 25; length <= 100; length *= 2) {
        silt_world *world = world_of("sand: {size: [60, 130], joints: [{hinge: [30, 10], body: b}],"
                                     "paint: [{rect: [29, 10, 3, %d], material: %s, body: b, velocity: [-12, 0]}]}",
                                     length, length == 50 ? "wood" : "iron");
        const Swing swing = swing_of(world, x_of, 30.5);
        expect(swing.period / (2 * PI * sqrt(2 * length / (3 * default_gravity))), 0.98, 1.02, "length %d", length);
        expect(swing.decay, 0.9, 1.005, "length %d", length);
        expect(gap_of(world, 0), 0, 0.1, "length %d", length);
        silt_world_destroy(world);
    }
}

static silt_world *bob_on_spring(double frequency, double damping, int side) {
    return world_of("sand: {size: [60, 120], gravity: 0, flow: false,"
                    "joints: [{spring: [30, 70, 30, 10], body: b, length: 50, frequency: %g, damping: %g}],"
                    "paint: [{rect: [%d, %d, %d, %d], material: stone, body: b}]}",
                    frequency, damping, 30 - side / 2, 70 - side / 2, side, side);
}

static void a_spring_bounces_at_its_frequency_whatever_the_mass(void **state) {
    (void)state;
    static const double frequencies[] = {0.5, 1, 4};
    for (size_t i = 0; i < 2 * LENGTH(frequencies); i++) {
        silt_world *world = bob_on_spring(frequencies[i / 2], 0, i % 2 ? 3 : 21);
        const Swing swing = swing_of(world, y_of, 60.5);
        expect(swing.period * frequencies[i / 2], 0.98, 1.02, "case %zu", i);
        expect(swing.decay, 0.85, 1.03, "case %zu", i);
        silt_world_destroy(world);
    }
}

static void damping_takes_from_each_swing_what_its_ratio_says(void **state) {
    (void)state;
    silt_world *world = bob_on_spring(1, 0.05, 9);
    expect_near(swing_of(world, y_of, 60.5).decay, exp(-2 * 2 * PI * 0.05), 0.05, "a ratio of 0.05");
    silt_world_destroy(world);
    world = bob_on_spring(1, 1, 9);
    double highest = INFINITY;
    for (int tick = 0; tick < 120; tick++) {
        run(world, 1);
        highest = fmin(highest, body_named(world, "b").y);
    }
    expect_near(highest, 60.5, 0.1, "critical damping");
    silt_world_destroy(world);
}

static void a_rope_is_slack_until_it_is_as_long_as_it_may_be(void **state) {
    (void)state;
    for (int length = 30; length <= 90; length += 60) {
        silt_world *world =
            world_of("sand: {size: [200, 120], joints: [{rope: [110, 10, 100, 10], body: b, length: %d}],"
                     "paint: [{circle: [110, 10, 4], material: %s, body: b}]}",
                     length, length > 50 ? "lead" : "wood");
        run(world, 30);
        expect_near(body_named(world, "b").vy, default_gravity / 2, 2, "length %d", length);
        double longest = 0;
        for (int tick = 0; tick < 200; tick++) {
            if (tick == 100) push(world, "b", 600, 300, 0);
            run(world, 1);
            longest = fmax(longest, gap_of(world, 0));
        }
        expect(longest, length - 0.1, length + 1, "length %d", length);
        silt_world_destroy(world);
    }
}

static void a_chain_of_hinges_holds_a_heavy_weight_together(void **state) {
    (void)state;
    for (int links = 4; links <= 12; links += 8) {
        Script paint = {.length = 0}, joints = {.length = 0};
        script_print(&joints, "{hinge: [130, 10], body: l0},");
        for (int i = 0; i < links; i++) {
            script_print(&paint, "{rect: [%d, 9, 9, 3], material: wood, body: l%d},", 130 + 9 * i, i);
            script_print(&joints, "{hinge: [%d, 10], body: l%d, to: l%d},", 139 + 9 * i, i, i + 1);
        }
        silt_world *world = world_of("sand: {size: [260, 150], flow: false, joints: [%s],"
                                     "paint: [%s {rect: [%d, 6, 9, 9], material: iron, body: l%d}]}",
                                     joints.text, paint.text, 130 + 9 * links, links);
        const double energy = energy_of_bodies(world);
        double widest = 0, most = 0;
        for (int tick = 0; tick < 300; tick++) {
            run(world, 1);
            most = fmax(most, energy_of_bodies(world) / energy);
            for (size_t i = 0; i < silt_joint_count(world); i++) widest = fmax(widest, gap_of(world, i));
        }
        expect(widest, 0, 1, "%d links", links);
        expect(most, 0, 1.005, "%d links", links);
        silt_world_destroy(world);
    }
}

static void a_slider_runs_along_its_line_and_stops_at_its_range(void **state) {
    (void)state;
    for (int way = -1; way <= 1; way += 2) {
        silt_world *world = world_of("sand: {size: [120, 120], paint: [{rect: [50, 20, 21, 7], material: %s, body: b}],"
                                     "joints: [{slider: [52, 23], body: b, direction: [%d, %d], range: [-30, 50]}]}",
                                     way > 0 ? "wood" : "iron", 4 * way, 3 * way);
        const silt_body start = body_named(world, "b");
        run(world, 30);
        expect_near(body_named(world, "b").vy, default_gravity * 0.6 * 0.6 / 2, 1, "way %d", way);
        expect(run_until_bodies_sleep(world, 300), 1, 1, "way %d", way);
        const silt_body end = body_named(world, "b");
        const double range = way > 0 ? 50 : 30;
        expect(hypot(end.x - start.x - 0.8 * range, end.y - start.y - 0.6 * range), 0, 0.3, "way %d", way);
        expect_near(end.angle, 0, 0.01, "way %d", way);
        silt_world_destroy(world);
    }
}

static void a_motor_runs_at_its_speed(void **state) {
    (void)state;
    static const double speeds[] = {0.1, -2, 9};
    for (size_t i = 0; i < LENGTH(speeds); i++) {
        silt_world *world = world_of(
            "sand: {size: [200, 100], speed: %d, paint: [{rect: [50, 49, 30, 3], material: iron, body: arm},"
            "{rect: [140, 45, 9, 9], material: wood, body: lift}], joints: [{hinge: [50, 50], body: arm, motor: %g},"
            "{slider: [144, 49], body: lift, direction: [0, -1], motor: %g}]}",
            i == 1 ? 2 : 1, speeds[i], 3 * speeds[i]);
        run(world, 60);
        expect(body_named(world, "arm").spin / speeds[i], 0.99, 1.01, "%g", speeds[i]);
        expect((49.5 - body_named(world, "lift").y) / (3 * speeds[i]), 0.95, 1.05, "%g", speeds[i]);
        silt_world_destroy(world);
    }
}

/* As when most of a wheel has burnt away. */
static void a_motor_carries_a_small_body_round_a_distant_hinge(void **state) {
    (void)state;
    for (int i = 0; i < 8; i++) {
        const int arm = 3 << i / 2;
        const double motor = i % 2 ? 6 : -1;
        silt_world *world = world_of("sand: {size: [80, 80], joints: [{hinge: [40, 40], body: b, motor: %g}],"
                                     "paint: [{rect: [%d, 39, 3, 3], material: iron, body: b}]}",
                                     motor, 39 + arm);
        double widest = 0;
        for (int tick = 0; tick < 60; tick++) {
            run(world, 1);
            widest = fmax(widest, gap_of(world, 0));
        }
        expect(widest, 0, 0.3, "arm %d, motor %g", arm, motor);
        expect(body_named(world, "b").spin / motor, 0.97, 1.03, "arm %d, motor %g", arm, motor);
        silt_world_destroy(world);
    }
}

/* A lift bears its whole weight. A level arm bears it at its middle, and its motor gives at its end. */
static void a_motor_stalls_under_more_than_its_strength(void **state) {
    (void)state;
    for (int is_strong = 0; is_strong <= 1; is_strong++) {
        const double margin = is_strong ? 1.15 : 0.85;
        silt_world *world =
            world_of("sand: {size: [200, 100], paint: [{rect: [50, 49, 40, 3], material: iron, body: arm},"
                     "{rect: [140, 45, 9, 9], material: wood, body: lift}],"
                     "joints: [{hinge: [50, 50], body: arm, motor: -0.2, strength: %g},"
                     "{slider: [144, 49], body: lift, direction: [0, -1], motor: 5, strength: %g}]}",
                     margin / 2, margin);
        run(world, 30);
        expect(body_named(world, "arm").spin < 0, is_strong, is_strong, "%g of the load", margin);
        expect_near(body_named(world, "lift").vy, is_strong ? -5 : 0.15 * default_gravity / 2, 0.5, "%g of the load",
                    margin);
        silt_world_destroy(world);
    }
}

static void a_cart_goes_as_fast_as_the_rims_of_its_wheels(void **state) {
    (void)state;
    for (int radius = 5; radius <= 10; radius += 5) {
        const int y = 59 - radius;
        silt_world *world =
            world_of("sand: {size: [220, 60], paint: [{rect: [15, %d, 41, 3], material: wood, body: cart},"
                     "{circle: [15, %d, %d], material: stone, body: back}, {circle: [55, %d, %d], material: stone, "
                     "body: front}],"
                     "joints: [{hinge: [15, %d], body: back, to: cart, motor: 3, strength: 1},"
                     "{hinge: [55, %d], body: front, to: cart}]}",
                     y - 1, y, radius, y, radius, y, y);
        run(world, 60);
        const double start = body_named(world, "cart").x;
        run(world, 120);
        expect((body_named(world, "cart").x - start) / (2 * 3 * (radius + 0.25)), 0.92, 1.08, "radius %d", radius);
        silt_world_destroy(world);
    }
}

static void a_joint_goes_with_its_cell_and_ends_with_it(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [60, 120], joints: [{hinge: [30, 10], body: b}],"
                                 "paint: [{rect: [29, 10, 3, 60], material: iron, body: b}]}");
    run(world, 1);
    paint_rect(world, (silt_rect){20, 25, 20, 2}, "empty");
    run(world, 30);
    const silt_body_id stub = silt_joint_at(world, 0).body;
    assert_int_equal(body_by_id(world, stub).cells, 45);
    assert_near(body_by_id(world, stub).y, 17.5, 0.1);
    assert_between(body_named(world, "b").y, 60, 120);
    paint_rect(world, (silt_rect){20, 5, 20, 10}, "empty");
    run(world, 30);
    assert_int_equal(silt_joint_count(world), 0);
    assert_between(body_by_id(world, stub).y, 30, 120);
    silt_world_destroy(world);
}

/* The joint bore the whole beam, and must not throw what is left with that force. */
static void a_stub_that_is_left_on_a_joint_stays_calm(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        silt_world *world = world_of(
            "sand: {size: [160, 80], joints: [{hinge: [%d, 40], body: b, motor: %g}], paint: ["
            "{rect: [20, 39, 6, 3], material: wood, body: b}, {rect: [26, 30, 100, 20], material: lead, body: b}]}",
            i % 2 ? 20 : 16, i < 2 ? 0 : -0.1);
        run(world, 20);
        paint_rect(world, (silt_rect){24, 0, 2, 80}, "empty");
        double fastest = 0;
        for (int tick = 0; tick < 20; tick++) {
            run(world, 1);
            for (size_t j = 0; j < silt_body_count(world); j++)
                fastest = fmax(fastest, fabs(silt_body_at(world, j).spin));
        }
        expect(fastest, 0, 1, "case %d", i);
        expect(silt_joint_count(world), 1, 1, "case %d", i);
        silt_world_destroy(world);
    }
}

static void a_body_falls_when_its_joint_is_removed(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [60, 120], joints: [{rope: [30, 30, 30, 5], body: b}],"
                                 "paint: [{rect: [26, 30, 9, 9], material: iron, body: b}]}");
    assert_true(run_until_bodies_sleep(world, 120));
    assert_true(silt_world_remove_joint(world, silt_joint_at(world, 0).id, NULL));
    run(world, 30);
    assert_near(body_named(world, "b").vy, default_gravity / 2, 2);
    silt_world_destroy(world);
}

static void drag(silt_world *world, double vx, double vy, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        const silt_grab hand = silt_world_hand(world);
        assert_true(silt_world_grab(world, hand.body, hand.x + vx * tick_seconds, hand.y + vy * tick_seconds, NULL));
        run(world, 1);
    }
}

static void the_hand_lifts_and_throws_but_not_through_a_wall(void **state) {
    (void)state;
    for (int side = 4; side <= 24; side += 20) {
        silt_world *world = world_of("materials: [" BLOCK
                                     "]\nsand: {size: [240, 120], paint: [{rect: [200, 0, 1, 120], material: wall},"
                                     "{rect: [20, %d, %d, %d], material: block, body: b}]}",
                                     side > 10 ? 11 : 0.7, 120 - side, side, side);
        assert_true(run_until_bodies_sleep(world, 120));
        const silt_body start = body_named(world, "b");
        assert_true(silt_world_grab(world, start.id, start.x, start.y, NULL));
        drag(world, 0, -120, 30);
        drag(world, 0, 0, 30);
        expect_near(body_named(world, "b").y, start.y - 60, 0.5, "side %d", side);
        drag(world, 150, 0, 20);
        assert_true(silt_world_grab(world, SILT_NO_BODY, 0, 0, NULL));
        assert_int_equal(silt_world_hand(world).body, SILT_NO_BODY);
        run(world, 5);
        const silt_body thrown = body_named(world, "b");
        expect_near(thrown.vx, 150, 8, "side %d", side);
        assert_true(silt_world_grab(world, thrown.id, thrown.x, thrown.y, NULL));
        drag(world, 600, 0, 60);
        expect_near(body_named(world, "b").x, 200 - side / 2.0, 1 + side / 4.0, "side %d", side);
        assert_int_equal(silt_joint_count(world), 0);
        silt_world_destroy(world);
    }
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        LAW(a_rod_on_a_hinge_swings_with_the_period_of_a_pendulum),
        LAW(a_spring_bounces_at_its_frequency_whatever_the_mass),
        LAW(damping_takes_from_each_swing_what_its_ratio_says),
        LAW(a_rope_is_slack_until_it_is_as_long_as_it_may_be),
        LAW(a_chain_of_hinges_holds_a_heavy_weight_together),
        LAW(a_slider_runs_along_its_line_and_stops_at_its_range),
        LAW(a_motor_runs_at_its_speed),
        LAW(a_motor_carries_a_small_body_round_a_distant_hinge),
        LAW(a_motor_stalls_under_more_than_its_strength),
        LAW(a_cart_goes_as_fast_as_the_rims_of_its_wheels),
        LAW(a_joint_goes_with_its_cell_and_ends_with_it),
        LAW(a_stub_that_is_left_on_a_joint_stays_calm),
        LAW(a_body_falls_when_its_joint_is_removed),
        LAW(the_hand_lifts_and_throws_but_not_through_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
