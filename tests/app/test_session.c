#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>

#include "common/session/session.h"

static int adopt(void **state) {
    Session *session = *state = calloc(1, sizeof *session);
    silt_world *world =
        silt_world_from_text("sand: {size: [40, 30], paint: [{rect: [5, 0, 9, 9], material: water}]}", NULL, NULL);
    return !(session && world && session_adopt(session, world, NULL, "Trial"));
}

static int release(void **state) {
    session_release(*state);
    free(*state);
    return 0;
}

static uint64_t hash_after(Session *session, int ticks) {
    while (ticks--) assert_true(session_step(session));
    return silt_world_hash(session->world);
}

static void pour(Session *session) {
    silt_stroke stroke = {.shape = SILT_SHAPE_CIRCLE, .x = 25, .y = 5, .radius = 3};
    stroke.material = silt_material_find(session->world, "sand");
    assert_true(session_apply(session, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}}));
}

static void undo_takes_back_a_whole_action_and_redo_returns_it(void **state) {
    Session *session = *state;
    uint64_t before = hash_after(session, 10);
    assert_false(session_undo(session) || session->paused || session->unsaved);
    session_begin_action(session);
    pour(session);
    hash_after(session, 5);
    pour(session);
    uint64_t after = hash_after(session, 5);
    assert_true(session->unsaved && session_undo(session) && !session->paused);
    assert_int_equal(hash_after(session, 0), before);
    assert_true(session_redo(session));
    assert_int_equal(hash_after(session, 0), after);
}

static void undo_and_redo_neither_stop_nor_start_time(void **state) {
    Session *session = *state;
    const uint64_t untouched = hash_after(session, 30);
    assert_true(session_seek(session, 10));
    for (int paused = 0; paused < 2; paused++) {
        session->paused = paused;
        session_begin_action(session);
        pour(session);
        const uint64_t poured = hash_after(session, 5);
        assert_true(session_undo(session) && session->paused == paused);
        assert_int_equal(hash_after(session, 20), untouched);
        assert_true(session_redo(session) && session->paused == paused);
        assert_int_equal(hash_after(session, 0), poured);
        assert_true(session_undo(session));
    }
}

static void a_rewound_world_plays_its_future_again(void **state) {
    Session *session = *state;
    hash_after(session, 10);
    pour(session);
    uint64_t end = hash_after(session, 10);
    uint64_t generation = session->generation;
    assert_true(session_seek(session, 3) && session->paused && session->generation > generation);
    assert_int_equal(hash_after(session, 17), end);
}

static void a_look_is_no_work_and_outlasts_a_rewind(void **state) {
    Session *session = *state;
    uint64_t hash = hash_after(session, 5);
    assert_true(session_set(session, &(silt_setting){"look.style", {2}}));
    assert_false(session->unsaved);
    assert_int_equal(hash_after(session, 0), hash);
    assert_true(session_seek(session, 0));
    assert_true(session_setting(session, "look.style").value[0] == 2);
}

static void a_wrong_setting_is_told_once_and_harms_nothing(void **state) {
    Session *session = *state;
    for (int i = 0; i < 3; i++) assert_false(session_set(session, &(silt_setting){"look.style", {99}}));
    assert_int_equal(session->notice_count, 1);
    assert_true(session->notices[0].is_error);
    assert_true(session_setting(session, "look.style").value[0] == 0);
}

static void the_oldest_notice_makes_way(void **state) {
    Session *session = *state;
    for (int i = 0; i <= MAX_NOTICES; i++) session_notify(session, false, "%d", i);
    assert_int_equal(session->notice_count, MAX_NOTICES);
    assert_string_equal(session->notices[0].text, "1");
}

static void the_limit_on_births_is_told_once(void **state) {
    Session *session = *state;
    assert_true(session_adopt(session, silt_world_from_text("dots: {count: 50}", NULL, NULL), NULL, "Crowd"));
    hash_after(session, 1);
    assert_int_equal(session->notice_count, 0);
    assert_true(session_set(session, &(silt_setting){"dots.max_count", {5}}));
    for (int tick = 0; tick < 2000 && !silt_dots_births_refused(session->world); tick++) hash_after(session, 1);
    assert_int_equal(session->notice_count, 1);
    session->notice_count = 0;
    hash_after(session, 300);
    assert_int_equal(session->notice_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(undo_takes_back_a_whole_action_and_redo_returns_it, adopt, release),
        cmocka_unit_test_setup_teardown(undo_and_redo_neither_stop_nor_start_time, adopt, release),
        cmocka_unit_test_setup_teardown(a_rewound_world_plays_its_future_again, adopt, release),
        cmocka_unit_test_setup_teardown(a_look_is_no_work_and_outlasts_a_rewind, adopt, release),
        cmocka_unit_test_setup_teardown(a_wrong_setting_is_told_once_and_harms_nothing, adopt, release),
        cmocka_unit_test_setup_teardown(the_oldest_notice_makes_way, adopt, release),
        cmocka_unit_test_setup_teardown(the_limit_on_births_is_told_once, adopt, release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
