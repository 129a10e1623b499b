/* Gravity, charges, magnets and fields, against the textbook. */
#include <math.h>

#include "core/vec2.h"
#include "support/dots.h"

#define SPACE BARE ", walls: false, collisions: false, count: 0"

static void a_circular_orbit_closes_in_keplers_period(void **state) {
    (void)state;
    const double sun = 10000;
    const double planet = 10;
    const double radius = 200;
    const double speed = sqrt(100 * (sun + planet) / radius);
    silt_world *world = world_of("dots: {" SPACE "}");
    place(world, (silt_dot_desc){.mass = sun, .vy = -speed * planet / (sun + planet)});
    place(world, (silt_dot_desc){.x = radius, .mass = planet, .vy = speed * sun / (sun + planet)});
    double last_y = 0;
    for (int turns = 0; turns < 20 && silt_world_tick(world) < 30000;) {
        run(world, 1);
        silt_dot a = dot_by_id(world, 0), b = dot_by_id(world, 1);
        assert_near(hypot(b.x - a.x, b.y - a.y), radius, 0.01 * radius);
        turns += last_y < 0 && b.y - a.y >= 0;
        last_y = b.y - a.y;
    }
    assert_near((double)silt_world_tick(world) / 60 / 20 / (2 * M_PI * radius / speed), 1, 0.001);
    silt_world_destroy(world);
}

/* The force on the first of two dots, toward the second. */
static double force_between(const char *settings, silt_dot_desc a, silt_dot_desc b, double distance) {
    silt_world *world = world_of("dots: {" SPACE ", integrator: euler, %s}", settings);
    a.mass = 2;
    a.radius = 4;
    b.mass = 3;
    b.radius = 6;
    b.x = distance;
    place(world, a);
    place(world, b);
    run(world, 1);
    double force = 2 * dot_by_id(world, 0).vx * 60;
    assert_near(3 * dot_by_id(world, 1).vx * 60, -force, 1e-12 * fabs(force));
    silt_world_destroy(world);
    return force;
}

static void each_force_follows_its_law_beyond_the_radii(void **state) {
    (void)state;
    for (int step = 0; step < 6; step++) {
        double r = 10 << 2 * step;
        const silt_dot_desc plain = {0};
        const silt_dot_desc plus = {.charge = 2};
        const silt_dot_desc minus = {.charge = -5};
        const silt_dot_desc north = {.moment = 3};
        assert_near(force_between("gravity: 100", plain, plain, r) / (600 / (r * r)), 1, 1e-5);
        assert_near(force_between("gravity: 0, coulomb: 7", plus, minus, r) / (70 / (r * r)), 1, 1e-5);
        assert_near(force_between("gravity: 0, coulomb: 7", minus, minus, r) / (-175 / (r * r)), 1, 1e-5);
        assert_near(force_between("gravity: 0, magnetism: 2", north, north, r) / (-18 / (r * r * r * r)), 1, 1e-5);
    }
}

static silt_world *cloud(const char *solver, int clumps, double radius, double charge) {
    silt_world *world = world_of("dots: {" SPACE ", solver: %s}", solver);
    uint64_t draws = 0;
    for (int i = 0; i < 4000; i++) {
        uint64_t clump = 1000000 + (uint64_t)(clumps ? i % clumps : i) * 2;
        double size = clumps ? 300 * pow(draw_between(&draws, 0, 1), 1.5) : 0;
        double angle = draw_between(&draws, 0, 2 * M_PI);
        silt_dot_desc dot = {.mass = draw_between(&draws, 1, 10), .radius = radius, .charge = i % 2 ? charge : -charge};
        dot.x = draw_between(&clump, 0, 6000) + size * cos(angle);
        dot.y = draw_between(&clump, 0, 6000) + size * sin(angle);
        place(world, dot);
    }
    return world;
}

static void the_tree_is_within_one_percent_of_the_direct_sum(void **state) {
    (void)state;
    static const struct {
        int clumps;
        double radius, charge;
    } cases[] = {{0, 12, 0}, {0, 80, 0}, {1, 5, 0}, {7, 1, 0}, {7, 20, 0}, {3, 5, 1}};
    for (size_t c = 0; c < sizeof cases / sizeof *cases; c++) {
        silt_world *exact = cloud("direct", cases[c].clumps, cases[c].radius, cases[c].charge);
        silt_world *tree = cloud("tree", cases[c].clumps, cases[c].radius, cases[c].charge);
        if (cases[c].charge == 0) assert_near(totals_of(tree).potential / totals_of(exact).potential, 1, 0.002);
        run(exact, 1);
        run(tree, 1);
        double error = 0, size = 0;
        for (silt_dot_id id = 0; id < 4000; id++) {
            silt_dot a = dot_by_id(exact, id), b = dot_by_id(tree, id);
            error += pow(a.vx - b.vx, 2) + pow(a.vy - b.vy, 2);
            size += a.vx * a.vx + a.vy * a.vy;
        }
        print_message("%d clumps, radius %g: %.3f %%\n", cases[c].clumps, cases[c].radius, 100 * sqrt(error / size));
        assert_between(sqrt(error / size), 1e-7, 0.01);
        silt_world_destroy(exact);
        silt_world_destroy(tree);
    }
}

/* The gravity on a dot that stands `distance` from the middle of a clump of mixed sizes. */
static double pull_of_a_heap(const char *solver, double distance) {
    silt_world *world = world_of("dots: {" SPACE ", solver: %s, place: [{at: [%g, 0], mass: 1, radius: 10},"
                                 " {at: [0, 0], count: 2000, scatter: 1}]}",
                                 solver, distance);
    run(world, 1);
    double pull = -dot_by_id(world, 0).vx;
    silt_world_destroy(world);
    return pull;
}

static void a_clump_attracts_as_its_dots_do(void **state) {
    (void)state;
    static const double distances[] = {5, 12, 40};
    for (size_t i = 0; i < sizeof distances / sizeof *distances; i++)
        assert_near(pull_of_a_heap("tree", distances[i]) / pull_of_a_heap("direct", distances[i]), 1, 0.02);
}

static void momentum_and_energy_are_kept_with_either_solver(void **state) {
    (void)state;
    for (int tree = 0; tree < 2; tree++) {
        silt_world *world =
            world_of("dots: {" BARE ", walls: false, collisions: false, count: 500, gravity: 1000, solver: %s}",
                     tree ? "tree" : "direct");
        place(world, (silt_dot_desc){.x = 400, .y = 300, .count = 20, .scatter = {0, 300}, .charge = 1});
        place(world, (silt_dot_desc){.x = 400, .y = 300, .count = 20, .scatter = {0, 300}, .moment = 1});
        assert_true(silt_world_set(world, "dots.magnet_field", 0, NULL)); /* a field takes up momentum */
        silt_dot_totals before = totals_of(world);
        run(world, 120);
        silt_dot_totals after = totals_of(world);
        assert_near(after.momentum[0], before.momentum[0], 1e-8);
        assert_near(after.momentum[1], before.momentum[1], 1e-8);
        assert_true(after.kinetic > 2 * before.kinetic);
        assert_near(after.kinetic + after.potential, before.kinetic + before.potential, 0.02 * after.kinetic);
        silt_world_destroy(world);
    }
}

static void a_charge_circles_in_a_magnetic_field_at_a_steady_speed(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" SPACE ", fields: [{circle: [0, 0, 1000], kind: magnetic, strength: 1.5}]}");
    place(world, (silt_dot_desc){.vx = 90, .mass = 4, .charge = 2});
    double top = 0, bottom = 0;
    for (int tick = 0; tick < 2000; tick++) {
        run(world, 1);
        silt_dot dot = dot_by_id(world, 0);
        assert_near(hypot(dot.vx, dot.vy), 90, 1e-9);
        top = fmin(top, dot.y);
        bottom = fmax(bottom, dot.y);
    }
    assert_near((bottom - top) / 2, 4 * 90 / (2 * 1.5), 0.05);
    assert_true(bottom < 1); /* anticlockwise */
    silt_world_destroy(world);
}

static void a_magnet_bends_a_charge_without_changing_its_speed(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" SPACE ", gravity: 0}");
    place(world, (silt_dot_desc){.x = 100, .y = 60, .is_static = true, .moment = 1});
    place(world, (silt_dot_desc){.vx = 80, .charge = 1});
    run(world, 200);
    silt_dot dot = dot_by_id(world, 1);
    assert_near(hypot(dot.vx, dot.vy), 80, 1e-9);
    assert_true(dot.vy < -10 && dot_by_id(world, 0).x == 100);
    silt_world_destroy(world);
}

static void assert_field_gives(const char *field, double vx, double vy) {
    silt_world *world = world_of("dots: {" SPACE ", gravity: 0, fields: [{%s, strength: 60}]}", field);
    place(world, (silt_dot_desc){.x = 10, .y = 50, .vx = 4});
    place(world, (silt_dot_desc){.x = 101, .y = 50, .vx = 4});
    run(world, 1);
    assert_near(dot_by_id(world, 0).vx, vx, 1e-12);
    assert_near(dot_by_id(world, 0).vy, vy, 1e-12);
    assert_true(dot_by_id(world, 1).vx == 4 && dot_by_id(world, 1).vy == 0);
    silt_world_destroy(world);
}

static void a_field_acts_within_its_shape_only(void **state) {
    (void)state;
    assert_field_gives("rect: [0, 0, 100, 100], kind: wind, direction: [3, -4]", 4.6, -0.8);
    assert_field_gives("rect: [0, 0, 100, 100], kind: attractor", 5, 0);
    assert_field_gives("circle: [50, 50, 50], kind: vortex", 4, -1);
    assert_field_gives("circle: [50, 50, 50], kind: drag", 2, 0);
}

static void our_power_agrees_with_the_c_librarys(void **state) {
    (void)state;
    uint64_t draws = 0;
    for (int i = 0; i < 10000; i++) {
        double base = exp(draw_between(&draws, -30, 30));
        double exponent = draw_between(&draws, 0, 2);
        assert_near(power(base, exponent) / pow(base, exponent), 1, 1e-12);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circular_orbit_closes_in_keplers_period),
        cmocka_unit_test(each_force_follows_its_law_beyond_the_radii),
        cmocka_unit_test(the_tree_is_within_one_percent_of_the_direct_sum),
        cmocka_unit_test(a_clump_attracts_as_its_dots_do),
        cmocka_unit_test(momentum_and_energy_are_kept_with_either_solver),
        cmocka_unit_test(a_charge_circles_in_a_magnetic_field_at_a_steady_speed),
        cmocka_unit_test(a_magnet_bends_a_charge_without_changing_its_speed),
        cmocka_unit_test(a_field_acts_within_its_shape_only),
        cmocka_unit_test(our_power_agrees_with_the_c_librarys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
