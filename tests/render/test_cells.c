#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "silt/silt.h"

enum { DARK, RED, GREY, GRAINY, MATERIALS, UNTOUCHED = 0x5a };

static const silt_material materials[MATERIALS] = {
    {.name = "empty", .family = SILT_FAMILY_EMPTY, .color = {20, 40, 60}},
    {.name = "red", .family = SILT_FAMILY_STATIC, .color = {200, 0, 0}, .density = 1},
    {.name = "grey", .family = SILT_FAMILY_STATIC, .color = {200, 100, 51}, .shade = {192, 192}, .density = 1},
    {.name = "grainy", .family = SILT_FAMILY_STATIC, .color = {250, 130, 7}, .shade = {1, 255}, .density = 1},
};
static const uint8_t matte[4] = {10, 20, 30, 255};

static uint32_t draw_number(uint32_t *seed, uint32_t below) {
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 8) % below;
}

static silt_world *make_world(int32_t width, int32_t height, const silt_material_id *pattern,
                              const silt_material *definitions) {
    silt_setting size = {"sand.size", {width, height}};
    silt_world_desc desc = {
        .sand = true, .settings = &size, .setting_count = 1, .materials = definitions, .material_count = MATERIALS};
    silt_world *world = silt_world_create(&desc, &(silt_runtime){.threads = 1}, NULL);
    assert_non_null(world);
    silt_stroke stroke = {.shape = SILT_SHAPE_PATTERN, .width = width, .height = height, .pattern = pattern};
    assert_true(silt_world_paint(world, &stroke, NULL));
    return world;
}

static silt_world *random_world(int32_t width, int32_t height, uint32_t *seed) {
    silt_material_id *pattern = calloc((size_t)width * (size_t)height, sizeof *pattern);
    for (int32_t i = 0; i < width * height; i++) pattern[i] = (silt_material_id)draw_number(seed, MATERIALS);
    silt_world *world = make_world(width, height, pattern, materials);
    free(pattern);
    return world;
}

/* The caller frees the pixels. */
static silt_image draw(const silt_world *world, const silt_view *view, int32_t width, int32_t height, int threads) {
    silt_renderer *renderer = silt_renderer_create(&(silt_runtime){.threads = threads}, NULL);
    assert_non_null(renderer);
    silt_image image = {calloc((size_t)width * (size_t)height, 4), width, height, 0};
    assert_true(silt_draw(renderer, world, view, &image, NULL));
    silt_renderer_destroy(renderer);
    return image;
}

static void expect(const silt_world *world, int32_t width, int32_t height, const uint8_t *pixels) {
    silt_image image = draw(world, NULL, width, height, 1);
    assert_memory_equal(image.pixels, pixels, (size_t)(4 * width * height));
    free(image.pixels);
}

static double channel_of_cell(const silt_world *world, int32_t x, int32_t y, int channel) {
    silt_rect bounds = silt_sand_bounds(world);
    if (x < 0 || y < 0 || x >= bounds.width || y >= bounds.height) return matte[channel];
    silt_cell cell = silt_sand_cell(world, x, y);
    silt_color color = silt_material_get(world, cell.material)->color;
    const int channels[] = {color.r, color.g, color.b};
    return fmin(255, floor(channels[channel] * (cell.material == DARK ? 128 : cell.shade) / 128.0));
}

/* The stretch of cells that a pixel should show: its own when shrinking, else the cell under its centre. */
static void stretch(double start, double length, int32_t pixels, int32_t pixel, double ends[2]) {
    bool shrinks = length > pixels;
    ends[0] = shrinks ? start + pixel * length / pixels : floor(start + (pixel + 0.5) * length / pixels);
    ends[1] = ends[0] + (shrinks ? length / pixels : 1);
}

static double mean_channel(const silt_world *world, const double x[2], const double y[2], int channel) {
    double sum = 0;
    for (int32_t row = (int32_t)floor(y[0]); row < y[1]; row++)
        for (int32_t column = (int32_t)floor(x[0]); column < x[1]; column++)
            sum += channel_of_cell(world, column, row, channel) * (fmin(x[1], column + 1) - fmax(x[0], column)) *
                   (fmin(y[1], row + 1) - fmax(y[0], row));
    return sum / (x[1] - x[0]) / (y[1] - y[0]);
}

static void a_cell_is_its_colour_times_its_shade_clamped(void **state) {
    (void)state;
    silt_world *world = make_world(3, 1, (silt_material_id[]){DARK, RED, GREY}, materials);
    expect(world, 3, 1, (uint8_t[]){20, 40, 60, 255, 200, 0, 0, 255, 255, 150, 76, 255});
    silt_world_destroy(world);
}

enum { MANY = 300, WIDE = 150, TALL = 120 };

static silt_world *world_of_many_materials(const silt_material_id *pattern, uint32_t *seed) {
    static char names[MANY][16];
    static silt_material many[MANY];
    many[DARK] = materials[DARK];
    for (int i = 1; i < MANY; i++) {
        snprintf(names[i], sizeof names[i], "m%d", i);
        many[i] = materials[GRAINY];
        many[i].name = names[i];
        many[i].color = (silt_color){(uint8_t)i, (uint8_t)draw_number(seed, 256), (uint8_t)draw_number(seed, 256)};
    }
    silt_setting size = {"sand.size", {WIDE, TALL}};
    silt_world_desc desc = {
        .sand = true, .settings = &size, .setting_count = 1, .materials = many, .material_count = MANY};
    silt_world *world = silt_world_create(&desc, NULL, NULL);
    silt_stroke stroke = {.shape = SILT_SHAPE_PATTERN, .width = WIDE, .height = TALL, .pattern = pattern};
    assert_true(silt_world_paint(world, &stroke, NULL));
    return world;
}

static void any_number_of_materials_keep_their_colours_side_by_side(void **state) {
    (void)state;
    static silt_material_id pattern[TALL][WIDE];
    uint32_t seed = 5;
    for (uint32_t y = 0; y < TALL; y++) {
        const uint32_t first = draw_number(&seed, MANY), count = 1 + y % 20;
        for (int x = 0; x < WIDE; x++)
            pattern[y][x] = (silt_material_id)(x % 9 ? (first + 23 * draw_number(&seed, count)) % MANY : DARK);
    }
    silt_world *world = world_of_many_materials((const silt_material_id *)pattern, &seed);
    silt_image image = draw(world, NULL, WIDE, TALL, 1);
    for (int i = 0; i < WIDE * TALL; i++)
        for (int c = 0; c < 3; c++)
            assert_int_equal(image.pixels[4 * i + c], channel_of_cell(world, i % WIDE, i / WIDE, c));
    free(image.pixels);
    silt_world_destroy(world);
}

static void the_whole_world_is_centred_on_a_darker_matte(void **state) {
    (void)state;
    silt_world *world = make_world(1, 1, (silt_material_id[]){RED}, materials);
    const uint8_t pixels[] = {10, 20, 30, 255, 200, 0, 0, 255, 10, 20, 30, 255};
    expect(world, 3, 1, pixels);
    expect(world, 1, 3, pixels);
    silt_world_destroy(world);
}

static void shrinking_averages_the_cells(void **state) {
    (void)state;
    silt_world *world = make_world(2, 2, (silt_material_id[]){RED, DARK, DARK, DARK}, materials);
    expect(world, 1, 1, (uint8_t[]){65, 30, 45, 255});
    silt_world_destroy(world);
}

static void the_tallest_grid_averages_without_overflow(void **state) {
    (void)state;
    static silt_material_id column[SILT_MAX_GRID];
    for (int y = 0; y < SILT_MAX_GRID; y++) column[y] = GREY;
    silt_world *world = make_world(1, SILT_MAX_GRID, column, materials);
    silt_image image = draw(world, &(silt_view){.width = 1, .height = SILT_MAX_GRID}, 1, 1, 1);
    assert_memory_equal(image.pixels, ((uint8_t[]){255, 150, 76, 255}), 4);
    free(image.pixels);
    silt_world_destroy(world);
}

/* An enlarged picture is exact. In a shrunken one, the edges of pixels are rounded to 1/256 of a cell. */
static void any_view_shows_what_lies_under_each_pixel(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        silt_world *world =
            random_world(1 + (int32_t)draw_number(&seed, 70), 1 + (int32_t)draw_number(&seed, 40), &seed);
        silt_view view = {.x = draw_number(&seed, 400) / 8.0 - 25, .y = draw_number(&seed, 400) / 8.0 - 25};
        view.width = (1 + draw_number(&seed, 640)) / 8.0;
        view.height = (1 + draw_number(&seed, 640)) / 8.0;
        silt_image image =
            draw(world, &view, 1 + (int32_t)draw_number(&seed, 80), 1 + (int32_t)draw_number(&seed, 80), 1);
        double allowed = view.width > image.width || view.height > image.height ? 2 : 0, x[2], y[2];
        for (int32_t i = 0; i < image.width * image.height; i++) {
            stretch(view.x, view.width, image.width, i % image.width, x);
            stretch(view.y, view.height, image.height, i / image.width, y);
            for (int c = 0; c < 3; c++)
                assert_true(fabs(image.pixels[4 * i + c] - mean_channel(world, x, y, c)) <= allowed);
            assert_int_equal(image.pixels[4 * i + 3], 255);
        }
        free(image.pixels);
        silt_world_destroy(world);
    }
}

static void threads_change_neither_the_picture_nor_the_world(void **state) {
    (void)state;
    uint32_t seed = 2;
    silt_world *world = random_world(701, 503, &seed);
    uint64_t hash = silt_world_hash(world);
    const int32_t sizes[][2] = {{701, 503}, {1531, 1201}, {333, 77}, {2, 1}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        silt_image one = draw(world, NULL, sizes[i][0], sizes[i][1], 1);
        silt_image many = draw(world, NULL, sizes[i][0], sizes[i][1], 7);
        assert_memory_equal(one.pixels, many.pixels, (size_t)(4 * one.width * one.height));
        free(one.pixels);
        free(many.pixels);
    }
    assert_int_equal(silt_world_hash(world), hash);
    silt_world_destroy(world);
}

static void bytes_between_rows_are_left_alone(void **state) {
    (void)state;
    silt_world *world = make_world(1, 1, (silt_material_id[]){RED}, materials);
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    uint8_t bytes[1 + 2 * 11];
    memset(bytes, UNTOUCHED, sizeof bytes);
    assert_true(silt_draw(renderer, world, NULL, &(silt_image){bytes + 1, 2, 2, 11}, NULL));
    const uint8_t row[11] = {200, 0, 0, 255, 200, 0, 0, 255, UNTOUCHED, UNTOUCHED, UNTOUCHED};
    assert_memory_equal(bytes + 1, row, sizeof row);
    assert_memory_equal(bytes + 12, row, sizeof row);
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

static void one_renderer_draws_each_world_in_its_own_colours(void **state) {
    (void)state;
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    silt_material changed[MATERIALS];
    memcpy(changed, materials, sizeof changed);
    for (uint8_t blue = 0; blue < 3; blue++) {
        changed[RED].color = (silt_color){0, 0, blue};
        silt_world *world = make_world(1, 1, (silt_material_id[]){RED}, changed);
        uint8_t pixel[4];
        assert_true(silt_draw(renderer, world, NULL, &(silt_image){pixel, 1, 1, 0}, NULL));
        assert_memory_equal(pixel, ((uint8_t[]){0, 0, blue, 255}), 4);
        silt_world_destroy(world);
    }
    silt_renderer_destroy(renderer);
}

static void a_world_without_sand_is_plain_and_opaque(void **state) {
    (void)state;
    silt_world *world = silt_world_create(&(silt_world_desc){.materials = materials, .material_count = 1}, NULL, NULL);
    assert_non_null(world);
    silt_image image = draw(world, NULL, 5, 3, 1);
    assert_int_equal(image.pixels[3], 255);
    for (int i = 1; i < 15; i++) assert_memory_equal(image.pixels + 4 * i, image.pixels, 4);
    free(image.pixels);
    silt_world_destroy(world);
}

static void a_bad_image_or_view_is_refused_untouched(void **state) {
    (void)state;
    silt_world *world = make_world(1, 1, (silt_material_id[]){RED}, materials);
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    uint8_t pixel[4] = {UNTOUCHED};
    const silt_image images[] = {
        {NULL, 1, 1, 0}, {pixel, 0, 1, 0}, {pixel, 1, SILT_MAX_FRAME + 1, 0}, {pixel, 1, 1, 3}};
    const silt_view views[] = {
        {.x = 1}, {.width = -1, .height = 1}, {.x = NAN, .width = 1, .height = 1}, {.width = 1, .height = INFINITY}};
    for (size_t i = 0; i < 4; i++) {
        silt_error error = {0};
        assert_false(silt_draw(renderer, world, NULL, &images[i], &error));
        assert_non_null(strstr(error.message, "image"));
        assert_false(silt_draw(renderer, world, &views[i], &(silt_image){pixel, 1, 1, 0}, &error));
        assert_non_null(strstr(error.message, "view"));
    }
    assert_int_equal(pixel[0], UNTOUCHED);
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_its_colour_times_its_shade_clamped),
        cmocka_unit_test(any_number_of_materials_keep_their_colours_side_by_side),
        cmocka_unit_test(the_whole_world_is_centred_on_a_darker_matte),
        cmocka_unit_test(shrinking_averages_the_cells),
        cmocka_unit_test(the_tallest_grid_averages_without_overflow),
        cmocka_unit_test(any_view_shows_what_lies_under_each_pixel),
        cmocka_unit_test(threads_change_neither_the_picture_nor_the_world),
        cmocka_unit_test(bytes_between_rows_are_left_alone),
        cmocka_unit_test(one_renderer_draws_each_world_in_its_own_colours),
        cmocka_unit_test(a_world_without_sand_is_plain_and_opaque),
        cmocka_unit_test(a_bad_image_or_view_is_refused_untouched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
