/* Doubles are written and read with a decimal point, and read back exactly. */
#include <float.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/number_text.h"
#include "core/random.h"
#include "support/shell.h"

static void a_number_for_people_hides_rounding_noise(void **state) {
    (void)state;
    assert_string_equal(format_double(0.1 + 0.2).text, "0.3");
    assert_string_equal(format_double(100 * 0.07).text, "7");
    assert_string_equal(format_double(-1.5e-7).text, "-1.5e-07");
}

static void an_exact_number_has_no_digit_to_spare(void **state) {
    (void)state;
    assert_string_equal(format_double_exact(0.1).text, "0.1");
    assert_string_equal(format_double_exact(1.0 / 3).text, "0.3333333333333333");
    assert_string_equal(format_double_exact(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(format_double_exact(-0.0).text, "-0");
    assert_string_equal(format_double_exact(1e15).text, "1e+15");
    assert_string_equal(format_double_exact(-DBL_MIN).text, "-2.2250738585072014e-308");
    assert_string_equal(format_double_exact(INFINITY).text, "inf");
}

static void a_real_has_the_fewest_digits_that_read_back(void **state) {
    (void)state;
    for (uint64_t i = 0; i < 100000; i++) {
        uint64_t bits = random_at(7, i);
        double kinds[] = {random_unit(bits), 1, -(double)(bits % 100000) / 1000};
        double value = ldexp(kinds[i % 3], i % 2 ? (int)(i % 97) - 36 : 0);
        char expected[32];
        for (int digits = 15; digits <= 17; digits++) {
            snprintf(expected, sizeof expected, "%.*g", digits, value);
            if (strtod(expected, NULL) == value) break;
        }
        assert_string_equal(format_double_exact(value).text, expected);
        double read;
        assert_true(parse_double(expected, &read) && read == value);
    }
}

static void only_a_whole_text_is_a_number(void **state) {
    (void)state;
    double value;
    assert_true(parse_double("-1.25e2", &value) && value == -125);
    const char *const others[] = {"", " ", "-", "1,5", "1.5 ", "1.5x", "e5"};
    for (size_t i = 0; i < LENGTH(others); i++) assert_false(parse_double(others[i], &value));
}

/* Counts the times that our numbers had no point, or that the host's had no comma. */
static void *count_mistakes(void *counter) {
    int *mistakes = counter;
    for (int i = 0; i < 20000; i++) {
        double value;
        char hosts[16];
        *mistakes += strcmp(format_double_exact(1.1).text, "1.1") != 0;
        *mistakes += !parse_double("2.5", &value) || value != 2.5 || parse_double("2,5", &value);
        snprintf(hosts, sizeof hosts, "%g", 1.5);
        *mistakes += strcmp(hosts, "1,5") != 0;
    }
    return NULL;
}

/* Few machines have a locale with a decimal comma, so the test compiles its own. */
static void the_host_keeps_its_decimal_comma_on_every_thread(void **state) {
    (void)state;
    scratch_write("source", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    shell("localedef -c -i ./source ./comma");
    setenv("LOCPATH", ".", 1);
    if (!setlocale(LC_NUMERIC, "comma")) skip();
    int mistakes[2] = {0};
    pthread_t other;
    assert_int_equal(pthread_create(&other, NULL, count_mistakes, &mistakes[0]), 0);
    count_mistakes(&mistakes[1]);
    pthread_join(other, NULL);
    setlocale(LC_NUMERIC, "C");
    assert_int_equal(mistakes[0] + mistakes[1], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_for_people_hides_rounding_noise),
        cmocka_unit_test(an_exact_number_has_no_digit_to_spare),
        cmocka_unit_test(a_real_has_the_fewest_digits_that_read_back),
        cmocka_unit_test(only_a_whole_text_is_a_number),
        scratch_test(the_host_keeps_its_decimal_comma_on_every_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
