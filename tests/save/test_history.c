/* Rewinding, undoing and recording. */
#include "save/package.h"
#include "save/state.h"
#include "support/stores.h"

enum { TICKS = 400 };

/* A player who draws, or throws a dot, in most ticks. */
static void play_tick(silt_world *world) {
    int tick = (int)silt_world_tick(world);
    silt_stroke stroke = {SILT_SHAPE_LINE, .x = tick % 70, .y = 3, .to_x = (tick + 1) % 70, .to_y = 4, .fill = 0.2};
    stroke.material = id_of(world, tick % 200 < 100 ? "water" : "fire");
    if (tick % 3) assert_true(silt_world_paint(world, &stroke, NULL));
    if (tick % 50 == 7) assert_true(silt_world_place(world, &(silt_dot_desc){.x = 140, .y = 20, .vx = 30}, NULL, NULL));
    run(world, 1);
}

static silt_history *played(silt_world *world, size_t budget, uint64_t hashes[TICKS + 1]) {
    silt_history *history = silt_history_create(world, budget, NULL);
    assert_non_null(history);
    for (int tick = 0; tick <= TICKS; tick++) {
        hashes[tick] = silt_world_hash(world);
        if (tick < TICKS) play_tick(world);
    }
    return history;
}

static void a_rewind_reaches_any_tick_and_the_same_commands_give_the_same_end(void **state) {
    (void)state;
    uint64_t hashes[TICKS + 1], draws = 0;
    silt_world *world = world_on(NULL, busy_scene);
    silt_history *history = played(world, 0, hashes);
    for (int i = 0; i < 20; i++) {
        uint64_t tick = (uint64_t)draw_below(&draws, TICKS + 1);
        assert_true(silt_history_seek(history, tick, NULL));
        assert_int_equal(silt_world_hash(world), hashes[tick]);
    }
    assert_true(silt_history_seek(history, 133, NULL));
    play_tick(world);
    assert_int_equal(silt_history_describe(history).last_tick, 134);
    while (silt_world_tick(world) < TICKS) play_tick(world);
    assert_int_equal(silt_world_hash(world), hashes[TICKS]);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void a_history_keeps_within_its_budget(void **state) {
    (void)state;
    uint64_t hashes[TICKS + 1];
    silt_world *world = world_on(NULL, busy_scene);
    silt_history *history = played(world, 0, hashes);
    size_t budget = silt_history_describe(history).bytes * 6 / 10;
    silt_history_destroy(history);
    silt_world_destroy(world);

    world = world_on(NULL, busy_scene);
    history = played(world, budget, hashes);
    assert_true(silt_history_describe(history).bytes <= budget);
    assert_true(silt_history_seek(history, 77, NULL));
    assert_int_equal(silt_world_hash(world), hashes[77]);
    silt_history_destroy(history);
    silt_world_destroy(world);

    world = world_on(NULL, busy_scene);
    history = played(world, 1, hashes);
    uint64_t first = silt_history_describe(history).first_tick;
    assert_true(first > 0 && silt_history_seek(history, first + 5, NULL));
    assert_int_equal(silt_world_hash(world), hashes[first + 5]);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void undo_and_redo_restore_everything(void **state) {
    (void)state;
    silt_world *world = world_on(NULL, busy_scene);
    silt_history *history = silt_history_create(world, 0, NULL);
    uint64_t hashes[4];
    for (int action = 0; action < 3; action++) {
        hashes[action] = silt_world_hash(world);
        assert_true(silt_history_mark(history, NULL));
        paint_rect(world, (silt_rect){10 * action, 0, 5, 5}, "lava");
        run(world, 70 * action);
    }
    hashes[3] = silt_world_hash(world);
    for (int action = 2; action >= 0; action--) {
        assert_true(silt_history_describe(history).can_undo && silt_history_undo(history, NULL));
        assert_int_equal(silt_world_hash(world), hashes[action]);
    }
    assert_false(silt_history_describe(history).can_undo);
    for (int action = 1; action <= 3; action++) {
        assert_true(silt_history_describe(history).can_redo && silt_history_redo(history, NULL));
        assert_int_equal(silt_world_hash(world), hashes[action]);
    }
    assert_true(silt_history_undo(history, NULL));
    run(world, 1);
    assert_false(silt_history_describe(history).can_redo);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void click(silt_history *history, silt_world *world, int x) {
    assert_true(silt_history_mark(history, NULL));
    paint_rect(world, (silt_rect){x, 0, 5, 5}, "lava");
}

static void assert_timeline_is(silt_history *history, silt_world *world, const uint64_t hashes[TICKS + 1]) {
    assert_int_equal(silt_history_describe(history).last_tick, TICKS);
    for (uint64_t tick = TICKS; tick > 50; tick -= 70) {
        assert_true(silt_history_seek(history, tick, NULL));
        assert_int_equal(silt_world_hash(world), hashes[tick]);
    }
    assert_false(silt_history_describe(history).has_parted);
}

/* Returns the bytes that the history took before the undo. */
static size_t undo_a_click_after_a_rewind(size_t budget) {
    uint64_t hashes[TICKS + 1];
    silt_world *world = world_on(NULL, busy_scene);
    silt_history *history = played(world, budget, hashes);
    assert_true(silt_history_seek(history, 133, NULL));
    click(history, world, 0);
    run(world, 500);
    uint64_t clicked = silt_world_hash(world);
    size_t bytes = silt_history_describe(history).bytes;
    assert_true(silt_history_undo(history, NULL) && silt_history_redo(history, NULL));
    assert_int_equal(silt_world_hash(world), clicked);
    assert_true(silt_history_undo(history, NULL));
    assert_int_equal(silt_world_hash(world), hashes[133]);
    assert_timeline_is(history, world, hashes);
    silt_history_destroy(history);
    silt_world_destroy(world);
    return bytes;
}

static void undoing_a_click_after_a_rewind_brings_the_later_timeline_back_within_the_budget(void **state) {
    (void)state;
    size_t budget = undo_a_click_after_a_rewind(0) / 3;
    assert_true(undo_a_click_after_a_rewind(budget) <= budget);
}

static void each_of_several_rewinds_can_be_undone(void **state) {
    (void)state;
    uint64_t hashes[TICKS + 1];
    silt_world *world = world_on(NULL, busy_scene);
    silt_history *history = played(world, 0, hashes);
    const uint64_t forks[] = {200, 230, 100};
    for (int i = 0; i < 3; i++) {
        assert_true(silt_history_seek(history, forks[i], NULL));
        click(history, world, 10 * i);
        run(world, 65);
    }
    assert_true(silt_history_undo(history, NULL) && silt_history_seek(history, UINT64_MAX, NULL));
    assert_int_equal(silt_world_tick(world), 230 + 65);
    uint64_t second_end = silt_world_hash(world);
    assert_true(silt_history_undo(history, NULL));
    assert_int_equal(silt_history_describe(history).last_tick, 200 + 65);
    assert_true(silt_history_undo(history, NULL));
    assert_true(silt_history_redo(history, NULL) && silt_history_redo(history, NULL));
    assert_int_equal(silt_world_hash(world), second_end);
    assert_true(silt_history_undo(history, NULL) && silt_history_undo(history, NULL));
    assert_timeline_is(history, world, hashes);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void an_empty_action_or_an_unmarked_command_does_not_cost_the_future(void **state) {
    (void)state;
    uint64_t hashes[TICKS + 1];
    silt_world *world = world_on(NULL, busy_scene);
    silt_history *history = played(world, 0, hashes);
    assert_true(silt_history_seek(history, 90, NULL));
    paint_rect(world, (silt_rect){0, 0, 5, 5}, "lava");
    assert_true(silt_history_undo(history, NULL) && silt_history_mark(history, NULL));
    assert_timeline_is(history, world, hashes);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static silt_history_info replay(silt_bytes recording, const silt_load_options *options, uint64_t *hash) {
    silt_world *world;
    silt_error error;
    silt_history *history = silt_history_load(recording.data, recording.size, options, 0, &world, &error);
    if (!history) fail_msg("%s", error.message);
    assert_int_equal(silt_world_tick(world), 0);
    while (silt_world_tick(world) < silt_history_describe(history).last_tick)
        assert_true(silt_history_play(history, NULL));
    silt_history_info info = silt_history_describe(history);
    *hash = silt_world_hash(world);
    silt_history_destroy(history);
    silt_world_destroy(world);
    return info;
}

static void a_replay_gives_the_first_runs_hash_for_a_few_bytes_a_command(void **state) {
    (void)state;
    uint64_t hashes[TICKS + 1], hash;
    silt_world *world = world_on(NULL, busy_scene);
    silt_bytes first = saved(world), recording;
    silt_history *history = played(world, 0, hashes);
    silt_bytes last = saved(world);
    assert_true(silt_history_save(history, &recording, NULL));
    assert_int_equal(silt_identify(recording.data, recording.size), SILT_FILE_RECORDING);
    assert_true(recording.size < first.size + last.size);

    silt_history_info info = replay(recording, NULL, &hash);
    assert_true(hash == hashes[TICKS] && !info.has_parted && info.agreed_tick == TICKS);
    silt_world *end = loaded(recording, 1);
    assert_int_equal(silt_world_hash(end), hashes[TICKS]);
    silt_world_destroy(end);
    silt_bytes_release(&first);
    silt_bytes_release(&last);
    silt_bytes_release(&recording);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static bool vanish(silt_site *site, void *life) {
    return silt_site_cell(site, 0, 0).life == *(int *)life && silt_site_spawn(site, 0, 0, SILT_EMPTY);
}

/* A hook that acts 150 ticks sooner stands in for a change to the engine. */
static void a_recording_of_another_version_plays_and_says_where_it_parts(void **state) {
    (void)state;
    int life = 0;
    const silt_hook hook = {"vanish", vanish, &life};
    silt_world *world = world_drawn(1, "{name: a, family: static, life: 1000}", "a\n");
    assert_true(silt_world_set_hook(world, id_of(world, "a"), &hook, NULL));
    silt_history *history = silt_history_create(world, 0, NULL);
    run(world, 300);
    silt_bytes recording;
    assert_true(silt_history_save(history, &recording, NULL));
    recording.data[16] = SILT_SIMULATION_VERSION + 1;
    reseal(recording);

    life = 850;
    uint64_t hash;
    silt_history_info info = replay(recording, &(silt_load_options){.hooks = &hook, .hook_count = 1}, &hash);
    assert_true(info.simulation_version == SILT_SIMULATION_VERSION + 1 && info.has_parted);
    assert_true(info.agreed_tick == 120 && info.parted_tick == 180);
    silt_bytes_release(&recording);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static void a_recording_whose_ends_are_different_worlds_is_refused(void **state) {
    (void)state;
    silt_world *last = world_of("dots: {count: 1}");
    silt_world *first = world_of("sand: {size: [2, 2]}");
    silt_world *world;
    Codec codec = codec_writer(&(silt_allocator){0}, SILT_FORMAT_VERSION, NULL);
    state_write(&codec, last);
    state_write(&codec, first);
    codec_bytes(&codec, 2); /* no commands, and no hashes */
    silt_bytes bytes;
    silt_error error;
    assert_true(package_wrap(&codec, SILT_FILE_RECORDING, true, &bytes, NULL));
    assert_null(silt_history_load(bytes.data, bytes.size, NULL, 0, &world, &error));
    assert_contains(error.message, "damaged: a change of layers");
    silt_bytes_release(&bytes);
    codec_release(&codec);
    silt_world_destroy(first);
    silt_world_destroy(last);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rewind_reaches_any_tick_and_the_same_commands_give_the_same_end),
        cmocka_unit_test(a_history_keeps_within_its_budget),
        cmocka_unit_test(undo_and_redo_restore_everything),
        cmocka_unit_test(undoing_a_click_after_a_rewind_brings_the_later_timeline_back_within_the_budget),
        cmocka_unit_test(each_of_several_rewinds_can_be_undone),
        cmocka_unit_test(an_empty_action_or_an_unmarked_command_does_not_cost_the_future),
        cmocka_unit_test(a_replay_gives_the_first_runs_hash_for_a_few_bytes_a_command),
        cmocka_unit_test(a_recording_of_another_version_plays_and_says_where_it_parts),
        cmocka_unit_test(a_recording_whose_ends_are_different_worlds_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
