/* The default world, left to itself. */
#include "core/runtime.h"
#include "core/workers.h"
#include "life/watch.h"

enum { SEEDS = SANITIZED ? 1 : 20 };

typedef struct Trial {
    silt_world *world;
    double before[SILT_EVENT_BURST + 1]; /* the events up to the last two minutes */
} Trial;

/* Runs on any thread, so it asserts nothing. A step that fails shows in the world's tick. */
static void live_ten_minutes(void *context, int index) {
    Trial *trial = (Trial *)context + index;
    for (int tick = 1; tick <= 10 * MINUTE && silt_world_step(trial->world, NULL); tick++)
        for (silt_event_kind kind = SILT_EVENT_EAT; tick == 8 * MINUTE && kind <= SILT_EVENT_BURST; kind++)
            trial->before[kind] = times(trial->world, kind);
}

static bool is_alive(const Trial *trial) {
    Snapshot snapshot = snapshot_of(trial->world);
    bool alive = snapshot.count >= 10 && snapshot.count < 500 && snapshot.predators > 0 && snapshot.herbivores > 0 &&
                 snapshot.heaviest <= snapshot.mass / 4 && snapshot.moving > 0.5;
    for (silt_event_kind kind = SILT_EVENT_EAT; kind <= SILT_EVENT_BURST; kind++)
        alive = alive && times(trial->world, kind) > trial->before[kind];
    return alive;
}

static void the_world_stays_alive(void **state) {
    (void)state;
    Trial trials[SEEDS];
    for (int i = 0; i < SEEDS; i++) trials[i] = (Trial){.world = world_of("{seed: %d, dots: {trail: 0}}", i + 1)};
    silt_runtime runtime;
    assert_true(runtime_resolve(NULL, &runtime, NULL));
    Workers *workers = workers_create(&runtime, NULL);
    assert_non_null(workers);
    workers_run(workers, SEEDS, live_ten_minutes, trials);
    workers_destroy(workers);

    int failures = 0;
    for (int i = 0; i < SEEDS; i++) {
        assert_int_equal(silt_world_tick(trials[i].world), 10 * MINUTE);
        failures += !is_alive(&trials[i]);
        silt_world_destroy(trials[i].world);
    }
    assert_between(failures, 0, SANITIZED ? 0 : 2);
}

static void a_large_world_neither_explodes_nor_crashes(void **state) {
    (void)state;
    silt_world *world = world_on(NULL, "dots: {count: 800, size: [3200, 2400], trail: 0}");
    for (int snapshot = 0; snapshot < (SANITIZED ? 3 : 18); snapshot++) {
        run(world, MINUTE / 6);
        assert_between(snapshot_of(world).count, 400, 2600);
    }
    silt_world_destroy(world);
}

static void predators_hunt_and_herbivores_never_do(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {}");
    int hunts[2] = {0, 0}; /* they are the first two types */
    for (int tick = 0; tick < MINUTE; tick++) {
        run(world, 1);
        for (size_t i = 0; i < silt_dot_count(world); i++) {
            silt_dot dot = silt_dot_at(world, i);
            if (dot.type < 2 && dot.state & (SILT_DOT_HUNTING | SILT_DOT_EATING)) hunts[dot.type]++;
        }
    }
    assert_true(hunts[0] > MINUTE);
    assert_int_equal(hunts[1], 0);
    silt_world_destroy(world);
}

static double mean_neighbours_of(const char *type) {
    silt_world *world = world_of("dots: {breed: {enabled: false}, split: {enabled: false}, eat: {enabled: false},\n"
                                 "       energy: {growth: 0}, place: [{at: [400, 300], count: 30, scatter: [0, 280],\n"
                                 "       mass: 3, radius: 9, type: %s}]}",
                                 type);
    double neighbours = 0;
    for (int snapshot = 0; snapshot < 30; snapshot++) {
        run(world, MINUTE / 30);
        for (size_t i = 0; i < silt_dot_count(world); i++) {
            silt_dot dot = silt_dot_at(world, i);
            neighbours += (double)silt_dots_within(world, dot.x - 40, dot.y - 40, 80, 80, NULL, 0) - 1;
        }
    }
    silt_world_destroy(world);
    return neighbours / 30 / 30;
}

static void social_dots_flock_and_solitary_ones_keep_apart(void **state) {
    (void)state;
    double neutral = mean_neighbours_of("neutral");
    assert_between(mean_neighbours_of("social"), 2 * neutral, 30);
    assert_between(mean_neighbours_of("solitary"), 0, 0.8 * neutral);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_world_stays_alive),
        cmocka_unit_test(a_large_world_neither_explodes_nor_crashes),
        cmocka_unit_test(predators_hunt_and_herbivores_never_do),
        cmocka_unit_test(social_dots_flock_and_solitary_ones_keep_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
