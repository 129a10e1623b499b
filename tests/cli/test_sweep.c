/* Sweeps and plots from the command line. */
#include "support/shell.h"

#define SWEEP "silt sweep dots.yaml --seeds 1..4 --vary dots.gravity=0,50,100 --ticks 5 "

static int enter_with_dots(void **state) {
    int result = scratch_enter(state);
    scratch_write("dots.yaml", "dots: {count: 8}\n");
    return result;
}

#define sweep_test(law) cmocka_unit_test_setup_teardown(law, enter_with_dots, scratch_leave)

static void the_seed_changes_fastest_and_the_first_key_slowest(void **state) {
    (void)state;
    assert_string_equal(shell_ok("silt sweep dots.yaml --seeds '7, 9' --vary dots.count=1..2 --ticks 0 "
                                 "--vary 'dots.size=[90, 80], [70, 60]' | sed -n '1,4p;9p' | cut -d, -f1-5"),
                        "run,seed,dots.count,dots.size,tick\n"
                        "1,7,1,\"[90, 80]\"\n2,9,1,\"[90, 80]\"\n3,7,1,\"[70, 60]\"\n8,9,2,\"[70, 60]\"\n");
}

static void ranges_are_decimal_and_text_stays_text(void **state) {
    (void)state;
    assert_string_equal(
        shell_ok("silt sweep - --set 'sand.size=[2, 2]' --vary sand.ambient=-0.3..0.1:0.1,5..4 --ticks 0 "
                 "</dev/null | cut -d, -f3 | xargs"),
        "sand.ambient -0.3 -0.2 -0.1 0 0.1 5 4\n");
    assert_string_equal(shell_ok("silt sweep dots.yaml --vary title==1+1 --ticks 0 | cut -d, -f3"), "title\n'=1+1\n");
}

static void a_row_has_the_hash_of_its_run_at_any_thread_count(void **state) {
    (void)state;
    shell_ok(SWEEP "--threads 1 >one.csv && " SWEEP "--threads 5 | cmp - one.csv");
    shell_ok("grep -q \"^7,3,50,5,.*,h$(silt run dots.yaml --seed 3 --set dots.gravity=50 --ticks 5 | "
             "sed -n 's/^hash *//p'),s\" one.csv");
}

static void rows_share_their_columns_though_their_worlds_differ(void **state) {
    (void)state;
    assert_string_equal(shell_ok("silt sweep dots.yaml --vary 'sand.probes={run: [0, 0]},{b: [0, 0]}' --ticks 0 | "
                                 "awk -F, '{print $(NF-12) FS $(NF-2)}'"),
                        "final:run,b\n20,\n,20\n");
}

static void a_table_cut_anywhere_is_completed(void **state) {
    (void)state;
    shell_ok(SWEEP
             ">whole.csv; size=$(wc -c <whole.csv); "
             "for cut in 0 9 $(head -n 1 whole.csv | wc -c) $(head -n 4 whole.csv | wc -c) 900 $((size-1)) $size; do "
             "head -c $cut whole.csv >part.csv && " SWEEP "--out part.csv && cmp whole.csv part.csv || exit 1; done");
    assert_string_equal(shell_ok("sed '2s/^1,1,0,5,/1,1,0,kept,/;4q' whole.csv >part.csv && " SWEEP
                                 "--out part.csv >/dev/null && grep -c kept part.csv"),
                        "1\n");
}

static void another_sweeps_table_is_refused_and_kept(void **state) {
    (void)state;
    shell_ok(SWEEP "--out runs.csv && cp runs.csv copy.csv && printf precious >notes.txt");
    shell_fails(SWEEP "--out runs.csv --ticks 6", 1, "runs.csv:2:1: this line is not from this sweep");
    shell_fails(SWEEP "--out runs.csv --set dots.damping=0.5", 1, "not from this sweep");
    shell_fails(SWEEP "--out runs.csv --shard 1/2", 1, "not from this sweep");
    shell_fails("echo 'dots: {count: 8, walls: false}' >dots.yaml; " SWEEP "--out runs.csv", 1, "not from this sweep");
    shell_fails(SWEEP "--out notes.txt", 1, "notes.txt:1:1:");
    shell_fails(SWEEP "--out dots.yaml", 2, "over the scene");
    assert_string_equal(shell_ok("cmp runs.csv copy.csv && cat notes.txt"), "precious");
}

static void the_fingerprint_follows_the_world_and_not_its_text(void **state) {
    (void)state;
    scratch_write("dots.yaml", "dots: {count: 8, types: [types.yaml]}\n");
    scratch_write("types.yaml", "types: {predator: {cost: 1}}\n");
    shell_ok(SWEEP ">whole.csv && head -n 3 whole.csv >cut.csv");
    scratch_write("types.yaml", "types: {predator: {cost: 5}}\n");
    shell_fails(SWEEP "--out cut.csv", 1, "not from this sweep");
    scratch_write("types.yaml", "types: {predator: {cost: 1.0}}\n");
    shell_ok("echo '# a remark' >>dots.yaml && " SWEEP "--out cut.csv && cmp whole.csv cut.csv");
}

static void the_fingerprint_sees_what_the_first_hash_does_not(void **state) {
    (void)state;
    scratch_write("a.yaml", "sand: {size: [4, 4], probes: {p: [0, 0]}}\n");
    shell_ok("silt sweep a.yaml --ticks 0 --out probe.csv");
    shell_fails("silt sweep a.yaml --ticks 0 --set 'sand.probes={p: [1, 0]}' --out probe.csv", 1,
                "not from this sweep");

    /* With seed 1, neither stroke paints anything. */
    scratch_write("b.yaml", "sand: {size: [4, 4], paint: {circle: [2, 2, 1], material: sand, fill: 0.001}}\n");
    shell_ok("silt sweep b.yaml --seeds 1..2 --ticks 0 --out chance.csv && sed s/0.001/0.002/ b.yaml >c.yaml && "
             "test \"$(silt run b.yaml --ticks 0 | grep ^hash)\" = \"$(silt run c.yaml --ticks 0 | grep ^hash)\"");
    shell_fails("silt sweep c.yaml --seeds 1..2 --ticks 0 --out chance.csv", 1, "not from this sweep");
}

/* The pipe fills long before the last run, so the sweep is still going when the file changes. */
static void a_file_edited_during_a_sweep_stops_it(void **state) {
    (void)state;
    scratch_write("dots.yaml", "dots: {count: 8, types: [types.yaml]}\n");
    scratch_write("types.yaml", "types: {predator: {cost: 1}}\n");
    scratch_write("edited.yaml", "types: {predator: {cost: 5}}\n");
    assert_contains(shell("silt sweep dots.yaml --seeds 1..1e5 --ticks 0 | "
                          "{ read -r header; mv edited.yaml types.yaml; cat >/dev/null; }")
                        .err,
                    "dots.yaml: a file that it names has changed");
}

static void numbers_are_spelled_as_in_scenes(void **state) {
    (void)state;
    assert_string_equal(shell_ok("silt sweep dots.yaml --seeds 1_000..0x3e9 --vary dots.gravity=1_0..0x14:1e1 "
                                 "--ticks 0.2e1 --shard +1/0x1 | tail -n +2 | cut -d, -f2-4 | xargs"),
                        "1000,10,2 1001,10,2 1000,20,2 1001,20,2\n");
    shell_ok("silt run dots.yaml --ticks 0 --frame 32x16 --png a.png && "
             "silt run dots.yaml --ticks 0 --frame 0x20x0x10 --png b.png && cmp a.png b.png");
    shell_fails("silt run dots.yaml --ticks 1.5", 2, "a whole number");
    shell_fails("silt sweep dots.yaml --vary dots.gravity=1..0x1p3", 2, "dots.gravity");
}

static void a_comma_that_may_be_inside_a_number_is_queried(void **state) {
    (void)state;
    shell_fails("silt sweep dots.yaml --vary dots.count=1,000", 2, "dots.count=1,000: is that one number or two?");
    shell_fails("silt sweep dots.yaml --vary dots.damping=0,05", 2, "one number or two?");
    shell_fails("silt sweep dots.yaml --seeds 1..10,000", 2, "one number or two?");
    shell_ok("silt sweep dots.yaml --seeds 01,02 --vary 'dots.gravity=1,0,100,0.5, 000' --ticks 0");
}

static void shards_of_different_sweeps_are_not_merged(void **state) {
    (void)state;
#define MERGE "'" SILT_SOURCE_DIR "/examples/sweep-merge.sh' 2 . merged.csv"
    shell_ok("printf kept >merged.csv && " SWEEP "--shard 1/2 >1.csv && " SWEEP "--shard 2/2 --ticks 6 >2.csv");
    shell_fails(MERGE, 1, "run 2 is cut short, or is from another sweep");
    shell_ok(SWEEP "--shard 2/2 | sed 3d >2.csv");
    shell_fails(MERGE, 1, "run 4 is missing");
    assert_string_equal(shell_ok("cat merged.csv"), "kept");
}

static void runs_that_reach_the_limit_on_dots_are_reported(void **state) {
    (void)state;
#define CROWD "silt sweep default --set dots.count=50 --seeds 1..2 --ticks 600 --threads 1 --vary dots.max_count="
    const char *warnings = shell(CROWD "5000,1").err;
    assert_contains(warnings, "run 3 reached dots.max_count");
    assert_contains(warnings, "2 of these 4 runs");
    assert_string_equal(shell(CROWD "5000").err, "");
}

static void a_table_has_one_writer_until_that_is_killed(void **state) {
    (void)state;
    assert_string_equal(shell(SWEEP "--ticks 1e15 --threads 1 --out runs.csv & "
                                    "while [ ! -s runs.csv ] && kill -0 $!; do sleep 0.01; done; " SWEEP
                                    "--out runs.csv 2>&1; kill -9 $!; wait; " SWEEP
                                    "--out runs.csv >/dev/null && grep -c , runs.csv")
                            .out,
                        "runs.csv: another sweep is writing it; give each shard a file of its own\n13\n");
}

static void shards_together_are_the_whole(void **state) {
    (void)state;
    shell_ok(SWEEP ">whole.csv; for n in 5 13; do rm -rf parts; mkdir parts; for i in $(seq $n); do " SWEEP
                   "--shard $i/$n --out parts/$i.csv; done; "
                   "'" SILT_SOURCE_DIR "/examples/sweep-merge.sh' $n parts merged.csv && "
                   "cmp whole.csv merged.csv || exit 1; done");
}

static void mistakes_are_refused_before_any_run(void **state) {
    (void)state;
    shell_fails(SWEEP "--vary dots.count=1,many --out runs.csv", 2, "--vary 'dots.count=many'");
    shell_fails(SWEEP "--vary dots.gravity=1", 2, "varied twice");
    shell_fails(SWEEP "--vary 'dots.size=[1,2'", 2, "no partner");
    shell_fails(SWEEP "--vary dots.count=1..1e5", 2, "more than 1000000 runs");
    shell_fails(SWEEP "--set seed=5", 2, "both --set and --seeds");
    shell_fails(SWEEP "--shard 0/2", 2, "I from 1");
    shell_fails("silt sweep dots.yaml --seeds 0..18446744073709551615", 2, "more than 1000000 runs");
    shell_fails("silt sweep dots.yaml --seeds 5..1", 2, "rising");
    shell_fails("silt sweep missing.yaml", 1, "missing.yaml");
    shell_fails(SWEEP "--out nowhere/runs.csv", 1, "cannot write");
    shell_ok("test ! -e runs.csv");
}

static void runs_go_on_from_a_save_or_the_end_of_a_recording(void **state) {
    (void)state;
    shell_ok("silt run dots.yaml --seed 7 --ticks 9 --save s --record r && rm dots.yaml");
    shell_ok("set -- --vary dots.gravity=0,50 --set dots.damping=0.5 --ticks 5; "
             "silt sweep s \"$@\" >s.csv && cat s | silt sweep - \"$@\" --threads 3 | cmp - s.csv && "
             "silt sweep r \"$@\" >r.csv");
    assert_string_equal(
        shell_ok("grep -c \"^2,7,50,14,.*,h$(silt run s --set dots.damping=0.5 --set dots.gravity=50 --ticks 5 | "
                 "sed -n 's/^hash *//p'),s\" s.csv r.csv"),
        "s.csv:1\nr.csv:1\n");
}

static void a_save_keeps_its_seed_and_its_fixed_values(void **state) {
    (void)state;
    shell_ok("silt run dots.yaml --ticks 9 --save s && head -c 60 s >cut");
    shell_fails("silt sweep s --seeds 1..2 --out runs.csv", 2, "keeps its own seed");
    shell_fails("silt sweep s --vary dots.count=1,2 --out runs.csv", 2, "fixed when a world is made");
    shell_fails("silt sweep s --vary dots.gravity=1,much --out runs.csv", 2, "showed with dots.gravity=much");
    shell_fails("silt sweep cut --out runs.csv", 1, "cut: ");
    shell_ok("test ! -e runs.csv && silt sweep s --ticks 1 --out runs.csv && silt run s --ticks 1 --save s");
    shell_fails("silt sweep s --ticks 1 --out runs.csv", 1, "not from this sweep");
}

static void every_names_each_result_that_it_spaces(void **state) {
    (void)state;
    assert_contains(shell("silt run dots.yaml --ticks 1 --every 2").err, "--stats, --track or --plot");
    assert_string_equal(shell("silt run dots.yaml --ticks 1 --every 2 --plot a.png").err, "");
}

static void a_picture_named_as_another_format_gets_a_warning(void **state) {
    (void)state;
    assert_string_equal(shell("silt run dots.yaml --ticks 0 --plot a.SVG --png b.jpg").err,
                        "silt run: warning: --png writes a PNG, though the name is b.jpg\n"
                        "silt run: warning: --plot writes a PNG, though the name is a.SVG\n");
}

static void a_plot_is_the_same_with_or_without_the_table(void **state) {
    (void)state;
    shell_ok("silt run dots.yaml --ticks 9 --plot a.png && silt run dots.yaml --ticks 9 --plot b.png --stats s.csv && "
             "cmp a.png b.png && silt run dots.yaml --ticks 0 --plot b.png && ! cmp -s a.png b.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sweep_test(the_seed_changes_fastest_and_the_first_key_slowest),
        sweep_test(ranges_are_decimal_and_text_stays_text),
        sweep_test(a_row_has_the_hash_of_its_run_at_any_thread_count),
        sweep_test(rows_share_their_columns_though_their_worlds_differ),
        sweep_test(a_table_cut_anywhere_is_completed),
        sweep_test(another_sweeps_table_is_refused_and_kept),
        sweep_test(the_fingerprint_follows_the_world_and_not_its_text),
        sweep_test(the_fingerprint_sees_what_the_first_hash_does_not),
        sweep_test(a_file_edited_during_a_sweep_stops_it),
        sweep_test(numbers_are_spelled_as_in_scenes),
        sweep_test(a_comma_that_may_be_inside_a_number_is_queried),
        sweep_test(shards_of_different_sweeps_are_not_merged),
        sweep_test(runs_that_reach_the_limit_on_dots_are_reported),
        sweep_test(a_table_has_one_writer_until_that_is_killed),
        sweep_test(shards_together_are_the_whole),
        sweep_test(mistakes_are_refused_before_any_run),
        sweep_test(runs_go_on_from_a_save_or_the_end_of_a_recording),
        sweep_test(a_save_keeps_its_seed_and_its_fixed_values),
        sweep_test(every_names_each_result_that_it_spaces),
        sweep_test(a_picture_named_as_another_format_gets_a_warning),
        sweep_test(a_plot_is_the_same_with_or_without_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
