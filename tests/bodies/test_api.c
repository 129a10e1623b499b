/* Bodies as a program meets them: ids, cells, events, rays, errors and limits. */
#include <string.h>

#include "bodies/bodies.h"

static silt_world *two_crates(void) {
    return world_of("sand: {size: [100, 60], paint: [{rect: [10, 20, 10, 10], material: wood, body: Crate},"
                    "{rect: [50, 20, 10, 10], material: iron, body: safe}]}");
}

static void assert_refused(silt_world *world, silt_command command, const char *words) {
    const uint64_t hash = silt_world_hash(world);
    silt_error error = {0};
    if (silt_world_apply(world, &command, &error)) fail_msg("'%s' was not refused", words);
    if (error.status != SILT_ERROR_INVALID || !strstr(error.message, words))
        fail_msg("'%s' lacks '%s'", error.message, words);
    assert_int_equal(silt_world_hash(world), hash);
}

static void ids_follow_the_strokes_and_are_never_used_again(void **state) {
    (void)state;
    silt_world *world = two_crates();
    assert_int_equal(silt_body_find(world, "CRATE"), 1);
    assert_string_equal(body_by_id(world, 1).name, "Crate");
    assert_int_equal(silt_sand_body(world, 55, 25), 2);
    assert_int_equal(silt_sand_body(world, 40, 25) + silt_sand_body(world, -1, 25) + silt_body_find(world, ""),
                     SILT_NO_BODY);
    paint_rect(world, (silt_rect){45, 15, 20, 20}, "empty");
    assert_true(silt_body_index(world, 2) == SILT_NO_INDEX);
    assert_int_equal(silt_body_find(world, "safe"), SILT_NO_BODY);
    const silt_stroke again = {.x = 70, .width = 4, .height = 4, .material = id_of(world, "iron"), .body = "safe"};
    assert_true(silt_world_paint(world, &again, NULL));
    assert_int_equal(silt_body_find(world, "safe"), 3);
    silt_world_destroy(world);
}

static void the_cells_of_a_body_have_its_velocity_at_their_place(void **state) {
    (void)state;
    silt_world *world = two_crates();
    push(world, "crate", 30, 0, 2);
    silt_body_cell cells[101] = {[100] = {.x = -7}};
    assert_int_equal(silt_body_cells(world, 0, cells, 3), 100);
    assert_int_equal(cells[3].cell.material, SILT_EMPTY);
    assert_int_equal(silt_body_cells(world, 0, cells, LENGTH(cells)), 100);
    assert_int_equal(cells[100].x, -7);
    for (int i = 0; i < 100; i++) {
        assert_near(cells[i].vx, 30 - 2 * (cells[i].y + 0.5 - 25), 1e-6);
        assert_near(cells[i].vy, 2 * (cells[i].x + 0.5 - 15), 1e-6);
    }
    silt_world_destroy(world);
}

static void a_body_that_is_fixed_stays_as_if_painted_and_can_be_freed_again(void **state) {
    (void)state;
    silt_world *world = two_crates();
    push(world, "crate", 0, 0, 3);
    run(world, 15);
    assert_true(silt_world_fix_body(world, 1, NULL));
    const Census fixed = census(world, "wood");
    run(world, 60);
    assert_int_equal(silt_body_count(world), 1);
    assert_int_equal(fixed.count, 100);
    assert_near(census(world, "wood").mean_y, fixed.mean_y, 0);
    assert_true(silt_world_paint(
        world, &(silt_stroke){.width = 40, .height = 60, .material = SILT_KEEP, .body = "free"}, NULL));
    assert_true(run_until_bodies_sleep(world, 400));
    assert_near(body_named(world, "free").y, 55, 1);
    silt_world_destroy(world);
}

static void a_body_that_leaves_by_an_open_edge_is_gone(void **state) {
    (void)state;
    silt_world *world = two_crates();
    assert_true(silt_world_set(world, "sand.edges", SILT_EDGES_OPEN, NULL));
    run(world, 90);
    assert_int_equal(silt_body_count(world), 0);
    assert_int_equal(count_of(world, "wood") + count_of(world, "iron"), 0);
    silt_world_destroy(world);
}

static silt_event first_impact(silt_world *world) {
    for (int tick = 0; tick < 100 && !silt_world_event_total(world, SILT_EVENT_IMPACT); tick++) run(world, 1);
    size_t count;
    const silt_event *events = silt_world_events(world, 0, &count);
    assert_true(count > 0 && events[0].kind == SILT_EVENT_IMPACT);
    return events[0];
}

static void a_landing_is_one_impact_with_its_place_speed_and_materials(void **state) {
    (void)state;
    for (int scale = 1; scale <= 4; scale += 3) {
        silt_world *world = world_of("sand: {size: [60, 100], paint: [{rect: [0, 90, 60, 10], material: stone},"
                                     "{rect: [20, 5, 10, 10], material: wood, body: b}]}\n%s",
                                     scale > 1 ? "dots: {scale: 4, count: 0}" : "");
        const silt_event impact = first_impact(world);
        assert_int_equal(silt_world_event_total(world, SILT_EVENT_IMPACT), 1);
        assert_true(impact.body == 1 && impact.other_body == SILT_NO_BODY && impact.dot == SILT_NO_DOT_ID);
        assert_true(impact.material == id_of(world, "wood") && impact.other_material == id_of(world, "stone"));
        assert_near((double)impact.tick, 60, 2);
        assert_near(impact.x / scale, 25, 5.5);
        assert_near(impact.y / scale, 90, 1.5);
        assert_near(impact.vy / scale, -150, 5);
        assert_near(impact.radius / scale, sqrt(100 / PI), 0.01);
        assert_between(impact.mass, 70 / 2.6, 70.01); /* the least is for a blow at a corner */
        assert_true(run_until_bodies_sleep(world, 200));
        const uint64_t impacts = silt_world_event_total(world, SILT_EVENT_IMPACT);
        assert_between((double)impacts, 1, 3);
        silt_world_destroy(world);
    }
}

static void an_impact_names_both_bodies_or_the_dot(void **state) {
    (void)state;
    silt_world *world = two_crates();
    assert_true(silt_world_set(world, "sand.gravity", 0, NULL));
    push(world, "crate", 120, 0, 0);
    silt_event impact = first_impact(world);
    assert_int_equal(impact.body * impact.other_body, 2);
    assert_near(impact.vx, impact.body == 1 ? -120 : 120, 4);
    silt_world_destroy(world);

    world =
        world_of("sand: {size: [100, 60], gravity: 0, paint: [{rect: [50, 20, 10, 10], material: iron, body: b}]}\n"
                 "dots: {" CONTACTS_ONLY ", place: [{at: [20, 20]}, {at: [100, 100], radius: 8, velocity: [400, 0]}]}");
    impact = first_impact(world);
    assert_true(impact.body == 1 && impact.dot == 1);
    assert_near(impact.vx, 400, 10);
    silt_world_destroy(world);
}

static void a_ray_finds_a_thin_body_at_any_angle(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [80, 80], gravity: 0, paint: [{circle: [40, 40, 25], material: iron, body: b, spin: 1},"
                 "{circle: [40, 40, 24], material: empty}]}");
    int misses = 0, wrong_hits = 0;
    for (int tick = 0; tick < 45; tick++) {
        run(world, 2);
        for (int i = 0; i < 200; i++) {
            silt_hit hit;
            const bool has_hit = silt_world_cast_ray(world, 40.5, 40.5, 40.5 + 38 * cos(i), 40.5 + 38 * sin(i), &hit);
            misses += !has_hit;
            wrong_hits +=
                has_hit && (hit.body != 1 || hit.material != id_of(world, "iron") || fabs(38 * hit.share - 24) > 3);
        }
    }
    assert_int_equal(wrong_hits, 0);
    assert_int_equal(misses, 0);
    assert_true(silt_world_fix_body(world, 1, NULL));
    silt_hit hit;
    assert_true(silt_world_cast_ray(world, 40.5, 40.5, 79, 40.5, &hit) && hit.body == SILT_NO_BODY);
    silt_world_destroy(world);
}

static void a_wrong_command_is_refused_and_changes_nothing(void **state) {
    (void)state;
    static const struct {
        silt_joint joint;
        const char *words;
    } joints[] = {{{.kind = SILT_JOINT_KIND_COUNT, .body = 1}, "kind"},
                  {{.to = 1}, "needs a body"},
                  {{.body = 1, .to = 1}, "itself"},
                  {{.body_name = "crate", .to_name = "CRATE"}, "itself"},
                  {{.body = 1, .x = NAN}, "x"},
                  {{.body = 1, .has_motor = true, .motor = SILT_MAX_MOTOR + 1}, "motor"},
                  {{.body = 1, .strength = -1}, "strength"},
                  {{.kind = SILT_JOINT_ROPE, .body = 1, .has_motor = true}, "motor"},
                  {{.kind = SILT_JOINT_ROPE, .body = 1, .length = -1}, "length"},
                  {{.kind = SILT_JOINT_SLIDER, .body = 1, .range = {1, 2}}, "range"},
                  {{.kind = SILT_JOINT_SPRING, .body = 1, .frequency = SILT_MAX_SPRING_FREQUENCY + 1}, "frequency"}};
    silt_world *world = two_crates();
    for (size_t i = 0; i < LENGTH(joints); i++)
        assert_refused(world, (silt_command){SILT_COMMAND_ADD_JOINT, {.joint = joints[i].joint}}, joints[i].words);
    assert_refused(world, (silt_command){SILT_COMMAND_PUSH_BODY, {.body = {1, .spin = INFINITY}}}, "spin");
    assert_refused(world, (silt_command){SILT_COMMAND_GRAB, {.grab = {1, NAN, 0}}}, "x");
    assert_refused(world,
                   (silt_command){SILT_COMMAND_PAINT, {.paint = {.width = 1, .height = 1, .body = "b", .spin = NAN}}},
                   "spin");
    silt_world_destroy(world);
}

static void a_command_for_a_body_that_is_gone_does_nothing(void **state) {
    (void)state;
    silt_world *world = two_crates();
    const uint64_t hash = silt_world_hash(world);
    const silt_joint joint = {.body = 1, .to = 9};
    assert_true(silt_world_push_body(world, 9, 1, 1, 1, NULL) && silt_world_fix_body(world, 9, NULL));
    assert_true(silt_world_grab(world, 9, 1, 1, NULL) && silt_world_remove_joint(world, 9, NULL));
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_ADD_JOINT, {.joint = joint}}, NULL));
    silt_error error;
    assert_false(silt_world_add_joint(world, &joint, NULL, &error));
    assert_int_equal(error.status, SILT_ERROR_INVALID);
    assert_int_equal(silt_world_hash(world), hash);
    silt_world_destroy(world);
}

static void a_world_without_sand_has_no_bodies(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {count: 1}");
    assert_int_equal(silt_body_count(world) + silt_joint_count(world), 0);
    assert_int_equal(silt_body_find(world, "b") + silt_sand_body(world, 0, 0) + silt_world_hand(world).body,
                     SILT_NO_BODY);
    assert_true(silt_body_index(world, 1) == SILT_NO_INDEX);
    assert_refused(world, (silt_command){SILT_COMMAND_GRAB, {.grab = {1, 0, 0}}}, "sand");
    silt_world_destroy(world);
}

static void a_body_has_a_greatest_size_and_a_larger_piece_stays(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [%d, 20], flow: false, paint: [{rect: [9, 0, 1, 4], material: iron},"
                                 "{rect: [2, 4, %d, 1], material: iron}]}",
                                 SILT_MAX_BODY_SIZE + 9, SILT_MAX_BODY_SIZE + 1);
    silt_stroke beam = {
        .x = 2, .y = 12, .width = SILT_MAX_BODY_SIZE + 1, .height = 1, .material = id_of(world, "wood"), .body = "b"};
    assert_refused(world, (silt_command){SILT_COMMAND_PAINT, {.paint = beam}}, "4096");
    beam.width--;
    assert_true(silt_world_paint(world, &beam, NULL));
    run(world, 1);
    paint_rect(world, (silt_rect){9, 0, 1, 4}, "empty");
    run(world, 40);
    assert_int_equal(census(world, "iron").bottom, 4);
    assert_int_equal(census(world, "wood").top, 19);
    silt_world_destroy(world);
}

static void past_the_most_bodies_a_stroke_is_refused_and_a_piece_falls_loose(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [700, 200], flow: false, paint: [{rect: [650, 0, 4, 20], material: iron}]}");
    silt_command pebble = {SILT_COMMAND_PAINT,
                           {.paint = {.width = 1, .height = 1, .material = id_of(world, "stone"), .body = ""}}};
    for (int i = 0; i <= SILT_MAX_BODIES; i++) {
        pebble.as.paint.x = i % 200 * 3;
        pebble.as.paint.y = i / 200;
        pebble.as.paint.x += i / 200 % 3;
        if (i < SILT_MAX_BODIES) assert_true(silt_world_apply(world, &pebble, NULL));
    }
    assert_refused(world, pebble, "30000 bodies");
    run(world, 1);
    paint_rect(world, (silt_rect){650, 4, 4, 1}, "empty");
    run(world, 4);
    assert_int_equal(silt_body_count(world), SILT_MAX_BODIES);
    assert_int_equal(count_of(world, "iron"), 76);
    assert_true(silt_sand_flying_count(world) >= 60 || census(world, "iron").bottom > 19);
    silt_world_destroy(world);
}

static void past_the_most_joints_another_is_refused(void **state) {
    (void)state;
    if (STRIDE > 1) skip();
    silt_world *world = two_crates();
    const silt_command rope = {SILT_COMMAND_ADD_JOINT,
                               {.joint = {.kind = SILT_JOINT_ROPE, .body = 1, .x = 15, .y = 25}}};
    for (int i = 0; i < SILT_MAX_JOINTS; i++) assert_true(silt_world_apply(world, &rope, NULL));
    assert_refused(world, rope, "30000 joints");
    silt_world_destroy(world);
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_follow_the_strokes_and_are_never_used_again),
        cmocka_unit_test(the_cells_of_a_body_have_its_velocity_at_their_place),
        cmocka_unit_test(a_body_that_is_fixed_stays_as_if_painted_and_can_be_freed_again),
        cmocka_unit_test(a_body_that_leaves_by_an_open_edge_is_gone),
        cmocka_unit_test(a_landing_is_one_impact_with_its_place_speed_and_materials),
        cmocka_unit_test(an_impact_names_both_bodies_or_the_dot),
        cmocka_unit_test(a_ray_finds_a_thin_body_at_any_angle),
        cmocka_unit_test(a_wrong_command_is_refused_and_changes_nothing),
        cmocka_unit_test(a_command_for_a_body_that_is_gone_does_nothing),
        cmocka_unit_test(a_world_without_sand_has_no_bodies),
        cmocka_unit_test(a_body_has_a_greatest_size_and_a_larger_piece_stays),
        cmocka_unit_test(past_the_most_bodies_a_stroke_is_refused_and_a_piece_falls_loose),
        cmocka_unit_test(past_the_most_joints_another_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
