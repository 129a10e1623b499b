/* Pictures as levels, and strokes that paint nothing. */
#include <png.h>

#include "silt/sand.h"
#include "silt/world.h"
#include "support/scene_checks.h"
#include "support/scratch.h"

enum { MAX_PIXELS = 4096 };

#define CLEAR 0xff000000U
#define WHITE 0xffffffU
#define BLACK 0x000000U

/* Each pixel is 0xrrggbb, or CLEAR. */
static void write_picture(const uint32_t *pixels, uint32_t width, uint32_t height) {
    png_byte bytes[MAX_PIXELS][4];
    for (size_t i = 0; i < (size_t)width * height; i++) {
        for (int channel = 0; channel < 3; channel++) bytes[i][channel] = (png_byte)(pixels[i] >> (16 - 8 * channel));
        bytes[i][3] = pixels[i] == CLEAR ? 0 : 255;
    }
    png_image image = {.version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    assert_true(png_image_write_to_file(&image, "level.png", 0, bytes, 0, NULL));
}

#define write_row(...) write_picture((uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t), 1)

/* `keys` go into the stroke. In `expected`, a - is a cell that is left alone. */
static void assert_cells(const char *keys, const char *expected) {
    Text text;
    snprintf(text.text, sizeof text.text, "sand: {paint: {image: level.png, %s}}", keys);
    silt_scene *scene = accepted(text.text);
    const silt_stroke *stroke = stroke_of(scene, 0);
    int used = 0;
    for (int i = 0; i < stroke->width * stroke->height; i++) {
        silt_material_id id = stroke->pattern[i];
        const char *name = id == SILT_KEEP ? "-" : silt_scene_desc(scene)->materials[id].name;
        used += snprintf(text.text + used, sizeof text.text - (size_t)used, "%s%s", i ? " " : "", name);
    }
    assert_string_equal(text.text, expected);
    silt_scene_destroy(scene);
}

static void the_background_is_empty_and_the_ink_is_solid(void **state) {
    (void)state;
    write_row(WHITE, 0xfafafa, BLACK, WHITE);
    assert_cells("", "empty empty wall empty");
    write_row(BLACK, 0x10131c, WHITE, BLACK);
    assert_cells("", "empty empty stone empty");
    write_row(CLEAR, BLACK, CLEAR, WHITE, CLEAR);
    assert_cells("", "- wall - stone -");
}

static void ground_that_fills_most_of_a_picture_is_not_its_background(void **state) {
    (void)state;
    write_picture((uint32_t[]){WHITE, WHITE, BLACK, BLACK, BLACK}, 1, 5);
    assert_cells("", "empty empty wall wall wall");
}

static void a_beach_has_an_empty_sky(void **state) {
    (void)state;
    write_row(0x8ed0f0, 0xf8f8ff, 0x0a50f0, 0xeed9a0, 0x7a4a20, 0x888888, 0xe01010);
    assert_cells("", "empty empty water sand wood stone brick");
}

static void an_antialiased_edge_leaves_no_film(void **state) {
    (void)state;
    write_row(0xffff00, 0xffff00, 0x999966, 0x666699, 0x0000ff, 0x0000ff);
    assert_cells("", "sand sand sand water water water");
}

static void no_colour_gives_a_material_that_changes(void **state) {
    (void)state;
    uint32_t pixels[MAX_PIXELS];
    for (uint32_t i = 0; i < MAX_PIXELS; i++) {
        uint32_t shuffled = i * 1237 % MAX_PIXELS;
        pixels[i] = (shuffled >> 8) * 0x110000 + (shuffled >> 4 & 15) * 0x1100 + (shuffled & 15) * 0x11;
    }
    write_picture(pixels, 64, 64);
    silt_world *world = silt_world_from_text("sand: {paint: {image: level.png}}", NULL, NULL);
    assert_non_null(world);
    int counts[SILT_MAX_MATERIALS] = {0};
    for (int i = 0; i < MAX_PIXELS; i++) counts[silt_sand_cell(world, i % 64, i / 64).material]++;
    for (int tick = 0; tick < 600; tick++) assert_true(silt_world_step(world, NULL));
    for (int i = 0; i < MAX_PIXELS; i++) counts[silt_sand_cell(world, i % 64, i / 64).material]--;
    for (int i = 0; i < SILT_MAX_MATERIALS; i++) assert_int_equal(counts[i], 0);
    silt_world_destroy(world);
}

static void a_palette_chooses_the_materials(void **state) {
    (void)state;
    write_row(WHITE, WHITE, BLACK, 0x0000ff, 0xff6000);
    assert_cells("palette: [empty, stone, water, lava]", "empty empty stone water lava");
    assert_cells("palette: [stone, water, lava]", "empty empty stone water lava");
    assert_cells("palette: [snow, coal, water, lava]", "snow snow coal water lava");
    assert_cells("palette: {'#000': iron, '#00f': oil, '#f00': acid}", "empty empty iron oil acid");
    assert_cells("palette: {'#fff': salt, '#000': empty, '#00f': oil, '#f00': acid}", "salt salt empty oil acid");
    write_row(0xece4e0, 0x10131c, 0x2361a8);
    assert_cells("palette: All", "salt empty spring");
}

static void a_bad_palette_is_refused(void **state) {
    (void)state;
    write_row(WHITE, BLACK);
    refused("sand: {paint: {image: level.png, palette: [ston]}}", "scene:1:44: ", "did you mean 'stone'?");
    refused("sand: {paint: {image: level.png, palette: []}}", "scene:1:", "palette is empty");
    refused("sand: {paint: {image: level.png, palette: {red: lava}}}", "scene:1:44: ", "#rrggbb");
    refused("sand: {paint: {image: level.png, palette: {'#f00': lava, '#FF0000': oil}}}", "scene:1:", "already");
    refused("sand: {paint: {rows: [a], palette: all}}", "scene:1:", "does not go with 'rows'");
}

static void assert_size(const char *text, double width, double height) {
    silt_scene *scene = accepted(text);
    assert_true(setting_of(scene, "sand.size", 0) == width && setting_of(scene, "sand.size", 1) == height);
    silt_scene_destroy(scene);
}

static void the_grid_takes_the_size_of_the_picture(void **state) {
    (void)state;
    write_row(WHITE, BLACK, WHITE);
    assert_size("sand: {paint: {image: level.png}, probes: {last: [2, 0]}}", 3, 1);
    assert_size("sand: {paint: [{image: level.png, at: [4, 0]}, {image: level.png, at: [0, 5]}]}", 7, 6);
    assert_size("sand: {paint: {image: level.png}, size: [9, 8]}", 9, 8);
    assert_size("sand:\nevents: {tick: 1, paint: {image: level.png}}", -1, -1);
}

static Text warnings_of_stroke(const char *format, const char *stroke) {
    Text text;
    snprintf(text.text, sizeof text.text, "sand: {size: [10, 10]%s{%s}}", format, stroke);
    return warnings_of(text.text);
}

static void a_stroke_that_paints_nothing_is_reported(void **state) {
    (void)state;
    static const char *const idle[] = {"rect: [10, 0, 5, 5], material: sand",
                                       "rect: [0, 0, 0, 5], material: sand",
                                       "rect: [0, 0, 5, 5], material: sand, fill: 0",
                                       "rect: [0, 0, 5, 5], material: empty, only_empty: true",
                                       "circle: [-4, -4, 5], material: sand",
                                       "line: [-9, 5, 5, -9], material: sand",
                                       "rows: ['..']",
                                       "rows: ['.s'], legend: {s: sand}, at: [9, 0]",
                                       "image: level.png, at: [9, 0]"};
    static const char *const busy[] = {"rect: [9, 9, 5, 5], material: sand", "circle: [-3, -4, 5], material: sand",
                                       "line: [-5, 5, 5, -5], material: sand", "image: level.png, at: [8, 0]"};
    static const char *const places[] = {", paint: ", "}\nevents: {tick: 1, paint: "};
    write_row(CLEAR, BLACK);
    for (size_t place = 0; place < 2; place++) {
        for (size_t i = 0; i < sizeof idle / sizeof *idle; i++)
            assert_non_null(strstr(warnings_of_stroke(places[place], idle[i]).text, "paints nothing"));
        for (size_t i = 0; i < sizeof busy / sizeof *busy; i++)
            assert_string_equal(warnings_of_stroke(places[place], busy[i]).text, "");
    }
    write_row(WHITE, WHITE);
    assert_non_null(strstr(warnings_of("sand: {paint: {image: level.png}}").text, "becomes empty"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_background_is_empty_and_the_ink_is_solid),
        scratch_test(ground_that_fills_most_of_a_picture_is_not_its_background),
        scratch_test(a_beach_has_an_empty_sky),
        scratch_test(an_antialiased_edge_leaves_no_film),
        scratch_test(no_colour_gives_a_material_that_changes),
        scratch_test(a_palette_chooses_the_materials),
        scratch_test(a_bad_palette_is_refused),
        scratch_test(the_grid_takes_the_size_of_the_picture),
        scratch_test(a_stroke_that_paints_nothing_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
