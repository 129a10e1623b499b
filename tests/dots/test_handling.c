/* Commands, queries, lifetimes and trails. */
#include <math.h>

#include "support/dots.h"

#define TABLE "ecosystem: false, damping: 1, gravity: 0, count: 0"

static void change(silt_world *world, silt_command_kind kind, silt_dot_change dot) {
    assert_true(silt_world_apply(world, &(silt_command){kind, {.dot = dot}}, NULL));
}

static void an_id_finds_its_dot_through_sorting_and_removal(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {ecosystem: false, count: 300, size: [3000, 3000]}");
    for (silt_dot_id id = 0; id < 300; id++)
        change(world, id % 3 ? SILT_COMMAND_TAG : SILT_COMMAND_REMOVE, (silt_dot_change){id, .tag = id * id});
    run(world, 40);
    for (silt_dot_id id = 0; id < 300; id++)
        assert_true(id % 3 ? dot_by_id(world, id).tag == id * id : silt_dot_find(world, id) == SILT_NO_DOT);
    silt_dot *dots = all_dots(world);
    assert_true(dots[0].id == 1 && dots[199].id == 299);
    test_free(dots);
    assert_int_equal(place(world, (silt_dot_desc){0}), 300);
    silt_world_destroy(world);
}

static void a_push_and_a_setting_act_in_the_next_tick(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {max_speed: 100, " TABLE "}");
    place(world, (silt_dot_desc){.x = 100, .y = 100});
    change(world, SILT_COMMAND_PUSH, (silt_dot_change){0, .vx = 600});
    run(world, 1);
    assert_near(dot_by_id(world, 0).vx, 100, 1e-12); /* the ceiling limits the velocity itself */
    assert_near(dot_by_id(world, 0).x, 100 + 100.0 / 60, 1e-12);
    assert_true(silt_world_set(world, "dots.damping", 0.5, NULL));
    run(world, 1);
    assert_near(dot_by_id(world, 0).vx, 50, 1e-12);
    silt_world_destroy(world);
}

static void a_bad_dot_is_refused_by_name(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" TABLE "}");
    silt_error error;
    assert_false(silt_world_place(world, &(silt_dot_desc){.mass = -1}, NULL, &error));
    assert_contains(error.message, "mass must be from");
    assert_false(silt_world_place(world, &(silt_dot_desc){.vx = NAN}, NULL, &error));
    assert_contains(error.message, "vx must be from");
    assert_false(silt_world_place(world, &(silt_dot_desc){.type = "dragon"}, NULL, &error));
    assert_contains(error.message, "'dragon'");
    assert_int_equal(silt_dot_count(world), 0);
    silt_world_destroy(world);
}

static void a_short_lived_dot_decays_and_is_gone_on_time(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" TABLE "}");
    place(world, (silt_dot_desc){.x = 100, .y = 100, .mass = 8, .radius = 10, .life = 3, .decay = 0.5});
    run(world, 120);
    assert_near(dot_by_id(world, 0).mass, 2, 1e-9);
    assert_near(dot_by_id(world, 0).radius, 5, 1e-9);
    run(world, 59);
    assert_int_equal(silt_dot_count(world), 1);
    run(world, 1);
    assert_true(silt_dot_count(world) == 0 && silt_world_event_total(world, SILT_EVENT_DEATH) == 1);
    silt_world_destroy(world);
}

static void a_trail_is_where_the_dot_has_been(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" TABLE ", trail: 0.5}");
    place(world, (silt_dot_desc){.x = 100, .y = 100, .vx = 60});
    run(world, 100);
    silt_point points[SILT_TRAIL_POINTS];
    assert_int_equal(silt_dot_trail(world, 0, points), 30);
    for (int i = 0; i < 30; i++) assert_near(points[i].x, 200 - i, 1e-3);
    silt_world_destroy(world);
}

static void a_ray_stops_at_the_first_cell_or_dot(void **state) {
    (void)state;
    silt_world *world =
        world_of("{sand: {size: [100, 50], paint: [{rect: [60, 0, 1, 50], material: stone}]}, dots: {" TABLE "}}");
    place(world, (silt_dot_desc){.x = 100, .y = 100, .radius = 10});
    silt_hit hit;
    assert_true(silt_world_cast_ray(world, -50, 100, 900, 100, &hit) && hit.dot == 0);
    assert_near(hit.x, 90, 1e-9);
    assert_true(silt_world_cast_ray(world, 100, 100, 300, 150, &hit) && hit.material == id_of(world, "stone"));
    assert_near(hit.x, 240, 1e-9);
    assert_false(silt_world_cast_ray(world, 0, 0, 239, 10, &hit));
    size_t index;
    assert_int_equal(silt_dots_within(world, 107, 107, 50, 50, &index, 1), 1);
    assert_int_equal(silt_dots_within(world, 108, 108, 50, 50, &index, 1), 0);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_finds_its_dot_through_sorting_and_removal),
        cmocka_unit_test(a_push_and_a_setting_act_in_the_next_tick),
        cmocka_unit_test(a_bad_dot_is_refused_by_name),
        cmocka_unit_test(a_short_lived_dot_decays_and_is_gone_on_time),
        cmocka_unit_test(a_trail_is_where_the_dot_has_been),
        cmocka_unit_test(a_ray_stops_at_the_first_cell_or_dot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
