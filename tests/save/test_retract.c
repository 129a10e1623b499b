/* Undoing while time runs. */
#include "support/stores.h"

enum { ACTIONS = 4, GAP = 25 };

static const char pond[] = "sand: {size: [40, 30], paint: [{rect: [5, 0, 20, 9], material: water}]}";

static silt_scene *pond_scene;

static uint64_t clock_readings;
static double slow_clock(void) { return (double)clock_readings++; }
static const silt_runtime slow = {.threads = 1, .clock = slow_clock};

static void act(silt_history *history, silt_world *world, int number) {
    const silt_stroke stroke = {SILT_SHAPE_RECT, 2 + 4 * (number % 9), 1, 3, 3, .material = id_of(world, "sand")};
    assert_true((!history || silt_history_mark(history, NULL)) && silt_world_paint(world, &stroke, NULL));
}

static void play(silt_history *history, int ticks) {
    while (ticks--) assert_true(silt_history_play(history, NULL));
}

/* The hash at `tick` of a world with no history, which was given only the first actions, at these ticks. */
static uint64_t hash_with(const uint64_t *ticks, int actions, uint64_t tick) {
    silt_world *world = silt_world_create(silt_scene_desc(pond_scene), &(silt_runtime){.threads = 1}, NULL);
    for (int i = 0; i < actions; i++) {
        run(world, (int)(ticks[i] - silt_world_tick(world)));
        act(NULL, world, i);
    }
    run(world, (int)(tick - silt_world_tick(world)));
    const uint64_t hash = silt_world_hash(world);
    silt_world_destroy(world);
    return hash;
}

static void several_actions_go_and_come_back_while_time_runs(void **state) {
    (void)state;
    silt_world *world = world_of(pond);
    silt_history *history = silt_history_create(world, 0, NULL);
    uint64_t ticks[ACTIONS];
    for (int i = 0; i < ACTIONS; i++) {
        ticks[i] = silt_world_tick(world);
        act(history, world, i);
        play(history, GAP);
    }
    for (int left = ACTIONS; left-- > 0;) {
        assert_true(silt_history_retract(history, NULL));
        assert_int_equal(silt_world_tick(world), ticks[left]);
        play(history, 3 * GAP);
        assert_int_equal(silt_world_hash(world), hash_with(ticks, left, silt_world_tick(world)));
    }
    assert_false(silt_history_describe(history).can_undo);
    for (int count = 1; count <= ACTIONS; count++) {
        assert_true(silt_history_redo(history, NULL));
        play(history, 7);
        assert_int_equal(silt_world_hash(world), hash_with(ticks, count, silt_world_tick(world)));
    }
    assert_false(silt_history_describe(history).can_redo);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void any_mixture_of_moves_gives_the_world_of_the_actions_that_stand(void **state) {
    (void)state;
    enum { MOVES = 70 };
    silt_world *world = silt_world_from_text(pond, &slow, NULL);
    silt_history *history = silt_history_create(world, 0, NULL);
    uint64_t ticks[MOVES], draws = 0;
    int standing = 0, redoable = 0;
    for (int i = 0; i < MOVES; i++) {
        const int move = draw_below(&draws, 4);
        if (move == 0) {
            ticks[standing] = silt_world_tick(world);
            act(history, world, standing++);
            redoable = 0;
        } else if (move == 1 && standing) {
            assert_true(silt_history_retract(history, NULL));
            standing--;
            redoable++;
        } else if (move == 2 && redoable) {
            assert_true(silt_history_redo(history, NULL));
            standing++;
            redoable--;
        } else {
            play(history, draw_below(&draws, 12));
        }
        assert_int_equal(silt_history_describe(history).can_redo, redoable > 0);
        assert_int_equal(silt_world_hash(world), hash_with(ticks, standing, silt_world_tick(world)));
    }
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void a_redo_outlasts_a_rewind_only_if_its_action_was_retracted(void **state) {
    (void)state;
    silt_world *world = world_of(pond);
    silt_history *history = silt_history_create(world, 0, NULL);
    play(history, GAP);
    act(history, world, 0);
    play(history, GAP);
    const uint64_t end = silt_world_hash(world);
    assert_true(silt_history_retract(history, NULL) && silt_history_seek(history, 3, NULL));
    assert_true(silt_history_redo(history, NULL));
    assert_int_equal(silt_world_hash(world), end);
    assert_true(silt_history_undo(history, NULL) && silt_history_seek(history, 3, NULL));
    assert_false(silt_history_describe(history).can_redo);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void a_recording_replays_a_layer_of_dots_that_was_undone_and_redone(void **state) {
    (void)state;
    silt_world *world = world_of(pond);
    silt_world *dots = world_of("dots: {count: 0}");
    silt_history *history = silt_history_create(world, 0, NULL);
    const silt_command add = {SILT_COMMAND_ADD_TYPE, {.type = *silt_dot_type_get(dots, 0)}};
    assert_true(silt_history_mark(history, NULL) && silt_world_apply(world, &add, NULL));
    play(history, 3);
    assert_true(silt_history_retract(history, NULL) && !silt_world_has_dots(world));
    play(history, 5);
    assert_true(silt_history_redo(history, NULL) && silt_world_has_dots(world));
    silt_bytes recording;
    silt_world *replayed;
    assert_true(silt_history_save(history, &recording, NULL));
    silt_history *replay = silt_history_load(recording.data, recording.size, NULL, 0, &replayed, NULL);
    assert_true(replay && !silt_world_has_dots(replayed) && silt_history_seek(replay, UINT64_MAX, NULL));
    assert_int_equal(silt_world_hash(replayed), silt_world_hash(world));
    silt_bytes_release(&recording);
    silt_history_destroy(replay);
    silt_history_destroy(history);
    silt_world_destroy(replayed);
    silt_world_destroy(dots);
    silt_world_destroy(world);
}

static void in_a_slow_world_an_undo_replays_no_ticks(void **state) {
    (void)state;
    silt_world *world = silt_world_from_text(pond, &slow, NULL);
    silt_history *history = silt_history_create(world, 0, NULL);
    play(history, GAP);
    const uint64_t before = silt_world_hash(world);
    act(history, world, 0);
    play(history, 3);
    const uint64_t readings = clock_readings;
    assert_true(silt_history_retract(history, NULL));
    assert_int_equal(silt_world_hash(world), before);
    assert_int_equal(clock_readings, readings);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_actions_go_and_come_back_while_time_runs),
        cmocka_unit_test(any_mixture_of_moves_gives_the_world_of_the_actions_that_stand),
        cmocka_unit_test(a_redo_outlasts_a_rewind_only_if_its_action_was_retracted),
        cmocka_unit_test(a_recording_replays_a_layer_of_dots_that_was_undone_and_redone),
        cmocka_unit_test(in_a_slow_world_an_undo_replays_no_ticks),
    };
    pond_scene = silt_scene_parse(pond, sizeof pond - 1, NULL, NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    silt_scene_destroy(pond_scene);
    return failures;
}
