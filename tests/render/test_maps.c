/* The velocity and pressure looks. A cell is one pixel, and the scale lies in the left half of the picture. */
#include "render/camera.h"
#include "render/common/maps/liquid_pressure.h"
#include "world/world.h"

enum { RED, GREEN, BLUE };

static Picture one, other;

static silt_world *stage(const char *style, const char *settings) {
    return world_of("look: %s\nsand: {size: [200, 200], %s}", style, settings);
}

/* The darkest pixel near a place, which no arrow covers. */
static const uint8_t *color_near(const Picture *picture, int x, int y) {
    const uint8_t *darkest = picture->at[y][x];
    for (int i = 0; i < 49; i++) {
        const uint8_t *pixel = picture->at[y - 3 + i / 7][x - 3 + i % 7];
        if (brightness(pixel) < brightness(darkest)) darkest = pixel;
    }
    return darkest;
}

static int strongest(const uint8_t *pixel) {
    if (pixel[BLUE] > pixel[RED] && pixel[BLUE] > pixel[GREEN]) return BLUE;
    return pixel[RED] > pixel[GREEN] ? RED : GREEN;
}

static void shoot_thrown(const char *material, double vx, double vy, Picture *picture) {
    silt_world *world = stage("velocity", "");
    const silt_stroke block = {
        .x = 120, .y = 100, .width = 60, .height = 60, .material = id_of(world, material), .vx = vx, .vy = vy};
    assert_true(silt_world_paint(world, &block, NULL));
    shoot(world, picture);
    silt_world_destroy(world);
}

static void the_hue_tells_the_direction_and_the_brightness_the_speed(void **state) {
    (void)state;
    static const struct {
        double x, y;
        int strongest, weakest;
    } headings[] = {{1, 0, RED, GREEN}, {0, -1, RED, BLUE}, {-1, 0, GREEN, RED}, {0, 1, BLUE, RED}};
    for (size_t i = 0; i < LENGTH(headings); i++) {
        shoot_thrown(i % 2 ? "water" : "sand", 30 * headings[i].x, 30 * headings[i].y, &one);
        shoot_thrown(i % 2 ? "water" : "sand", 200 * headings[i].x, 200 * headings[i].y, &other);
        const uint8_t *slow = color_near(&one, 150, 130), *fast = color_near(&other, 150, 130);
        assert_int_equal(strongest(fast), headings[i].strongest);
        for (int c = RED; c <= BLUE; c++) assert_true(fast[c] >= fast[headings[i].weakest]);
        assert_true(brightness(fast) > brightness(slow) + 80);
    }
}

static void arrows_lie_along_the_stream(void **state) {
    (void)state;
    shoot_thrown("water", 200, 0, &one);
    const uint8_t *plain = color_near(&one, 150, 130);
    int along = 0, across = 0;
    for (int y = 105; y < 150; y++)
        for (int x = 125; x < 170; x++) {
            if (brightness(one.at[y][x]) < brightness(plain) + 20) continue;
            along += brightness(one.at[y][x + 4]) >= brightness(plain) + 20;
            across += brightness(one.at[y + 4][x]) >= brightness(plain) + 20;
        }
    assert_true(along > 50 && along > 2 * across);
}

static void wind_shows_in_empty_air_and_what_rests_is_grey(void **state) {
    (void)state;
    silt_world *world =
        stage("velocity", "edges: open, paint: [{rect: [120, 170, 40, 20], material: wood}], "
                          "fields: [{rect: [0, 0, 200, 150], kind: wind, strength: 150, direction: [-1, 0]}]");
    shoot(world, &one);
    run(world, 60);
    shoot(world, &other);
    assert_true(brightness(color_near(&one, 150, 80)) < 70);
    assert_int_equal(strongest(color_near(&other, 150, 80)), GREEN);
    assert_true(brightness(color_near(&other, 150, 80)) > 150);
    assert_between(other.at[180][140][RED] - other.at[180][140][BLUE], -10, 10);
    silt_world_destroy(world);
}

/* Wind piles up before a wall, and leaves a suction behind it. */
static void air_is_warm_above_the_outside_pressure_and_cold_below(void **state) {
    (void)state;
    silt_world *world =
        stage("pressure", "edges: open, paint: [{rect: [150, 70, 4, 60], material: wall}], "
                          "fields: [{rect: [0, 0, 140, 200], kind: wind, strength: 300, direction: [1, 0]}]");
    run(world, 40);
    shoot(world, &one);
    int above = 0, below = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 142; x < SIDE; x++) { /* past the signs of the field */
            const double pressure = sand_air_pressure(world->sand, x, y);
            if (fabs(pressure) > 0.5) assert_int_equal(strongest(one.at[y][x]), pressure > 0 ? RED : BLUE);
            above += pressure > 0.5;
            below += pressure < -0.5;
        }
    assert_true(above > 100 && below > 100);
    silt_world_destroy(world);
}

static void deeper_liquid_is_brighter_and_each_map_has_its_scale(void **state) {
    (void)state;
    silt_world *world = stage("pressure", "paint: [{rect: [0, 50, 200, 150], material: water}]");
    shoot(world, &one);
    for (int y = 50; y < 180; y += 20) assert_true(brightness(one.at[y + 20][150]) > brightness(one.at[y][150]));
    silt_world_destroy(world);
    for (int style = SILT_LOOK_VELOCITY; style <= SILT_LOOK_PRESSURE; style++) {
        world = stage(styles[style], "");
        shoot(world, &one);
        assert_true(brightness(one.at[30][16]) > 400); /* the top of the scale */
        silt_world_destroy(world);
    }
}

static void the_air_in_a_diving_bell_has_the_colour_of_the_water_at_its_mouth(void **state) {
    (void)state;
    silt_world *world =
        stage("pressure", "paint: [{rect: [0, 100, 200, 100], material: water}, "
                          "{rect: [130, 150, 40, 30], material: wall}, {rect: [132, 152, 36, 28], material: empty}]");
    run(world, 240);
    shoot(world, &one);
    assert_between(brightness(one.at[155][150]) - brightness(one.at[155][180]), -90, 90);
    assert_int_equal(strongest(one.at[155][150]), RED);
    assert_true(brightness(one.at[50][150]) < 100);
    silt_world_destroy(world);
}

static double pressure_in(const char *rows, int x, int y) {
    silt_world *world = world_drawn(1, "{name: a, family: liquid, density: 0.5}", rows);
    classic(world);
    const silt_allocator allocator = {0};
    LiquidPressure liquid = {0};
    assert_true(liquid_pressure_find(&liquid, world->sand, &allocator, NULL));
    const double pressure = liquid_pressure_at(&liquid, x, y);
    memory_release(&allocator, liquid.cells.items);
    silt_world_destroy(world);
    return pressure;
}

static void liquid_has_the_pressure_of_its_depth_in_any_vessel(void **state) {
    (void)state;
    const char *ledge = "..#ww#\n"
                        "..#ww#\n"
                        "ww#ww#\n"
                        "ww#w##\n"
                        "wwwwww\n";
    assert_near(pressure_in(ledge, 0, 2), 0.5, 1e-6);
    assert_near(pressure_in(ledge, 5, 4), 2.5, 1e-6);
    assert_near(pressure_in(ledge, 4, 0), -1.5, 1e-6); /* held up above the surface, as in a barometer */
    assert_near(pressure_in(".\na\na\nw\nw\n", 0, 4), 2 * 0.5 + 1.5, 1e-6);
    assert_near(pressure_in("##\nww\nww\n", 1, 2), 1.5, 1e-6);
    assert_near(pressure_in("...\nwww\nwww\nw.w\nwww\n", 1, 4), 3.5, 0.31); /* under a bubble */
}

static void a_map_is_the_same_on_any_machine(void **state) {
    (void)state;
    enum { WIDE = 800, BYTES = 4 * WIDE * WIDE }; /* enough for several bands */
    uint8_t *expected = test_malloc(BYTES), *pixels = test_malloc(BYTES);
    silt_world *world = stage(
        "classic", "paint: [{rect: [0, 120, 60, 80], material: water}, {rect: [90, 150, 40, 40], material: fire}]");
    run(world, 30);
    for (int style = SILT_LOOK_VELOCITY; style <= SILT_LOOK_PRESSURE; style++) {
        for (int threads = 1; threads <= 4; threads += 3) {
            silt_renderer *renderer = silt_renderer_create(&(silt_runtime){.threads = threads}, NULL);
            assert_true(silt_renderer_set(renderer, &(silt_setting){"look.style", {style}}, NULL));
            assert_true(
                silt_draw(renderer, world, NULL, &(silt_image){threads == 1 ? expected : pixels, WIDE, WIDE, 0}, NULL));
            silt_renderer_destroy(renderer);
        }
        assert_int_equal(memcmp(pixels, expected, BYTES), 0);
    }
    silt_world_destroy(world);
    test_free(expected);
    test_free(pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hue_tells_the_direction_and_the_brightness_the_speed),
        cmocka_unit_test(arrows_lie_along_the_stream),
        cmocka_unit_test(wind_shows_in_empty_air_and_what_rests_is_grey),
        cmocka_unit_test(air_is_warm_above_the_outside_pressure_and_cold_below),
        cmocka_unit_test(deeper_liquid_is_brighter_and_each_map_has_its_scale),
        cmocka_unit_test(the_air_in_a_diving_bell_has_the_colour_of_the_water_at_its_mouth),
        cmocka_unit_test(liquid_has_the_pressure_of_its_depth_in_any_vessel),
        cmocka_unit_test(a_map_is_the_same_on_any_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
