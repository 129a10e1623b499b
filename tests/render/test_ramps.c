#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdio.h>

#include "silt/silt.h"

enum { WIDTH = 100 }; /* whole blocks of cells, and a part of one */

typedef struct Row {
    uint8_t pixels[WIDTH][4];
} Row;

/* A row of one material, which the strokes may cover. */
static silt_world *row_of(const char *fields, const char *strokes) {
    char text[1024];
    snprintf(text, sizeof text,
             "materials: {name: m, family: static, %s}\n"
             "sand: {size: [%d, 1], paint: [{rect: [0, 0, %d, 1], material: m}, %s]}",
             fields, WIDTH, WIDTH, strokes);
    silt_error error = {0};
    silt_world *world = silt_world_from_text(text, &(silt_runtime){.threads = 1}, &error);
    assert_string_equal(error.message, "");
    return world;
}

static Row draw(silt_renderer *renderer, const silt_world *world) {
    Row row;
    assert_true(silt_draw(renderer, world, NULL, &(silt_image){row.pixels[0], WIDTH, 1, 0}, NULL));
    return row;
}

static void a_cell_looks_as_hot_as_it_is_wherever_it_lies(void **state) {
    silt_world *world = row_of("shade: 64, color: {over: temperature, stops: {0: '#000', 1000: [200, 0, 100]}}",
                               "{circle: [3, 0, 0], material: m, temperature: 500},"
                               "{circle: [4, 0, 0], material: m, temperature: -273},"
                               "{circle: [99, 0, 0], material: m, temperature: 3800}");
    Row row = draw(*state, world);
    uint8_t reds[WIDTH];
    for (int x = 0; x < WIDTH; x++) reds[x] = 2;
    reds[3] = 50;
    reds[4] = 0;
    reds[99] = 100;
    for (int x = 0; x < WIDTH; x++) assert_int_equal(row.pixels[x][0], reds[x]);
    assert_memory_equal(row.pixels[99], ((uint8_t[]){100, 0, 50, 255}), 4);
    silt_world_destroy(world);
}

static void a_cell_passes_through_its_colours_as_it_ages(void **state) {
    silt_world *world = row_of("shade: 128, life: 20, color: [[200, 0, 0], [0, 200, 0]]", "");
    for (int age = 0; age < 20; age++) {
        Row row = draw(*state, world);
        for (int x = 0; x < WIDTH; x++)
            assert_memory_equal(row.pixels[x], ((uint8_t[]){(uint8_t)(200 - 10 * age), (uint8_t)(10 * age), 0, 255}),
                                4);
        assert_true(silt_world_step(world, NULL));
    }
    silt_world_destroy(world);
}

static void one_renderer_serves_worlds_with_different_ramps(void **state) {
    const char *fields[] = {
        "shade: 128, life: 9, color: [[10, 0, 0], '#000']", "shade: 128, life: 9, color: [20, 0, 0]",
        "shade: 128, life: 9, color: [[30, 0, 0], '#000']", "shade: 128, life: 9, color: [[40, 0, 0], '#000']"};
    for (int i = 0; i < 4; i++) {
        silt_world *world = row_of(fields[i], "");
        assert_int_equal(draw(*state, world).pixels[0][0], 10 * (i + 1));
        silt_world_destroy(world);
    }
}

/* Only rows near a marked tile are looked at, so a mark that lagged behind its cell would show as a cold pixel. */
static void moving_cells_take_their_colours_with_them(void **state) {
    enum { SIDE = 70 };
    static uint8_t pixels[SIDE][SIDE][4];
    silt_world *world = silt_world_from_text(
        "materials:\n"
        "- {name: m, family: liquid, shade: 128, viscosity: 0.4,\n" /* too thick to foam */
        "   color: {over: temperature, stops: {20: '#000', 45: [200, 0, 0]}}}\n"
        "- {name: g, family: gas, shade: 128, life: 200, color: [[200, 0, 0], '#000']}\n"
        "sand: {size: [70, 70], speed: 2, paint: [{rect: [0, 60, 20, 10], material: m},\n"
        "  {rect: [60, 0, 3, 3], material: m, temperature: 44}, {rect: [40, 69, 2, 1], material: g}]}\n"
        "events: {tick: 80, set: {sand.ambient: 30}}",
        &(silt_runtime){.threads = 1}, NULL);
    assert_non_null(world);
    for (int tick = 0; tick < 120; tick++) {
        assert_true(silt_world_step(world, NULL));
        assert_true(silt_draw(*state, world, NULL, &(silt_image){pixels[0][0], SIDE, SIDE, 0}, NULL));
        for (int i = 0; i < SIDE * SIDE; i++) {
            silt_cell cell = silt_sand_cell(world, i % SIDE, i / SIDE);
            int red = cell.life ? cell.life : (int)((cell.temperature - 20) * 8);
            if (cell.material == SILT_EMPTY) continue;
            const bool has_sheen =
                !cell.life && (silt_sand_cell(world, i % SIDE, i / SIDE - 1).material != cell.material ||
                               silt_sand_cell(world, i % SIDE, i / SIDE - 2).material != cell.material);
            const int drawn = pixels[i / SIDE][i % SIDE][0];
            assert_true(drawn >= red && drawn <= (has_sheen ? red * 1.3 : red));
        }
    }
    silt_world_destroy(world);
}

static int make_renderer(void **state) {
    *state = silt_renderer_create(&(silt_runtime){.threads = 1}, NULL);
    return !*state;
}

static int drop_renderer(void **state) {
    silt_renderer_destroy(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_looks_as_hot_as_it_is_wherever_it_lies),
        cmocka_unit_test(a_cell_passes_through_its_colours_as_it_ages),
        cmocka_unit_test(one_renderer_serves_worlds_with_different_ramps),
        cmocka_unit_test(moving_cells_take_their_colours_with_them),
    };
    return cmocka_run_group_tests(tests, make_renderer, drop_renderer);
}
