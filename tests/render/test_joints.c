/* How joints are drawn. A cell is 2 pixels wide, and the body is a square of 10 cells whose middle is at (20, 20). */
#include <math.h>
#include <stdlib.h>

#include "render/camera.h"

static Picture bare, picture;

static silt_world *stage(const char *style) {
    silt_world *world =
        world_of("{look: {style: %s, legend: false}, sand: {size: [100, 100], paint: ["
                 "{rect: [0, 90, 100, 10], material: wall}, {rect: [15, 15, 10, 10], material: wood, body: x}]}}",
                 style);
    shoot(world, &bare);
    return world;
}

static void shoot_joint(const char *style, silt_joint joint) {
    silt_world *world = stage(style);
    joint.body = 1;
    joint.x = joint.y = 20;
    assert_true(silt_world_add_joint(world, &joint, NULL, NULL));
    shoot(world, &picture);
    silt_world_destroy(world);
}

static bool is_inked(int x, int y) { return abs(brightness(picture.at[y][x]) - brightness(bare.at[y][x])) > 30; }

/* The bounds of what a joint has drawn in some columns of pixels, in cells. */
typedef struct Inked {
    double left, top, right, bottom;
} Inked;

static Inked inked_between(int first, int end) {
    Inked box = {INFINITY, INFINITY, 0, 0};
    for (int y = 0; y < SIDE; y++)
        for (int x = first; x < end; x++)
            if (is_inked(x, y))
                box = (Inked){fmin(box.left, x / 2.0), fmin(box.top, y / 2.0), fmax(box.right, (x + 1) / 2.0),
                              fmax(box.bottom, (y + 1) / 2.0)};
    assert_true(box.left < box.right);
    return box;
}

static void a_hinge_is_a_pin_and_a_motor_is_a_wider_amber_one(void **state) {
    (void)state;
    for (int style = 0; style < 2; style++) {
        shoot_joint(styles[style], (silt_joint){.kind = SILT_JOINT_HINGE});
        const Inked pin = inked_between(0, SIDE);
        assert_near((pin.left + pin.right) / 2, 20, 0.3);
        assert_near((pin.top + pin.bottom) / 2, 20, 0.3);
        shoot_joint(styles[style], (silt_joint){.kind = SILT_JOINT_HINGE, .has_motor = true, .motor = 1});
        assert_true(inked_between(0, SIDE).left < pin.left - 0.9);
        assert_true(picture.at[40][36][0] > bare.at[40][36][0] + 30 &&
                    picture.at[40][36][0] > 2 * picture.at[40][36][2]);
    }
}

static void a_rail_is_as_long_as_the_range_of_its_slider(void **state) {
    (void)state;
    for (int style = 0; style < 2; style++) {
        shoot_joint(styles[style], (silt_joint){.kind = SILT_JOINT_SLIDER, .range = {-12, 50}});
        const Inked rail = inked_between(0, SIDE);
        assert_near(rail.left, 8, 1);
        assert_near(rail.right, 70, 1);
        assert_near(inked_between(100, 101).top, 20, 1);
    }
}

static int count_crossings(int y) {
    int count = 0;
    for (int x = 1; x < SIDE; x++) count += is_inked(x, y) && !is_inked(x - 1, y);
    return count;
}

static void a_spring_keeps_its_coils_as_it_stretches(void **state) {
    (void)state;
    for (int style = 0; style < 2; style++) {
        shoot_joint(styles[style], (silt_joint){.kind = SILT_JOINT_SPRING, .to_x = 65, .to_y = 20, .length = 22});
        const int coils = count_crossings(43);
        assert_between(coils, 5, 8);
        shoot_joint(styles[style], (silt_joint){.kind = SILT_JOINT_SPRING, .to_x = 80, .to_y = 20, .length = 22});
        assert_int_equal(count_crossings(43), coils);
    }
}

/* A shallow parabola over a span s, with a sag h, is s + 8 h^2 / 3 s long. */
static void a_rope_sags_by_its_slack_and_lies_on_the_ground(void **state) {
    (void)state;
    const double lengths[] = {60, 62, 400}, lowest[] = {20, 20 + sqrt(3 * 60 * 2 / 8.0), 89.5};
    for (int style = 0; style < 2; style++)
        for (int i = 0; i < 3; i++) {
            shoot_joint(styles[style],
                        (silt_joint){.kind = SILT_JOINT_ROPE, .to_x = 80, .to_y = 20, .length = lengths[i]});
            const Inked middle = inked_between(100, 101);
            assert_near((middle.top + middle.bottom) / 2, lowest[i], 0.5);
        }
}

static void the_hand_has_a_line_only_while_it_holds(void **state) {
    (void)state;
    for (int style = 0; style < 2; style++) {
        silt_world *world = stage(styles[style]);
        assert_true(silt_world_grab(world, 1, 20, 20, NULL) && silt_world_grab(world, 1, 80, 60, NULL));
        shoot(world, &picture);
        assert_near(inked_between(100, 101).top, 40, 1);
        assert_near(inked_between(0, SIDE).right, 81, 1);
        assert_true(silt_world_grab(world, SILT_NO_BODY, 0, 0, NULL));
        shoot(world, &picture);
        assert_int_equal(count_differences(&picture, &bare), 0);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hinge_is_a_pin_and_a_motor_is_a_wider_amber_one),
        cmocka_unit_test(a_rail_is_as_long_as_the_range_of_its_slider),
        cmocka_unit_test(a_spring_keeps_its_coils_as_it_stretches),
        cmocka_unit_test(a_rope_sags_by_its_slack_and_lies_on_the_ground),
        cmocka_unit_test(the_hand_has_a_line_only_while_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
