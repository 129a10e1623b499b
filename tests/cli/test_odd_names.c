/* A material, a type or a probe stays text wherever its name is written. */
#include "support/shell.h"

static void write_scene(void) {
    scratch_write("odd.yaml",
                  "materials: [{name: '=1+1', like: stone}, {name: 'a,b', like: stone}, {name: '%s', like: stone}]\n"
                  "sand:\n"
                  "  size: [3, 1]\n"
                  "  probes: {'=2+2': [0, 0], 'c,d': [1, 0], '%n': [2, 0]}\n"
                  "  paint: {rows: [xyz], legend: {x: '=1+1', y: 'a,b', z: '%s'}}\n"
                  "dots:\n"
                  "  types: {'=3+3': {}, 'e,f': {}, '%d': {}}\n"
                  "  place: [{at: [1, 1], type: '=3+3'}, {at: [1, 1], type: 'e,f'}, {at: [1, 1], type: '%d'}]\n");
}

static void assert_holds(const char *text, const char *first, const char *second, const char *third) {
    assert_contains(text, first);
    assert_contains(text, second);
    assert_contains(text, third);
}

static void names_stay_text_in_every_table(void **state) {
    (void)state;
    write_scene();
    shell_ok("silt run odd.yaml --ticks 0 --cells c.csv --dots d.csv --track t.csv --stats s.csv");
    assert_holds(scratch_read("c.csv"), ",'=1+1,", ",\"a,b\",", ",%s,");
    assert_holds(scratch_read("d.csv"), ",'=3+3,", ",\"e,f\",", ",%d,");
    assert_holds(scratch_read("t.csv"), ",'=3+3,", ",\"e,f\",", ",%d,");
    assert_holds(scratch_read("s.csv"), ",'=1+1,", ",\"a,b\",", ",%s");
    assert_holds(scratch_read("s.csv"), ",'=2+2,", ",\"c,d\",", ",%n");
}

static void names_stay_text_in_summaries_and_messages(void **state) {
    (void)state;
    write_scene();
    const char *json = shell_ok("silt run odd.yaml --ticks 0 --json");
    assert_holds(json, "\"=1+1\"", "\"a,b\"", "\"%s\"");
    assert_holds(json, "\"=3+3\"", "\"e,f\"", "\"%d\"");
    const char *summary = shell_ok("silt run odd.yaml --ticks 0");
    assert_holds(summary, "1 =1+1", "1 a,b", "1 %s");
    assert_holds(summary, "1 =3+3", "1 e,f", "1 %d");
    shell_fails("silt run odd.yaml --set \"sand.paint.legend.x='%s%n'\"", 2, "'%s%n'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(names_stay_text_in_every_table),
        scratch_test(names_stay_text_in_summaries_and_messages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
