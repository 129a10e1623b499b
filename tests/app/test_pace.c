#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "logic/pace.h"

static void an_hour_has_the_same_ticks_on_any_monitor(void **state) {
    (void)state;
    const uint64_t rates[] = {13, 30, 59, 60, 75, 144, 240}, seconds = 3600;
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_has_the_same_ticks_on_any_monitor),
        cmocka_unit_test(a_stall_costs_five_ticks_and_leaves_no_debt),
        cmocka_unit_test(the_wait_ends_exactly_when_a_tick_is_due),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
