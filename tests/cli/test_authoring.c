/* The command line as a modder uses it. */
#include <stdio.h>
#include <string.h>

#include "support/shell.h"

static void probes_are_columns_of_the_stats(void **state) {
    (void)state;
    scratch_write("s.yaml", "sand: {size: [4, 1], ambient: -3, probes: {core: [0, 0], Sand: [3, 0], '=a,b': [3, 0]},\n"
                            "  paint: {rect: [0, 0, 1, 1], material: stone, temperature: 36.5}}");
    const char *table = shell_ok("silt run s.yaml --ticks 0 --stats -");
    assert_contains(table, ",core,probe:Sand,\"'=a,b\",flying,blasts\n");
    assert_contains(table, ",36.5,-3,-3,0,0\n");
}

/* With `empty` left out, since its fields cannot be given. */
static void the_list_of_materials_is_a_file_of_the_same_materials(void **state) {
    (void)state;
    shell_ok("(echo '{\"materials\": ['; silt list materials --json | sed 1d; echo '}') > all.json");
    assert_contains(shell_ok("silt check all.json 2>warnings"), "ok");
    shell_ok("(printf 'sand:\\n size: [64, 64]\\n paint:\\n'; sed -n "
             "'s/^ {\"name\": \\(\"[^\"]*\"\\).*/ - {rect: [0, 0, 64, 64], fill: 0.02, material: \\1}/p' all.json) > "
             "s.yaml");
    assert_contains(scratch_read("s.yaml"), "material: \"water\"");
    const char *run = "silt run s.yaml --ticks 60 --json %s 2>warnings | grep -o '\"hash\": \"[0-9a-f]*'";
    char plain[200], again[200];
    snprintf(plain, sizeof plain, run, "");
    snprintf(again, sizeof again, run, "--set materials=all.json");
    assert_string_equal(shell_ok(plain), shell_ok(again));
}

/* The reader lists a map's keys when it meets one that is like none of them. */
static void the_schema_has_every_key_that_the_reader_takes(void **state) {
    (void)state;
    const char *schema = shell_ok("silt schema");
    const char *scenes[] = {"{zzzzzz: 1}", "sand: {zzzzzz: 1}", "sand: {paint: {zzzzzz: 1}}", "events: {zzzzzz: 1}",
                            "materials: {name: sand, color: {zzzzzz: 1}}"};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        scratch_write("s.yaml", scenes[i]);
        const char *keys = strstr(shell("silt check s.yaml").err, "the choices are ");
        assert_non_null(keys);
        for (keys += strlen("the choices are "); *keys; keys += strspn(keys, ", \n")) {
            char property[64];
            size_t length = strcspn(keys, ",\n");
            snprintf(property, sizeof property, "\"%.*s\": {", (int)length, keys);
            assert_contains(schema, property);
            keys += length;
        }
    }
}

static void the_examples_of_the_guide_are_sound(void **state) {
    (void)state;
    shell_ok("awk '/^```$/ {file = \"\"} file {print > file} /^```yaml/ {file = \"example\" ++n \".yaml\"}' "
             "'" SILT_SOURCE_DIR "/docs/materials.md'");
    assert_contains(shell_ok("silt check example*.yaml"), "example2.yaml: ok");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(probes_are_columns_of_the_stats),
        scratch_test(the_list_of_materials_is_a_file_of_the_same_materials),
        scratch_test(the_schema_has_every_key_that_the_reader_takes),
        scratch_test(the_examples_of_the_guide_are_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
