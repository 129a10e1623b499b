/* Collisions, walls and merging. */
#include <math.h>

#include "support/dots.h"
#include "support/sanitized.h"

#define TABLE BARE ", gravity: 0"

static void a_head_on_collision_gives_the_textbook_velocities(void **state) {
    (void)state;
    uint64_t draws = 0;
    for (int i = 0; i < 40; i++) {
        double m1 = exp(draw_between(&draws, -5, 5));
        double m2 = exp(draw_between(&draws, -5, 5));
        double e = i % 11 / 10.0;
        double u1 = draw_between(&draws, 20, 90), u2 = draw_between(&draws, -90, 0);
        silt_world *world = world_of("dots: {" TABLE ", walls: false, count: 0}");
        assert_true(silt_world_set(world, "dots.restitution", e, NULL));
        place(world, (silt_dot_desc){.vx = u1, .mass = m1, .radius = 5});
        place(world, (silt_dot_desc){.x = 30, .vx = u2, .mass = m2, .radius = 9});
        run(world, 90);
        assert_near(dot_by_id(world, 0).vx, (m1 * u1 + m2 * u2 + m2 * e * (u2 - u1)) / (m1 + m2), 1e-9);
        assert_near(dot_by_id(world, 1).vx, (m1 * u1 + m2 * u2 + m1 * e * (u1 - u2)) / (m1 + m2), 1e-9);
        silt_world_destroy(world);
    }
}

static void an_elastic_gas_keeps_its_energy_for_a_minute(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" TABLE ", count: 500, restitution: 1}");
    double before = totals_of(world).kinetic;
    run(world, 3600);
    assert_near(totals_of(world).kinetic / before, 1, 1e-9);
    silt_world_destroy(world);
}

/* Merging takes one dot away for each overlap, so lone pairs can be counted from outside. */
static void no_overlap_is_missed_with_radii_from_1_to_200(void **state) {
    (void)state;
    enum { PAIRS = 1500, SPACING = 1000 };
    silt_world *world = world_of("dots: {" TABLE ", walls: false, count: 0, merge: true, broadphase: grid}");
    uint64_t draws = 0;
    size_t overlaps = 0;
    for (int i = 0; i < PAIRS; i++) {
        double r1 = pow(200, draw_between(&draws, 0, 1));
        double r2 = pow(200, draw_between(&draws, 0, 1));
        double angle = draw_between(&draws, 0, 7);
        double distance = (r1 + r2) * (i % 3 ? 1 - 1e-9 : 1 + 1e-9);
        double x = i % 40 * SPACING;
        double y = (i - i % 40) / 40.0 * SPACING;
        place(world, (silt_dot_desc){x, y, .radius = r1});
        place(world, (silt_dot_desc){x + distance * cos(angle), y + distance * sin(angle), .radius = r2});
        overlaps += i % 3 != 0;
    }
    run(world, 1);
    assert_int_equal(silt_dot_count(world), 2 * (size_t)PAIRS - overlaps);
    silt_world_destroy(world);
}

static void the_grid_and_all_pairs_agree_in_a_heap_of_mixed_sizes(void **state) {
    (void)state;
    uint64_t hashes[2];
    for (int grid = 0; grid < 2; grid++) {
        silt_world *world = world_of("dots: {size: [1500, 1500], count: 600, radius: [1, 6], broadphase: %s,"
                                     "place: [{at: [750, 750], count: 15, scatter: [0, 700], radius: 200}]}",
                                     grid ? "grid" : "pairs");
        run(world, 100);
        hashes[grid] = silt_world_hash(world);
        silt_world_destroy(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void no_dot_leaves_a_walled_world_at_any_speed(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" BARE ", size: [300, 30], count: 40, speed: [0, 1e9], restitution: 1}");
    for (int tick = 0; tick < (SANITIZED ? 30 : 300); tick++) {
        run(world, 1);
        for (size_t i = 0; i < 40; i++) {
            silt_dot dot = silt_dot_at(world, i);
            assert_between(dot.x, dot.radius, 300 - dot.radius);
            assert_between(dot.y, fmin(dot.radius, 15), 30 - fmin(dot.radius, 15));
        }
    }
    silt_world_destroy(world);
}

static void dots_at_one_point_part_with_no_nan(void **state) {
    (void)state;
    for (int count = 2; count <= 2000; count *= SANITIZED ? 250 : 1000) {
        silt_world *world =
            world_of("dots: {place: [{at: [400, 300], count: %d, radius: 3, charge: 1}], ecosystem: false}", count);
        run(world, 10);
        silt_dot_totals totals = totals_of(world);
        assert_true(isfinite(totals.kinetic + totals.potential + totals.angular_momentum));
        assert_true(dot_by_id(world, 0).x != dot_by_id(world, 1).x);
        silt_world_destroy(world);
    }
}

static void a_static_dot_is_bounced_off_and_never_moved(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" TABLE ", contact_events: true, place: [{at: [400, 300], static: true, mass: "
                                 "1}, {at: [350, 300], velocity: [50, 0], mass: 9}]}");
    run(world, 60);
    assert_near(dot_by_id(world, 1).vx, -40, 1e-12);
    assert_true(dot_by_id(world, 0).x == 400);
    size_t count;
    const silt_event *events = silt_world_events(world, 0, &count);
    assert_true(count == 1 && events->kind == SILT_EVENT_CONTACT && events->dot + events->other == 1);
    silt_world_destroy(world);
}

static void merging_keeps_mass_and_momentum(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" BARE ", walls: false, count: 600, merge: true}");
    silt_dot_totals before = totals_of(world);
    run(world, 200);
    silt_dot_totals after = totals_of(world);
    assert_true(silt_dot_count(world) < 100);
    assert_int_equal(silt_world_event_total(world, SILT_EVENT_MERGE), 600 - silt_dot_count(world));
    assert_near(after.mass, before.mass, 1e-9);
    assert_near(after.momentum[0], before.momentum[0], 1e-8);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_head_on_collision_gives_the_textbook_velocities),
        cmocka_unit_test(an_elastic_gas_keeps_its_energy_for_a_minute),
        cmocka_unit_test(no_overlap_is_missed_with_radii_from_1_to_200),
        cmocka_unit_test(the_grid_and_all_pairs_agree_in_a_heap_of_mixed_sizes),
        cmocka_unit_test(no_dot_leaves_a_walled_world_at_any_speed),
        cmocka_unit_test(dots_at_one_point_part_with_no_nan),
        cmocka_unit_test(a_static_dot_is_bounced_off_and_never_moved),
        cmocka_unit_test(merging_keeps_mass_and_momentum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
