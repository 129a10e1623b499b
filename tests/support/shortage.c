#include "support/shortage.h"

#include <string.h>

#include "support/budget.h"

void assert_is_of_memory(const silt_error *error, long grants) {
    if (error->status != SILT_ERROR_MEMORY) fail_msg("allocation %ld: %s", grants, error->message);
}

/* Returns whether a step failed. Whatever a failed step leaves can be saved and loaded. */
static bool run_through_failure(silt_world *world, int ticks, long grants) {
    bool has_failed = false;
    for (int tick = 0; tick < ticks; tick++) {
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

long fail_each_allocation_of_steps(const char *scene_text, int ticks) {
    silt_scene *scene = silt_scene_parse(scene_text, strlen(scene_text), NULL, NULL);
    const uint64_t hash = hash_of_run(scene_text, (silt_runtime){.threads = 1}, ticks);
    long failures = 0;
    for (bool was_refused = true; was_refused; failures += was_refused) {
        Budget budget = {.left = -1};
        const silt_runtime runtime = {.threads = 1, .allocator = {budget_allocate, budget_release, &budget}};
        silt_world *world = silt_world_create(silt_scene_desc(scene), &runtime, NULL);
        budget.left = failures;
        const bool has_failed = run_through_failure(world, ticks, failures);
        was_refused = budget.left < 0;
        if (!has_failed && silt_world_hash(world) != hash)
            fail_msg("allocation %ld changed the run, with no error", failures);
        silt_world_destroy(world);
        assert_int_equal(budget.held, 0);
    }
    silt_scene_destroy(scene);
    return failures;
}

void fail_each_allocation_of_load(const silt_world *world) {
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
}
