/* How liquids are lit: their surface, and their foam. A cell is one pixel, and no liquid here has a grain. */
#include "render/camera.h"

static const uint8_t plain[4] = {40, 100, 160, 255};

static silt_world *world_with(const char *style, const char *properties, silt_stroke stroke) {
    silt_world *world = world_of("{look: {style: %s, legend: false}, sand: {size: [200, 200]}, materials: "
                                 "[{name: a, family: liquid, color: '#2864a0', shade: [128, 128], %s}]}",
                                 style, properties);
    stroke.material = id_of(world, "a");
    assert_true(silt_world_paint(world, &stroke, NULL));
    return world;
}

static void shoot_once(silt_world *world, Picture *picture) {
    shoot(world, picture);
    silt_world_destroy(world);
}

/* A block whose left side is the first cell of a tile. */
static silt_stroke block_at(double speed) {
    return (silt_stroke){.x = 64, .y = 60, .width = 80, .height = 40, .vx = speed};
}

static void a_still_lake_has_a_bright_surface_that_never_flickers(void **state) {
    (void)state;
    static Picture first, later;
    for (int style = 0; style < 2; style++) {
        silt_world *world =
            world_with(styles[style], "density: 1", (silt_stroke){.y = 150, .width = 200, .height = 50});
        paint_rect(world, (silt_rect){0, 149, 20, 1}, "wall");
        shoot(world, &first);
        for (int x = 20; x < SIDE; x++) {
            assert_true(brightness(first.at[150][x]) > brightness(first.at[151][x]));
            assert_true(brightness(first.at[151][x]) > brightness(first.at[152][x]));
        }
        if (style == 0) {
            assert_memory_equal(first.at[152][100], plain, 4);
            assert_memory_equal(first.at[150][10], plain, 4); /* under the lid */
        }
        run(world, 20);
        shoot_once(world, &later);
        assert_int_equal(count_differences(&first, &later), 0);
    }
}

static void the_faster_a_liquid_the_whiter_it_is_where_it_meets_the_air(void **state) {
    (void)state;
    static Picture slow, brisk, fast;
    for (int style = 0; style < 2; style++) {
        shoot_once(world_with(styles[style], "density: 1", block_at(10)), &slow);
        shoot_once(world_with(styles[style], "density: 1", block_at(60)), &brisk);
        shoot_once(world_with(styles[style], "density: 1", block_at(200)), &fast);
        assert_true(slow.at[80][64][0] < brisk.at[80][64][0] && brisk.at[80][64][0] < fast.at[80][64][0]);
        assert_true(fast.at[80][64][0] > fast.at[80][65][0] && fast.at[80][65][0] > fast.at[80][100][0]);
        if (style != 0) continue;
        assert_memory_equal(slow.at[80][64], plain, 4);
        assert_true(fast.at[80][64][0] > 200);
        assert_memory_equal(fast.at[80][64], fast.at[80][143], 4);
        assert_memory_equal(fast.at[80][100], plain, 4);
        assert_memory_equal(fast.at[62][127], fast.at[62][128], 4); /* no seam between tiles */
    }
}

static void what_is_thick_or_glows_does_not_foam_and_neither_does_the_heat_look(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"classic", "viscosity: 0.9"},
                                           {"classic", "glow: 0.5"},
                                           {"luminous", "viscosity: 0.9"},
                                           {"heat", "density: 1"}};
    static Picture still, fast;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shoot_once(world_with(cases[i][0], cases[i][1], block_at(0)), &still);
        shoot_once(world_with(cases[i][0], cases[i][1], block_at(200)), &fast);
        assert_int_equal(count_differences(&still, &fast), 0);
    }
}

/* The tube is one cell wide, and the bubble lies 40 cells deep. */
static void a_surface_shines_in_a_tube_and_under_rain_but_not_under_a_deep_bubble(void **state) {
    (void)state;
    static Picture picture;
    silt_world *world = world_with("classic", "density: 1", (silt_stroke){.y = 100, .width = 200, .height = 100});
    paint_rect(world, (silt_rect){10, 20, 41, 180}, "wall");
    paint_rect(world, (silt_rect){30, 20, 1, 180}, "empty");
    paint_rect(world, (silt_rect){30, 150, 1, 50}, "a");
    paint_rect(world, (silt_rect){100, 140, 3, 2}, "empty");
    for (int i = 0; i < 80 * 98; i += 7) paint_rect(world, (silt_rect){120 + i % 80, i / 80, 1, 1}, "a");
    shoot_once(world, &picture);
    assert_true(brightness(picture.at[150][30]) > brightness(plain));
    for (int x = 120; x < SIDE; x++) assert_true(brightness(picture.at[100][x]) > brightness(plain));
    assert_memory_equal(picture.at[142][101], plain, 4);
}

static void a_wave_looks_the_same_on_any_machine_and_in_any_view(void **state) {
    (void)state;
    static Picture whole, other;
    silt_world *world = world_of("sand: {size: [200, 200], paint: [{rect: [0, 120, 60, 80], material: water}]}");
    run(world, 60);
    shoot_on(&(silt_runtime){.threads = 1}, world, NULL, &whole);
    shoot_on(&(silt_runtime){.threads = 3, .simd = SILT_SIMD_SCALAR}, world, NULL, &other);
    assert_int_equal(count_differences(&whole, &other), 0);
    shoot_on(NULL, world, &(silt_view){.x = 37, .y = 0, .width = SIDE, .height = SIDE}, &other);
    for (int y = 0; y < SIDE; y++) assert_memory_equal(whole.at[y][37], other.at[y][0], (size_t)(SIDE - 37) * 4);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_still_lake_has_a_bright_surface_that_never_flickers),
        cmocka_unit_test(the_faster_a_liquid_the_whiter_it_is_where_it_meets_the_air),
        cmocka_unit_test(what_is_thick_or_glows_does_not_foam_and_neither_does_the_heat_look),
        cmocka_unit_test(a_surface_shines_in_a_tube_and_under_rain_but_not_under_a_deep_bubble),
        cmocka_unit_test(a_wave_looks_the_same_on_any_machine_and_in_any_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
