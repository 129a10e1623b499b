/* The ground of cells is a surface, not a staircase. A cell is 4 pixels wide. */
#include "support/mechanics.h"

enum { GRID = 160, MIDDLE = 2 * GRID };

static const double slopes[] = {20, 30, 45, 60, -30, -60}; /* degrees; a positive one falls to the right */

/* The cells whose centres lie under a line through the middle of the world are wall. */
static silt_world *ramp(double angle, const char *dots) {
    silt_world *world =
        world_of("{sand: {size: [%d, %d]}, coupling: {friction: 0}, dots: {" CONTACTS_ONLY ", %s}}", GRID, GRID, dots);
    for (int x = 0; x < GRID; x++) {
        const int top = (int)fmax(round(GRID / 2.0 + (x + 0.5 - GRID / 2.0) * tan(angle)), 0);
        if (top < GRID) paint_rect(world, (silt_rect){x, top, 1, GRID - top}, "wall");
    }
    return world;
}

/* A dot at a distance along the ramp, to the right of the middle, and at a height above it. */
static silt_dot_desc beside_ramp(double angle, double along, double above, double radius) {
    return (silt_dot_desc){.x = MIDDLE + along * cos(angle) + above * sin(angle),
                           .y = MIDDLE + along * sin(angle) - above * cos(angle),
                           .mass = 1,
                           .radius = radius};
}

static double speed_along(silt_dot dot, double angle) { return dot.vx * cos(angle) + dot.vy * sin(angle); }

static void a_sloping_wall_is_a_mirror(void **state) {
    (void)state;
    static const double radii[] = {1, 4, 15}, speeds[] = {200, 60, 1500};
    for (size_t i = 0; i < LENGTH(slopes); i++)
        for (int shot = 0; shot < 9; shot++) {
            const double angle = slopes[i] * M_PI / 180, radius = radii[shot % 3], speed = speeds[shot / 3];
            silt_world *world = ramp(angle, "pull: 0, restitution: 1");
            silt_dot_desc dot = beside_ramp(angle, 7.3 * shot - 40, radius + 12, radius);
            dot.vy = speed;
            place(world, dot);
            run(world, (int)(50 / speed / tick_seconds) + 1);
            const silt_dot after = dot_by_id(world, 0);
            const double error = remainder(atan2(after.vy, after.vx) - (2 * angle - M_PI / 2), 2 * M_PI);
            assert_near(error * 180 / M_PI, 0, 3);
            assert_near(speed_of(after) / speed, 1, 1e-6);
            silt_world_destroy(world);
        }
}

/* Between a quarter of a second and a second and a quarter, as a share of g sin(a). */
static double acceleration_down(double degrees, double radius, const char *dots) {
    const double angle = degrees * M_PI / 180;
    silt_world *world = ramp(angle, dots);
    place(world, beside_ramp(angle, copysign(150, -angle), radius + 3, radius));
    run(world, 15);
    silt_dot dot = dot_by_id(world, 0);
    const double before = speed_along(dot, angle);
    run(world, 60);
    dot = dot_by_id(world, 0);
    if (dot.spin != 0) assert_near(dot.spin * radius / speed_along(dot, angle), 1, 0.03);
    silt_world_destroy(world);
    return (speed_along(dot, angle) - before) / (300 * sin(angle));
}

static const double rolling_radii[] = {2, 6, 20};

static void a_smooth_dot_slides_down_a_ramp_at_g_sin_a(void **state) {
    (void)state;
    for (size_t i = 0; i < 3 * LENGTH(slopes); i++)
        assert_near(acceleration_down(slopes[i / 3], rolling_radii[i % 3], "pull: 300, restitution: 0"), 1, 0.03);
}

/* A disc rolls without slipping where the friction is over tan(a) / 3. */
static void a_rough_dot_rolls_down_a_ramp_at_two_thirds_of_that(void **state) {
    (void)state;
    for (size_t i = 0; i < 3 * LENGTH(slopes); i++)
        assert_near(acceleration_down(slopes[i / 3], rolling_radii[i % 3], "pull: 300, restitution: 0, friction: 2"),
                    2.0 / 3, 0.03);
}

static void a_pile_on_a_floor_of_cells_holds_and_falls_asleep(void **state) {
    (void)state;
    enum { COUNT = 60, WIDTH = 168, FLOOR = 360 };
    for (int i = 0; i < 2; i++) {
        const double radius = i ? 6 : 10;
        silt_world *world = world_of("{sand: {size: [50, 100], paint: [{rect: [0, 0, 50, 100], material: wall},"
                                     " {rect: [4, 0, 42, 90], material: empty}]},"
                                     " dots: {" CONTACTS_ONLY ", pull: 300, restitution: 0.4, friction: %g}}",
                                     0.5 * i);
        place(world,
              (silt_dot_desc){.x = 100, .y = 200, .mass = 1, .radius = radius, .count = COUNT, .scatter = {0, 70}});
        run_to_sleep(world, 1800);
        assert_between(deepest_overlap(world), 0, 0.06);
        double mean_height = 0;
        for (silt_dot_id id = 0; id < COUNT; id++) {
            const silt_dot dot = dot_by_id(world, id);
            assert_between(dot.y, 0, FLOOR - 0.94 * radius);
            assert_near(dot.x, 100, WIDTH / 2.0 - 0.94 * radius);
            mean_height += (FLOOR - dot.y) / COUNT;
        }
        assert_between(2 * mean_height / (COUNT * 2 * sqrt(3) * radius * radius / WIDTH), 0.98, 1.3);
        silt_world_destroy(world);
    }
}

/* How far three pushes of 100 px/s carry a dot that has landed. With nothing to slow it, that would be 450 px. */
static double distance_after_landing(double x, double radius, double drop, double way) {
    silt_world *world = world_of("{sand: {size: [200, 100], paint: {rect: [0, 80, 200, 20], material: sand}},"
                                 " dots: {" CONTACTS_ONLY ", pull: 600, restitution: 0}}");
    place(world, (silt_dot_desc){.x = x, .y = 320 - radius - drop, .radius = radius, .density = 1.1});
    run(world, 30);
    for (int push = 0; push < 3; push++) {
        run(world, 30);
        assert_true(silt_world_push(world, 0, 100 * way, 0, NULL));
    }
    run(world, 60);
    const silt_dot dot = dot_by_id(world, 0);
    assert_between(dot.y, 320 - radius - 4, 320); /* it may plough a furrow, but is not buried */
    silt_world_destroy(world);
    return (dot.x - x) * way;
}

/* From 38 px it makes a crater, and from 10 px it does not. */
static void a_dot_that_lands_on_sand_can_be_pushed_away(void **state) {
    (void)state;
    assert_between(distance_after_landing(100, 12, 38, 1), 100, 450);
    for (int i = 0; i < 6; i++)
        assert_between(distance_after_landing(301 + 101 * (i % 3), 12, 38, i % 2 ? 1 : -1), 36, 450);
    for (int i = 0; i < 6; i++)
        assert_between(distance_after_landing(400 + i, 6 + 3 * i, 10, i % 2 ? 1 : -1), 300, 450);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sloping_wall_is_a_mirror),
        cmocka_unit_test(a_smooth_dot_slides_down_a_ramp_at_g_sin_a),
        cmocka_unit_test(a_rough_dot_rolls_down_a_ramp_at_two_thirds_of_that),
        cmocka_unit_test(a_pile_on_a_floor_of_cells_holds_and_falls_asleep),
        cmocka_unit_test(a_dot_that_lands_on_sand_can_be_pushed_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
