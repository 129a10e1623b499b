/* Events that come again. */
#include "support/worlds.h"

static silt_world *dripping(void) {
    return world_of(
        "{sand: {size: [40, 40]}, events: [{tick: 5, every: 10, paint: {rect: [9, 0, 1, 1], material: sand}},"
        "{tick: 0, every: 20, unless_edited: true, paint: {rect: [30, 0, 1, 1], material: salt},"
        "spawn: {creature: person, at: [20, 30]}}]}");
}

static void an_event_comes_again_and_a_save_keeps_its_time(void **state) {
    (void)state;
    silt_world *world = dripping();
    run(world, 33);
    silt_bytes bytes;
    assert_true(silt_world_save(world, &bytes, NULL));
    silt_world *copy = silt_world_load(bytes.data, bytes.size, NULL, NULL);
    silt_bytes_release(&bytes);
    run(world, 67);
    run(copy, 67);
    assert_int_equal(census(world, "sand").count, 10);
    assert_int_equal(census(world, "salt").count, 5);
    assert_int_equal(silt_dot_count(world), 5);
    assert_int_equal(silt_world_hash(copy), silt_world_hash(world));
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void an_edit_drops_the_events_that_ask_for_it_and_undo_brings_them_back(void **state) {
    (void)state;
    silt_world *world = dripping();
    silt_history *history = silt_history_create(world, 0, NULL);
    run(world, 10);
    assert_true(silt_history_mark(history, NULL));
    paint_rect(world, (silt_rect){0, 39, 1, 1}, "wall");
    run(world, 90);
    assert_int_equal(census(world, "sand").count, 10);
    assert_int_equal(census(world, "salt").count, 1);
    assert_true(silt_history_undo(history, NULL));
    run(world, 90);
    assert_int_equal(census(world, "salt").count, 5);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void no_built_in_scene_sets_itself_up_again_over_a_player(void **state) {
    (void)state;
    int repeating = 0;
    for (size_t i = 0; silt_builtin_scene_name(i); i++) {
        silt_scene *scene = silt_scene_builtin(silt_builtin_scene_name(i), NULL, NULL);
        const silt_world_desc *desc = silt_scene_desc(scene);
        for (size_t k = 0; k < desc->timeline_count; k++) {
            repeating += desc->timeline[k].every > 0;
            assert_true(!desc->timeline[k].every || desc->timeline[k].unless_edited);
        }
        silt_scene_destroy(scene);
    }
    assert_true(repeating > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_event_comes_again_and_a_save_keeps_its_time),
        cmocka_unit_test(an_edit_drops_the_events_that_ask_for_it_and_undo_brings_them_back),
        cmocka_unit_test(no_built_in_scene_sets_itself_up_again_over_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
