/* Impacts between dots, against the textbook, under each integrator. */
#include "support/mechanics.h"

/* A ball that has fallen from rest has v^2 / 2 = g h, however often it has bounced. */
static void an_elastic_ball_keeps_its_height(void **state) {
    (void)state;
    static const struct {
        double radius, drop, pull;
    } cases[] = {{10, 320, 300}, {1, 450, 1000}, {40, 90, 50}, {5, 20, 300}};
    for (size_t i = 0; i < 4 * LENGTH(cases); i++) {
        const double radius = cases[i / 4].radius, drop = cases[i / 4].drop, pull = cases[i / 4].pull;
        const bool is_on_dot = i / 2 % 2;
        const double lowest = (is_on_dot ? 530 : 600) - radius;
        silt_world *world =
            world_of("dots: {" CONTACTS_ONLY ", integrator: %s, restitution: 1, pull: %g}", integrators[i % 2], pull);
        place(world, (silt_dot_desc){.x = 400, .y = lowest - drop, .mass = 1, .radius = radius});
        if (is_on_dot) place(world, (silt_dot_desc){.x = 400, .y = 560, .radius = 30, .is_static = true});
        run(world, 2400);
        double highest = 0;
        for (int tick = 0; tick < 600; tick++) {
            run(world, 1);
            highest = fmax(highest, lowest - dot_by_id(world, 0).y);
        }
        assert_near(highest / drop, 1, 0.005);
        silt_world_destroy(world);
    }
}

static void a_ball_rises_by_the_square_of_the_restitution(void **state) {
    (void)state;
    for (int i = 0; i < 6; i++) {
        const double restitution = 0.3 * (1 + i % 3);
        silt_world *world = world_of("dots: {" CONTACTS_ONLY ", integrator: %s, restitution: %g, pull: 300}",
                                     integrators[i % 2], restitution);
        place(world, (silt_dot_desc){.x = 400, .y = 190, .radius = 10});
        run(world, 100); /* it lands in tick 98 */
        double highest = 0;
        for (int tick = 0; tick < 120; tick++) {
            run(world, 1);
            highest = fmax(highest, 590 - dot_by_id(world, 0).y);
        }
        assert_near(highest / 400, restitution * restitution, 0.002);
        silt_world_destroy(world);
    }
}

/* A ball of mass 1 strikes two of mass m at once, each at 30 degrees to its path. With c = cos 30, momentum and energy
 * give each of them the speed 2 u c / (1 + 2 m c^2). */
static void assert_split_shot(const char *integrator, double radius, double mass, double speed, double heading) {
    silt_world *world = world_of("dots: {" CONTACTS_ONLY ", integrator: %s, walls: false, restitution: 1}", integrator);
    const double x = cos(heading), y = sin(heading), c = cos(M_PI / 6), far = 10 * radius;
    place(world, (silt_dot_desc){.vx = speed * x, .vy = speed * y, .mass = 1, .radius = radius});
    for (int side = -1; side <= 1; side += 2) {
        const double across = side * radius;
        place(world,
              (silt_dot_desc){.x = far * x - across * y, .y = far * y + across * x, .mass = mass, .radius = radius});
    }
    run(world, (int)(far / speed / tick_seconds) + 5);
    const double struck = 2 * speed * c / (1 + 2 * mass * c * c), left = speed - 2 * mass * struck * c;
    assert_near(dot_by_id(world, 0).vx, left * x, 1e-3 * speed);
    assert_near(dot_by_id(world, 0).vy, left * y, 1e-3 * speed);
    for (silt_dot_id id = 1; id <= 2; id++) {
        const double way = heading + (id == 1 ? -M_PI : M_PI) / 6;
        assert_near(dot_by_id(world, id).vx, struck * cos(way), 1e-3 * speed);
        assert_near(dot_by_id(world, id).vy, struck * sin(way), 1e-3 * speed);
    }
    silt_world_destroy(world);
}

static void a_split_shot_is_symmetric(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(integrators); i++) {
        assert_split_shot(integrators[i], 10, 1, 100, 0);
        assert_split_shot(integrators[i], 0.5, 1, 3000, 1);
        assert_split_shot(integrators[i], 60, 20, 400, -2.5);
        assert_split_shot(integrators[i], 3, 0.05, 15, 0.3);
    }
}

/* Head on, a target at rest takes (1 + e) u m / (m + M). The shots start at every phase of a tick. */
static void every_bullet_hits(void **state) {
    (void)state;
    enum { SHOTS = 20 };
    static const struct {
        double speed, radius, mass;
    } cases[] = {{1800, 2, 1}, {600, 0.05, 1}, {50000, 2, 0.01}, {1e6, 0.5, 100}};
    for (size_t i = 0; i < 2 * LENGTH(cases); i++) {
        const double speed = cases[i / 2].speed, radius = cases[i / 2].radius, mass = cases[i / 2].mass;
        silt_world *world =
            world_of("dots: {" CONTACTS_ONLY ", integrator: %s, walls: false, restitution: 0.8}", integrators[i % 2]);
        for (int shot = 0; shot < SHOTS; shot++) {
            const double start = -10 - speed * tick_seconds * (2 + (double)shot / SHOTS);
            place(world, (silt_dot_desc){.x = start, .y = 28 * shot, .vx = speed, .mass = mass, .radius = radius});
            place(world, (silt_dot_desc){.y = 28 * shot, .mass = 1, .radius = 1.5 * radius});
        }
        run(world, 10);
        for (silt_dot_id shot = 0; shot < SHOTS; shot++)
            assert_near(dot_by_id(world, 2 * shot + 1).vx / speed, 1.8 * mass / (mass + 1), 1e-9);
        silt_world_destroy(world);
    }
}

static void assert_cradle(const char *integrator, double pull, double gap, int strikers, double speed) {
    enum { BALLS = 6 };
    silt_world *world = world_of(
        "dots: {" CONTACTS_ONLY ", size: [8000, 100], integrator: %s, restitution: 1, pull: %g}", integrator, pull);
    for (int ball = 0; ball < BALLS; ball++) {
        silt_dot_desc dot = {.x = 1000 + (20 + gap) * ball, .y = pull > 0 ? 90 : 50, .mass = 2, .radius = 10};
        if (ball < strikers) {
            dot.x -= 0.71 * speed;
            dot.vx = speed;
        }
        place(world, dot);
    }
    run(world, 90);
    for (int ball = 0; ball < BALLS; ball++) {
        const silt_dot dot = dot_by_id(world, (silt_dot_id)ball);
        assert_near(dot.vx / speed, ball >= BALLS - strikers, 1e-3);
        assert_near(dot.vy / speed, 0, 1e-3);
    }
    silt_world_destroy(world);
}

static void as_many_balls_leave_newtons_cradle_as_strike_it(void **state) {
    (void)state;
    static const double gaps[] = {0, 0.01, 2};
    for (size_t i = 0; i < 2 * LENGTH(gaps); i++)
        for (int pull = 0; pull <= 300; pull += 300) {
            assert_cradle(integrators[i % 2], pull, gaps[i / 2], 1, 100);
            assert_cradle(integrators[i % 2], pull, gaps[i / 2], 2, 30);
            assert_cradle(integrators[i % 2], pull, gaps[i / 2], 3, 1200);
        }
}

enum { GAS_ROWS = 20, GAS_COUNT = GAS_ROWS * GAS_ROWS, BORE = 200, PISTON_X = 280 };

static const double gas_radius = 1.5, piston_mass = 1e11;

/* Dot 0 is a piston that fills the bore, and is so heavy that it hardly moves. The gas lies to its left. */
static silt_world *gas_behind_a_piston(double speed) {
    silt_world *world = world_of("dots: {" CONTACTS_ONLY ", size: [500, %d], integrator: euler, restitution: 1}", BORE);
    place(world, (silt_dot_desc){.x = PISTON_X, .y = BORE / 2.0, .mass = piston_mass, .radius = BORE / 2.0 - 0.01});
    uint64_t seed = 0;
    for (int row = 0; row < GAS_ROWS; row++)
        for (int column = 0; column < GAS_ROWS; column++) {
            const double way = draw_between(&seed, -M_PI, M_PI);
            silt_dot_desc dot = {.x = 5 + 8.5 * column, .y = 5 + 10 * row, .mass = 1, .radius = gas_radius};
            dot.vx = speed * cos(way);
            dot.vy = speed * sin(way);
            place(world, dot);
        }
    return world;
}

/* Henderson (1975): P = n k T (1 + f^2 / 8) / (1 - f)^2, where the discs cover a fraction f of the area. That is 14 %
 * more than the pressure of a gas whose dots pass through each other. */
static void a_gas_has_the_pressure_of_hard_discs(void **state) {
    (void)state;
    const double bore = BORE - 2 * gas_radius, reach = BORE / 2.0 + gas_radius;
    const double area = bore * (PISTON_X - gas_radius) - M_PI * reach * reach / 2;
    const double fraction = GAS_COUNT * M_PI * gas_radius * gas_radius / area;
    const double excess = (1 + fraction * fraction / 8) / pow(1 - fraction, 2);
    for (int speed = 100; speed <= 1000; speed *= 10) {
        const int ticks = 200000 / speed;
        silt_world *world = gas_behind_a_piston(speed);
        run(world, ticks / 10);
        const double before = dot_by_id(world, 0).vx;
        run(world, ticks);
        const double pressure = piston_mass * (dot_by_id(world, 0).vx - before) / (ticks * tick_seconds * bore);
        assert_near(pressure / (GAS_COUNT / area * speed * speed / 2 * excess), 1, 0.05);
        assert_near(totals_of(world).kinetic / (GAS_COUNT * speed * speed / 2.0), 1, 1e-9);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_elastic_ball_keeps_its_height),
        cmocka_unit_test(a_ball_rises_by_the_square_of_the_restitution),
        cmocka_unit_test(a_split_shot_is_symmetric),
        cmocka_unit_test(every_bullet_hits),
        cmocka_unit_test(as_many_balls_leave_newtons_cradle_as_strike_it),
        cmocka_unit_test(a_gas_has_the_pressure_of_hard_discs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
