/* How dyed cells look. */
#include <stdlib.h>

#include "render/camera.h"

enum { RED = 9, GREEN = 12, BLUE = 14 };

static Picture picture, before;

static void dye_all(silt_world *world, const char *material, uint8_t dye) {
    const silt_stroke stroke = {
        .width = SIDE, .height = SIDE, .replaces = id_of(world, material), .dye = dye, .only_dyes = true};
    assert_true(silt_world_paint(world, &stroke, NULL));
}

static int distance(const uint8_t *pixel, silt_color color) {
    return abs(pixel[0] - color.r) + abs(pixel[1] - color.g) + abs(pixel[2] - color.b);
}

static bool is_mostly(const uint8_t *pixel, int channel) {
    return pixel[channel] > pixel[(channel + 1) % 3] + 10 && pixel[channel] > pixel[(channel + 2) % 3] + 10;
}

static void a_dyed_cell_has_the_colour_of_its_dye_and_no_other_cell_changes(void **state) {
    (void)state;
    silt_world *world = world_of("{look: classic, materials: {name: a, family: static, shade: 128},"
                                 " sand: {size: [200, 200], paint: {rect: [0, 0, 200, 200], material: a}}}");
    shoot(world, &before);
    for (uint8_t dye = 1; dye <= SILT_DYE_COUNT; dye++) {
        const silt_stroke stroke = {.x = 6 * dye + 7, .y = dye, .width = 1, .height = 1, .dye = dye, .only_dyes = true};
        assert_true(silt_world_paint(world, &stroke, NULL));
    }
    shoot(world, &picture);
    for (uint8_t dye = 1; dye <= SILT_DYE_COUNT; dye++)
        assert_int_equal(distance(picture.at[dye][6 * dye + 7], silt_dye_color(dye)), 0);
    assert_int_equal(count_differences(&before, &picture), SILT_DYE_COUNT);
    silt_world_destroy(world);
}

static void dyed_sand_keeps_a_grain(void **state) {
    (void)state;
    silt_world *world =
        world_of("{look: classic, sand: {size: [200, 200], paint: {rect: [0, 0, 200, 1], material: sand}}}");
    dye_all(world, "sand", BLUE);
    shoot(world, &picture);
    int lighter = 0;
    for (int x = 0; x < SIDE; x++) lighter += picture.at[0][x][1] > silt_dye_color(BLUE).g;
    assert_between(lighter, 70, 130);
    silt_world_destroy(world);
}

static void every_kind_of_cell_shows_its_dye_in_both_looks(void **state) {
    (void)state;
    static const char *const kinds[][2] = {{"sand", ""}, {"water", ""}, {"smoke", ""}, {"fire", ""},
                                           {"lava", ""}, {"iron", ""},  {"clone", ""}, {"wood", ", body: a, spin: 2"}};
    for (size_t i = 0; i < 2 * sizeof kinds / sizeof *kinds; i++) {
        const char *const *kind = kinds[i / 2];
        silt_world *world =
            world_of("{look: %s, sand: {size: [50, 50], paint: {circle: [25, 25, 10], material: %s%s}}}", styles[i % 2],
                     kind[0], kind[1]);
        dye_all(world, kind[0], GREEN);
        if (*kind[1]) run(world, 5);
        shoot(world, &picture);
        if (!is_mostly(picture.at[100][100], 1)) fail_msg("%s is not green in %s", kind[0], styles[i % 2]);
        silt_world_destroy(world);
    }
}

static void hot_metal_glows_through_its_dye(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        silt_world *world = world_of("{look: %s, sand: {size: [50, 50],"
                                     " paint: {circle: [25, 25, 10], material: iron, temperature: 1100}}}",
                                     styles[i]);
        shoot(world, &before);
        dye_all(world, "iron", BLUE);
        shoot(world, &picture);
        for (int y = 40; y < 160; y++)
            assert_true(abs(brightness(picture.at[y][100]) - brightness(before.at[y][100])) < 45);
        assert_true(is_mostly(picture.at[100][100], 0));
        silt_world_destroy(world);
    }
}

static void a_dyed_lamp_gives_light_of_that_colour_only_while_it_is_on(void **state) {
    (void)state;
    for (int i = 0; i < 3; i++) {
        silt_world *world =
            world_of("{look: luminous, sand: {size: [50, 50], paint: [{rect: [20, 20, 10, 10], material: lamp},"
                     " {rect: [20, 30, 10, 1], material: ground}, {rect: [20, 19, 10, 1], material: %s}]}}",
                     i ? "battery" : "wall");
        run(world, 2);
        shoot(world, &before);
        dye_all(world, "lamp", i == 1 ? RED : GREEN);
        shoot(world, &picture);
        if (i) assert_true(is_mostly(picture.at[100][76], i - 1));
        if (!i) assert_memory_equal(picture.at[100][76], before.at[100][76], 3);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dyed_cell_has_the_colour_of_its_dye_and_no_other_cell_changes),
        cmocka_unit_test(dyed_sand_keeps_a_grain),
        cmocka_unit_test(every_kind_of_cell_shows_its_dye_in_both_looks),
        cmocka_unit_test(hot_metal_glows_through_its_dye),
        cmocka_unit_test(a_dyed_lamp_gives_light_of_that_colour_only_while_it_is_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
