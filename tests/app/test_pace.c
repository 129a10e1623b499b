#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "common/session/pace.h"

static void an_hour_has_the_same_ticks_on_any_monitor(void **state) {
    (void)state;
    const uint64_t rates[] = {13, 30, 59, 60, 75, 144, 240};
    const uint64_t seconds = 3600;
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        Pace pace = {0};
        uint64_t last = 0;
        int ticks = 0;
        for (uint64_t frame = 1; frame <= seconds * rates[i]; frame++) {
            uint64_t now = frame * NANOSECONDS_PER_SECOND / rates[i];
            ticks += pace_advance(&pace, now - last, 1);
            last = now;
        }
        assert_int_equal(ticks, 216000);
    }
}

static void a_stall_costs_five_ticks_and_leaves_no_debt(void **state) {
    (void)state;
    const uint64_t stalls[] = {NANOSECONDS_PER_SECOND / 10, 100 * NANOSECONDS_PER_SECOND, UINT64_MAX};
    for (size_t i = 0; i < sizeof stalls / sizeof *stalls; i++) {
        Pace pace = {0};
        assert_int_equal(pace_advance(&pace, stalls[i], 1), 5);
        assert_int_equal(pace_advance(&pace, 0, 1), 0);
    }
}

static void the_wait_ends_exactly_when_a_tick_is_due(void **state) {
    (void)state;
    Pace pace = {0};
    for (uint64_t frame = 0; frame < 1000; frame++) {
        pace_advance(&pace, frame * 77777, 1);
        assert_int_equal(pace_advance(&pace, pace_wait(&pace, 1) - 1, 1), 0);
        assert_int_equal(pace_advance(&pace, 1, 1), 1);
    }
}

static void a_minute_has_its_speed_times_3600_ticks(void **state) {
    (void)state;
    for (int eighths = 1; eighths <= 128; eighths *= 2) {
        Pace pace = {0};
        int ticks = 0;
        for (int frame = 0; frame < 60 * 50; frame++)
            ticks += pace_advance(&pace, NANOSECONDS_PER_SECOND / 50, eighths / 8.0);
        assert_int_equal(ticks, 450 * eighths);
    }
}

static void flat_out_asks_for_more_than_any_machine_does(void **state) {
    (void)state;
    Pace pace = {0};
    assert_true(pace_advance(&pace, NANOSECONDS_PER_SECOND / 100, 1e9) >= 100000);
    assert_true(pace_advance(&pace, UINT64_MAX, 1e9) >= 100000);
}

static void the_rate_counts_the_frames_between_slow_ticks(void **state) {
    (void)state;
    Pace pace = {0};
    double rate = 0;
    for (int frame = 1; frame <= 100; frame++) pace_measure(&pace, NANOSECONDS_PER_SECOND / 10, frame % 20 == 0, &rate);
    assert_true(rate == 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_has_the_same_ticks_on_any_monitor),
        cmocka_unit_test(a_stall_costs_five_ticks_and_leaves_no_debt),
        cmocka_unit_test(the_wait_ends_exactly_when_a_tick_is_due),
        cmocka_unit_test(a_minute_has_its_speed_times_3600_ticks),
        cmocka_unit_test(flat_out_asks_for_more_than_any_machine_does),
        cmocka_unit_test(the_rate_counts_the_frames_between_slow_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
