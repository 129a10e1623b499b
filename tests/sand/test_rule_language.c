/* What a rule can say besides "A next to B". */
#include <math.h>

#include "support/worlds.h"

#define B_AND_C "{name: b, family: static, traits: [tasty]}, {name: c, family: static}"
#define RULES(rules) "{name: a, family: static, cooling: 0, conductivity: 0, rules: [" rules "]}, " B_AND_C

static void becomes(const char *materials, const char *before, const char *after) {
    silt_world *world = classic(world_drawn(1, materials, before));
    run(world, 1);
    assert_drawn(world, after);
    silt_world_destroy(world);
}

/* With one cell of a at (20, 20), and whatever else is painted. */
static silt_world *after_a_tick(const char *materials, const char *own, const char *strokes) {
    silt_world *world =
        world_of("{materials: [%s], sand: {size: [41, 41], paint: [%s {rect: [20, 20, 1, 1], material: a%s}]}}",
                 materials, strokes, own);
    run(world, 1);
    return world;
}

static void touching_takes_a_list_anything_and_exceptions(void **state) {
    (void)state;
    becomes(RULES("{touching: [b, c], becomes: empty}"), "ab.ac.a#.a\n", ".b..c.a#.a\n");
    becomes(RULES("{touching: anything, becomes: empty}"), "ab.a#.a\n", ".b..#.a\n");
    becomes(RULES("{touching: anything, except: tasty, becomes: empty}"), "ab.ac.a\n", "ab..c.a\n");
    becomes(RULES("{touching: [anything, empty], except: b, becomes: empty}"), "bab.a.\n", "bab...\n");
}

static void a_cell_can_become_what_it_touches(void **state) {
    (void)state;
    becomes(RULES("{touching: anything, copies: true}"), "ab.ca.a\n", "bb.cc.a\n");
}

static void all_crowds_must_hold(void **state) {
    (void)state;
    becomes(RULES("{crowd: [{of: b}, {of: c, count: 2}], becomes: empty}"), "b.c.b.c.c.c\n.a...a...a.\n..c........\n",
            "b.c.b.c.c.c\n.....a...a.\n..c........\n");
}

static void a_rule_sees_the_others_temperature_and_aux(void **state) {
    (void)state;
    silt_world *world = after_a_tick(
        RULES("{touching: b, other_temperature: {above: 100}, other_aux: [5, 9], other_becomes: c}"), "",
        "{rect: [19, 20, 1, 1], material: b, aux: 5, temperature: 200}, {rect: [21, 20, 1, 1], material: b, aux: 5},"
        "{rect: [20, 21, 1, 1], material: b, aux: 10, temperature: 200},");
    assert_true(cell_is(world, 19, 20, "c") && census(world, "c").count == 1);
    silt_world_destroy(world);
}

static void a_directed_cell_has_an_ahead_and_a_behind(void **state) {
    (void)state;
    silt_world *world = after_a_tick(
        "{name: a, family: static, directed: true, rules: [{touching: empty, side: ahead, other_becomes: b},"
        "{touching: empty, side: behind, other_becomes: c}]}," B_AND_C,
        ", facing: up", "");
    assert_true(cell_is(world, 20, 19, "b") && cell_is(world, 20, 21, "c") &&
                census(world, "empty").count == 41 * 41 - 3);
    silt_world_destroy(world);
}

static void a_cell_that_becomes_itself_keeps_its_temperature(void **state) {
    (void)state;
    silt_world *world = after_a_tick(RULES("{becomes: a, add_aux: 1}"), ", temperature: 900", "");
    assert_true(silt_sand_cell(world, 20, 20).temperature == 900 && silt_sand_cell(world, 20, 20).aux == 1);
    silt_world_destroy(world);
}

static void warming_and_counting_need_no_new_cell(void **state) {
    (void)state;
    silt_world *world = after_a_tick(RULES("{warms: 5, add_aux: 2}, {touching: b, warms_other: -10}"), ", aux: 7",
                                     "{rect: [19, 20, 1, 1], material: b},");
    const silt_cell own = silt_sand_cell(world, 20, 20);
    assert_true(own.temperature == 25 && own.aux == 9 && silt_sand_cell(world, 19, 20).temperature == 10);
    silt_world_destroy(world);
}

static void a_push_throws_the_other_away(void **state) {
    (void)state;
    silt_world *world = after_a_tick(RULES("{touching: sand, push: 90}"), "",
                                     "{rect: [21, 20, 1, 1], material: sand}, {rect: [0, 21, 41, 1], material: wall},");
    double vx, vy;
    silt_sand_velocity(world, 21, 20, &vx, &vy);
    assert_true(vx == 90 && vy == 0);
    silt_world_destroy(world);
}

static void a_rule_can_explode(void **state) {
    (void)state;
    silt_world *world = after_a_tick(RULES("{touching: sand, becomes: empty, explodes: 8}"), "",
                                     "{rect: [0, 21, 41, 20], material: sand},");
    assert_true(silt_sand_flying_count(world) > 30 && census(world, "a").count == 0);
    silt_world_destroy(world);
}

static void rays_are_absorbed_as_beer_and_lambert_found(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [" B_AND_C
                 ", {name: a, family: gas, ray: 8, directed: true, rules: {touching: b, chance: 0.1, becomes: empty}}],"
                 "sand: {size: [200, 200], paint: [{rect: [0, 0, 10, 200], material: a}, {rect: [20, 0, 10, 200], "
                 "material: b}]}}");
    run(world, 10);
    const double passed = 2000 * pow(0.9, 10);
    assert_between((double)silt_sand_flying_count(world), passed - 4 * sqrt(passed), passed + 4 * sqrt(passed));
    silt_world_destroy(world);
}

/* Seeds lie on a block of soil that falls for over a second. */
static void nothing_takes_root_in_ground_that_is_falling(void **state) {
    (void)state;
    for (int flow = 0; flow < 2; flow++) {
        silt_world *world = world_of("sand: {size: [60, 200], flow: %s, paint: [{rect: [0, 10, 60, 10], material: "
                                     "soil}, {rect: [0, 9, 60, 1], material: seed}]}",
                                     flow ? "true" : "false");
        run(world, 80);
        assert_int_equal(census(world, "seed").count, 60);
        run(world, 300);
        assert_true(census(world, "plant").count > 30 &&
                    census_in(world, (silt_rect){0, 0, 60, 120}, "plant").count == 0);
        silt_world_destroy(world);
    }
}

/* Each of 600 materials has a class of its own, so many share a number. */
static void rules_keep_apart_however_many_there_are(void **state) {
    (void)state;
    Script materials = {.length = 0};
    for (int i = 0; i < 600; i++)
        script_print(&materials, "{name: m%d, family: static, rules: {touching: m%d, becomes: wall}},", i,
                     (i + 1) % 600);
    silt_world *world = world_of("{materials: [%s], sand: {size: [600, 3]}}", materials.text);
    const silt_material_id first = id_of(world, "m0");
    for (int i = 0; i < 300; i++) {
        assert_true(
            silt_world_paint(world, &(silt_stroke){.x = 2 * i, .width = 1, .height = 1, .material = first}, NULL));
        assert_true(silt_world_paint(
            world,
            &(silt_stroke){.x = 2 * i, .y = 1, .width = 1, .height = 1, .material = (silt_material_id)(first + i)},
            NULL));
    }
    run(world, 1);
    assert_true(cell_is(world, 2, 0, "wall") && census(world, "wall").count == 1);
    run_to_rest(world, 10);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_takes_a_list_anything_and_exceptions),
        cmocka_unit_test(a_cell_can_become_what_it_touches),
        cmocka_unit_test(all_crowds_must_hold),
        cmocka_unit_test(a_rule_sees_the_others_temperature_and_aux),
        cmocka_unit_test(a_directed_cell_has_an_ahead_and_a_behind),
        cmocka_unit_test(a_cell_that_becomes_itself_keeps_its_temperature),
        cmocka_unit_test(warming_and_counting_need_no_new_cell),
        cmocka_unit_test(a_push_throws_the_other_away),
        cmocka_unit_test(a_rule_can_explode),
        cmocka_unit_test(rays_are_absorbed_as_beer_and_lambert_found),
        cmocka_unit_test(nothing_takes_root_in_ground_that_is_falling),
        cmocka_unit_test(rules_keep_apart_however_many_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
