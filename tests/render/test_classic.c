#include <stdlib.h>
#include <string.h>

#include "render/common/dots/discs.h"
#include "render/common/dots/marks.h"
#include "support/worlds.h"

enum { WIDE = 400, TALL = 300, RED = 0, GREEN = 1, BLUE = 2 };

typedef struct Picture {
    uint8_t pixels[TALL][WIDE][4];
} Picture;

static Picture one, other;

#define STILL                                                                                                          \
    "dots:\n  size: [400, 300]\n  gravity: 0\n  damping: 1\n  collisions: false\n  types: {grey: {color: "             \
    "'#a0a0a0'}}\n"

static silt_image image_of(Picture *picture) {
    return (silt_image){&picture->pixels[0][0][0], WIDE, TALL, sizeof picture->pixels[0]};
}

/* `key` may be null. */
static void draw(Picture *picture, const silt_world *world, const char *key, double value) {
    silt_renderer *renderer = silt_renderer_create(&(silt_runtime){.threads = 1}, NULL);
    assert_true(!key || silt_renderer_set(renderer, &(silt_setting){key, {value}}, NULL));
    const silt_image image = image_of(picture);
    assert_true(silt_draw(renderer, world, NULL, &image, NULL));
    silt_renderer_destroy(renderer);
}

static bool differ(void) { return memcmp(&one, &other, sizeof one) != 0; }

static Canvas blank(Picture *picture) {
    memset(picture, 0, sizeof *picture);
    const silt_image image = image_of(picture);
    return canvas_of(&image);
}

static void a_renderer_overrides_only_the_look_and_leaves_the_world_alone(void **state) {
    (void)state;
    silt_world *world = world_of(STILL "look: {style: luminous, light_trails: 0.5}\n");
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    silt_error error = {0};
    assert_false(silt_renderer_set(renderer, &(silt_setting){"dots.gravity", {1}}, &error));
    assert_non_null(strstr(error.message, "dots.gravity"));
    assert_false(silt_renderer_set(renderer, &(silt_setting){"look.glow", {100}}, NULL));
    assert_true(silt_renderer_memory(renderer, world) >= 8); /* halvings that take a byte to nothing */
    assert_true(silt_renderer_set(renderer, &(silt_setting){"look.style", {SILT_LOOK_CLASSIC}}, NULL));
    assert_int_equal(silt_renderer_memory(renderer, world), 0);
    assert_true(silt_world_setting(world, "look.style").value[0] == SILT_LOOK_LUMINOUS);
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

static void each_overlay_has_its_own_switch(void **state) {
    (void)state;
    static const char *const keys[] = {"look.grid", "look.bars", "look.trails", "look.sight", "look.legend"};
    silt_world *world = world_of(STILL "  count: 12\n");
    run(world, 40);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        draw(&one, world, keys[i], 0);
        draw(&other, world, keys[i], 1);
        assert_true(differ());
    }
    silt_world_destroy(world);
}

static void light_is_blue_and_heavy_is_red_within_a_pale_outline(void **state) {
    (void)state;
    silt_world *world = world_of(STILL "  ecosystem: false\n  place: [{at: [100, 100], mass: 1, radius: 30}, {at: "
                                       "[300, 100], mass: 900, radius: 30}]\n");
    draw(&one, world, "look.color_by", SILT_COLOR_BY_MASS);
    assert_true(one.pixels[100][100][BLUE] > 2 * one.pixels[100][100][RED]);
    assert_true(one.pixels[100][300][RED] > 2 * one.pixels[100][300][BLUE]);
    assert_true(one.pixels[100][328][BLUE] > one.pixels[100][300][BLUE] + 60);
    silt_world_destroy(world);
}

static void energy_shows_as_brightness_and_as_a_bar(void **state) {
    (void)state;
    static const double shares[] = {0.9, 0.45, 0.15};
    int brighter = 256;
    for (int i = 0; i < 3; i++) {
        silt_world *world = world_of(STILL "  count: 0\n");
        const double capacity = 10 * silt_world_setting(world, "dots.energy.capacity").value[0];
        const silt_dot_desc dot = {.x = 200,
                                   .y = 150,
                                   .mass = 10,
                                   .radius = 40,
                                   .energy = shares[i] * capacity,
                                   .type = "grey",
                                   .has_abilities = true};
        assert_true(silt_world_place(world, &dot, NULL, NULL));
        draw(&one, world, "look.bars", 1);
        assert_true(one.pixels[175][200][GREEN] < brighter);
        brighter = one.pixels[175][200][GREEN];
        const uint8_t *bar = one.pixels[95][163];
        assert_int_equal(bar[RED] > 180, i > 0);
        assert_int_equal(bar[GREEN] > 180, i < 2);
        int length = 0;
        for (int x = 0; x < WIDE; x++) length += !memcmp(one.pixels[95][x], bar, 4);
        assert_between(length, 80 * shares[i] - 1, 80 * shares[i] + 1);
        silt_world_destroy(world);
    }
}

static void every_state_has_a_sign_of_its_own_within_its_reach(void **state) {
    (void)state;
    for (uint32_t sign = SILT_DOT_HUNTING; sign <= SILT_DOT_SHRINKING; sign *= 2) {
        Canvas canvas = blank(&one);
        marks_paint_state(&canvas, (Vec2){200, 150}, (Vec2){20, 20}, (Vec2){0.6, 0.8}, sign);
        for (int y = 0; y < TALL; y++)
            for (int x = 0; x < WIDE; x++)
                if (one.pixels[y][x][3]) assert_true(vec2_length((Vec2){x - 200, y - 150}) < 20 + marks_reach(20));
        for (uint32_t earlier = SILT_DOT_STATIC; earlier < sign; earlier *= 2) {
            canvas = blank(&other);
            marks_paint_state(&canvas, (Vec2){200, 150}, (Vec2){20, 20}, (Vec2){0.6, 0.8}, earlier);
            assert_true(differ());
        }
    }
}

static void a_death_shows_in_a_later_frame_and_then_fades(void **state) {
    (void)state;
    silt_world *world = world_of(STILL "  ecosystem: false\n  place: [{at: [200, 150], radius: 20, life: 0.05}]\n");
    run(world, 10);
    assert_int_equal(silt_dot_count(world), 0);
    draw(&one, world, NULL, 0);
    assert_true(one.pixels[150][200][RED] > 200);
    run(world, EVENT_MARK_TICKS);
    draw(&one, world, NULL, 0);
    assert_memory_equal(one.pixels[150][200], one.pixels[0][0], 4);
    silt_world_destroy(world);
}

static void a_field_shows_faintly_and_only_where_it_acts(void **state) {
    (void)state;
    silt_world *world =
        world_of(STILL "  count: 0\n  fields: [{kind: vortex, circle: [200, 150, 100], strength: 5}]\n");
    draw(&one, world, NULL, 0);
    int marked = 0;
    for (int y = 0; y < TALL; y++)
        for (int x = 0; x < WIDE; x++) {
            if (!memcmp(one.pixels[y][x], one.pixels[0][0], 4)) continue;
            assert_true(vec2_length((Vec2){x - 200, y - 150}) < 110 && one.pixels[y][x][GREEN] < 160);
            marked++;
        }
    assert_true(marked > 600);
    silt_world_destroy(world);
}

static void on_the_heat_map_hotter_is_brighter(void **state) {
    (void)state;
    int cooler = 0;
    for (int degrees = 20; degrees < 2000; degrees *= 2) {
        silt_world *world = world_of(
            "sand:\n  size: [40, 30]\n  paint: [{rect: [20, 20, 20, 10], material: wall, temperature: %d}]\n", degrees);
        draw(&one, world, "look.style", SILT_LOOK_HEAT);
        const uint8_t *cell = one.pixels[250][300];
        const int brightness = 3 * cell[RED] + 6 * cell[GREEN] + cell[BLUE];
        assert_true(brightness > cooler);
        cooler = brightness;
        assert_true(one.pixels[40][16][RED] > 200); /* the hot end of the scale */
        silt_world_destroy(world);
    }
}

static void hidden_discs_make_no_difference(void **state) {
    (void)state;
    silt_world *heap = world_of(STILL "  ecosystem: false\n  count: 0\n");
    draw(&other, heap, NULL, 0);
    const silt_image image = image_of(&other);
    const Canvas canvas = canvas_of(&image);
    uint64_t seed = 2;
    for (int i = 0; i < 300; i++) {
        const silt_dot_desc dot = {.x = draw_below(&seed, WIDE),
                                   .y = draw_below(&seed, TALL),
                                   .type = "grey",
                                   .radius = 1 + draw_below(&seed, 90)};
        assert_true(silt_world_place(heap, &dot, NULL, NULL));
        disc_paint(&canvas, (Vec2){dot.x, dot.y}, (Vec2){dot.radius, dot.radius},
                   pixel_of((silt_color){0xa0, 0xa0, 0xa0}));
    }
    draw(&one, heap, NULL, 0);
    assert_false(differ());
    silt_world_destroy(heap);
}

static void every_overlay_is_the_same_on_any_threads_at_any_view(void **state) {
    (void)state;
    enum { SIDE = 900 };
    static const silt_view views[] = {
        {0, 0, 0, 0}, {150, 100, 60, 90}, {200, 150, 1e-300, 1e-300}, {-5e11, -5e11, 1e12, 1e12}, {0, 0, 1e-9, 1e12}};
    silt_world *world = world_of(STILL "  count: 80\n  fields: [{kind: wind, rect: [0, 0, 300, 200], strength: 5}]\n"
                                       "look: {grid: true, bars: true, sight: true, legend: true}\n");
    run(world, 200);
    const uint64_t hash = silt_world_hash(world);
    for (size_t view = 0; view < sizeof views / sizeof *views; view++) {
        uint8_t *pixels[2];
        for (int i = 0; i < 2; i++) {
            silt_renderer *renderer = silt_renderer_create(&(silt_runtime){.threads = 1 + 3 * i}, NULL);
            pixels[i] = calloc((size_t)SIDE * SIDE, 4);
            assert_true(silt_draw(renderer, world, &views[view], &(silt_image){pixels[i], SIDE, SIDE, 0}, NULL));
            silt_renderer_destroy(renderer);
        }
        assert_true(memcmp(pixels[0], pixels[1], (size_t)4 * SIDE * SIDE) == 0);
        free(pixels[0]);
        free(pixels[1]);
    }
    assert_int_equal(silt_world_hash(world), hash);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_renderer_overrides_only_the_look_and_leaves_the_world_alone),
        cmocka_unit_test(each_overlay_has_its_own_switch),
        cmocka_unit_test(light_is_blue_and_heavy_is_red_within_a_pale_outline),
        cmocka_unit_test(energy_shows_as_brightness_and_as_a_bar),
        cmocka_unit_test(every_state_has_a_sign_of_its_own_within_its_reach),
        cmocka_unit_test(a_death_shows_in_a_later_frame_and_then_fades),
        cmocka_unit_test(a_field_shows_faintly_and_only_where_it_acts),
        cmocka_unit_test(on_the_heat_map_hotter_is_brighter),
        cmocka_unit_test(hidden_discs_make_no_difference),
        cmocka_unit_test(every_overlay_is_the_same_on_any_threads_at_any_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
