/* What holds in any world with bodies, joints and things that fall down. */
#include <limits.h>

#include "bodies/yard.h"
#include "support/stores.h"

enum { SEEDS = 4, TICKS = 100 };

static const silt_runtime one_thread = {.threads = 1};

#define fail_in(world, yard, format, ...)                                                                              \
    fail_msg("seed %d, tick %d: " format, (int)(yard).seed, (int)silt_world_tick(world), __VA_ARGS__)

static void assert_same(const silt_world *world, uint64_t hash, Mess yard, const char *difference) {
    if (silt_world_hash(world) != hash) fail_in(world, yard, "%s changed the world", difference);
}

/* The hash at each tick, before its commands. */
typedef struct Hashes {
    uint64_t at[TICKS + 1];
} Hashes;

static Hashes hashes_of_run(silt_world *world, Mess yard) {
    Hashes hashes = {{silt_world_hash(world)}};
    for (int tick = 1; tick <= TICKS; tick++) {
        yard_step(world, yard);
        hashes.at[tick] = silt_world_hash(world);
    }
    return hashes;
}

static void assert_runs_alike(Mess yard, int ticks, silt_runtime runtime, const char *difference) {
    silt_world *world = yard_create(yard, one_thread), *other = yard_create(yard, runtime);
    for (int tick = 0; tick < ticks; tick++) {
        yard_step(world, yard);
        yard_step(other, yard);
        if (tick % 5 == 4) assert_same(other, silt_world_hash(world), yard, difference);
    }
    silt_world_destroy(world);
    silt_world_destroy(other);
}

/* Equal hashes prove little if nothing happens. */
static void the_usual_seeds_have_blows_breaks_falls_and_joints(void **state) {
    (void)state;
    int impacts = 0, fractures = 0, fallen = 0, joints = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Mess yard = small_yard(seed);
        silt_world *world = yard_create(yard, one_thread);
        for (int tick = 0; tick < TICKS; tick++) yard_step(world, yard);
        impacts += (int)silt_world_event_total(world, SILT_EVENT_IMPACT);
        fractures += (int)silt_world_event_total(world, SILT_EVENT_FRACTURE);
        joints += (int)silt_joint_count(world);
        for (size_t i = 0; i < silt_body_count(world); i++) fallen += !*silt_body_at(world, i).name;
        silt_world_destroy(world);
    }
    assert_between(impacts, 50, INT_MAX);
    assert_between(fractures, 3, INT_MAX);
    assert_between(fallen, 10, INT_MAX);
    assert_between(joints, 4, INT_MAX);
}

static void assert_counts_are(const silt_world *world, Mess yard, const uint64_t *before) {
    uint64_t after[SILT_MAX_MATERIALS];
    silt_sand_counts(world, after);
    for (silt_material_id id = id_of(world, "puff"); id <= id_of(world, "reed"); id++)
        if (after[id] > before[id] || (yard.stays_shut && after[id] < before[id]))
            fail_in(world, yard, "%d cells of %s became %d", (int)before[id], silt_material_get(world, id)->name,
                    (int)after[id]);
}

static void no_cell_is_lost_or_doubled(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS); seed++) {
        Mess yard = small_yard(seed);
        yard.reacts = false;
        yard.stays_shut = !yard_is_open(yard);
        silt_world *world = yard_create(yard, one_thread);
        for (int tick = 0; tick < TICKS; tick++) {
            uint64_t before[SILT_MAX_MATERIALS];
            silt_sand_counts(world, before);
            if (yard_disturb(world, yard)) silt_sand_counts(world, before);
            assert_counts_are(world, yard, before);
            run(world, 1);
            assert_counts_are(world, yard, before);
        }
        silt_world_destroy(world);
    }
}

static void assert_body_is_sound(const silt_world *world, Mess yard, size_t index) {
    const silt_body body = silt_body_at(world, index);
    if (!isfinite(body.x + body.y + body.angle + kinetic_energy(body)) || !(body.mass > 0 && body.inertia > 0))
        fail_in(world, yard, "body %u has a wrong number", body.id);
    const size_t count = silt_body_cells(world, index, NULL, 0);
    silt_body_cell *cells = test_malloc((count + 1) * sizeof *cells);
    silt_body_cells(world, index, cells, count);
    for (const silt_body_cell *cell = cells; cell < cells + count; cell++)
        if (!cell->is_hidden && (silt_sand_body(world, cell->x, cell->y) != body.id ||
                                 silt_sand_cell(world, cell->x, cell->y).material != cell->cell.material))
            fail_in(world, yard, "body %u and the grid disagree at (%d, %d)", body.id, cell->x, cell->y);
    test_free(cells);
}

static void a_body_and_the_grid_agree_about_its_cells(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS); seed++) {
        const Mess yard = small_yard(seed);
        silt_world *world = yard_create(yard, one_thread);
        for (int tick = 0; tick < TICKS; tick++) {
            yard_step(world, yard);
            for (size_t i = 0; i < silt_body_count(world); i++) assert_body_is_sound(world, yard, i);
        }
        silt_world_destroy(world);
    }
}

static void the_sleep_of_the_sand_never_changes_a_body(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS); seed += STRIDE)
        assert_runs_alike(small_yard(seed), TICKS, (silt_runtime){.threads = 1, .no_sleep = true}, "sleep");
}

static void a_grid_of_any_shape_takes_bodies(void **state) {
    (void)state;
    static const int sizes[][2] = {{1, 1}, {1, 90}, {3, 65}, {130, 1}, {129, 5}, {64, 64}, {128, 17}};
    for (uint64_t seed = first_seed(); seed < end_of_seeds(LENGTH(sizes)); seed++) {
        const int *size = sizes[seed % LENGTH(sizes)];
        const Mess yard = {.seed = seed, .width = size[0], .height = size[1], .reacts = true};
        assert_runs_alike(yard, TICKS / 3, (silt_runtime){.threads = 1, .no_sleep = true}, "sleep");
    }
}

static void every_instruction_set_moves_bodies_alike(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(1); seed++)
        for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++)
            if (silt_simd_available(simd))
                assert_runs_alike(small_yard(seed + 1), TICKS / 2, (silt_runtime){.threads = 1, .simd = simd},
                                  silt_simd_name(simd));
}

/* Only a large world is shared among threads. */
static void threads_never_change_a_body(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(1); seed++) {
        const Mess yard = {.seed = seed, .width = 1101, .height = 500, .reacts = true};
        assert_runs_alike(yard, 15, (silt_runtime){.threads = 3}, "sharing the work");
    }
}

/* Saves come in every fifth tick, and between any stroke and the step that follows it. */
static void bodies_go_on_from_a_save_at_any_tick(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS); seed += STRIDE) {
        const Mess yard = small_yard(seed);
        silt_world *world = yard_create(yard, one_thread), *resumed = yard_create(yard, one_thread);
        for (int tick = 0; tick < TICKS; tick++) {
            yard_disturb(world, yard);
            if (yard_disturb(resumed, yard) || tick % 5 == 0) {
                silt_bytes bytes = saved(resumed);
                silt_error error;
                silt_world_destroy(resumed);
                resumed = silt_world_load(bytes.data, bytes.size, &(silt_load_options){.runtime = &one_thread}, &error);
                if (!resumed) fail_in(world, yard, "%s", error.message);
                silt_bytes_release(&bytes);
                assert_same(resumed, silt_world_hash(world), yard, "loading");
            }
            run(world, 1);
            run(resumed, 1);
            if (tick % 5 == 4) assert_same(resumed, silt_world_hash(world), yard, "a save");
        }
        silt_world_destroy(world);
        silt_world_destroy(resumed);
    }
}

static void a_rewind_to_any_tick_plays_the_same_again(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS / 2); seed += STRIDE) {
        const Mess yard = small_yard(seed);
        silt_world *world = yard_create(yard, one_thread);
        silt_history *history = silt_history_create(world, 0, NULL);
        const Hashes hashes = hashes_of_run(world, yard);
        uint64_t draws = seed;
        for (int i = 0; i < 3; i++) {
            const int tick = draw_below(&draws, TICKS - 10);
            silt_error error;
            if (!silt_history_seek(history, (uint64_t)tick, &error)) fail_in(world, yard, "%s", error.message);
            assert_same(world, hashes.at[tick], yard, "a rewind");
            for (int played = 0; played < 10; played++) assert_true(silt_history_play(history, NULL));
            assert_same(world, hashes.at[tick + 10], yard, "a replay");
        }
        silt_history_destroy(history);
        silt_world_destroy(world);
    }
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_seeds_have_blows_breaks_falls_and_joints),
        cmocka_unit_test(no_cell_is_lost_or_doubled),
        cmocka_unit_test(a_body_and_the_grid_agree_about_its_cells),
        cmocka_unit_test(the_sleep_of_the_sand_never_changes_a_body),
        cmocka_unit_test(a_grid_of_any_shape_takes_bodies),
        cmocka_unit_test(every_instruction_set_moves_bodies_alike),
        cmocka_unit_test(threads_never_change_a_body),
        cmocka_unit_test(bodies_go_on_from_a_save_at_any_tick),
        cmocka_unit_test(a_rewind_to_any_tick_plays_the_same_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
