#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>

#include "common/session/camera.h"
#include "silt/scene.h"

static Camera camera_of(WorldPoint extent, silt_rect viewport) {
    Camera camera = {.extent = extent, .viewport = viewport};
    camera_show_all(&camera);
    return camera;
}

static void expect_place(WorldPoint place, double x, double y) {
    assert_true(fabs(place.x - x) < 1e-6 && fabs(place.y - y) < 1e-6);
}

static void the_whole_world_is_centred_in_its_own_shape(void **state) {
    (void)state;
    Camera wide = camera_of((WorldPoint){100, 40}, (silt_rect){0, 44, 800, 600});
    expect_place(camera_to_screen(&wide, (WorldPoint){0, 0}), 0, 184);
    expect_place(camera_to_screen(&wide, (WorldPoint){100, 40}), 800, 504);
    Camera tall = camera_of((WorldPoint){40, 100}, (silt_rect){10, 0, 800, 600});
    expect_place(camera_to_screen(&tall, (WorldPoint){0, 0}), 290, 0);
    expect_place(camera_to_screen(&tall, (WorldPoint){40, 100}), 530, 600);
}

static void a_zoom_keeps_the_place_under_the_pointer(void **state) {
    (void)state;
    for (int i = 0; i < 200; i++) {
        Camera camera = camera_of((WorldPoint){4096, 4096}, (silt_rect){0, 44, 940, 610});
        WorldPoint pixel = {170 + i * 37 % 600, 50 + i * 91 % 600};
        WorldPoint held = camera_to_world(&camera, pixel);
        for (int step = 0; step < 30; step++) {
            camera_zoom_at(&camera, pixel, 1.4);
            expect_place(camera_to_world(&camera, pixel), held.x, held.y);
        }
        assert_true(fabs(camera_scale(&camera) - 64) < 1e-9);
    }
}

static void the_view_is_what_lies_between_the_rooms_corners(void **state) {
    (void)state;
    Camera camera = camera_of((WorldPoint){300, 200}, (silt_rect){5, 44, 940, 610});
    camera_zoom_at(&camera, (WorldPoint){200, 300}, 3);
    silt_view view = camera_view(&camera);
    expect_place(camera_to_screen(&camera, (WorldPoint){view.x, view.y}), 5, 44);
    expect_place(camera_to_screen(&camera, (WorldPoint){view.x + view.width, view.y + view.height}), 945, 654);
}

static void a_pan_drags_the_world_but_never_out_of_sight(void **state) {
    (void)state;
    Camera camera = camera_of((WorldPoint){100, 100}, (silt_rect){0, 0, 500, 500});
    camera_pan(&camera, (WorldPoint){30, -20});
    expect_place(camera_to_screen(&camera, (WorldPoint){0, 0}), 30, -20);
    camera_pan(&camera, (WorldPoint){1e9, 1e9});
    expect_place(camera_to_screen(&camera, (WorldPoint){0, 0}), 250, 250);
}

static void follow(Camera *camera, const char *scene) {
    silt_world *world = silt_world_from_text(scene, &(silt_runtime){.threads = 1}, NULL);
    camera_follow_world(camera, world);
    silt_world_destroy(world);
}

static void the_picture_stays_when_a_grid_gains_or_loses_its_dots(void **state) {
    (void)state;
    Camera camera = {.viewport = {0, 0, 600, 400}};
    follow(&camera, "sand: {size: [60, 40]}");
    camera_zoom_at(&camera, (ScreenPoint){100, 50}, 3);
    const ScreenPoint corner = camera_to_screen(&camera, (WorldPoint){12, 7});
    follow(&camera, "{sand: {size: [60, 40]}, dots: {scale: 4, count: 0}}");
    expect_place(camera_to_screen(&camera, (WorldPoint){48, 28}), corner.x, corner.y);
    follow(&camera, "sand: {size: [60, 40]}");
    expect_place(camera_to_screen(&camera, (WorldPoint){12, 7}), corner.x, corner.y);
    follow(&camera, "sand: {size: [120, 80]}");
    expect_place(camera_to_screen(&camera, (WorldPoint){120, 80}), 600, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_world_is_centred_in_its_own_shape),
        cmocka_unit_test(a_zoom_keeps_the_place_under_the_pointer),
        cmocka_unit_test(the_view_is_what_lies_between_the_rooms_corners),
        cmocka_unit_test(a_pan_drags_the_world_but_never_out_of_sight),
        cmocka_unit_test(the_picture_stays_when_a_grid_gains_or_loses_its_dots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
