/* The spot by which a dot is seen to turn. A pixel of the world is one of the picture. */
#include <math.h>
#include <stdlib.h>

#include "render/camera.h"

static Picture plain, spotted;

static void shoot_dot(const char *style, bool is_among_sand, double friction, double angle, Picture *picture) {
    silt_world *world =
        world_of("look: %s\n%sdots: {size: [200, 200], friction: %g, place: {at: [100, 100], radius: 40, angle: %g}}",
                 style, is_among_sand ? "sand: {size: [50, 50]}\n" : "", friction, angle);
    shoot(world, picture);
    silt_world_destroy(world);
}

/* The direction from the middle in which the pictures differ, clockwise from the right. */
static double direction_of_change(void) {
    double right = 0, down = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            if (abs(brightness(plain.at[y][x]) - brightness(spotted.at[y][x])) < 20) continue;
            right += x + 0.5 - SIDE / 2.0;
            down += y + 0.5 - SIDE / 2.0;
        }
    assert_true(hypot(right, down) > 1000);
    return atan2(down, right);
}

static void the_spot_lies_at_the_dots_angle(void **state) {
    (void)state;
    for (int look = 0; look < 4; look++) {
        shoot_dot(styles[look % 2], look / 2, 0, 0, &plain);
        for (int angle = -3; angle <= 3; angle += 2) {
            shoot_dot(styles[look % 2], look / 2, 0.5, angle, &spotted);
            assert_between(direction_of_change() - angle, -0.05, 0.05);
        }
    }
}

static void without_friction_the_angle_does_not_show(void **state) {
    (void)state;
    for (int look = 0; look < 4; look++) {
        shoot_dot(styles[look % 2], look / 2, 0, 0, &plain);
        shoot_dot(styles[look % 2], look / 2, 0, 2, &spotted);
        assert_int_equal(count_differences(&plain, &spotted), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_spot_lies_at_the_dots_angle),
                                       cmocka_unit_test(without_friction_the_angle_does_not_show)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
