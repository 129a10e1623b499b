/* Text in pictures: other alphabets, bad UTF-8, and labels that do not fit. */
#include "core/memory.h"
#include "core/random.h"
#include "core/utf8.h"
#include "render/text/label.h"
#include "support/scratch.h"

enum { WIDTH = 200, HEIGHT = 50, LEFT = 20, BASELINE = 30, SIZE = 10 };

typedef struct Picture {
    uint8_t pixels[HEIGHT][WIDTH][CHANNELS];
} Picture;

static const Ink white = {{255, 255, 255}, 1};
static const silt_allocator allocator;
static Font *font;

static Canvas canvas_for(Picture *picture) {
    return canvas_of(&(silt_image){picture->pixels[0][0], WIDTH, HEIGHT, sizeof picture->pixels[0]});
}

static Picture drawn(const char *text, double room) {
    Picture picture = {0};
    const Canvas canvas = canvas_for(&picture);
    label_draw_within(font, &canvas, text, (Vec2){LEFT, BASELINE}, SIZE, room, white);
    return picture;
}

static int ink_in(const Picture *picture, Interval columns, Interval rows) {
    int sum = 0;
    for (int y = rows.first; y < rows.end; y++)
        for (int x = columns.first; x < columns.end; x++) sum += picture->pixels[y][x][0];
    return sum;
}

static int all_ink(const Picture *picture) { return ink_in(picture, (Interval){0, WIDTH}, (Interval){0, HEIGHT}); }

static bool look_alike(const char *one, const char *other) {
    const Picture first = drawn(one, INFINITY);
    const Picture second = drawn(other, INFINITY);
    assert_true(all_ink(&first) > 0 && all_ink(&second) > 0);
    return memcmp(&first, &second, sizeof first) == 0;
}

static void a_capital_stands_on_the_baseline_and_is_as_tall_as_the_size(void **state) {
    (void)state;
    const Picture picture = drawn("H", INFINITY);
    const Interval columns = {0, WIDTH};
    assert_int_equal(ink_in(&picture, columns, (Interval){BASELINE - SIZE, BASELINE}), all_ink(&picture));
    assert_true(ink_in(&picture, columns, (Interval){BASELINE - SIZE, BASELINE - SIZE + 1}) > UINT8_MAX);
    assert_true(ink_in(&picture, columns, (Interval){BASELINE - 1, BASELINE}) > UINT8_MAX);
}

static void letters_of_other_alphabets_have_their_own_shapes(void **state) {
    (void)state;
    const char *const letters[] = {"e", "é", "ě", "ő", "ж", "Я", "λ", "Ω", "°", "砂"};
    for (size_t i = 0; i < LENGTH(letters); i++)
        for (size_t j = 0; j < i; j++) assert_false(look_alike(letters[i], letters[j]));
}

static void each_bad_byte_and_missing_character_is_one_box(void **state) {
    (void)state;
    assert_true(look_alike("水", "砂"));
    assert_true(look_alike("\xff", "砂"));
    assert_true(look_alike("\x80z", "砂z"));                 /* a continuation alone */
    assert_true(look_alike("\xc3z", "砂z"));                 /* a sequence that breaks off */
    assert_true(look_alike("z\xe2\x82", "z砂砂"));           /* and one that the text's end cuts */
    assert_true(look_alike("\xc1\x81", "砂砂"));             /* an overlong A */
    assert_true(look_alike("\xed\xa0\x80", "砂砂砂"));       /* a surrogate */
    assert_true(look_alike("\xf4\x90\x80\x80", "砂砂砂砂")); /* past the last code point */
}

static void a_label_of_any_bytes_stays_in_its_room(void **state) {
    (void)state;
    for (uint64_t trial = 0; trial < 255; trial++) {
        char text[24] = {(char)(trial + 1), 'x'};
        for (uint32_t i = random_below(random_at(trial, 0), 22); i > 0; i--)
            text[i + 1] = (char)(1 + random_below(random_at(trial, i), 255));
        const Picture picture = drawn(text, 90);
        assert_true(all_ink(&picture) > 0);
        assert_int_equal(ink_in(&picture, (Interval){LEFT, LEFT + 90}, (Interval){16, 35}), all_ink(&picture));
    }
}

static void a_long_label_is_cut_between_characters(void **state) {
    (void)state;
    const Picture cut = drawn("жжжжжжжж", label_width(font, "жжж…", SIZE));
    const Picture expected = drawn("жжж…", INFINITY);
    assert_memory_equal(&cut, &expected, sizeof cut);
}

/* The rasteriser asserts that its working memory is enough. */
static void every_character_can_be_drawn_in_the_largest_legend(void **state) {
    (void)state;
    Picture picture = {0};
    const Canvas canvas = canvas_for(&picture);
    for (uint32_t character = 1; character < 0x20000; character++) {
        const bool is_missing = font_advance(font, character, 0, SIZE) == font_advance(font, NOT_UTF8, 0, SIZE);
        if (is_missing) continue;
        font_draw(font, &canvas, canvas_columns(&canvas), character, (Vec2){0, HEIGHT}, SILT_MAX_FRAME / 72.0, white);
    }
    assert_true(all_ink(&picture) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capital_stands_on_the_baseline_and_is_as_tall_as_the_size),
        cmocka_unit_test(letters_of_other_alphabets_have_their_own_shapes),
        cmocka_unit_test(each_bad_byte_and_missing_character_is_one_box),
        cmocka_unit_test(a_label_of_any_bytes_stays_in_its_room),
        cmocka_unit_test(a_long_label_is_cut_between_characters),
        cmocka_unit_test(every_character_can_be_drawn_in_the_largest_legend),
    };
    font = font_create(&allocator, NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    memory_release(&allocator, font);
    return failures;
}
