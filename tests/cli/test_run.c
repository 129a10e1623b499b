/* `silt run`, from the outside: what it writes, and what it leaves when it cannot. */
#define _XOPEN_SOURCE 700
#include <fcntl.h>
#include <inttypes.h>
#include <png.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "silt/silt.h"
#include "support/shell.h"

#define FOR_EVER " --ticks 1e18"

/* One grain falls down a shaft, past a warm stone. */
static const char grain[] = "seed: 5\n"
                            "sand:\n"
                            "  size: [3, 8]\n"
                            "  paint:\n"
                            "    - {rect: [0, 0, 1, 1], material: sand}\n"
                            "    - {rect: [2, 1, 1, 1], material: stone, temperature: 36.5}\n";
static const char grain_cells[] = "x,y,material,temperature,vx,vy,flying,aux,body,voltage,current,dye\n"
                                  "0,0,sand,20,0,0,0,0,0,0,0,\n2,1,stone,36.5,0,0,0,0,0,0,0,\n";

static int enter_with_grain(void **state) {
    int result = scratch_enter(state);
    scratch_write("grain.yaml", grain);
    return result;
}

#define grain_test(law) cmocka_unit_test_setup_teardown(law, enter_with_grain, scratch_leave)

static void the_summary_is_that_of_the_library_s_own_run(void **state) {
    (void)state;
    silt_world *world = silt_world_from_text(grain, NULL, NULL);
    for (int i = 0; i < 3; i++) assert_true(silt_world_step(world, NULL));
    char hash[32];
    snprintf(hash, sizeof hash, "%016" PRIx64, silt_world_hash(world));
    silt_world_destroy(world);

    const char *json = shell_ok("silt run grain.yaml --ticks 3 --json");
    assert_contains(json, "{\"tick\": 3, \"seed\": 5, \"hash\": \"");
    assert_contains(json, hash);
    assert_contains(json, "\"frames\": 0, \"draw_seconds\": 0, \"sand\": {\"size\": [3, 8], "
                          "\"counts\": {\"sand\": 1, \"stone\": 1}, \"flying\": 0, \"blasts\": 0}}\n");
    assert_contains(shell_ok("silt run grain.yaml --ticks=3"), hash);
    assert_contains(shell_ok("cat grain.yaml | silt run - --ticks 3 --threads 3 --simd SCALAR --no-sleep"), hash);
}

static void seed_and_set_replace_the_scene_s_values(void **state) {
    (void)state;
    const char *json = shell_ok("silt run grain.yaml --json --seed 18446744073709551615 --set 'sand.size=[3, 9]'");
    assert_contains(json, "{\"tick\": 600, \"seed\": 18446744073709551615, ");
    assert_contains(json, "{\"size\": [3, 9], \"counts\": {\"sand\": 1, \"stone\": 1}, \"flying\": 0, \"blasts\": 0}");
}

/* Two cells of 100 ohms between 12 V and 0 V, and one that touches nothing. */
static void cells_gives_the_voltage_and_the_current_of_each(void **state) {
    (void)state;
    scratch_write("divider.yaml",
                  "materials: [{name: p, family: static, voltage: 12}, {name: g, family: static, voltage: 0},\n"
                  "            {name: r, family: static, resistance: 100}]\n"
                  "sand: {size: [6, 1], paint: {rows: prrg.r, legend: {p: p, r: r, g: g}, aux: 7}}\n");
    assert_string_equal(shell_ok("silt run divider.yaml --ticks 2 --cells - | "
                                 "awk -F, '$3 == \"r\" {print $8, int($10 + 0.5), int(1000 * $11 + 0.5)}'"),
                        "7 9 60\n7 3 60\n7 0 0\n");
}

static void cells_lists_what_is_not_empty(void **state) {
    (void)state;
    shell_ok("silt run grain.yaml --ticks 0 --cells cells.csv");
    assert_string_equal(scratch_read("cells.csv"), grain_cells);
    assert_contains(shell_ok("silt run grain.yaml --set sand.flow=false --ticks 4 --cells -"),
                    "\n0,4,sand,20,0,0,0,0,0,0,0,\n");
    scratch_write("thrown.yaml", "sand: {paint: {rect: [5, 5, 1, 1], material: sand, velocity: [30, -15]}}");
    assert_contains(shell_ok("silt run thrown.yaml --ticks 0 --cells -"), "\n5,5,sand,20,30,-15,0,0,0,0,0,\n");

    scratch_write("wide.yaml", "sand: {size: [1025, 70], paint: [{rect: [0, 0, 1025, 70], material: stone}]}");
    assert_string_equal(shell_ok("silt run wide.yaml --ticks 0 --cells - | sed -n '$=;$p'"),
                        "71751\n1024,69,stone,20,0,0,0,0,0,0,0,\n");
}

static void stats_has_the_first_tick_the_last_and_every_nth(void **state) {
    (void)state;
    scratch_write("late.yaml", "sand: {size: [9, 9]}\n"
                               "materials: [{name: grit, like: sand}]\n"
                               "events: [{tick: 4, paint: [{rect: [0, 0, 3, 1], material: grit}]}]\n");
    shell_ok("silt run late.yaml --ticks 10 --every 4 --stats stats.csv");
    assert_string_equal(
        shell_ok("awk -F, 'NR == 1 { while ($c != \"grit\" && c < NF) c++ } { print $1, $c }' stats.csv"),
        "tick grit\n0 0\n4 0\n8 3\n10 3\n");
}

static void odd_names_stay_text_in_every_result(void **state) {
    (void)state;
    scratch_write("odd.yaml", "materials: [{name: '=1,\"%s', like: stone}, {name: tick, like: stone}]\n"
                              "sand: {size: [1, 1], paint: [{rect: [0, 0, 1, 1], material: '=1,\"%s'}]}\n");
    assert_contains(shell_ok("silt run odd.yaml --json --cells c.csv --stats s.csv"), "{\"=1,\\\"%s\": 1}");
    assert_contains(scratch_read("c.csv"), "\n0,0,\"'=1,\"\"%s\",20,0,0,0,0,0,0,0,\n");
    assert_contains(scratch_read("s.csv"), ",\"'=1,\"\"%s\",material:tick,flying,blasts\n");
}

static void assert_picture_size(const char *path, int width, int height) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&png, path));
    assert_int_equal(png.width, width);
    assert_int_equal(png.height, height);
    png_image_free(&png);
}

static void a_small_grid_is_enlarged_by_a_whole_factor(void **state) {
    (void)state;
    assert_contains(shell_ok("silt run grain.yaml --set 'sand.size=[300, 200]' --png a.png --json"), "\"frames\": 1,");
    assert_picture_size("a.png", 1200, 800);
    shell_ok("silt run grain.yaml --set 'sand.size=[2000, 9]' --png a.png");
    assert_picture_size("a.png", 2000, 9);
    shell_ok("silt run grain.yaml --frame 33x7 --png - > a.png");
    assert_picture_size("a.png", 33, 7);
}

static void standard_output_takes_a_result_and_nothing_else(void **state) {
    (void)state;
    assert_string_equal(shell_ok("silt run grain.yaml --ticks 0 --cells /dev/stdout | cat"), grain_cells);
    shell_ok("echo before > log; silt run grain.yaml --ticks 0 --cells /dev/stdout >> log");
    assert_contains(scratch_read("log"), "before\nx,y,");
}

static void results_cannot_overwrite_each_other_or_the_scene(void **state) {
    (void)state;
    shell_fails("silt run grain.yaml --cells a --stats ./a", 2, "--cells and --stats");
    shell_fails("silt run grain.yaml --json --cells /dev/stdout", 2, "--json and --cells");
    shell_fails("silt run grain.yaml --png ../work/grain.yaml", 2, "over the scene");
    shell_fails("silt run - --png grain.yaml < grain.yaml", 2, "over the scene");
    assert_string_equal(scratch_listing(), "grain.yaml");
    assert_string_equal(scratch_read("grain.yaml"), grain);
}

static void a_bad_path_is_reported_before_the_run(void **state) {
    (void)state;
    shell_fails("ulimit -t 5; silt run grain.yaml --cells a.csv --png no/a.png" FOR_EVER, 1, "no/a.png: cannot write");
    assert_string_equal(scratch_listing(), "grain.yaml");
}

static void a_failed_write_leaves_its_old_file_and_the_other_results(void **state) {
    (void)state;
    scratch_write("c.csv", "old");
    scratch_write("s.csv", "old");
    Outcome outcome = shell("ulimit -f 1; silt run grain.yaml --json --cells c.csv --stats s.csv");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "s.csv: cannot write");
    assert_contains(outcome.out, "\"tick\": 600");
    assert_contains(scratch_read("c.csv"), "0,7,sand");
    assert_string_equal(scratch_read("s.csv"), "old");
    assert_string_equal(scratch_listing(), "c.csv grain.yaml s.csv");
}

static void a_closed_standard_output_is_a_failure(void **state) {
    (void)state;
    shell_fails("silt run grain.yaml --json >&-", 1, "<stdout>: cannot write");
    shell_fails("silt run grain.yaml >&-", 1, "<stdout>: cannot write");
    shell_fails("silt run grain.yaml --cells a --stats - >&-", 1, "-: cannot write");
    Outcome outcome = shell("ulimit -t 5; (silt run grain.yaml --stats -" FOR_EVER "; echo $? >&2) | true");
    assert_contains(outcome.err, "\n1\n");
    assert_string_equal(scratch_listing(), "grain.yaml");
}

static void a_terminal_shows_progress_and_an_interrupt_leaves_the_picture(void **state) {
    (void)state;
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) skip();
    char command[256];
    snprintf(command, sizeof command, "export TERM=xterm; exec silt run grain.yaml --png a.png" FOR_EVER " 2> %s",
             ptsname(terminal));
    pid_t process = shell_start(command);
    char shown[256] = {0};
    bool spoke = poll(&(struct pollfd){.fd = terminal, .events = POLLIN}, 1, 60000) == 1 &&
                 read(terminal, shown, sizeof shown - 1) > 0;
    kill(process, SIGINT);
    assert_int_equal(shell_wait(process).status, -SIGINT);
    close(terminal);
    assert_true(spoke);
    assert_contains(shown, "0% [---");
    assert_string_equal(scratch_listing(), "a.png grain.yaml");
}

static void a_long_run_shows_nothing_in_a_pipe(void **state) {
    (void)state;
    /* The run stalls on its rows for longer than the bar waits. */
    shell_ok("TERM=xterm silt run grain.yaml --ticks 20000 --stats - | (sleep 1; cat > /dev/null)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        grain_test(the_summary_is_that_of_the_library_s_own_run),
        grain_test(seed_and_set_replace_the_scene_s_values),
        grain_test(cells_lists_what_is_not_empty),
        grain_test(cells_gives_the_voltage_and_the_current_of_each),
        grain_test(stats_has_the_first_tick_the_last_and_every_nth),
        grain_test(odd_names_stay_text_in_every_result),
        grain_test(a_small_grid_is_enlarged_by_a_whole_factor),
        grain_test(standard_output_takes_a_result_and_nothing_else),
        grain_test(results_cannot_overwrite_each_other_or_the_scene),
        grain_test(a_bad_path_is_reported_before_the_run),
        grain_test(a_failed_write_leaves_its_old_file_and_the_other_results),
        grain_test(a_closed_standard_output_is_a_failure),
        grain_test(a_terminal_shows_progress_and_an_interrupt_leaves_the_picture),
        grain_test(a_long_run_shows_nothing_in_a_pipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
