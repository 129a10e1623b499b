/* Harm to plain dots, which have no ecosystem. */
#include "life/watch.h"

enum { SECOND = SILT_TICKS_PER_SECOND };

#define HARM "harm_plain_dots: true"

/* A ball that is dropped on a deep bed of a material. */
static silt_world *dropped_on(const char *material, const char *coupling, const char *keys) {
    return world_of("{coupling: {%s}, materials: [{name: stove, family: static, temperature: 160, holds: true}],"
                    "sand: {size: [60, 60], paint: {rect: [0, 30, 60, 30], material: %s}},"
                    "dots: {pull: 600, restitution: 0, place: {at: [120, 107], radius: 12, %s}}}",
                    coupling, material, keys);
}

static size_t count_after(silt_world *world, int ticks) {
    run(world, ticks);
    const size_t count = silt_dot_count(world);
    silt_world_destroy(world);
    return count;
}

static void heat_cold_and_acid_destroy_a_plain_dot_only_if_asked(void **state) {
    (void)state;
    const char *const hazards[] = {"lava", "acid", "liquid nitrogen", "stove"};
    for (size_t i = 0; i < sizeof hazards / sizeof *hazards; i++) {
        assert_int_equal(count_after(dropped_on(hazards[i], HARM, ""), 4 * SECOND), 0);
        assert_int_equal(count_after(dropped_on(hazards[i], "", ""), 4 * SECOND), 1);
    }
    assert_int_equal(count_after(dropped_on("water", HARM, ""), 4 * SECOND), 1);
    assert_int_equal(count_after(dropped_on("stove", HARM ", harm: false", ""), 4 * SECOND), 1);
    assert_int_equal(count_after(dropped_on("stove", HARM, "static: true"), 4 * SECOND), 1);
}

static double health_of(const silt_world *world) {
    const silt_dot dot = silt_dot_at(world, 0);
    return dot.energy / dot.capacity;
}

static void damage_comes_at_the_rate_of_burning_and_never_heals(void **state) {
    (void)state;
    silt_world *world = dropped_on("stove", HARM ", burning: 0.25", "");
    assert_true(silt_world_setting(world, "dots.ecosystem").value[0] == 0);
    run(world, SECOND);
    const double before = health_of(world);
    run(world, SECOND);
    assert_near(before - health_of(world), 0.25); /* the stove is 100 degrees beyond comfort */
    set(world, "coupling.burning", 0);
    run(world, SECOND);
    assert_near(before - health_of(world), 0.25);
    silt_world_destroy(world);
}

static void a_burnt_dot_leaves_its_remains(void **state) {
    (void)state;
    silt_world *world = dropped_on("stove", HARM, "");
    while (silt_dot_count(world) && silt_world_tick(world) < 4 * SECOND) run(world, 1);
    assert_near(times(world, SILT_EVENT_DEATH), 1);
    assert_true(census(world, "remains").count > 0);
    silt_world_destroy(world);
}

static silt_world *blasted(const char *coupling) {
    silt_world *world = world_of("{coupling: {%s}, sand: {size: [150, 60]}, dots: {gravity: 0, place: ["
                                 "{at: [110, 120]}, {at: [180, 120]}, {at: [500, 120]}]},"
                                 "events: [{tick: 1, blast: {at: [25, 30], strength: 26}}]}",
                                 coupling);
    run(world, 4);
    return world;
}

static void a_blast_destroys_near_dots_and_damages_further_ones(void **state) {
    (void)state;
    silt_world *world = blasted(HARM);
    assert_false(lives(world, 0));
    assert_between(dot_of(world, 1).energy / dot_of(world, 1).capacity, 0.3, 0.8);
    assert_near(dot_of(world, 2).energy, dot_of(world, 2).capacity);
    silt_world_destroy(world);
    assert_int_equal(count_after(blasted(""), 0), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heat_cold_and_acid_destroy_a_plain_dot_only_if_asked),
        cmocka_unit_test(damage_comes_at_the_rate_of_burning_and_never_heals),
        cmocka_unit_test(a_burnt_dot_leaves_its_remains),
        cmocka_unit_test(a_blast_destroys_near_dots_and_damages_further_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
