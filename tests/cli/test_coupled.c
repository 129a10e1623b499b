/* Blasts, flight and heredity from the command line. */
#include "support/shell.h"

/* Two herbivores and a predator whose life ends after three ticks; a static dot does not count. */
static int enter_with_scenes(void **state) {
    int result = scratch_enter(state);
    scratch_write("herd.yaml",
                  "dots:\n"
                  "  heredity: {enabled: true, variety: 0}\n"
                  "  place:\n"
                  "    - {at: [100, 100], type: herbivore, genes: {speed: 2, size: 0.5}, abilities: [flee]}\n"
                  "    - {at: [700, 100], type: herbivore, abilities: []}\n"
                  "    - {at: [400, 500], type: predator, genes: {speed: 3, sight: 4}, abilities: [eat], life: 0.05}\n"
                  "    - {at: [100, 500], type: herbivore, genes: {speed: 4}, abilities: [], static: true}\n");
    scratch_write("boom.yaml", "sand: {size: [60, 60], paint: {rect: [0, 50, 60, 10], material: sand}}\n"
                               "events: {tick: 0, blast: {at: [30, 50], strength: 8}}\n");
    /* columns NAME...: those columns of a table, by their headings. */
    scratch_write("columns", "awk -F, -v names=\"$*\" 'NR == 1 {n = split(names, want, \" \"); "
                             "for (i = 1; i <= NF; i++) at[$i] = i; next} {for (i = 1; i <= n; i++) "
                             "printf \"%s%s\", want[i] in at ? $at[want[i]] : \"?\", i < n ? \",\" : \"\\n\"}'\n");
    return result;
}

#define coupled_test(law) cmocka_unit_test_setup_teardown(law, enter_with_scenes, scratch_leave)

static void every_result_counts_the_same_cells_in_flight(void **state) {
    (void)state;
    shell_ok("silt run boom.yaml --ticks 3 --json --flying f.csv --cells c.csv --stats s.csv >r.json; "
             "n=$(($(wc -l <f.csv) - 1)); test $n -gt 0 && test $(($(wc -l <c.csv) - 1)) = 600 && "
             "grep -q \"{\\\"sand\\\": 600}, \\\"flying\\\": $n, \\\"blasts\\\": 1}\" r.json && "
             "head -n 1 s.csv | grep -q ',flying,blasts$' && tail -n 1 s.csv | grep -q \",$n,1$\"");
    assert_string_equal(shell_ok("head -n 1 f.csv; sh columns material <f.csv | uniq"),
                        "x,y,vx,vy,material,temperature\nsand\n");
    assert_contains(shell_ok("silt run boom.yaml --ticks 3"), "\nblasts 1\nflying ");
}

static void the_summary_has_mean_genes_under_heredity_alone(void **state) {
    (void)state;
    const char *summary = shell_ok("silt run herd.yaml --ticks 0 --json");
    assert_contains(summary, "\"merge\": 0}, \"genes\": {\"speed\": 2, \"sight\": 2, \"size\": 0.83333");
    assert_contains(summary, "\"genes_by_type\": {\"predator\": {\"speed\": 3, \"sight\": 4, \"size\": 1}, "
                             "\"herbivore\": {\"speed\": 1.5, \"sight\": 1, \"size\": 0.75}}}}\n");
    assert_contains(shell_ok("silt run herd.yaml --ticks 0 --json --set dots.heredity=false"), "\"merge\": 0}}}\n");
}

static void each_dot_has_a_row_of_genes(void **state) {
    (void)state;
    assert_string_equal(shell_ok("silt run herd.yaml --ticks 0 --genes - | head -n 2"),
                        "id,type,speed,sight,size,eat,breed,split,phase,burst,chase,flee\n"
                        "0,herbivore,2,1,0.5,0,0,0,0,0,0,1\n");
}

static void an_extinct_type_has_empty_cells(void **state) {
    (void)state;
    assert_string_equal(shell_ok("silt run herd.yaml --ticks 9 --every 9 --stats - | "
                                 "sh columns mean:speed mean:speed:predator share:eat:predator share:flee:herbivore"),
                        "2,3,1,0.5\n1.5,,,0.5\n");
}

static void rows_keep_to_their_header_when_heredity_is_switched(void **state) {
    (void)state;
    const char *widths = "for was in true false; do silt run herd.yaml --ticks 3 --stats - --set dots.heredity=$was "
                         "--set \"events={tick: 1, set: {dots.heredity: $(test $was = true && echo no || echo yes)}}\" "
                         "| awk -F, '{print NF}'; done | uniq";
    assert_string_equal(shell_ok(widths), "74\n"); /* 14, and 10 figures for all and for each of 5 types */
}

static void the_new_columns_take_no_name_from_a_scene(void **state) {
    (void)state;
    const char *stats = shell_ok("silt run herd.yaml --ticks 0 --stats - --set materials.flying.like=sand "
                                 "--set 'sand.probes={blasts: [0, 0], \"mean:size\": [0, 0]}' "
                                 "--set 'types={\"a,b\": {}}'");
    assert_contains(stats, ",flying,dots,");
    assert_contains(stats, ",blasts,probe:mean:size,sand:flying,sand:blasts,mean:speed,");
    assert_contains(stats, ",\"share:flee:a,b\"\n");
}

static void a_sweep_has_the_new_columns_after_its_events(void **state) {
    (void)state;
    assert_contains(shell_ok("silt sweep herd.yaml --set 'sand.size=[200, 150]' --vary dots.heredity=true,false "
                             "--ticks 0 | tee runs.csv"),
                    ",events:merge,flying,blasts,mean:speed,");
    assert_string_equal(shell_ok("sh columns flying mean:sight:predator <runs.csv"), "0,4\n0,\n");
}

static void a_save_takes_the_short_form_of_a_switch(void **state) {
    (void)state;
    assert_contains(shell_ok("silt run default --ticks 0 --save a.silt >/dev/null && "
                             "silt run a.silt --ticks 0 --set dots.heredity=true"),
                    "genes  speed 1.000");
    shell_fails("silt run a.silt --set coupling=false", 2, "only one layer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        coupled_test(every_result_counts_the_same_cells_in_flight),
        coupled_test(the_summary_has_mean_genes_under_heredity_alone),
        coupled_test(each_dot_has_a_row_of_genes),
        coupled_test(an_extinct_type_has_empty_cells),
        coupled_test(rows_keep_to_their_header_when_heredity_is_switched),
        coupled_test(the_new_columns_take_no_name_from_a_scene),
        coupled_test(a_sweep_has_the_new_columns_after_its_events),
        coupled_test(a_save_takes_the_short_form_of_a_switch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
