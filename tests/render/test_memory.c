#include <limits.h>
#include <stdlib.h>

#include "support/budget.h"
#include "support/worlds.h"

enum { SIDE = 160, BYTES = 4 * SIDE * SIDE };

static bool draw(silt_renderer *renderer, const silt_world *world, void *pixels, silt_error *error) {
    return silt_draw(renderer, world, NULL, &(silt_image){pixels, SIDE, SIDE, 0}, error);
}

/* Whether it came to the allocation that fails. The same renderer must then draw the whole picture at a second try. */
static bool survives_a_failure(const silt_world *world, int place, uint8_t *pixels) {
    Budget budget = {.left = place};
    silt_error error = {0};
    const silt_runtime runtime = {.threads = 2, .allocator = {budget_allocate, budget_release, &budget}};
    silt_renderer *renderer = silt_renderer_create(&runtime, &error);
    const bool failed = !renderer || !draw(renderer, world, pixels, &error);
    assert_int_equal(failed, budget.left < 0);
    assert_int_equal(error.status, failed ? SILT_ERROR_MEMORY : SILT_OK);
    if (!renderer) renderer = silt_renderer_create(&runtime, NULL);
    if (failed) assert_true(draw(renderer, world, pixels, NULL));
    silt_renderer_destroy(renderer);
    assert_int_equal(budget.held, 0);
    return failed;
}

static void any_allocation_can_fail_cleanly_in_any_look(void **state) {
    (void)state;
    static const char *const styles[] = {"classic", "luminous", "heat", "velocity", "pressure"};
    static uint8_t expected[BYTES], pixels[BYTES];
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++) {
        silt_world *world = world_of("look: {style: %s, grid: true, bars: true, sight: true, legend: true, "
                                     "light_trails: 0.5}\ndots: {count: 40}\n"
                                     "sand: {size: [80, 80], paint: [{rect: [5, 70, 30, 8], material: lava}, {rect: "
                                     "[9, 66, 20, 4], material: smoke}]}",
                                     styles[i]);
        run(world, 10);
        assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_BLAST, .as.blast = {20, 72, 8}}, NULL));
        run(world, 5);
        assert_false(survives_a_failure(world, INT_MAX, expected));
        int failures = 0;
        for (; survives_a_failure(world, failures, pixels); failures++) assert_memory_equal(pixels, expected, BYTES);
        assert_true(failures > 5);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_allocation_can_fail_cleanly_in_any_look)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
