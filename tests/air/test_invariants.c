/* What holds in any world with moving air, pockets and charges. */
#include <limits.h>

#include "air/mess.h"
#include "support/stores.h"

enum { SEEDS = 4, TICKS = 160 };

static const silt_runtime one_thread = {.threads = 1};

static void assert_same(const silt_world *world, const silt_world *other, Mess mess, const char *difference) {
    if (silt_world_hash(world) != silt_world_hash(other))
        fail_msg("seed %d, %d x %d, tick %d: %s changed the world", (int)mess.seed, mess.width, mess.height,
                 (int)silt_world_tick(world), difference);
}

static void assert_runs_alike(Mess mess, int ticks, silt_runtime runtime, const char *difference) {
    silt_world *world = mess_create(mess, one_thread), *other = mess_create(mess, runtime);
    for (int tick = 0; tick < ticks; tick++) {
        mess_step(world, mess);
        mess_step(other, mess);
        if (tick % 10 == 9) assert_same(world, other, mess, difference);
    }
    silt_world_destroy(world);
    silt_world_destroy(other);
}

/* The most cells, at any one time. */
typedef struct Activity {
    int windy, pressed, thrown;
} Activity;

static void note_activity(const silt_world *world, Mess mess, Activity *most) {
    int windy = 0, pressed = 0;
    for (int y = 0; y < mess.height; y++)
        for (int x = 0; x < mess.width; x++) {
            const silt_air air = silt_sand_air(world, x, y);
            windy += air.vx > 20;
            pressed += air.pressure > 20;
        }
    most->windy = max_int(most->windy, windy);
    most->pressed = max_int(most->pressed, pressed);
    most->thrown = max_int(most->thrown, (int)silt_sand_flying_count(world));
}

/* Equal hashes prove little if nothing happens. */
static void the_usual_seeds_have_wind_pressure_and_blasts(void **state) {
    (void)state;
    Activity most = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Mess mess = small_mess(seed);
        silt_world *world = mess_create(mess, one_thread);
        for (int tick = 0; tick < TICKS / 2; tick++) {
            mess_step(world, mess);
            if (tick % 10 == 9) note_activity(world, mess, &most);
        }
        silt_world_destroy(world);
    }
    assert_between(most.windy, 500, INT_MAX);
    assert_between(most.pressed, 200, INT_MAX);
    assert_between(most.thrown, 50, INT_MAX);
}

static void no_cell_is_lost_or_doubled(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS); seed++) {
        Mess mess = small_mess(seed);
        mess.reacts = false;
        mess.stays_shut = seed % 5 != 2;
        silt_world *world = mess_create(mess, one_thread);
        for (int tick = 0; tick < TICKS; tick++) {
            uint64_t before[SILT_MAX_MATERIALS], after[SILT_MAX_MATERIALS];
            mess_disturb(world, mess);
            silt_sand_counts(world, before);
            run(world, 1);
            silt_sand_counts(world, after);
            for (size_t i = 0; i < LENGTH(inert_names); i++) {
                const silt_material_id id = id_of(world, inert_names[i]);
                if (after[id] > before[id] || (mess.stays_shut && after[id] < before[id]))
                    fail_msg("seed %d, tick %d: %d cells of %s became %d", (int)seed, tick, (int)before[id],
                             inert_names[i], (int)after[id]);
            }
        }
        silt_world_destroy(world);
    }
}

static int tracer_in_vault(const silt_world *world, Mess mess) {
    const silt_material_id tracer = id_of(world, "tracer");
    int count = 0;
    for (int y = mess.height / 3 - VAULT_RADIUS; y <= mess.height / 3 + VAULT_RADIUS; y++)
        for (int x = mess.width / 2 - VAULT_RADIUS; x <= mess.width / 2 + VAULT_RADIUS; x++)
            count += distance_from_vault(mess, x, y) < VAULT_RADIUS && silt_sand_cell(world, x, y).material == tracer;
    for (size_t i = 0; i < silt_sand_flying_count(world); i++) {
        const silt_flying_cell flying = silt_sand_flying_at(world, i);
        count +=
            flying.cell.material == tracer && distance_from_vault(mess, (int)flying.x, (int)flying.y) < VAULT_RADIUS;
    }
    return count;
}

static void no_gas_leaves_a_vault_with_thin_slanted_walls(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS); seed++) {
        Mess mess = small_mess(seed);
        mess.reacts = false;
        silt_world *world = mess_create(mess, one_thread);
        const int tracer = tracer_in_vault(world, mess);
        assert_int_equal(tracer, (VAULT_RADIUS - 1) * (VAULT_RADIUS - 1));
        for (int tick = 0; tick < TICKS; tick++) {
            mess_step(world, mess);
            if (tracer_in_vault(world, mess) != tracer) fail_msg("seed %d, tick %d: the vault leaks", (int)seed, tick);
        }
        silt_world_destroy(world);
    }
}

static void sleep_never_changes_the_air(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS); seed++) {
        const Mess mess = small_mess(seed);
        const int ticks = mess.is_calm ? 3 * TICKS : TICKS;
        assert_runs_alike(mess, ticks, (silt_runtime){.threads = 1, .no_sleep = true}, "sleep");
    }
}

static void a_grid_of_any_shape_takes_air(void **state) {
    (void)state;
    static const int sizes[][2] = {{1, 1},   {1, 90},  {3, 65},  {130, 1}, {129, 5},
                                   {64, 64}, {57, 41}, {61, 45}, {128, 17}};
    for (uint64_t seed = first_seed(); seed < end_of_seeds(LENGTH(sizes)); seed++) {
        const int *size = sizes[seed % LENGTH(sizes)];
        const Mess mess = {.seed = seed, .width = size[0], .height = size[1], .reacts = true};
        assert_runs_alike(mess, TICKS / 2, (silt_runtime){.threads = 1, .no_sleep = true}, "sleep");
    }
}

static void every_instruction_set_moves_the_air_alike(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS / 2); seed++)
        for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++)
            if (silt_simd_available(simd))
                assert_runs_alike(small_mess(seed), TICKS / 2, (silt_runtime){.threads = 1, .simd = simd},
                                  silt_simd_name(simd));
}

static void run_backward(void *user, int count, void (*job)(void *context, int index), void *context) {
    (void)user;
    while (count--) job(context, count);
}

/* The air is shared among threads only when some 400,000 cells of it move, so a wind fills this world with smoke. */
static uint64_t hash_of_storm(uint64_t seed, silt_runtime runtime) {
    const Mess mess = {.seed = seed, .width = 1301, .height = 450, .reacts = true};
    silt_world *world = mess_create(mess, runtime);
    const silt_field wind = {
        .width = mess.width, .height = mess.height, .strength = 900, .direction = {2, -1}, .in_cells = true};
    silt_stroke sprinkle = {.width = mess.width, .height = mess.height, .fill = 0.02, .only_empty = true};
    assert_true(silt_world_add_field(world, &wind, NULL));
    static const char *const sprinkled[] = {"murk", "steam", "fire", "snow"};
    for (size_t i = 0; i < LENGTH(sprinkled); i++) {
        sprinkle.material = id_of(world, sprinkled[i]);
        assert_true(silt_world_paint(world, &sprinkle, NULL));
    }
    for (int tick = 0; tick < 12; tick++) mess_step(world, mess);
    const uint64_t hash = silt_world_hash(world);
    silt_world_destroy(world);
    return hash;
}

static void threads_never_change_a_storm(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(1); seed++) {
        const uint64_t hash = hash_of_storm(seed, one_thread);
        if (hash != hash_of_storm(seed, (silt_runtime){.threads = 3}))
            fail_msg("seed %d: sharing the work changed the world", (int)seed);
        if (hash != hash_of_storm(seed, (silt_runtime){.threads = 8, .jobs = {run_backward, NULL}}))
            fail_msg("seed %d: the order of jobs changed the world", (int)seed);
    }
}

/* Saves are five ticks apart, so 32 of them fall on each step of the cycles of 4 and of 32. Some come between a command
 * and the step that follows it. */
static void the_air_goes_on_from_a_save_at_any_tick(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(SEEDS); seed++) {
        const Mess mess = small_mess(seed);
        silt_world *world = mess_create(mess, one_thread), *resumed = mess_create(mess, one_thread);
        for (int tick = 0; tick < TICKS; tick++) {
            mess_disturb(world, mess);
            mess_disturb(resumed, mess);
            if (tick % 5 == 0) {
                silt_bytes bytes = saved(resumed);
                silt_world_destroy(resumed);
                resumed = loaded(bytes, 1);
                silt_bytes_release(&bytes);
                assert_same(world, resumed, mess, "loading");
            }
            run(world, 1);
            run(resumed, 1);
            if (tick % 5 == 4) assert_same(world, resumed, mess, "a save");
        }
        silt_world_destroy(world);
        silt_world_destroy(resumed);
    }
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_seeds_have_wind_pressure_and_blasts),
        cmocka_unit_test(no_cell_is_lost_or_doubled),
        cmocka_unit_test(no_gas_leaves_a_vault_with_thin_slanted_walls),
        cmocka_unit_test(sleep_never_changes_the_air),
        cmocka_unit_test(a_grid_of_any_shape_takes_air),
        cmocka_unit_test(every_instruction_set_moves_the_air_alike),
        cmocka_unit_test(threads_never_change_a_storm),
        cmocka_unit_test(the_air_goes_on_from_a_save_at_any_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
