/* Which of two changes to one cell wins, as docs/materials.md tells it. */
#include <math.h>

#include "silt/silt.h"
#include "support/scene_checks.h"

enum { CELLS = 10000 };

/* Fills a grid with `subject`, which has the given keys, and counts the cells of `a` and of `b` after one tick. */
static void count_outcomes(const char *keys, int counts[2]) {
    char text[512];
    snprintf(text, sizeof text,
             "materials: [{name: a, family: static}, {name: b, family: static}, {name: subject, family: static, %s}]\n"
             "sand: {size: [100, 100], paint: {rect: [0, 0, 100, 100], material: subject}}",
             keys);
    silt_world *world = silt_world_from_text(text, &(silt_runtime){.threads = 1}, NULL);
    assert_true(world && silt_world_step(world, NULL));
    uint64_t all[SILT_MAX_MATERIALS];
    silt_sand_counts(world, all);
    counts[0] = (int)all[silt_material_find(world, "a")];
    counts[1] = (int)all[silt_material_find(world, "b")];
    silt_world_destroy(world);
}

/* Allows four standard deviations of a binomial count, which are at most 200. */
static void assert_share_of_a(const char *keys, double share) {
    int counts[2];
    count_outcomes(keys, counts);
    assert_int_equal(counts[0] + counts[1], CELLS);
    assert_true(fabs(counts[0] - share * CELLS) <= 200);
}

static void assert_a_always_wins(const char *keys) {
    int counts[2];
    count_outcomes(keys, counts);
    assert_int_equal(counts[0], CELLS);
}

static void two_rules_that_fire_win_equally_often(void **state) {
    (void)state;
    assert_share_of_a("rules: [{becomes: a}, {becomes: b}]", 0.5);
}

static void a_rule_draws_its_chance_before_it_competes(void **state) {
    (void)state;
    assert_share_of_a("rules: [{becomes: a, chance: 0.5}, {becomes: b}]", 0.25);
    assert_share_of_a("rules: [{becomes: b}, {becomes: a, chance: 0.5}]", 0.25);
}

static void the_threshold_furthest_out_wins(void **state) {
    (void)state;
    assert_a_always_wins("temperature: 500, heat: [{above: 100, becomes: b}, {above: 400, becomes: a}]");
    assert_a_always_wins("temperature: -90, heat: [{below: -50, becomes: a}, {below: 0, becomes: b}]");
}

static void a_threshold_comes_before_the_end_of_life_and_that_before_a_rule(void **state) {
    (void)state;
    assert_a_always_wins("heat: {above: 0, becomes: a}, life: 1, leaves: b");
    assert_a_always_wins("heat: {above: 0, becomes: a}, rules: {becomes: b}");
    assert_a_always_wins("life: 1, leaves: a, rules: {becomes: b}");
}

static void an_explosion_comes_before_a_rule(void **state) {
    (void)state;
    int counts[2];
    count_outcomes("temperature: 500, explosive: 1, leaves: a, rules: {becomes: b}", counts);
    assert_true(counts[0] > 0);
    assert_int_equal(counts[1], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_rules_that_fire_win_equally_often),
        cmocka_unit_test(a_rule_draws_its_chance_before_it_competes),
        cmocka_unit_test(the_threshold_furthest_out_wins),
        cmocka_unit_test(a_threshold_comes_before_the_end_of_life_and_that_before_a_rule),
        cmocka_unit_test(an_explosion_comes_before_a_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
