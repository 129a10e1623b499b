#include <stdlib.h>
#include <string.h>

#include "support/dots.h"

enum { SIDE = 203, MIDDLE = 100, BYTES = 4 * SIDE * SIDE };

typedef struct Picture {
    uint8_t at[SIDE][SIDE][4];
} Picture;

static Picture one, other;

#define LIVELY                                                                                                         \
    "look: {style: luminous, grid: true, bars: true, sight: true, light_trails: 0.5}\n"                                \
    "sand: {size: [80, 80], paint: [{rect: [5, 70, 30, 8], material: lava}]}\ndots: {count: 40}\n"

static silt_world *stage(const char *look, const char *dots) {
    return world_of("look: {style: luminous, %s}\ndots: {" BARE ", size: [203, 203], count: 0, gravity: 0, "
                    "walls: false, collisions: false, types: {red: {color: '#ff0000'}}, place: [%s]}",
                    look, dots);
}

static void draw_with(silt_renderer *renderer, const silt_world *world, const silt_view *view, Picture *picture) {
    assert_true(silt_draw(renderer, world, view, &(silt_image){(uint8_t *)picture, SIDE, SIDE, 0}, NULL));
}

/* Draws each of the next ticks, and destroys the world. */
static void tonemap(silt_world *world, int ticks, Picture *picture) {
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    draw_with(renderer, world, NULL, picture);
    for (int i = 0; i < ticks; i++) {
        run(world, 1);
        draw_with(renderer, world, NULL, picture);
    }
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

static int brightness(const uint8_t *pixel) { return pixel[0] + pixel[1] + pixel[2]; }

static void a_lone_dot_has_the_hue_of_the_legend(void **state) {
    (void)state;
    for (uint32_t type = 0; type < 5; type++) {
        silt_world *world = stage("", "");
        const silt_dot_type *kind = silt_dot_type_get(world, type);
        const silt_color color = kind->color;
        place(world, (silt_dot_desc){.x = MIDDLE, .y = MIDDLE, .radius = 20, .type = kind->name});
        tonemap(world, 0, &one);
        const uint8_t *body = one.at[MIDDLE][MIDDLE + 13];
        const double total = color.r + color.g + color.b;
        assert_between(brightness(body) / total, 0.6, 1);
        assert_near((double)body[0] / brightness(body), color.r / total, 0.025);
        assert_near((double)body[1] / brightness(body), color.g / total, 0.025);
    }
}

static void lights_add_up_and_burn_to_white(void **state) {
    (void)state;
    tonemap(stage("", "{type: red, at: [100, 100], radius: 12}"), 0, &one);
    tonemap(stage("", "{type: red, at: [100, 100], radius: 12}, {type: social, at: [116, 100], radius: 12}"), 0,
            &other);
    const int both = brightness(other.at[MIDDLE][108]);
    assert_true(both > brightness(one.at[MIDDLE][108]));
    tonemap(stage("", "{type: social, at: [116, 100], radius: 12}"), 0, &one);
    assert_true(both > brightness(one.at[MIDDLE][108]));
    tonemap(stage("", "{type: red, at: [100, 100], radius: 12, count: 60}"), 0, &one);
    assert_true(brightness(one.at[MIDDLE][108]) > 700);
}

static void beyond_its_halo_a_pixel_is_exactly_background(void **state) {
    (void)state;
    tonemap(stage("", ""), 0, &one);
    tonemap(stage("exposure: 20", "{type: red, at: [100, 100], radius: 8}"), 0, &other);
    assert_memory_not_equal(one.at[MIDDLE][MIDDLE + 35], other.at[MIDDLE][MIDDLE + 35], 4);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if ((x - MIDDLE) * (x - MIDDLE) + (y - MIDDLE) * (y - MIDDLE) > 64 * 64)
                assert_memory_equal(one.at[y][x], other.at[y][x], 4);
}

static void a_still_scene_is_equally_bright_at_any_trail_setting(void **state) {
    (void)state;
    tonemap(stage("", "{type: red, at: [100, 100]}"), 0, &one);
    tonemap(stage("light_trails: 0.95", "{type: red, at: [100, 100]}"), 20, &other);
    assert_memory_equal(&one, &other, BYTES);
}

static void light_lingers_while_paused_but_not_into_an_earlier_world(void **state) {
    (void)state;
    const char *runner = "{type: red, at: [30, 100], velocity: [600, 0], radius: 4}";
    silt_world *world = stage("light_trails: 0.9", runner);
    silt_world *earlier = stage("light_trails: 0.9", runner);
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    for (int i = 0; i < 10; i++) {
        run(world, 1);
        draw_with(renderer, world, NULL, &one);
    }
    assert_true(one.at[MIDDLE][80][0] > 40);
    draw_with(renderer, world, NULL, &other);
    assert_memory_equal(&one, &other, BYTES);
    draw_with(renderer, earlier, NULL, &one);
    tonemap(earlier, 0, &other);
    assert_memory_equal(&one, &other, BYTES);
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

static void a_death_between_frames_is_seen_and_then_fades(void **state) {
    (void)state;
    tonemap(stage("", ""), 0, &other);
    for (int ticks = 6; ticks <= 60; ticks += 54) {
        silt_world *world = stage("", "{type: red, at: [100, 100], radius: 8, life: 0.02}");
        run(world, ticks);
        assert_int_equal(silt_dot_count(world), 0);
        tonemap(world, 0, &one);
        assert_int_equal(memcmp(&one, &other, BYTES) == 0, ticks == 60);
    }
}

static void the_death_of_a_giant_stays_near_it(void **state) {
    (void)state;
    const silt_view wide = {-900, -900, 2030, 2030}; /* in which the giant's radius is 8 pixels */
    silt_world *world = stage("", "{type: red, at: [100, 100], radius: 80, life: 0.02}");
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    run(world, 4);
    draw_with(renderer, world, &wide, &one);
    assert_true(brightness(one.at[MIDDLE][MIDDLE + 8]) > brightness(one.at[0][0]) + 100);
    assert_memory_equal(one.at[MIDDLE][MIDDLE + 32], one.at[0][0], 4);
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

static void a_force_field_shows_faintly_and_only_where_it_is(void **state) {
    (void)state;
    tonemap(stage("", ""), 0, &other);
    tonemap(world_of("look: {style: luminous}\ndots: {size: [203, 203], count: 0, walls: false, fields: "
                     "[{kind: wind, circle: [100.5, 100.5, 40], strength: 5}]}"),
            0, &one);
    const int night = brightness(other.at[0][0]);
    assert_between(brightness(one.at[MIDDLE][MIDDLE]) - night, 20, 120);
    assert_between(brightness(one.at[MIDDLE][MIDDLE + 40]) - night, 10, 120);
    assert_memory_equal(one.at[MIDDLE + 45], other.at[MIDDLE + 45], sizeof one.at[0]);
}

static void lava_lights_the_air_beside_it(void **state) {
    (void)state;
    const char *scene = "look: {style: luminous}\nsand: {size: [203, 203], paint: [{rect: [80, 80, 20, 40], material: ";
    tonemap(world_of("%s stone}]}", scene), 0, &one);
    tonemap(world_of("%s lava}]}", scene), 0, &other);
    assert_true(other.at[MIDDLE][104][0] > one.at[MIDDLE][104][0] + 30);
}

static void stone_is_darker_by_night(void **state) {
    (void)state;
    const char *scene = "look: {style: luminous}\nsand: {size: [203, 203], paint: [{rect: [80, 80, 40, 40], material: "
                        "stone}], daylight: ";
    tonemap(world_of("%s 1}", scene), 0, &one);
    tonemap(world_of("%s 0}", scene), 0, &other);
    assert_between(brightness(other.at[MIDDLE][MIDDLE]), 1, 0.7 * brightness(one.at[MIDDLE][MIDDLE]));
}

static void a_picture_is_the_same_on_any_machine_and_changes_no_run(void **state) {
    (void)state;
    static const silt_view views[] = {{0, 0, 1e-30, 1e-30}, {-1e12, 0, 1e12, 1}, {60, 280, 2, 2}, {0, 0, 0, 0}};
    silt_world *unseen = world_of(LIVELY);
    run(unseen, 32);
    for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++) {
        if (!silt_simd_available(simd)) continue;
        silt_renderer *renderer = silt_renderer_create(&(silt_runtime){.threads = (int)simd, .simd = simd}, NULL);
        silt_world *world = world_of(LIVELY);
        for (size_t i = 0; i < 8; i++) {
            run(world, 4);
            draw_with(renderer, world, &views[i / 2], &other);
        }
        if (simd == SILT_SIMD_SCALAR) one = other;
        assert_memory_equal(&one, &other, BYTES);
        assert_int_equal(silt_world_hash(world), silt_world_hash(unseen));
        silt_renderer_destroy(renderer);
        silt_world_destroy(world);
    }
    silt_world_destroy(unseen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_dot_has_the_hue_of_the_legend),
        cmocka_unit_test(lights_add_up_and_burn_to_white),
        cmocka_unit_test(beyond_its_halo_a_pixel_is_exactly_background),
        cmocka_unit_test(a_still_scene_is_equally_bright_at_any_trail_setting),
        cmocka_unit_test(light_lingers_while_paused_but_not_into_an_earlier_world),
        cmocka_unit_test(a_death_between_frames_is_seen_and_then_fades),
        cmocka_unit_test(the_death_of_a_giant_stays_near_it),
        cmocka_unit_test(a_force_field_shows_faintly_and_only_where_it_is),
        cmocka_unit_test(lava_lights_the_air_beside_it),
        cmocka_unit_test(stone_is_darker_by_night),
        cmocka_unit_test(a_picture_is_the_same_on_any_machine_and_changes_no_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
