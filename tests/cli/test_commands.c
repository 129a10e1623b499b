/* The command line itself, and the commands other than `run`. */
#include <stdio.h>
#include <string.h>

#include "silt/base.h"
#include "support/shell.h"

static void help_and_version_go_to_standard_output(void **state) {
    (void)state;
    assert_string_equal(shell_ok("silt --version"), "silt " SILT_VERSION "\n");
    assert_contains(shell_ok("silt --help"), "check FILE...");
    assert_contains(shell_ok("silt run --help"), "--ticks N");
    assert_contains(shell_ok("silt play -h"), "--seed N");
    assert_contains(shell_ok("silt help list"), "Usage: silt list");
    assert_contains(shell_ok("silt check --help"), "Usage: silt check");
}

static void the_manual_describes_every_option(void **state) {
    (void)state;
    const char *manual = scratch_read(SILT_SOURCE_DIR "/docs/command-line.md");
    const char *help = shell_ok("for command in run play list check; do silt $command --help; done");
    int count = 0;
    for (const char *line = strstr(help, "\n  --"); line; line = strstr(line + 1, "\n  --"), count++) {
        char option[32];
        snprintf(option, sizeof option, "`%.*s", (int)strcspn(line + 3, " "), line + 3);
        assert_contains(manual, option);
    }
    assert_true(count > 10);
}

static void a_wrong_command_line_exits_2_and_says_what_is_right(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"silt", "Usage: silt COMMAND"},
        {"silt rnu", "did you mean 'run'?"},
        {"silt --verison", "did you mean '--version'?"},
        {"silt run", "missing SCENE"},
        {"silt check", "missing FILE"},
        {"silt list material", "did you mean 'materials'?"},
        {"silt run welcome 600", "unexpected '600'"},
        {"silt run welcome --tikcs=5", "did you mean '--ticks'?"},
        {"silt run welcome -png a", "did you mean '--png'?"},
        {"silt run welcome --ticks", "--ticks needs a value"},
        {"silt run welcome --png --json", "--png needs a value"},
        {"silt run welcome --png ''", "empty"},
        {"silt run welcome --png a --png b", "given twice"},
        {"silt run welcome --json=yes", "takes no value"},
        {"silt run welcome --ticks -1", "whole number from 0"},
        {"silt run welcome --ticks 1.5", "whole number from 0"},
        {"silt run welcome --seed 18446744073709551616", "to 18446744073709551615"},
        {"silt run welcome --threads 0", "from 1 to 256"},
        {"silt run welcome --every 0", "from 1"},
        {"silt run welcome --frame 640", "as in 1280x720"},
        {"silt run welcome --frame 0x5", "from 1 to 16384"},
        {"silt run welcome --simd avx", "did you mean 'avx2'?"},
        {"silt run welcome --set sand.speed", "KEY=VALUE"},
        {"silt run welcome --set sand.sped=2", "speed"},
        {"silt run welcome --set sand.speed=0", "64"},
        {"silt play --thread 2", "did you mean '--threads'?"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) shell_fails(cases[i][0], 2, cases[i][1]);
    assert_string_equal(scratch_listing(), "");
}

static void a_bad_file_exits_1_even_beside_a_good_set(void **state) {
    (void)state;
    scratch_write("bad.yaml", "sand:\n  sise: [4, 4]\n");
    shell_fails("silt run bad.yaml --set sand.speed=2", 1, "bad.yaml:2:3: ");
    shell_fails("silt run - < bad.yaml", 1, "<stdin>:2:3: ");
    shell_fails("silt run absent.yaml", 1, "absent.yaml");
}

static void an_endless_standard_input_is_refused(void **state) {
    (void)state;
    shell_fails("silt run - < /dev/zero", 1, "<stdin>:1:1: too much text");
}

static void check_goes_on_past_a_bad_file(void **state) {
    (void)state;
    scratch_write("bad.yaml", "sand:\n  sise: [4, 4]\n");
    scratch_write("-good.yaml", "materials: [{name: grit, like: sand}]\n");
    assert_string_equal(shell_ok("silt check -- -good.yaml"), "-good.yaml: ok\n");
    Outcome outcome = shell("silt check bad.yaml ./-good.yaml");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "bad.yaml:2:3: ");
    assert_string_equal(outcome.out, "./-good.yaml: ok\n");
}

static void a_warning_says_that_it_is_one(void **state) {
    (void)state;
    scratch_write("blank.yaml", "");
    Outcome outcome = shell("silt check blank.yaml");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "blank.yaml:1:1: warning: ");
}

static void list_shows_what_is_built_in(void **state) {
    (void)state;
    assert_contains(shell_ok("silt list scenes"), "\nwelcome ");
    assert_contains(shell_ok("silt list scenes --json"), "{\"name\": \"welcome\", \"title\": \"");
    assert_contains(shell_ok("silt list materials"), "\nwater ");
    assert_contains(shell_ok("silt list --json materials"), "{\"name\": \"oil\", \"family\": \"liquid\"");
}

static void the_table_of_materials_counts_the_by_products_that_it_leaves_out(void **state) {
    (void)state;
    assert_null(strstr(shell_ok("silt list materials | tee table"), "\nember "));
    assert_contains(shell_ok("silt list materials --all"), "\nember ");
    assert_contains(shell_ok("silt list materials --json"), "{\"name\": \"ember\"");
    shell_ok("grep \"^$(silt list materials --json | grep -c '\"hidden\": true') by-products\" table");
}

static void play_becomes_the_program_beside_the_real_silt(void **state) {
    (void)state;
    shell_ok("mkdir bin && cp \"$(command -v silt)\" bin && ln -s bin/silt link");
    shell_fails("./link play", 1, "has no window");
    scratch_write("bin/silt-play", "#!/bin/sh\nprintf '[%s]' \"$@\"\n");
    assert_string_equal(shell_ok("chmod +x bin/silt-play && ./link play --seed 3 'a b.yaml'"), "[--seed][3][a b.yaml]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(help_and_version_go_to_standard_output),
        scratch_test(the_manual_describes_every_option),
        scratch_test(a_wrong_command_line_exits_2_and_says_what_is_right),
        scratch_test(a_bad_file_exits_1_even_beside_a_good_set),
        scratch_test(an_endless_standard_input_is_refused),
        scratch_test(check_goes_on_past_a_bad_file),
        scratch_test(a_warning_says_that_it_is_one),
        scratch_test(list_shows_what_is_built_in),
        scratch_test(the_table_of_materials_counts_the_by_products_that_it_leaves_out),
        scratch_test(play_becomes_the_program_beside_the_real_silt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
