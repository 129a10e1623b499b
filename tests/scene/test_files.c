/* The files that a scene names: materials and images. Each run works in a folder of its own. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/budget.h"
#include "support/scene_checks.h"

enum { WIDTH = 11, HEIGHT = 9 };

static char folder[] = "scene-files-XXXXXX";

static int enter_folder(void **state) {
    (void)state;
    return mkdtemp(folder) && chdir(folder) == 0 ? mkdir("mods", 0700) : -1;
}

static int leave_folder(void **state) {
    (void)state;
    static const char *const made[] = {"mods/a.yaml", "mods/b.yaml", "mods", "材料 é/رمل.yaml",
                                       "材料 é",      "level.png",   "dam"};
    for (size_t i = 0; i < sizeof made / sizeof *made; i++) remove(made[i]);
    return chdir("..") == 0 ? rmdir(folder) : -1;
}

static void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

/* Which of three colours a pixel has: near red, near white, or transparent. */
static int colour_at(int x, int y) { return (x * x + 2 * y) % 3; }

static void write_level(int type, int depth, int interlace) {
    static const png_byte rgba[3][4] = {{250, 5, 5, 255}, {254, 253, 254, 255}, {9, 9, 9, 0}},
                          opacity[] = {255, 255, 0};
    static const png_color palette[3] = {{250, 5, 5}, {254, 253, 254}, {9, 9, 9}};
    png_byte pixels[HEIGHT][WIDTH * 8], *rows[HEIGHT];
    int bytes = type == PNG_COLOR_TYPE_PALETTE ? 1 : depth / 2;
    for (int y = 0; y < HEIGHT; y++) {
        rows[y] = pixels[y];
        for (int i = 0; i < WIDTH * bytes; i++) {
            int colour = colour_at(i / bytes, y);
            pixels[y][i] = bytes == 1 ? (png_byte)colour : rgba[colour][i % bytes * 4 / bytes];
        }
    }
    FILE *file = fopen("level.png", "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, depth, type, interlace, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    if (bytes == 1) png_set_PLTE(png, info, palette, 3);
    if (bytes == 1) png_set_tRNS(png, info, opacity, 3, NULL);
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
}

static const char level[] =
    "materials: [{name: red, like: sand, color: '#f00'}, {name: white, like: sand, color: '#fff'}]\n"
    "sand: {paint: [{image: level.png, at: [2, 3], palette: all}]}";

static void a_pixel_becomes_the_material_nearest_in_colour(void **state) {
    (void)state;
    static const int kinds[][2] = {{PNG_COLOR_TYPE_PALETTE, 2}, {PNG_COLOR_TYPE_RGBA, 8}, {PNG_COLOR_TYPE_RGBA, 16}};
    for (int form = 0; form < 6; form++) {
        write_level(kinds[form / 2][0], kinds[form / 2][1], form % 2);
        silt_scene *scene = accepted(level);
        const silt_stroke *stroke = stroke_of(scene, 0);
        const silt_material_id expected[] = {id_of(scene, "red"), id_of(scene, "white"), SILT_KEEP};
        assert_true(stroke->x == 2 && stroke->y == 3 && stroke->width == WIDTH && stroke->height == HEIGHT);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_int_equal(stroke->pattern[i], expected[colour_at(i % WIDTH, i / WIDTH)]);
        silt_scene_destroy(scene);
    }
}

/* Black and white by `colour_at`, which every type of PNG can hold. With no alpha channel, `keyed` makes black clear.
 */
static void write_black_and_white(int type, int depth, int interlace, bool keyed) {
    static const png_color palette[2] = {{0, 0, 0}, {255, 255, 255}};
    FILE *file = fopen("level.png", "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, depth, type, interlace, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    bool indexed = type == PNG_COLOR_TYPE_PALETTE, has_alpha = type & PNG_COLOR_MASK_ALPHA;
    if (indexed) png_set_PLTE(png, info, palette, 2);
    if (keyed && !has_alpha) png_set_tRNS(png, info, (png_byte[]){0}, 1, &(png_color_16){0});
    int channels = png_get_channels(png, info), sample = depth == 16 ? 2 : 1, bytes = channels * sample;
    png_byte pixels[HEIGHT][WIDTH * 8], *rows[HEIGHT], white = (png_byte)(indexed ? 1 : (1 << depth) - 1);
    for (int y = 0; y < HEIGHT; y++) {
        rows[y] = pixels[y];
        for (int i = 0; i < WIDTH * bytes; i++) {
            bool opaque_alpha = has_alpha && !keyed && i % bytes / sample == channels - 1;
            pixels[y][i] = opaque_alpha || colour_at(i / bytes, y) ? white : 0;
        }
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
}

static void every_type_and_depth_of_png_gives_the_same_cells(void **state) {
    (void)state;
    static const int kinds[][2] = {
        {PNG_COLOR_TYPE_GRAY, 1},    {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},
        {PNG_COLOR_TYPE_GRAY, 8},    {PNG_COLOR_TYPE_GRAY, 16},   {PNG_COLOR_TYPE_PALETTE, 1},
        {PNG_COLOR_TYPE_PALETTE, 2}, {PNG_COLOR_TYPE_PALETTE, 4}, {PNG_COLOR_TYPE_PALETTE, 8},
        {PNG_COLOR_TYPE_GA, 8},      {PNG_COLOR_TYPE_GA, 16},     {PNG_COLOR_TYPE_RGB, 8},
        {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_RGBA, 8},    {PNG_COLOR_TYPE_RGBA, 16}};
    for (size_t form = 0; form < 4 * (sizeof kinds / sizeof *kinds); form++) {
        bool keyed = form & 2;
        write_black_and_white(kinds[form / 4][0], kinds[form / 4][1], (int)(form & 1), keyed);
        silt_scene *scene =
            accepted("materials: [{name: b, like: sand, color: '#000'}, {name: w, like: sand, color: '#fff'}]\n"
                     "sand: {paint: [{image: level.png, palette: all}]}");
        silt_material_id black = keyed ? SILT_KEEP : id_of(scene, "b"), white = id_of(scene, "w");
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_int_equal(stroke_of(scene, 0)->pattern[i], colour_at(i % WIDTH, i / WIDTH) ? white : black);
        silt_scene_destroy(scene);
    }
}

static void names_and_folders_can_be_in_any_script(void **state) {
    (void)state;
    assert_int_equal(mkdir("材料 é", 0700), 0);
    write_text("材料 é/رمل.yaml", "materials: [{name: Песок, like: sand}]");
    silt_scene *scene = accepted("materials: [材料 é/رمل.yaml]\nsand: {paint: {rect: [0, 0, 1, 1], material: пЕСОК}}");
    assert_int_equal(stroke_of(scene, 0)->material, id_of(scene, "Песок"));
    silt_scene_destroy(scene);
}

static void a_file_cannot_be_included_again_without_end(void **state) {
    (void)state;
    FILE *file = fopen("mods/a.yaml", "wb");
    assert_non_null(file);
    fprintf(file, "materials: [] # %1100000s", "");
    assert_int_equal(fclose(file), 0);
    silt_scene_destroy(accepted("materials: [mods/a.yaml, mods/a.yaml]"));
    refused("materials: [mods/a.yaml, mods/a.yaml, ./mods/a.yaml]", "scene:1:39: ", "included again");
}

static void a_bad_image_is_refused_by_name(void **state) {
    (void)state;
    write_level(PNG_COLOR_TYPE_RGBA, 8, 0);
    assert_int_equal(truncate("level.png", 50), 0);
    refused(level, "scene:2:24: ", "'level.png' is a damaged PNG");
    assert_int_equal(truncate("level.png", 65000000), 0);
    refused(level, "scene:2:24: ", "limit of 64 MB");
    write_text("level.png", "GIF89a and so on");
    refused(level, "scene:2:24: ", "not a PNG");
    assert_int_equal(remove("level.png"), 0);
    refused(level, "scene:2:24: ", "no such file");
}

static void a_file_is_found_beside_the_one_that_names_it(void **state) {
    (void)state;
    write_text("mods/a.yaml", "materials: [b.yaml, {name: tar, spread: 1}]");
    write_text("mods/b.yaml", "materials: [{name: tar, like: oil, density: 3}]");
    silt_scene *scene = accepted("materials: [mods/b.yaml, mods/a.yaml]");
    assert_true(material_of(scene, "tar")->density == 3 && material_of(scene, "tar")->spread == 1);
    silt_scene_destroy(scene);
    write_text("mods/b.yaml", "materials:\n- ../mods/a.yaml");
    refused("materials: [mods/a.yaml]", "mods/b.yaml:2:3: ", "includes itself");
}

static void a_file_comes_before_a_built_in_scene(void **state) {
    (void)state;
    write_text("dam", "title: Mine");
    silt_scene *scene = silt_scene_load("dam", NULL, NULL);
    assert_string_equal(silt_scene_title(scene), "Mine");
    silt_scene_destroy(scene);
    silt_error error;
    assert_null(silt_scene_load("welcom", NULL, &error));
    assert_int_equal(error.status, SILT_ERROR_FILE);
    assert_non_null(strstr(error.message, "did you mean 'welcome'?"));
}

static void *allocate_little(void *user, size_t size) {
    (void)user;
    return size < 10000000 ? malloc(size) : NULL;
}

static void release_little(void *user, void *memory) {
    (void)user;
    free(memory);
}

static void too_many_images_are_refused_before_one_is_unpacked(void **state) {
    (void)state;
    static const char head[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\0\0\0\x40\0"; /* 16384 x 16384 */
    FILE *file = fopen("level.png", "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(head, sizeof head, 1, file), 1);
    assert_int_equal(fclose(file), 0);
    silt_scene_options options = {.allocator = {allocate_little, release_little, NULL}};
    refused_with("sand: {paint: {image: level.png}}\nevents: {tick: 1, paint: {rows: ['.']}}", &options,
                 "scene:2:", "cells in all");
}

static void any_allocation_can_fail(void **state) {
    (void)state;
    write_level(PNG_COLOR_TYPE_PALETTE, 2, 1);
    write_text("mods/a.yaml", "materials: [&a {name: tar, like: oil}, {<<: *a, name: pitch}]");
    const char *overrides[] = {
        "materials.2=mods/a.yaml", "events={tick: 1, set: {sand.speed: 2}, paint: {rows: [a], legend: {a: tar}}}",
        "sand.probes={core: [1, 1]}", "dots={preset: default, types: {shark: {like: predator}}, place: {at: [1, 1]}}",
        "dots.fields={rect: [0, 0, 9, 9], kind: drag, strength: 1}"};
    bool all_granted = false;
    for (int granted = 0; !all_granted; granted++) {
        Budget budget = {granted, 0};
        silt_scene_options options = {
            .overrides = overrides, .override_count = 5, .allocator = {budget_allocate, budget_release, &budget}};
        silt_error error = {0};
        silt_scene *scene = silt_scene_parse(level, strlen(level), &options, &error);
        all_granted = budget.left >= 0;
        if (all_granted) assert_non_null(scene);
        if (!scene) assert_int_equal(error.status, SILT_ERROR_MEMORY);
        silt_scene_destroy(scene);
        assert_int_equal(budget.held, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixel_becomes_the_material_nearest_in_colour),
        cmocka_unit_test(every_type_and_depth_of_png_gives_the_same_cells),
        cmocka_unit_test(names_and_folders_can_be_in_any_script),
        cmocka_unit_test(a_file_cannot_be_included_again_without_end),
        cmocka_unit_test(too_many_images_are_refused_before_one_is_unpacked),
        cmocka_unit_test(a_bad_image_is_refused_by_name),
        cmocka_unit_test(a_file_is_found_beside_the_one_that_names_it),
        cmocka_unit_test(a_file_comes_before_a_built_in_scene),
        cmocka_unit_test(any_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
