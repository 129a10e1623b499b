#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "logic/camera.h"

static void expect_picture(Extent grid, Extent room, silt_rect expected) {
    Camera camera = camera_fit(grid, room);
    assert_memory_equal(&camera.picture, &expected, sizeof expected);
}

static void the_picture_keeps_its_shape_in_the_middle(void **state) {
    (void)state;
    expect_picture((Extent){300, 200}, (Extent){1200, 800}, (silt_rect){0, 0, 1200, 800});
    expect_picture((Extent){300, 200}, (Extent){1000, 400}, (silt_rect){200, 0, 600, 400});
    expect_picture((Extent){300, 200}, (Extent){450, 900}, (silt_rect){0, 300, 450, 300});
    expect_picture((Extent){4096, 4096}, (Extent){800, 512}, (silt_rect){144, 0, 512, 512});
}

static void the_thinnest_grid_still_shows(void **state) {
    (void)state;
    expect_picture((Extent){1, 16384}, (Extent){801, 600}, (silt_rect){400, 0, 1, 600});
}

static void a_pixel_lies_between_the_corners_of_its_cell(void **state) {
    (void)state;
    for (int32_t side = 1; side < 2000; side += 37) {
        Camera camera = camera_fit((Extent){257, 129}, (Extent){side, 700});
        for (int32_t i = -50; i < side + 50; i++) {
            Point cell = camera_cell(&camera, (Point){i, i});
            Point first = camera_corner(&camera, cell), next = camera_corner(&camera, (Point){cell.x + 1, cell.y + 1});
            assert_true(first.x <= i && i < next.x);
            assert_true(first.y <= i && i < next.y);
        }
    }
}

static void a_pixel_beside_the_picture_is_outside_the_grid(void **state) {
    (void)state;
    Camera camera = camera_fit((Extent){300, 200}, (Extent){1000, 400});
    assert_int_equal(camera_cell(&camera, (Point){199, 0}).x, -1);
    assert_int_equal(camera_cell(&camera, (Point){200, 0}).x, 0);
    assert_int_equal(camera_cell(&camera, (Point){799, 0}).x, 299);
    assert_int_equal(camera_cell(&camera, (Point){800, 0}).x, 300);
}

static void a_new_window_has_whole_pixels_to_the_cell(void **state) {
    (void)state;
    assert_int_equal(camera_natural_size((Extent){300, 200}, (Extent){1500, 900}).width, 1200);
    assert_int_equal(camera_natural_size((Extent){6000, 2000}, (Extent){1500, 900}).height, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_keeps_its_shape_in_the_middle),
        cmocka_unit_test(the_thinnest_grid_still_shows),
        cmocka_unit_test(a_pixel_lies_between_the_corners_of_its_cell),
        cmocka_unit_test(a_pixel_beside_the_picture_is_outside_the_grid),
        cmocka_unit_test(a_new_window_has_whole_pixels_to_the_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
