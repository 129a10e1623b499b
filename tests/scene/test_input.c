/* Scenes as people type them, rightly and wrongly. */
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/error.h"
#include "core/number_text.h"
#include "scene/yaml/number.h"
#include "support/scene_checks.h"
#include "support/shell.h"

static const char clean[] = "materials:\n  - {name: wax, family: static, color: \"#ffcc00\", density: 0.5}\n"
                            "sand:\n  size: [1000, 20]\n  paint:\n    - {rect: [1, 2, 3, 4], material: wax}\n";

static void assert_same_as_clean(silt_scene *scene) {
    assert_non_null(scene);
    const silt_material *wax = material_of(scene, "wax");
    assert_true(wax->color.r == 255 && wax->color.g == 204 && wax->color.b == 0 && wax->density == 0.5);
    assert_true(setting_of(scene, "sand.size", 0) == 1000 && setting_of(scene, "sand.size", 1) == 20);
    assert_true(stroke_of(scene, 0)->height == 4 && stroke_of(scene, 0)->material == id_of(scene, "wax"));
    silt_scene_destroy(scene);
}

static void every_way_of_typing_gives_the_same_scene(void **state) {
    (void)state;
    static const char *const forms[] = {
        clean,
        "\xef\xbb\xbf---\r\nMaterials:\r\n- Name: ' wax '\r\n  FAMILY: Static\r\n  Colour: '#FC0'\r\n  density: "
        "5e-1\r\n"
        "SAND:\r\n  size: [1e3, '20']\r\n  paint: {rect: [+1, 2, 3, 4.0], material: WAX}\r\n---\r\n",
        "{\n\t\"title\": \"\\ud83d\\ude00\",\n\t\"materials\":[{\"name\":\"wax\",\"family\":\"static\",\n"
        "\t\t\"color\":[255,204,0],\"density\":0.5}],\n\t\"sand\":{\"size\":[1000,20],\n"
        "\t\t\"paint\":[{\"rect\":[1,2,3,4],\"material\":\"wax\"}]}\n}",
        "x-a: &a {family: static, density: 9}\nx-b: &A {color: ffcc00, family: gas}\n"
        "materials: [{<<: [*a, *A], name: wax, Density: .5}]\n"
        "sand:\n  size: [1_000, 0x14] # 20 \xc2\xb0\n  paint: [\n{rect: [1, 2, 3, 4], material: wax},\n]",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) assert_same_as_clean(accepted(forms[i]));
}

static void a_setting_takes_either_spelling_of_colour(void **state) {
    (void)state;
    silt_scene *scene = accepted("look: {Colour_by: mass}");
    assert_string_equal(silt_scene_desc(scene)->settings[0].key, "look.color_by");
    silt_scene_destroy(scene);
}

static void a_switch_takes_yes_and_no(void **state) {
    (void)state;
    static const char *const words[] = {"no", "yes", "False", "TRUE", "off", "On", "'No'", "\" YES \""};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        char text[64];
        snprintf(text, sizeof text, "dots: {ecosystem: %s}", words[i]);
        silt_scene *scene = accepted(text);
        assert_true(setting_of(scene, "dots.ecosystem", 0) == (double)(i % 2));
        silt_scene_destroy(scene);
    }
}

/* Few machines have a locale with a decimal comma, so the test compiles its own. */
static void a_hosts_decimal_comma_changes_no_number_or_message(void **state) {
    (void)state;
    scratch_write("source", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    shell("localedef -c -i ./source ./comma");
    setenv("LOCPATH", ".", 1);
    if (!setlocale(LC_NUMERIC, "comma")) skip();
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_same_as_clean(accepted(clean));
    silt_error error;
    assert_false(silt_setting_check(&(silt_setting){.key = "sand.speed", .value = {-1.5}}, &error));
    assert_contains(error.message, "not -1.5");
    assert_false(check_bounds("a stroke", NULL, &(Bounded){"fill", 2.5, 0.5, 1.5}, 1, &error));
    assert_contains(error.message, "from 0.5 to 1.5, not 2.5");
    assert_string_equal(format_double(0.25).text, "0.25");
    setlocale(LC_NUMERIC, "C");
}

static void wide_encodings_give_the_same_scene(void **state) {
    (void)state;
    for (size_t form = 0; form < 8; form++) {
        size_t unit = form & 1 ? 4 : 2, mark = form >> 1 & 1, count = mark + strlen(clean);
        char bytes[4 * sizeof clean];
        for (size_t i = 0; i < count * unit; i++) {
            uint32_t code = i / unit < mark ? 0xfeff : (uint32_t)clean[i / unit - mark];
            bytes[i] = (char)(code >> 8 * (form & 4 ? unit - 1 - i % unit : i % unit));
        }
        assert_same_as_clean(silt_scene_parse(bytes, count * unit, NULL, NULL));
    }
}

static void text_outside_ascii_survives_utf16(void **state) {
    (void)state;
    /* "title: " and then U+20AC, which grows in UTF-8, and U+1F600, which is a surrogate pair. */
    static const char bytes[] = "\xff\xfet\0i\0t\0l\0e\0:\0 \0\xac\x20\x3d\xd8\x00\xde\r\0\n\0";
    silt_scene *scene = silt_scene_parse(bytes, sizeof bytes - 1, NULL, NULL);
    assert_non_null(scene);
    assert_string_equal(silt_scene_title(scene), "\xe2\x82\xac\xf0\x9f\x98\x80");
    silt_scene_destroy(scene);

    silt_error error;
    assert_null(silt_scene_parse(bytes, 20, NULL, &error)); /* cut inside the pair */
    assert_string_equal(error.message, "scene:1:9: this is not valid UTF-16LE text; save it as UTF-8");
}

static void text_in_another_encoding_is_refused_with_its_line(void **state) {
    (void)state;
    const char *advice = "not valid UTF-8 text; save it as UTF-8";
    refused("seed: 1\r\ntitle: caf\xe9\r\n", "scene:2:11: ", advice);
    refused("seed: 1\r\r# \xc3\xa9 20 \xb0", "scene:3:8: ", advice);
    refused("title: \xed\xa0\x80", "scene:1:8: ", advice);  /* half of a surrogate pair */
    refused("title: \xc0\xaf", "scene:1:8: ", advice);      /* a longer form than the character needs */
    refused("title: a\xf7\xbf\xbf\xbf", "scene:1:", "UTF"); /* past the last character of Unicode */
    refused("\x89PNG\r\n\x1a\n", "scene:1:1: ", "not YAML or JSON text");
    refused("seed: 1\n\x01", "scene:2:1: ", "control code");
}

static void numbers_are_read_in_these_spellings_only(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double value;
    } right[] = {
        {"012", 12},    {"+.5", 0.5},   {"5.", 5},    {"1_000.2_5", 1000.25},       {"0XfE_e", 4078},
        {"-0x10", -16}, {"1E+3", 1000}, {"0.1", 0.1}, {"\u22122.5e\u22121", -0.25}, {"18446744073709551616", 0x1p64}};
    static const char *const wrong[] = {
        "",   ".",    "-",     "+-1", "--1", "_1",    "._5", "1e", "e5",  "1e1_0",
        "0x", "0x_1", "0x1p3", "inf", "nan", "1.2.3", "1 2", " 1", "1,5", "0x10000000000000000"};
    double value;
    for (size_t i = 0; i < sizeof right / sizeof *right; i++)
        if (!number_parse(right[i].text, &value) || value != right[i].value) fail_msg("misread %s", right[i].text);
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        if (number_parse(wrong[i], &value)) fail_msg("accepted '%s'", wrong[i]);
    uint64_t whole;
    assert_true(number_parse_unsigned("18_446_744_073_709_551_615", &whole) && whole == UINT64_MAX);
    assert_false(number_parse_unsigned("18446744073709551616", &whole));
    assert_false(number_parse_unsigned("-1", &whole));
}

static void every_number_of_the_yaml_core_schema_is_read(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double value;
    } forms[] = {{"0o17", 15},       {"017", 17},         {"0x3A", 58},        {"+19", 19},   {"0.", 0},
                 {".5", 0.5},        {"+12e03", 12000},   {"-2E+05", -2e5},    {"1.e2", 100}, {"-0.0", 0},
                 {".inf", INFINITY}, {"+.INF", INFINITY}, {"-.Inf", -INFINITY}};
    double value;
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        if (!number_parse(forms[i].text, &value) || value != forms[i].value) fail_msg("misread %s", forms[i].text);
    assert_true(number_parse(".NaN", &value) && isnan(value));
    assert_false(number_parse("0o18", &value));
    assert_false(number_parse("0o", &value));
    uint64_t whole;
    assert_true(number_parse_unsigned("0o1777777777777777777777", &whole) && whole == UINT64_MAX);
    assert_true(number_parse_unsigned("123e17", &whole) && whole == 12300000000000000000U);
    assert_false(number_parse_unsigned("1e20", &whole));
    refused("seed: .nan", "scene:1:7: ", "whole number");
    refused("dots: {gravity: .nan}", "scene:1:17: ", "number from");
    refused("dots: {gravity: .inf}", "scene:1:17: ", "number from");
}

static void edit_distance_counts_each_kind_of_slip_once(void **state) {
    (void)state;
    assert_int_equal(silt_edit_distance("kitten", "sitting"), 3);
    assert_int_equal(silt_edit_distance("snad", "sand"), 1);
    assert_int_equal(silt_edit_distance("WATER", "water"), 0);
    assert_int_equal(silt_edit_distance("", "oil"), 3);
}

static void a_mistake_is_named_with_its_place_and_cause(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"snad: {}", "scene:1:1: ", "did you mean 'sand'?"},
        {"sand:\n  egdes: open", "scene:2:3: ", "did you mean 'edges'?"},
        {"sand: {edges: opne}", "scene:1:15: ", "did you mean 'open'?"},
        {"sand:\n  paint:\n  - {rect: [0, 0, 1, 1], material: \"watr\"}", "scene:3:36: ", "did you mean 'water'?"},
        {"sand: {size: [0, 5]}", "scene:1:15: ", "whole number from 1 to 16384, not '0'"},
        {"sand: {size: 5}", "scene:1:14: ", "[width, height]"},
        {"sand: {ambient: .nan}", "scene:1:17: ", "from -273"},
        {"sand:\n  speed: 1\n  Speed: 2", "scene:3:3: ", "duplicate key 'Speed'; it is first given on line 2"},
        {"seed: 1\nseed: 1", "scene:2:1: ", "duplicate key"},
        {"sand:\n  ambient: 20,5", "scene:2:12: ", "decimal comma"},
        {"sand: {ambient: 20,5}", "scene:1:17: ", "decimal comma"},
        {"sand: {paint: [{circle: [1, 1, 2,5], material: oil}]}", "scene:1:25: ", "decimal comma"},
        {"sand:\n\tspeed: 2", "scene:2:1: ", "tab"},
        {"sand:\n  speed: 2\n\tedges: open", "scene:3:1: ", "tab"},
        {"sand:\n  paint:\n  \t- {rect: [0, 0, 1, 1], material: oil}", "scene:3:3: ", "tab"},
        {"sand:\n  speed:2", "scene:2:3: ", "colon and then a space"},
        {"materials:\n- name: oil\n  color: #e8dcb0", "scene:3:3: ", "needs quotes"},
        {"materials:\n- {name: oil, color: #e8dcb0}\nsand:", "scene:2:22: ", "needs quotes: \"#e8dcb0\""},
        {"seed: 1\n---\nseed: 2", "scene:3:1: ", "second document"},
        {"seed: 1\nsand: {size: [1, 2}", "scene:2:", "not valid YAML"},
        {"seed: 1\ntitle: \"open", "scene:2:", "not valid YAML"},
        {"silt: 2\nfuture: 1", "scene:1:7: ", "newer Silt"},
        {"sand: &a {paint: *a}", "scene:1:", "contains itself"},
        {"sand: *a", "scene:1:", "no anchor"},
        {"{\"seed\": 1, \"snad\": 2}", "scene:1:13: ", "did you mean 'sand'?"},
        {"```yaml\nseed: 1\n```", "scene:1:1: ", "Markdown fence"},
        {"// mine\n{\"seed\": 1}", "scene:1:1: ", "comment begins with #"},
        {"seed:\xc2\xa0+1\nsand:", "scene:1:1: ", "no-break space"},
        {"sand:\n  size:[9, 9]\n  cooling: no", "scene:2:3: ", "needs a space after it"},
        {"[1, 2]", "scene:1:1: ", "must be a map"},
        {"materials: [{name: watr, spread: 1}]", "scene:1:20: ", "did you mean 'water'?"},
        {"materials: [{name: a, family: empty}]", "scene:1:31: ", "powder, liquid"},
        {"materials: [{name: a, like: empty}]", "scene:1:29: ", "like 'empty'"},
        {"materials: [{name: empty, family: gas}]", "scene:1:35: ", "only the color"},
        {"materials: [{name: oil, shade: [9, 3]}]", "scene:1:32: ", "above its maximum"},
        {"sand: {paint: [{rect: [0, 0, 1, 1]}]}", "scene:1:17: ", "needs a material"},
        {"sand: {paint: [{rect: [0, 0, 1, 1], circle: [0, 0, 1]}]}", "scene:1:37: ", "one shape"},
        {"sand: {paint: [{rows: [ab], legend: {a: oil}}]}", "scene:1:24: ", "no material for 'b'"},
        {"sand: {paint: [{rows: [a], legend: {a: oil, a: sand}}]}", "scene:1:45: ", "duplicate key"},
        {"sand:\nevents: [{tick: 1, set: {sand.size: [2, 2]}}]", "scene:2:26: ", "fixed"},
        {"events: [{tick: 1, paint: [{rect: [0, 0, 1, 1], material: oil}]}]", "scene:1:27: ", "no 'sand' key"},
        {"\"%s\\n\": 1", "scene:1:1: ", "'%s'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) refused(cases[i][0], cases[i][1], cases[i][2]);
}

static void input_past_a_limit_is_refused(void **state) {
    (void)state;
    enum { ROOM = 200000 };
    static char text[ROOM];
    memset(text, '[', ROOM - 1);
    refused(text, "scene:1:", "nested deeper");
    text[100] = '\0';
    refused(text, "scene:1:65: ", "nested deeper");
    int used = snprintf(text, ROOM, "x-0: &n0 [1, 1]\n");
    for (int i = 1; i < 40; i++)
        used += snprintf(text + used, (size_t)(ROOM - used), "x-%d: &n%d [*n%d, *n%d]\n", i, i, i - 1, i - 1);
    refused(text, "scene:", "aliases expand");
    used = snprintf(text, ROOM, "materials:\n");
    for (int i = 0; i < SILT_MAX_MATERIALS; i++)
        used += snprintf(text + used, (size_t)(ROOM - used), "- {name: m%d, like: oil}\n", i);
    refused(text, "scene:", "too many materials");
    refused("sand: {size: [16385, 1]}", "scene:1:15: ", "to 16384");
    refused("dots: {count: 4000001}", "scene:1:15: ", "to 4000000");
    char *much = calloc(SILT_MAX_SCENE_BYTES + 1, 1);
    assert_non_null(much);
    silt_error error;
    assert_null(silt_scene_parse(much, SILT_MAX_SCENE_BYTES + 1, NULL, &error));
    free(much);
    assert_contains(error.message, "64 MB");
}

static void damaged_text_is_read_or_refused_with_a_place(void **state) {
    (void)state;
    static const char marks[] = "{}[]:,-#&*!|>'\"\n\t <?%@.0\xff";
    uint64_t random = 1;
    for (int round = 0; round < 1500; round++) {
        char text[sizeof clean];
        memcpy(text, clean, sizeof clean);
        for (int i = 0; i <= round % 3; i++) {
            random = random * 6364136223846793005U + 1442695040888963407U;
            text[(random >> 33) % strlen(clean)] = marks[(random >> 20) % strlen(marks)];
        }
        silt_error error = {0};
        silt_scene *scene = silt_scene_parse(text, strlen(text), NULL, &error);
        if (!scene && strncmp(error.message, "scene:", 6) != 0) fail_msg("%s\ngave \"%s\"", text, error.message);
        silt_scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_typing_gives_the_same_scene),
        cmocka_unit_test(a_setting_takes_either_spelling_of_colour),
        cmocka_unit_test(a_switch_takes_yes_and_no),
        scratch_test(a_hosts_decimal_comma_changes_no_number_or_message),
        cmocka_unit_test(wide_encodings_give_the_same_scene),
        cmocka_unit_test(text_outside_ascii_survives_utf16),
        cmocka_unit_test(text_in_another_encoding_is_refused_with_its_line),
        cmocka_unit_test(numbers_are_read_in_these_spellings_only),
        cmocka_unit_test(every_number_of_the_yaml_core_schema_is_read),
        cmocka_unit_test(edit_distance_counts_each_kind_of_slip_once),
        cmocka_unit_test(a_mistake_is_named_with_its_place_and_cause),
        cmocka_unit_test(input_past_a_limit_is_refused),
        cmocka_unit_test(damaged_text_is_read_or_refused_with_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
