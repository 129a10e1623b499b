/* Contact rules, lifetimes and hooks. */
#include <math.h>

#include "support/worlds.h"

#define B_AND_C "{name: b, family: static, traits: [tasty]}, {name: c, family: static}"
#define RULE(rule) "{name: a, family: static, rules: [{" rule "}]}, " B_AND_C

static void becomes(const char *materials, const char *before, int ticks, const char *after) {
    silt_world *world = world_drawn(1, materials, before);
    run(world, ticks);
    assert_drawn(world, after);
    silt_world_destroy(world);
}

static void a_chance_is_for_each_contact_in_each_tick(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [" RULE("touching: tasty, chance: 0.1, other_becomes: c") "], sand: {size: [1000, 30]}}");
    for (int y = 0; y < 30; y++) paint_rect(world, (silt_rect){0, y, 1000, 1}, y % 3 == 1 ? "a" : "b");
    run(world, 1);
    double deviation = sqrt(20000 * 0.1 * 0.9);
    assert_between(census(world, "c").count, 2000 - 4 * deviation, 2000 + 4 * deviation);
    silt_world_destroy(world);
}

static void a_life_lasts_exactly_its_ticks(void **state) {
    (void)state;
    becomes("{name: a, family: powder, life: [30, 30], leaves: b}, " B_AND_C, "a\n.\n", 29, ".\na\n");
    becomes("{name: a, family: powder, life: [30, 30], leaves: b}, " B_AND_C, "a\n.\n", 30, ".\nb\n");
    becomes("{name: a, family: static, life: 36000}", "a\n", 35999, "a\n");
    becomes("{name: a, family: static, life: 36000}", "a\n", 36000, ".\n");
}

static void one_cell_is_used_by_one_reaction(void **state) {
    (void)state;
    for (int seed = 0; seed < 6; seed++) {
        silt_world *world =
            world_of("{seed: %d, materials: [" RULE(
                         "touching: b, becomes: empty, other_becomes: c") "],"
                                                                          "sand: {size: [70, 20], paint: [{rect: [0, "
                                                                          "0, 70, 20], material: b}, {rect: [0, 0, 70, "
                                                                          "20], material: a, fill: 0.4}]}}",
                     seed);
        int eaters = census(world, "a").count;
        run(world, 3);
        assert_true(census(world, "c").count > 300);
        assert_int_equal(census(world, "c").count, eaters - census(world, "a").count);
        silt_world_destroy(world);
    }
}

static void a_contest_favours_no_side(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [" RULE("touching: b, becomes: empty, other_becomes: c") "], sand: {size: [3, 2000]}}");
    for (int y = 0; y < 2000; y += 2) {
        paint_rect(world, (silt_rect){0, y, 3, 1}, "a");
        paint_rect(world, (silt_rect){1, y, 1, 1}, "b");
    }
    run(world, 1);
    assert_between(census(world, "a").mean_x, 1 - 4 / sqrt(1000), 1 + 4 / sqrt(1000));
    silt_world_destroy(world);
}

static void a_rule_fires_only_where_its_conditions_hold(void **state) {
    (void)state;
    becomes(RULE("touching: b, side: up, other_becomes: c"), ".b.\nbab\n.b.\n", 5, ".c.\nbab\n.b.\n");
    becomes(RULE("touching: liquid, becomes: c"), "aw#as\n", 5, "cw#as\n");
    becomes(RULE("touching: empty, becomes: c"), "a#a.\n", 5, "a#c.\n");
    becomes(RULE("above: 20, becomes: c"), "a\n", 5, "a\n");
    becomes(RULE("below: 21, becomes: c"), "a\n", 1, "c\n");
    becomes(RULE("crowd: {of: b, count: 2}, becomes: c"), "b.b.\n.a.a\n", 5, "b.b.\n.c.a\n");
    becomes(RULE("touching: empty, side: right, aux: [0, 2], add_aux: 1, other_becomes: a"), "a.....\n", 9, "aaaa..\n");
    becomes(RULE("touching: empty, side: up, swap: true"), ".\n.\n.\na\n", 2, ".\na\n.\n.\n");
}

static void a_glider_crosses_a_tile_edge_as_in_conways_life(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [{name: dead, family: static, rules: [{crowd: {of: live, count: 3}, becomes: live}]},"
                 "{name: live, family: static, rules: [{crowd: {of: live, count: [0, 1]}, becomes: dead}, {crowd: {of: "
                 "live, count: [4, 8]}, becomes: dead}]}],"
                 "sand: {size: [200, 120], paint: [{rect: [0, 0, 200, 120], material: dead}, {rows: [.x., ..x, xxx], "
                 "at: [40, 2], legend: {x: live}}]}}");
    run(world, 400);
    Census glider = census(world, "live");
    assert_true(glider.count == 5 && glider.left == 140 && glider.top == 102);
    silt_world_destroy(world);
}

/* Hops two cells to the right, half the time, until something is in the way. */
static bool hop(silt_site *site, void *user) {
    (void)user;
    if (silt_site_cell(site, 2, 0).material != SILT_EMPTY) return false;
    if (silt_site_random(site, 0) < 0.5) silt_site_move(site, 2, 0);
    return true;
}

static silt_world *hoppers(silt_runtime runtime) {
    silt_world *world =
        world_on(&runtime, "{materials: [" B_AND_C
                           "], sand: {size: [200, 400], paint: [{rect: [0, 0, 99, 400], material: b, fill: 0.02}]}}");
    assert_true(silt_world_set_hook(world, id_of(world, "b"), &(silt_hook){"hop", hop, NULL}, NULL));
    return world;
}

static void a_hook_keeps_determinism_and_sleep(void **state) {
    (void)state;
    silt_world *world = hoppers((silt_runtime){.threads = 1}),
               *other = hoppers((silt_runtime){.threads = 3, .no_sleep = true});
    int count = census(world, "b").count;
    run(world, 60);
    run(other, 60);
    assert_int_equal(silt_world_hash(world), silt_world_hash(other));
    run_to_rest(world, 1000);
    assert_int_equal(census(world, "b").count, count);
    assert_true(census(world, "b").left > 180);
    silt_world_destroy(world);
    silt_world_destroy(other);
}

static bool overreach(silt_site *site, void *refused) {
    *(bool *)refused = !silt_site_swap(site, SILT_HOOK_REACH + 1, 0) && !silt_site_spawn(site, -1, 0, SILT_EMPTY) &&
                       !silt_site_spawn(site, 1, 0, SILT_NO_MATERIAL) &&
                       silt_site_cell(site, 0, 1).material == SILT_NO_MATERIAL;
    silt_cell hotter = silt_site_cell(site, 0, 0);
    hotter.temperature = 1e9F;
    return silt_site_set(site, 1, 0, hotter);
}

static void a_hook_is_held_to_its_reach_and_to_the_ranges(void **state) {
    (void)state;
    silt_world *world = world_drawn(1, B_AND_C, "b.....\n");
    bool refused = false;
    assert_true(silt_world_set_hook(world, id_of(world, "b"), &(silt_hook){"overreach", overreach, &refused}, NULL));
    run(world, 1);
    assert_true(refused && silt_sand_cell(world, 1, 0).temperature == SILT_MAX_TEMPERATURE);
    assert_drawn(world, "bb....\n");
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chance_is_for_each_contact_in_each_tick),
        cmocka_unit_test(a_life_lasts_exactly_its_ticks),
        cmocka_unit_test(one_cell_is_used_by_one_reaction),
        cmocka_unit_test(a_contest_favours_no_side),
        cmocka_unit_test(a_rule_fires_only_where_its_conditions_hold),
        cmocka_unit_test(a_glider_crosses_a_tile_edge_as_in_conways_life),
        cmocka_unit_test(a_hook_keeps_determinism_and_sleep),
        cmocka_unit_test(a_hook_is_held_to_its_reach_and_to_the_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
