/* Any allocation for the air, a pocket or a blast can fail. That is a returned error, and the world goes on. */
#include <string.h>

#include "support/budget.h"
#include "support/stores.h"

enum { TICKS = 40 };

/* A bell in a lake, a flask that is about to burst, a fan, smoke, a heater near a wall, and two charges. */
static const char scene_text[] =
    "sand:\n"
    "  size: [100, 50]\n"
    "  fields: [{rect: [0, 0, 30, 12], kind: wind, strength: 300}]\n"
    "  paint:\n"
    "    - {rect: [0, 20, 41, 30], material: wall}\n"
    "    - {rect: [0, 20, 40, 30], material: water}\n"
    "    - {rect: [10, 34, 14, 12], material: wall}\n"
    "    - {rect: [11, 35, 12, 11], material: empty}\n"
    "    - {rect: [50, 36, 14, 14], material: glass}\n"
    "    - {rect: [51, 37, 12, 12], material: empty}\n"
    "    - {rect: [51, 45, 12, 4], material: water, temperature: 105}\n"
    "    - {rect: [66, 40, 1, 10], material: heater}\n"
    "    - {rect: [4, 4, 6, 6], material: smoke}\n"
    "    - {rect: [90, 46, 3, 3], material: dynamite}\n"
    "events:\n"
    "  - {tick: 9, paint: [{rect: [90, 46, 1, 1], material: dynamite, temperature: 400}]}\n"
    "  - {tick: 20, paint: [{rect: [20, 22, 2, 2], material: nitro, temperature: 100}]}\n";

static void assert_is_of_memory(const silt_error *error, long grants) {
    if (error->status != SILT_ERROR_MEMORY) fail_msg("allocation %ld: %s", grants, error->message);
}

/* Returns whether a step failed. Whatever a failed step leaves can be saved and loaded. */
static bool run_through_failure(silt_world *world, long grants) {
    bool has_failed = false;
    for (int tick = 0; tick < TICKS; tick++) {
        silt_error error;
        if (silt_world_step(world, &error)) continue;
        assert_is_of_memory(&error, grants);
        assert_false(has_failed);
        has_failed = true;
        silt_bytes bytes = saved(world);
        silt_world_destroy(loaded(bytes, 1));
        silt_bytes_release(&bytes);
    }
    return has_failed;
}

static void each_allocation_of_a_step_can_fail(void **state) {
    (void)state;
    silt_scene *scene = silt_scene_parse(scene_text, strlen(scene_text), NULL, NULL);
    const uint64_t hash = hash_of_run(scene_text, (silt_runtime){.threads = 1}, TICKS);
    long failures = 0;
    for (bool was_refused = true; was_refused; failures += was_refused) {
        Budget budget = {.left = -1};
        const silt_runtime runtime = {.threads = 1, .allocator = {budget_allocate, budget_release, &budget}};
        silt_world *world = silt_world_create(silt_scene_desc(scene), &runtime, NULL);
        budget.left = failures;
        const bool has_failed = run_through_failure(world, failures);
        was_refused = budget.left < 0;
        if (!has_failed && silt_world_hash(world) != hash)
            fail_msg("allocation %ld changed the run, with no error", failures);
        silt_world_destroy(world);
        assert_int_equal(budget.held, 0);
    }
    assert_true(failures > 30);
    silt_scene_destroy(scene);
}

static void each_allocation_of_a_load_can_fail(void **state) {
    (void)state;
    silt_world *world = world_of("%s", scene_text);
    run(world, TICKS / 2);
    assert_true(silt_sand_air(world, 15, 36).pressure > 0 && silt_sand_air(world, 15, 6).vx > 0);
    silt_bytes bytes = saved(world);
    bool was_refused = true;
    for (long grants = 0; was_refused; grants++) {
        Budget budget = {.left = grants};
        const silt_runtime runtime = {.threads = 1, .allocator = {budget_allocate, budget_release, &budget}};
        silt_error error;
        silt_world *copy = silt_world_load(bytes.data, bytes.size, &(silt_load_options){.runtime = &runtime}, &error);
        was_refused = budget.left < 0;
        if (copy)
            assert_int_equal(silt_world_hash(copy), silt_world_hash(world));
        else
            assert_is_of_memory(&error, grants);
        silt_world_destroy(copy);
        assert_int_equal(budget.held, 0);
    }
    silt_bytes_release(&bytes);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_of_a_step_can_fail),
        cmocka_unit_test(each_allocation_of_a_load_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
