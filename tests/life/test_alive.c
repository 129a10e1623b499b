/* The default world, left to itself. */
#include "life/watch.h"

static bool is_alive_after_ten_minutes(int seed) {
    silt_world *world = world_of("{seed: %d, dots: {trail: 0}}", seed);
    double before[SILT_EVENT_BURST + 1];
    run(world, 8 * MINUTE);
    for (silt_event_kind kind = SILT_EVENT_EAT; kind <= SILT_EVENT_BURST; kind++) before[kind] = times(world, kind);
    run(world, 2 * MINUTE);
    Look look = look_at(world);
    bool alive = look.count >= 10 && look.count < 500 && look.predators > 0 && look.herbivores > 0 &&
                 look.heaviest <= look.mass / 4 && look.brisk > 0.5;
    for (silt_event_kind kind = SILT_EVENT_EAT; kind <= SILT_EVENT_BURST; kind++)
        alive = alive && times(world, kind) > before[kind];
    silt_world_destroy(world);
    return alive;
}

static void the_world_stays_alive(void **state) {
    (void)state;
    int failures = 0;
    for (int seed = 1; seed <= (SANITIZED ? 1 : 20); seed++) failures += !is_alive_after_ten_minutes(seed);
    assert_between(failures, 0, SANITIZED ? 0 : 2);
}

static void a_large_world_neither_explodes_nor_crashes(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {count: 800, size: [3200, 2400], trail: 0}");
    for (int look = 0; look < (SANITIZED ? 3 : 18); look++) {
        run(world, MINUTE / 6);
        assert_between(look_at(world).count, 400, 2600);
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
    for (int look = 0; look < 30; look++) {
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
