/* The skies of Luminous, and their light. Unless a test says otherwise, a cell is two pixels. */
#include <stdlib.h>

#include "render/camera.h"

#define MATERIALS "materials: [{name: grey, like: stone, color: '#808080', shade: [128, 128]}]\n"

enum { RED, GREEN, BLUE };

static const char *const skies[] = {"night", "day", "dusk", "space", "cave"};
enum { SKIES = sizeof skies / sizeof *skies };

static Picture one, other;

static silt_world *stage(const char *sky, const char *paint, const char *more) {
    return world_of(MATERIALS "look: {style: luminous, sky: %s}\nsand: {size: [100, 100], paint: [%s]}\n%s", sky, paint,
                    more);
}

static void shoot_once(silt_world *world, Picture *picture) {
    shoot(world, picture);
    silt_world_destroy(world);
}

static const uint8_t *at_cell(const Picture *picture, int x, int y) { return picture->at[2 * y][2 * x]; }
static int light_at(const Picture *picture, int x, int y) { return brightness(at_cell(picture, x, y)); }

static int distance(const uint8_t *a, const uint8_t *b) {
    return abs(a[RED] - b[RED]) + abs(a[GREEN] - b[GREEN]) + abs(a[BLUE] - b[BLUE]);
}

#define GROUND "{rect: [0, 40, 100, 60], material: grey}"
#define LANDSCAPE                                                                                                      \
    GROUND ", {rect: [5, 40, 40, 30], material: water}, {circle: [70, 80, 9], material: empty},"                       \
           "{rect: [66, 85, 8, 3], material: lava}, {rect: [60, 25, 20, 15], material: glass},"                        \
           "{circle: [25, 20, 6], material: smoke}"

static void a_surface_is_bright_and_the_depths_are_dim_but_readable_under_every_sky(void **state) {
    (void)state;
    for (int i = 0; i < SKIES; i++) {
        shoot_once(stage(skies[i], GROUND, ""), &one);
        assert_between(light_at(&one, 50, 40), 0.8 * 384, 1.15 * 384);
        assert_between(light_at(&one, 50, 98), 0.45 * 384, 0.75 * light_at(&one, 50, 40));
    }
}

static void a_ledge_shades_the_ground_under_it_and_leaves_the_sky_there(void **state) {
    (void)state;
    shoot_once(stage("day", "{rect: [0, 60, 100, 40], material: grey}", ""), &one);
    shoot_once(stage("day", "{rect: [0, 60, 100, 40], material: grey}, {rect: [10, 10, 80, 20], material: grey}", ""),
               &other);
    assert_between(distance(at_cell(&one, 50, 55), at_cell(&other, 50, 55)), 0, 20);
    shoot_once(stage("day", "{rect: [0, 60, 100, 40], material: grey}, {rect: [30, 46, 40, 10], material: grey}", ""),
               &other);
    assert_true(light_at(&other, 50, 60) < light_at(&one, 50, 60) - 25);
    assert_int_equal(light_at(&other, 5, 60), light_at(&one, 5, 60));
}

static void a_cave_and_a_tunnel_are_dark_by_day_and_a_house_and_a_jar_are_not(void **state) {
    (void)state;
    shoot_once(stage("day", "", ""), &other);
    shoot_once(
        stage("day", GROUND ", {circle: [70, 80, 12], material: empty}, {rect: [20, 40, 4, 50], material: empty}", ""),
        &one);
    assert_between(light_at(&one, 70, 80), 30, 0.7 * light_at(&one, 95, 80));
    assert_between(light_at(&one, 22, 85), 30, 0.7 * light_at(&one, 95, 80));
    shoot_once(stage("day",
                     "{rect: [4, 30, 46, 60], material: brick}, {rect: [9, 35, 36, 50], material: empty},"
                     "{rect: [54, 30, 44, 60], material: glass}, {rect: [62, 38, 28, 44], material: empty}",
                     ""),
               &one);
    for (int x = 27; x < 100; x += 49) assert_true(light_at(&one, x, 60) > 0.85 * light_at(&other, x, 60));
}

static void a_burrow_behind_glass_is_dark_by_day_and_a_flue_is_clear(void **state) {
    (void)state;
    shoot_once(stage("day", "", ""), &other);
    shoot_once(stage("day",
                     "{rect: [8, 10, 8, 80], material: brick}, {rect: [28, 10, 8, 80], material: brick},"
                     "{rect: [56, 40, 4, 60], material: glass}, {rect: [60, 50, 40, 50], material: soil},"
                     "{rect: [60, 50, 3, 31], material: ant nest}, {rect: [60, 50, 2, 30], material: empty}",
                     "dots: {scale: 1, place: [{type: ant, at: [95, 48]}]}"),
               &one);
    for (int y = 10; y < 90; y++) assert_true(light_at(&one, 24, y) > 0.9 * light_at(&other, 24, y));
    for (int y = 50; y < 80; y++) assert_true(light_at(&one, 61, y) < 0.4 * light_at(&other, 61, y));
    assert_true(light_at(&one, 80, 49) > 0.95 * light_at(&other, 80, 49));
}

static void thin_and_pale_things_show_against_every_part_of_every_sky(void **state) {
    (void)state;
    static const char *const materials[] = {"glass", "ice", "snow", "wire", "stone"};
    for (int i = 0; i < SKIES; i++) {
        silt_world *world = stage(skies[i], "", "");
        for (int m = 0; m < 5; m++) paint_rect(world, (silt_rect){44 + 12 * m, 0, 1, 100}, materials[m]);
        shoot_once(world, &one);
        for (int x = 44; x < 100; x += 12) {
            int faint = 0;
            for (int y = 0; y < 100; y++) faint += distance(at_cell(&one, x, y), at_cell(&one, x - 1, y)) < 40;
            assert_between(faint, 0, 10);
        }
    }
}

static void by_day_a_flame_is_orange_and_steam_is_white(void **state) {
    (void)state;
    shoot_once(stage("day", "{rect: [50, 4, 30, 12], material: steam}", ""), &one);
    assert_true(at_cell(&one, 60, 6)[RED] > at_cell(&one, 95, 6)[RED] + 60);
    silt_world *world = stage("day", "{rect: [50, 30, 30, 12], material: fire, fill: 0.3}", "");
    run(world, 12);
    shoot_once(world, &one);
    int orange = 0;
    for (int y = 0; y < 50; y++)
        for (int x = 45; x < 85; x++) orange += at_cell(&one, x, y)[RED] > at_cell(&one, x, y)[BLUE] + 100;
    assert_true(orange > 100);
}

static void deep_water_loses_its_red_first(void **state) {
    (void)state;
    shoot_once(stage("day", "{rect: [0, 10, 100, 90], material: water}", ""), &one);
    const uint8_t *shallow = at_cell(&one, 50, 15), *deep = at_cell(&one, 50, 95);
    assert_true(brightness(deep) < 0.7 * brightness(shallow));
    assert_true(deep[RED] * shallow[BLUE] < 0.9 * shallow[RED] * deep[BLUE]);
}

static void with_no_daylight_any_sky_is_plain_and_dark(void **state) {
    (void)state;
    for (int i = 0; i < SKIES; i++) {
        silt_world *world = stage(skies[i], "", "");
        assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_SET, .as.set = {"sand.daylight", {0}}}, NULL));
        shoot_once(world, &one);
        for (int y = 0; y < 100; y += 3) assert_between(distance(at_cell(&one, y, y), at_cell(&one, 0, 0)), 0, 3);
        assert_between(light_at(&one, 0, 0), 0, 45);
    }
}

static void a_layer_of_dots_does_not_change_the_picture(void **state) {
    (void)state;
    for (int i = 0; i < SKIES; i++) {
        shoot_once(stage(skies[i], LANDSCAPE, ""), &one);
        shoot_once(stage(skies[i], LANDSCAPE, "dots: {count: 0}"), &other);
        assert_int_equal(count_differences(&one, &other), 0);
    }
}

static void a_world_of_dots_alone_has_no_sky(void **state) {
    (void)state;
    shoot_once(world_of("look: {style: luminous}\ndots: {count: 20}"), &one);
    shoot_once(world_of("look: {style: luminous, sky: day}\ndots: {count: 20}"), &other);
    assert_int_equal(count_differences(&one, &other), 0);
}

/* Here a pixel shows 3 x 3 cells. */
static void what_is_smaller_than_a_pixel_has_no_dark_fringe(void **state) {
    (void)state;
    const char *scene = "look: {style: luminous, sky: day}\nsand: {size: [600, 600], paint: [%s]}";
    shoot_once(world_of(scene, ""), &other);
    shoot_once(world_of(scene, "{line: [300, 20, 590, 60], radius: 1, material: snow}"), &one);
    assert_true(count_differences(&one, &other) > 100);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) assert_true(brightness(one.at[y][x]) > 0.9 * brightness(other.at[y][x]));
}

static void every_sky_is_the_same_on_any_machine(void **state) {
    (void)state;
    static const silt_view views[] = {
        {-3, 2, 107, 107}, {-90, -80, 270, 270}, {50, 30, 33, 33}, {99, 99, 1e-30, 1e-30}};
    for (int i = 0; i < SKIES; i++) {
        silt_world *world = stage(skies[i], LANDSCAPE, "");
        for (size_t v = 0; v < sizeof views / sizeof *views; v++) {
            shoot_on(&(silt_runtime){.threads = 1, .simd = SILT_SIMD_SCALAR}, world, &views[v], &one);
            for (silt_simd simd = SILT_SIMD_SCALAR + 1; simd < SILT_SIMD_COUNT; simd++) {
                if (!silt_simd_available(simd)) continue;
                shoot_on(&(silt_runtime){.threads = 3, .simd = simd}, world, &views[v], &other);
                assert_int_equal(count_differences(&one, &other), 0);
            }
        }
        silt_world_destroy(world);
    }
}

static void a_world_of_any_shape_has_a_sky(void **state) {
    (void)state;
    static const char *const sizes[] = {"1, 1", "4000, 1", "1, 4000", "65, 3", "900, 700"};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        silt_world *world = world_of("look: {style: luminous, sky: dusk}\nsand: {size: [%s]}", sizes[i]);
        shoot(world, &one);
        shoot_on(NULL, world, &(silt_view){0, 0, 1, 1}, &one);
        assert_true(light_at(&one, 50, 90) > 100);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_surface_is_bright_and_the_depths_are_dim_but_readable_under_every_sky),
        cmocka_unit_test(a_ledge_shades_the_ground_under_it_and_leaves_the_sky_there),
        cmocka_unit_test(a_cave_and_a_tunnel_are_dark_by_day_and_a_house_and_a_jar_are_not),
        cmocka_unit_test(a_burrow_behind_glass_is_dark_by_day_and_a_flue_is_clear),
        cmocka_unit_test(thin_and_pale_things_show_against_every_part_of_every_sky),
        cmocka_unit_test(by_day_a_flame_is_orange_and_steam_is_white),
        cmocka_unit_test(deep_water_loses_its_red_first),
        cmocka_unit_test(with_no_daylight_any_sky_is_plain_and_dark),
        cmocka_unit_test(a_layer_of_dots_does_not_change_the_picture),
        cmocka_unit_test(a_world_of_dots_alone_has_no_sky),
        cmocka_unit_test(what_is_smaller_than_a_pixel_has_no_dark_fringe),
        cmocka_unit_test(every_sky_is_the_same_on_any_machine),
        cmocka_unit_test(a_world_of_any_shape_has_a_sky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
