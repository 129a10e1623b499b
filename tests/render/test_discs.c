#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/worlds.h"

enum { SIDE = 100, RED = 0, GREEN = 1, FLOOR_RED = 0x10 };

static const silt_dot_type types[] = {{.name = "red", .color = {255, 0, 0}, .share = 1},
                                      {.name = "green", .color = {0, 255, 0}, .share = 1}};

/* Of SIDE x SIDE pixels, in which nothing moves. With sand, that is 25 x 25 blue cells. */
static silt_world *still_world(bool sand) {
    static const silt_material empty = {.name = "empty", .family = SILT_FAMILY_EMPTY, .color = {0, 0, 200}};
    const silt_setting settings[] = {{"dots.count", {0}},     {"dots.gravity", {0}}, {"dots.collisions", {0}},
                                     {"dots.ecosystem", {0}}, {"dots.walls", {0}},   {"dots.size", {SIDE, SIDE}},
                                     {"sand.size", {25, 25}}};
    silt_world_desc desc = {.sand = sand,
                            .settings = settings,
                            .setting_count = sand ? 7 : 6,
                            .materials = &empty,
                            .material_count = 1,
                            .dots = true,
                            .types = types,
                            .type_count = 2};
    silt_world *world = silt_world_create(&desc, &(silt_runtime){.threads = 1}, NULL);
    assert_non_null(world);
    return world;
}

static void place(silt_world *world, silt_dot_desc dot) { assert_true(silt_world_place(world, &dot, NULL, NULL)); }

/* The caller frees the pixels. */
static uint8_t *draw(const silt_world *world, const silt_view *view, int32_t side, int threads) {
    silt_renderer *renderer = silt_renderer_create(&(silt_runtime){.threads = threads}, NULL);
    silt_image image = {calloc((size_t)side * (size_t)side, 4), side, side, 0};
    assert_true(silt_draw(renderer, world, view, &image, NULL));
    silt_renderer_destroy(renderer);
    return image.pixels;
}

static const uint8_t *pixel(const uint8_t *pixels, size_t x, size_t y) { return pixels + 4 * (y * SIDE + x); }

/* In pixels, for a view that lies within the world. */
static double red_area(const silt_world *world, silt_view view) {
    uint8_t *pixels = draw(world, &view, SIDE, 1);
    double area = 0;
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++) {
        assert_int_equal(pixels[4 * i + 3], 255);
        area += (pixels[4 * i + RED] - FLOOR_RED) / (255.0 - FLOOR_RED);
    }
    free(pixels);
    return area;
}

static void a_disc_covers_pi_r_squared_at_any_zoom(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 60; trial++) {
        silt_world *world = still_world(false);
        double radius = 2.5 + draw_below(&seed, 200) / 10.0;
        double wide = 50 + draw_below(&seed, 51);
        double tall = trial % 2 ? wide : 50 + draw_below(&seed, 51);
        place(world, (silt_dot_desc){.x = 25 + trial / 60.0, .y = 25.3, .radius = radius, .type = "red"});
        double expected = acos(-1) * radius * radius * SIDE / wide * SIDE / tall;
        assert_between(red_area(world, (silt_view){.width = wide, .height = tall}) / expected, 0.97, 1.03);
        silt_world_destroy(world);
    }
}

static void a_dot_far_smaller_than_a_pixel_still_shows(void **state) {
    (void)state;
    silt_world *world = still_world(false);
    place(world, (silt_dot_desc){.x = 20, .y = 20, .radius = SILT_MIN_RADIUS, .type = "red"});
    for (int i = 0; i < 10; i++)
        assert_between(red_area(world, (silt_view){.x = i / 10.0, .y = i / 20.0, .width = 99, .height = 99}), 1, 3);
    silt_world_destroy(world);
}

static void dots_lie_over_the_sand(void **state) {
    (void)state;
    silt_world *world = still_world(true);
    place(world, (silt_dot_desc){.x = 80, .y = 20, .radius = 10, .type = "green"});
    uint8_t *pixels = draw(world, NULL, SIDE, 1);
    assert_memory_equal(pixel(pixels, 87, 20), ((uint8_t[]){0, 255, 0, 255}), 4);
    assert_memory_equal(pixel(pixels, 91, 20), ((uint8_t[]){0, 0, 200, 255}), 4);
    assert_memory_equal(pixel(pixels, 99, 99), ((uint8_t[]){0, 0, 200, 255}), 4);
    free(pixels);
    silt_world_destroy(world);
}

static void the_picture_is_the_same_after_sorting_and_on_any_threads(void **state) {
    (void)state;
    enum { LARGE = 900 };
    silt_world *world = still_world(false);
    place(world, (silt_dot_desc){.x = 50, .y = 50, .radius = 2, .count = 5000, .scatter = {0, 70}});
    place(world, (silt_dot_desc){.x = 50, .y = 50, .radius = 0.01, .count = 3000, .scatter = {0, 70}});
    place(world, (silt_dot_desc){.radius = 8, .type = "green"});
    uint8_t *before = draw(world, NULL, LARGE, 1);
    run(world, 1);
    assert_int_not_equal(silt_dot_at(world, 8000).id, 8000);
    uint8_t *after = draw(world, NULL, LARGE, 3);
    assert_memory_equal(before, after, (size_t)4 * LARGE * LARGE);
    assert_int_equal(after[GREEN], 255);
    free(before);
    free(after);
    silt_world_destroy(world);
}

static void the_largest_dot_and_the_farthest_views_are_drawn_truly(void **state) {
    (void)state;
    silt_world *world = still_world(false);
    place(world, (silt_dot_desc){.x = 30 - SILT_MAX_RADIUS, .y = 50, .radius = SILT_MAX_RADIUS, .type = "red"});
    place(world, (silt_dot_desc){.x = SILT_MAX_NUMBER, .y = -SILT_MAX_NUMBER, .type = "green"});
    assert_between(red_area(world, (silt_view){.width = SIDE, .height = SIDE}), 2990, 3010);
    assert_between(red_area(world, (silt_view){.x = 9, .y = 9, .width = 1e-310, .height = 1e-310}), 9999, 10001);
    uint8_t *pixels = draw(world, &(silt_view){.x = -5e11, .y = -5e11, .width = 1e12, .height = 1e12}, SIDE, 1);
    assert_true(pixel(pixels, 50, 49)[GREEN] > 128);
    free(pixels);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_covers_pi_r_squared_at_any_zoom),
        cmocka_unit_test(a_dot_far_smaller_than_a_pixel_still_shows),
        cmocka_unit_test(dots_lie_over_the_sand),
        cmocka_unit_test(the_picture_is_the_same_after_sorting_and_on_any_threads),
        cmocka_unit_test(the_largest_dot_and_the_farthest_views_are_drawn_truly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
