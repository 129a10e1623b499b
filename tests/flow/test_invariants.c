/* What holds in any world, in mid-wave too. */
#include "flow/mess.h"
#include "support/sanitized.h"
#include "support/stores.h"

enum { SEEDS = SANITIZED ? 3 : 5, TICKS = 150 };

static void assert_same(const silt_world *world, const silt_world *other, Mess mess, const char *difference) {
    if (silt_world_hash(world) != silt_world_hash(other))
        fail_msg("seed %d, tick %d: %s changed the world", (int)mess.seed, (int)silt_world_tick(world), difference);
}

static void assert_runs_alike(Mess mess, int ticks, silt_runtime runtime, const char *difference) {
    silt_world *world = mess_create(mess, (silt_runtime){.threads = 1}), *other = mess_create(mess, runtime);
    for (int tick = 0; tick < ticks; tick++) {
        mess_step(world, mess);
        mess_step(other, mess);
        if (tick % 10 == 9) assert_same(world, other, mess, difference);
    }
    silt_world_destroy(world);
    silt_world_destroy(other);
}

static void no_cell_is_lost_or_doubled(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Mess mess = small_mess(seed);
        mess.reacts = false;
        mess.stays_shut = seed % 2;
        silt_world *world = mess_create(mess, (silt_runtime){.threads = 1});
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

static int dye_in_vault(const silt_world *world, Mess mess) {
    const silt_material_id dye = id_of(world, "dye");
    int count = 0;
    for (int y = mess.height / 2 - VAULT_RADIUS; y <= mess.height / 2 + VAULT_RADIUS; y++)
        for (int x = mess.width / 2 - VAULT_RADIUS; x <= mess.width / 2 + VAULT_RADIUS; x++)
            count += distance_from_vault(mess, x, y) < VAULT_RADIUS && silt_sand_cell(world, x, y).material == dye;
    for (size_t i = 0; i < silt_sand_flying_count(world); i++) {
        const silt_flying_cell flying = silt_sand_flying_at(world, i);
        count += flying.cell.material == dye && distance_from_vault(mess, (int)flying.x, (int)flying.y) < VAULT_RADIUS;
    }
    return count;
}

static void nothing_leaves_a_vault_with_thin_slanted_walls(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Mess mess = small_mess(seed);
        mess.reacts = false;
        silt_world *world = mess_create(mess, (silt_runtime){.threads = 1});
        const int dye = dye_in_vault(world, mess);
        assert_true(dye > VAULT_RADIUS * VAULT_RADIUS / 2);
        for (int tick = 0; tick < TICKS; tick++) {
            mess_step(world, mess);
            if (dye_in_vault(world, mess) != dye) fail_msg("seed %d, tick %d: the vault leaks", (int)seed, tick);
        }
        silt_world_destroy(world);
    }
}

static void sleep_never_changes_a_wave(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        assert_runs_alike(small_mess(seed), TICKS, (silt_runtime){.threads = 1, .no_sleep = true}, "sleep");
}

static void a_grid_of_any_shape_takes_a_wave(void **state) {
    (void)state;
    static const int sizes[][2] = {{1, 150}, {3, 129}, {200, 1}, {193, 5}, {64, 64}, {128, 17}, {65, 80}};
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        const Mess mess = {.seed = i, .width = sizes[i][0], .height = sizes[i][1], .reacts = i % 2};
        assert_runs_alike(mess, TICKS, (silt_runtime){.threads = 1, .no_sleep = true}, "sleep");
    }
}

static void every_instruction_set_makes_the_same_wave(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS / 2; seed++)
        for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++)
            if (silt_simd_available(simd))
                assert_runs_alike(small_mess(seed), TICKS / 2, (silt_runtime){.threads = 1, .simd = simd},
                                  silt_simd_name(simd));
}

static void run_backward(void *user, int count, void (*job)(void *context, int index), void *context) {
    (void)user;
    while (count--) job(context, count);
}

/* Only a window of some 400,000 cells is shared among threads. */
static void threads_never_change_a_wave(void **state) {
    (void)state;
    const Mess mess = {.seed = 1, .width = 1301, .height = 650, .reacts = true};
    assert_runs_alike(mess, 20, (silt_runtime){.threads = 3}, "sharing the work");
    assert_runs_alike(mess, 20, (silt_runtime){.threads = 8, .jobs = {run_backward, NULL}}, "the order of jobs");
}

/* Some saves fall between a command and the step that follows it. */
static void a_wave_goes_on_from_a_save_at_any_tick(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Mess mess = small_mess(seed);
        silt_world *world = mess_create(mess, (silt_runtime){.threads = 1});
        silt_world *resumed = mess_create(mess, (silt_runtime){.threads = 1});
        for (int tick = 0; tick < TICKS; tick++) {
            mess_disturb(world, mess);
            mess_disturb(resumed, mess);
            if (tick % 5 == 0) {
                silt_bytes bytes = saved(resumed);
                silt_world_destroy(resumed);
                resumed = loaded(bytes, 1);
                silt_bytes_release(&bytes);
            }
            run(world, 1);
            run(resumed, 1);
            if (tick % 5 == 4) assert_same(world, resumed, mess, "a save");
        }
        silt_world_destroy(world);
        silt_world_destroy(resumed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_cell_is_lost_or_doubled),
        cmocka_unit_test(nothing_leaves_a_vault_with_thin_slanted_walls),
        cmocka_unit_test(sleep_never_changes_a_wave),
        cmocka_unit_test(a_grid_of_any_shape_takes_a_wave),
        cmocka_unit_test(every_instruction_set_makes_the_same_wave),
        cmocka_unit_test(threads_never_change_a_wave),
        cmocka_unit_test(a_wave_goes_on_from_a_save_at_any_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
