/* Every allocation can fail, with no crash and no leak. */
#include <stdlib.h>
#include <string.h>

#include "support/budget.h"
#include "support/sanitized.h"
#include "support/stores.h"

static bool live_and_record(silt_world *world, silt_bytes *recording, silt_error *error) {
    silt_history *history = silt_history_create(world, 0, error);
    silt_dot_totals totals;
    bool fine =
        history && silt_history_mark(history, error) &&
        silt_world_place(world, &(silt_dot_desc){.x = 90, .y = 40, .count = 40, .scatter = {0, 30}, .moment = 1}, NULL,
                         error);
    fine = fine && silt_world_apply(world, &(silt_command){SILT_COMMAND_BLAST, {.blast = {15, 22, 12}}}, error) &&
           silt_world_paint(
               world,
               &(silt_stroke){
                   .x = 50, .y = 14, .width = 4, .height = 4, .material = silt_material_find(world, "dynamite")},
               error);
    for (int tick = 0; fine && tick < 8; tick++) fine = silt_world_step(world, error);
    fine = fine && silt_dots_totals(world, &totals, error) && silt_history_save(history, recording, error) &&
           silt_history_undo(history, error);
    silt_history_destroy(history);
    return fine;
}

static bool whole_life(const silt_world_desc *desc, const silt_runtime *runtime, silt_error *error) {
    silt_bytes recording = {0};
    silt_world *world = silt_world_create(desc, runtime, error), *replayed = NULL;
    silt_history *replay = world && live_and_record(world, &recording, error)
                               ? silt_history_load(recording.data, recording.size,
                                                   &(silt_load_options){.runtime = runtime}, 0, &replayed, error)
                               : NULL;
    bool fine = replay && silt_history_play(replay, error);
    silt_history_destroy(replay);
    silt_world_destroy(replayed);
    silt_world_destroy(world);
    silt_bytes_release(&recording);
    return fine;
}

static void each_allocation_in_creating_stepping_saving_and_loading_can_fail(void **state) {
    (void)state;
    silt_scene *scene = silt_scene_parse(busy_scene, strlen(busy_scene), NULL, NULL);
    long failures = 0;
    for (long grants = 0;; grants += SANITIZED ? 2 : 1) {
        Budget budget = {grants, 0};
        silt_error error = {SILT_OK, ""};
        bool fine =
            whole_life(silt_scene_desc(scene),
                       &(silt_runtime){.threads = 1, .allocator = {budget_allocate, budget_release, &budget}}, &error);
        assert_int_equal(budget.held, 0);
        if (!fine && error.status != SILT_ERROR_MEMORY) fail_msg("allocation %ld: %s", grants, error.message);
        failures += !fine;
        if (budget.left >= 0) break;
    }
    assert_true(failures > 100);
    silt_scene_destroy(scene);
}

static void half_an_allocator_is_refused(void **state) {
    (void)state;
    silt_error error;
    assert_null(silt_world_from_text("sand: {}", &(silt_runtime){.allocator = {.allocate = budget_allocate}}, &error));
    assert_contains(error.message, "needs both");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_an_allocator_is_refused),
        cmocka_unit_test(each_allocation_in_creating_stepping_saving_and_loading_can_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
