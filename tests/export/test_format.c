/* Numbers read back exactly, and users' text stays text. */
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "export/format.h"
#include "silt/world.h"
#include "support/shell.h"

static const char *field(const char *name) {
    static CsvField written;
    written = csv_field(name);
    return written.text;
}

static bool keep(void *text, const void *bytes, size_t size) {
    strncat(text, bytes, size);
    return true;
}

/* As a JSON text if there is one, or else as a JSON number. */
static const char *json(const char *text, double number) {
    static char written[256];
    written[0] = '\0';
    silt_output *output = silt_output_open_sink(&(silt_sink){keep, written}, NULL, NULL);
    if (text)
        put_json_text(output, text);
    else
        put_json_number(output, number);
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
    return written;
}

static void every_temperature_is_written_as_printf_would(void **state) {
    (void)state;
    for (int sixteenths = (int)SILT_MIN_TEMPERATURE * 16; sixteenths <= (int)SILT_MAX_TEMPERATURE * 16; sixteenths++) {
        char expected[32];
        snprintf(expected, sizeof expected, "%.10g", sixteenths / 16.0);
        assert_string_equal(json(NULL, (float)sixteenths / 16), expected);
    }
}

static void a_name_stays_one_field_of_text_in_a_spreadsheet(void **state) {
    (void)state;
    assert_string_equal(field("sand"), "sand");
    assert_string_equal(field("песок %s"), "песок %s");
    assert_string_equal(field("a,b"), "\"a,b\"");
    assert_string_equal(field("a\"b\n"), "\"a\"\"b\n\"");
    assert_string_equal(field("=1+1"), "'=1+1");
    assert_string_equal(field(" -1"), "' -1");
    assert_string_equal(field("@SUM(1,2)"), "\"'@SUM(1,2)\"");
}

static void the_longest_name_fits_with_every_byte_doubled(void **state) {
    (void)state;
    char name[SILT_MAX_NAME + 1] = {0};
    memset(name, '"', SILT_MAX_NAME);
    assert_int_equal(strlen(field(name)), 2 * SILT_MAX_NAME + 2);
    name[0] = '=';
    assert_int_equal(strlen(field(name)), 2 * SILT_MAX_NAME + 2);
}

static void a_name_stays_one_string_in_json(void **state) {
    (void)state;
    assert_string_equal(json("a\"b\\c\n%s é", 0), "\"a\\\"b\\\\c\\u000a%s é\"");
}

static void json_numbers_are_short_and_read_back_exactly(void **state) {
    (void)state;
    assert_string_equal(json(NULL, 0.8), "0.8");
    assert_string_equal(json(NULL, -273), "-273");
    assert_string_equal(json(NULL, NAN), "null");
    for (int i = 0; i < 600; i++) {
        double value = pow(-3.1, i - 300);
        assert_true(strtod(json(NULL, value), NULL) == value);
    }
}

/* Few machines have a locale with a decimal comma, so the test compiles its own. */
static void a_decimal_comma_in_the_locale_changes_nothing(void **state) {
    (void)state;
    scratch_write("source", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    shell("localedef -c -i ./source ./comma");
    setenv("LOCPATH", ".", 1);
    if (!setlocale(LC_NUMERIC, "comma")) skip();
    char native[16];
    snprintf(native, sizeof native, "%g", 1.5);
    const char *ours = json(NULL, -1.5e-7);
    setlocale(LC_NUMERIC, "C");
    assert_string_equal(native, "1,5");
    assert_string_equal(ours, "-1.5e-07");
}

static void rows_keep_to_their_header_when_materials_are_added(void **state) {
    (void)state;
    const silt_material materials[] = {{.name = "empty"},
                                       {.name = "rock", .family = SILT_FAMILY_STATIC},
                                       {.name = "late", .family = SILT_FAMILY_STATIC}};
    silt_world *world =
        silt_world_create(&(silt_world_desc){.sand = true, .materials = materials, .material_count = 2}, NULL, NULL);
    char written[256] = "";
    silt_output *output = silt_output_open_sink(&(silt_sink){keep, written}, NULL, NULL);
    assert_true(silt_write_stats_header(output, world, NULL));
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_MATERIALS, {.materials = {materials, 3}}}, NULL));
    assert_true(silt_world_paint(world, &(silt_stroke){.width = 7, .height = 1, .material = 1}, NULL));
    assert_true(silt_write_stats_row(output, world, NULL) && silt_output_commit(output, NULL));
    assert_string_equal(written, "tick,rock,flying,blasts\n0,7,0,0\n");
    silt_output_destroy(output);
    silt_world_destroy(world);
}

static void a_stride_in_pixels_is_refused(void **state) {
    (void)state;
    uint8_t pixels[4 * 8 * 8] = {0};
    const silt_image image = {pixels, 8, 8, 8};
    char written[256] = "";
    for (int as_video = 0; as_video < 2; as_video++) {
        silt_error error;
        silt_output *output = silt_output_open_sink(&(silt_sink){keep, written}, NULL, NULL);
        silt_video *video =
            as_video ? silt_video_open(output, &(silt_video_desc){SILT_VIDEO_GIF, 8, 8, 30}, NULL) : NULL;
        assert_false(video ? silt_video_add_frame(video, &image, &error) : silt_write_png(output, &image, &error));
        assert_int_equal(error.status, SILT_ERROR_INVALID);
        assert_contains(error.message, "stride is less than a row");
        silt_video_destroy(video);
        silt_output_destroy(output);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_temperature_is_written_as_printf_would),
        cmocka_unit_test(a_name_stays_one_field_of_text_in_a_spreadsheet),
        cmocka_unit_test(the_longest_name_fits_with_every_byte_doubled),
        cmocka_unit_test(a_name_stays_one_string_in_json),
        cmocka_unit_test(json_numbers_are_short_and_read_back_exactly),
        scratch_test(a_decimal_comma_in_the_locale_changes_nothing),
        cmocka_unit_test(rows_keep_to_their_header_when_materials_are_added),
        cmocka_unit_test(a_stride_in_pixels_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
