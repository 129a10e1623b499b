/* Signs: what they may say, and how they are drawn and found. */
#include <stdlib.h>
#include <string.h>

#include "support/stores.h"

enum { WIDTH = 640, HEIGHT = 400 };

/* What the signs of a world add to its picture. Lengths are in pixels, and the box is inclusive. */
typedef struct Marks {
    int count, letters; /* the second are the pixels that are nearly white */
    int left, top, right, bottom;
} Marks;

static silt_renderer *renderer;

static bool add_sign(silt_world *world, double x, double y, const char *text) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_ADD_SIGN, .as.sign = {x, y, text}}, NULL);
}

/* It takes the signs away, but the renderer's last picture has them. */
static Marks marks_of(silt_world *world, const silt_view *view, int width, int height) {
    static uint8_t with[WIDTH * HEIGHT][4], without[WIDTH * HEIGHT][4];
    assert_true(silt_draw(renderer, world, view, &(silt_image){with[0], width, height, 0}, NULL));
    while (silt_sign_count(world))
        assert_true(silt_world_apply(world, &(silt_command){.kind = SILT_COMMAND_REMOVE_SIGN}, NULL));
    silt_renderer *other = silt_renderer_create(&(silt_runtime){.threads = 1}, NULL);
    assert_true(silt_draw(other, world, view, &(silt_image){without[0], width, height, 0}, NULL));
    silt_renderer_destroy(other);
    Marks marks = {.left = width, .top = height};
    for (int i = 0; i < width * height; i++) {
        if (memcmp(with[i], without[i], 3) == 0) continue;
        const int x = i % width, y = i / width;
        marks.letters += with[i][2] > 190;
        marks.left = x < marks.left ? x : marks.left;
        marks.right = x > marks.right ? x : marks.right;
        marks.top = marks.count++ ? marks.top : y;
        marks.bottom = y;
    }
    return marks;
}

static Marks marks_of_sign(const char *scene, silt_sign sign, const silt_view *view) {
    silt_world *world = world_of("%s", scene);
    assert_true(add_sign(world, sign.x, sign.y, sign.text));
    const Marks marks = marks_of(world, view, WIDTH, HEIGHT);
    silt_world_destroy(world);
    return marks;
}

static const char blank[] = "sand: {size: [160, 100]}"; /* a cell is 4 pixels */

static void a_sign_stands_over_its_place_and_points_at_it_in_every_look(void **state) {
    (void)state;
    static const char *const scenes[] = {
        "{look: classic, sand: {size: [160, 100]}}", "{look: luminous, sand: {size: [160, 100]}}",
        "{look: heat, sand: {size: [160, 100]}}", "{sand: {size: [160, 100]}, dots: {count: 0, scale: 3}}",
        "dots: {size: [160, 100], count: 0}"};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        const Marks marks = marks_of_sign(scenes[i], (silt_sign){100, 60, "Boiler"}, NULL);
        assert_between((marks.left + marks.right) / 2.0, 398, 401);
        assert_between(marks.bottom, 238, 240);
        assert_between(marks.right - marks.left, 25, 60);
        assert_true(marks.letters > 15);
    }
}

static void a_sign_is_as_large_at_any_zoom_and_is_gone_with_its_place(void **state) {
    (void)state;
    const silt_sign sign = {80, 50, "Boiler"};
    const Marks usual = marks_of_sign(blank, sign, NULL);
    assert_int_equal(marks_of_sign(blank, sign, &(silt_view){72, 45, 16, 10}).letters, usual.letters);
    assert_int_equal(marks_of_sign(blank, sign, &(silt_view){-720, -450, 1600, 1000}).letters, usual.letters);
    assert_int_equal(marks_of_sign(blank, sign, &(silt_view){0, 0, 64, 40}).count, 0);
}

static void a_sign_in_a_corner_keeps_all_its_text_in_the_picture(void **state) {
    (void)state;
    const int letters = marks_of_sign(blank, (silt_sign){80, 50, "Две\nlines"}, NULL).letters;
    for (int i = 0; i < 4; i++)
        assert_int_equal(marks_of_sign(blank, (silt_sign){i % 2 * 160, i < 2 ? 0 : 100, "Две\nlines"}, NULL).letters,
                         letters);
}

static void a_long_line_wraps_at_a_space_and_a_long_word_anywhere(void **state) {
    (void)state;
    const Marks wrapped = marks_of_sign(blank, (silt_sign){80, 50, "MMMMMMMMMMMMMMM MMMMMMMMMMMMMMM"}, NULL);
    const Marks broken = marks_of_sign(blank, (silt_sign){80, 50, "MMMMMMMMMMMMMMM\nMMMMMMMMMMMMMMM"}, NULL);
    assert_memory_equal(&wrapped, &broken, sizeof wrapped);
    char word[SILT_MAX_SIGN_BYTES + 1] = {0};
    memset(word, 'M', SILT_MAX_SIGN_BYTES);
    const Marks block = marks_of_sign(blank, (silt_sign){80, 90, word}, NULL);
    assert_true(block.right - block.left < WIDTH / 3);
    assert_between(block.letters, 7 * broken.letters, 9 * broken.letters);
}

static void signs_at_one_place_do_not_hide_each_other(void **state) {
    (void)state;
    const int letters = marks_of_sign(blank, (silt_sign){80, 50, "Valve"}, NULL).letters;
    silt_world *world = world_of("%s", blank);
    for (int i = 0; i < 4; i++) assert_true(add_sign(world, 80, 50, "Valve"));
    assert_true(marks_of(world, NULL, WIDTH, HEIGHT).letters >= 4 * letters);
    silt_world_destroy(world);
}

static void signs_swamp_no_picture(void **state) {
    (void)state;
    static const char text[] = "Open the valve, and wait until the water has reached the wheel.";
    silt_world *world = world_of("%s", blank);
    assert_true(add_sign(world, 80, 50, text));
    assert_between(marks_of(world, NULL, 240, 150).count, 10, 240 * 150 / 200.0);
    for (int i = 0; i < SILT_MAX_SIGNS; i++) assert_true(add_sign(world, i % 16 * 10, i * 0.39, text));
    assert_false(add_sign(world, 0, 0, "one too many"));
    assert_true(marks_of(world, NULL, WIDTH, HEIGHT).count < WIDTH * HEIGHT * 2 / 5);
    assert_true(add_sign(world, 80, 50, text));
    marks_of(world, NULL, 1, 1);
    silt_world_destroy(world);
}

static void a_sign_is_found_where_its_plate_was_drawn(void **state) {
    (void)state;
    silt_world *world =
        world_of("{sand: {size: [160, 100]}, signs: [{at: [10, 90], text: Away}, {at: [100, 40], text: Here}]}");
    const Marks marks = marks_of(world, &(silt_view){80, 10, 80, 50}, WIDTH, HEIGHT);
    const double left = 80 + marks.left / 8.0, top = 10 + marks.top / 8.0;
    assert_int_equal(silt_renderer_sign_at(renderer, left + 0.2, top + 0.2), 1);
    assert_int_equal(silt_renderer_sign_at(renderer, left - 0.2, top + 0.2), SILT_NO_SIGN);
    assert_int_equal(silt_renderer_sign_at(renderer, left + 0.2, top - 0.2), SILT_NO_SIGN);
    assert_int_equal(silt_renderer_sign_at(renderer, 10, 88), SILT_NO_SIGN);
    marks_of(world, &(silt_view){80, 10, 80, 50}, WIDTH, HEIGHT);
    assert_int_equal(silt_renderer_sign_at(renderer, left + 0.2, top + 0.2), SILT_NO_SIGN);
    silt_world_destroy(world);
}

static void a_sign_holds_only_text(void **state) {
    (void)state;
    static const char *const wrong[] = {NULL,       "",     "a\tb", "a\r\n",    "\x1b[2J",
                                        "\xc2\x85", "\xff", "\xc3", "\xc0\xaf", "\xed\xa0\x80"};
    silt_world *world = world_of("%s", blank);
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) assert_false(add_sign(world, 0, 0, wrong[i]));
    assert_true(add_sign(world, 1.5, 2, "%s 水\n🔥"));
    silt_bytes bytes = saved(world);
    silt_world *resumed = loaded(bytes, 1);
    assert_true(silt_sign_count(resumed) == 1 && silt_sign_at(resumed, 0).x == 1.5);
    assert_string_equal(silt_sign_at(resumed, 0).text, "%s 水\n🔥");
    silt_bytes_release(&bytes);
    silt_world_destroy(resumed);
    silt_world_destroy(world);
}

static void a_scene_gives_signs_as_people_type_them(void **state) {
    (void)state;
    silt_world *world =
        world_of("%s", "\xef\xbb\xbfsand: {}\r\nsigns:\r\n  - at: [3, 4.5]\r\n    text: |\r\n      One  \r\n"
                       "      Two \r\n  - {at: [0, 0], text: 1.50}\r\n  - {at: [0, 0], text: No}\r\n");
    assert_true(silt_sign_at(world, 0).x == 3 && silt_sign_at(world, 0).y == 4.5);
    assert_string_equal(silt_sign_at(world, 0).text, "One\nTwo");
    assert_string_equal(silt_sign_at(world, 1).text, "1.50");
    assert_string_equal(silt_sign_at(world, 2).text, "No");
    silt_world_destroy(world);
}

static void a_wrong_sign_in_a_scene_is_refused_with_its_place_and_the_cause(void **state) {
    (void)state;
    static const char *const cases[][3] = {{"sand: {}\nsigns: {at: [1, 2], text: \"a\\tb\"}", ":2:27: ", "character 2"},
                                           {"sand: {}\nsigns: {at: [1, 2], text: ' '}", ":2:27: ", "needs a text"},
                                           {"sand: {}\nsigns: {at: [1, 2], text: [a]}", ":2:27: ", "must be text"},
                                           {"sand: {}\nsigns: {text: a}", ":2:9: ", "the key 'at'"},
                                           {"signs: {at: [1, 2], text: a}", ":1:9: ", "no 'sand' or 'dots'"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        silt_error error;
        assert_null(silt_world_from_text(cases[i][0], NULL, &error));
        if (!strstr(error.message, cases[i][1]) || !strstr(error.message, cases[i][2])) fail_msg("%s", error.message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sign_stands_over_its_place_and_points_at_it_in_every_look),
        cmocka_unit_test(a_sign_is_as_large_at_any_zoom_and_is_gone_with_its_place),
        cmocka_unit_test(a_sign_in_a_corner_keeps_all_its_text_in_the_picture),
        cmocka_unit_test(a_long_line_wraps_at_a_space_and_a_long_word_anywhere),
        cmocka_unit_test(signs_at_one_place_do_not_hide_each_other),
        cmocka_unit_test(signs_swamp_no_picture),
        cmocka_unit_test(a_sign_is_found_where_its_plate_was_drawn),
        cmocka_unit_test(a_sign_holds_only_text),
        cmocka_unit_test(a_scene_gives_signs_as_people_type_them),
        cmocka_unit_test(a_wrong_sign_in_a_scene_is_refused_with_its_place_and_the_cause),
    };
    renderer = silt_renderer_create(&(silt_runtime){.threads = 1}, NULL);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    silt_renderer_destroy(renderer);
    return failed;
}
