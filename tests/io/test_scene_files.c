/* The files that a scene names: materials and images. Each run works in a folder of its own. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "scene_checks.h"

enum { WIDTH = 11, HEIGHT = 9 };

static char folder[] = "scene-files-XXXXXX";

static int enter_folder(void **state) {
    (void)state;
    return mkdtemp(folder) && chdir(folder) == 0 ? mkdir("mods", 0700) : -1;
}

static int leave_folder(void **state) {
    (void)state;
    static const char *const made[] = {"mods/a.yaml", "mods/b.yaml", "mods", "level.png", "dam"};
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
    static const png_byte rgba[3][4] = {{250, 5, 5, 255}, {250, 250, 250, 255}, {9, 9, 9, 0}},
                          opacity[] = {255, 255, 0};
    static const png_color palette[3] = {{250, 5, 5}, {250, 250, 250}, {9, 9, 9}};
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
    "sand: {paint: [{image: level.png, at: [2, 3]}]}";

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

typedef struct Budget {
    int left, held;
} Budget;

static void *allocate(void *user, size_t size) {
    Budget *budget = user;
    if (budget->left-- == 0) return NULL;
    budget->held++;
    return malloc(size);
}

static void release(void *user, void *memory) {
    ((Budget *)user)->held--;
    free(memory);
}

static void any_allocation_can_fail(void **state) {
    (void)state;
    write_level(PNG_COLOR_TYPE_PALETTE, 2, 1);
    write_text("mods/a.yaml", "materials: [&a {name: tar, like: oil}, {<<: *a, name: pitch}]");
    const char *overrides[] = {"materials.2=mods/a.yaml", "events={tick: 1, set: {sand.speed: 2}}"};
    bool all_granted = false;
    for (int granted = 0; !all_granted; granted++) {
        Budget budget = {granted, 0};
        silt_scene_options options = {
            .overrides = overrides, .override_count = 2, .allocator = {allocate, release, &budget}};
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
        cmocka_unit_test(a_bad_image_is_refused_by_name),
        cmocka_unit_test(a_file_is_found_beside_the_one_that_names_it),
        cmocka_unit_test(a_file_comes_before_a_built_in_scene),
        cmocka_unit_test(any_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
