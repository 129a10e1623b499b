/* Force fields of the sand: whose they are, in what units, and that they are part of the world's state. */
#include <math.h>
#include <string.h>

#include "support/stores.h"
#include "world/world.h"

#define FAN "{rect: [2, 4, 20, 10], kind: wind, strength: 60, direction: [0, -1]}"

static size_t field_count(const silt_world *world) {
    size_t count;
    silt_world_fields(world, &count);
    return count;
}

static void events_add_and_remove_fields_in_a_world_of_sand_alone(void **state) {
    (void)state;
    silt_world *world = world_of("{sand: {size: [32, 32], fields: " FAN "}, events: ["
                                 "{tick: 1, fields: {circle: [9, 8, 7], kind: vortex, strength: 5}},"
                                 "{tick: 2, remove_fields: 0}]}");
    const Sand *sand = world->sand;
    run(world, 1);
    assert_int_equal(sand->fields.count, 1);
    const silt_field fan = sand->fields.items[0];
    assert_true(fan.in_cells && fan.x == 2 && fan.height == 10 && fan.strength == 60 && fan.direction[1] == -1);
    run(world, 1);
    assert_int_equal(sand->fields.count, 2);
    run(world, 1);
    assert_true(sand->fields.count == 1 && sand->fields.items[0].radius == 7);
    silt_world_destroy(world);
}

static void the_sand_gets_the_fields_of_the_dots_in_its_own_units(void **state) {
    (void)state;
    silt_world *world = world_of("{sand: {size: [32, 32], speed: 2}, dots: {count: 0, scale: 4, fields: ["
                                 "{rect: [8, 16, 80, 40], kind: wind, strength: 160},"
                                 "{rect: [8, 16, 80, 40], kind: magnetic, strength: 1},"
                                 "{circle: [8, 8, 12], kind: drag, strength: 6}]}}");
    const Sand *sand = world->sand;
    run(world, 1);
    assert_int_equal(sand->fields.count, 2);
    const silt_field *fields = sand->fields.items;
    assert_true(fields[0].x == 2 && fields[0].y == 4 && fields[0].width == 20 && fields[0].height == 10);
    assert_true(fields[0].strength == 10 && fields[1].radius == 3 && fields[1].strength == 3);
    assert_true(silt_world_set(world, "coupling.fields", 0, NULL));
    run(world, 1);
    assert_int_equal(sand->fields.count, 0);
    silt_world_destroy(world);
}

static double speed_gained_in_a_tick(const char *coupling, int x) {
    silt_world *world = world_of("{sand: {size: [32, 32], fields: " FAN "}, coupling: %s, "
                                 "dots: {scale: 4, pull: 0, damping: 1, place: {at: [%d, 40]}}}",
                                 coupling, x);
    run(world, 1);
    const double gained = -silt_dot_at(world, 0).vy;
    silt_world_destroy(world);
    return gained;
}

static void dots_feel_the_fields_of_the_sand_where_the_layers_share_them(void **state) {
    (void)state;
    assert_between(speed_gained_in_a_tick("true", 80), 3.999, 4.001); /* 60 cells of 4 px, over 60 ticks */
    assert_true(speed_gained_in_a_tick("true", 100) == 0);
    assert_true(speed_gained_in_a_tick("{fields: false}", 80) == 0);
    assert_true(speed_gained_in_a_tick("false", 80) == 0);
}

static double speed_of_a_flying_cell(const char *fields) {
    silt_world *world = world_of("{sand: {size: [200, 200], fields: [%s]}}", fields);
    const FlyingCell flying = {.cell = {.rank = world->sand->materials.rank_of[id_of(world, "gravel")]},
                               .at = {100 * FLIGHT_UNIT, 100 * FLIGHT_UNIT},
                               .velocity = {0, -2 * FLIGHT_UNIT}};
    assert_true(list_push(&world->runtime.allocator, &world->sand->flying, flying, NULL));
    run(world, 1);
    assert_int_equal(silt_sand_flying_count(world), 1);
    const double vx = silt_sand_flying_at(world, 0).vx;
    silt_world_destroy(world);
    return vx;
}

static void fields_of_the_sand_push_flying_cells_but_its_wind_leaves_gravel_alone(void **state) {
    (void)state;
    assert_between(speed_of_a_flying_cell("{circle: [150, 100, 90], kind: attractor, strength: 600}"), 9.5, 10.5);
    assert_between(speed_of_a_flying_cell("{circle: [150, 100, 90], kind: wind, strength: 600}"), -0.5, 0.5);
}

static void fields_of_the_sand_are_saved_hashed_and_rewound(void **state) {
    (void)state;
    silt_world *world = world_of("{sand: {size: [32, 32], fields: " FAN "}, events: {tick: 9, fields: " FAN "}}");
    silt_history *history = silt_history_create(world, 0, NULL);
    run(world, 3);
    silt_bytes bytes = saved(world);
    silt_world *copy = loaded(bytes, 1);
    assert_int_equal(silt_world_hash(copy), silt_world_hash(world));

    assert_true(silt_world_remove_field(world, 0, NULL));
    assert_int_not_equal(silt_world_hash(copy), silt_world_hash(world));
    run(world, 2);
    assert_true(silt_history_seek(history, 3, NULL));
    assert_int_equal(field_count(world), 1);

    run(world, 10);
    run(copy, 10);
    assert_int_equal(field_count(copy), 2);
    assert_int_equal(silt_world_hash(copy), silt_world_hash(world));
    silt_history_destroy(history);
    silt_bytes_release(&bytes);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void the_air_in_a_wind_is_read_in_cells_a_second_and_carries_its_gas(void **state) {
    (void)state;
    silt_world *world = world_of("{materials: {name: mist, family: gas, density: 0.15}, sand: {size: [300, 100], "
                                 "fields: {rect: [0, 0, 300, 100], kind: wind, strength: 150}, paint: ["
                                 "{rect: [20, 45, 8, 8], material: mist}, {rect: [0, 99, 9, 1], material: wall}]}}");
    run(world, 50);
    const double before = census(world, "mist").mean_x;
    run(world, 5);
    const Census mist = census(world, "mist");
    int y = mist.top;
    while (!cell_is(world, mist.left, y, "mist")) y++;
    const silt_air air = silt_sand_air(world, mist.left, y);
    double vx, vy;
    silt_sand_velocity(world, mist.left, y, &vx, &vy);
    assert_true(vx == air.vx && vy == air.vy);
    assert_true(silt_sand_air(world, 250, 50).vx > 10);
    assert_true(silt_sand_air(world, 4, 99).vx == 0 && silt_sand_air(world, -1, 0).vx == 0);
    run(world, 5);
    assert_between((census(world, "mist").mean_x - before) * 6 / air.vx, 0.8, 1.2);
    silt_world_destroy(world);
}

static double extreme(uint64_t *random, bool may_be_negative) {
    static const double sizes[] = {0, 1e-300, 0.5, 7, 30, 5000, SILT_MAX_NUMBER};
    const double size = sizes[draw_below(random, LENGTH(sizes))];
    return may_be_negative && draw_below(random, 2) ? -size : size;
}

static silt_field extreme_field(uint64_t *random) {
    silt_field field = {.kind = (silt_field_kind)draw_below(random, SILT_FIELD_MAGNETIC)};
    field.in_cells = draw_below(random, 3) > 0;
    double *const any[] = {&field.x, &field.y, &field.direction[0], &field.direction[1]};
    for (size_t i = 0; i < LENGTH(any); i++) *any[i] = extreme(random, true);
    double *const sizes[] = {&field.radius, &field.width, &field.height};
    for (size_t i = 0; i < LENGTH(sizes); i++) *sizes[i] = extreme(random, false);
    field.strength = extreme(random, field.kind != SILT_FIELD_DRAG);
    return field;
}

static void no_field_loses_a_cell_or_spoils_the_air_or_a_save(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        uint64_t random = seed;
        silt_world *world = world_of("{sand: {size: [70, 40], edges: wall, speed: %d, paint: ["
                                     "{rect: [5, 20, 9, 9], material: helium}, {rect: [20, 2, 6, 6], material: sand}]},"
                                     "dots: {count: 0}}",
                                     1 + draw_below(&random, 2));
        for (int i = 0; i < 4; i++) {
            const silt_field field = extreme_field(&random);
            assert_true(silt_world_add_field(world, &field, NULL));
        }
        run(world, 12);
        silt_bytes bytes = saved(world);
        silt_world *copy = loaded(bytes, 1);
        run(world, 12);
        run(copy, 12);
        assert_int_equal(silt_world_hash(copy), silt_world_hash(world));
        uint64_t counts[SILT_MAX_MATERIALS];
        silt_sand_counts(world, counts);
        assert_true(counts[id_of(world, "helium")] == 81 && counts[id_of(world, "sand")] == 36);
        const silt_air air = silt_sand_air(world, 35, 10);
        assert_true(isfinite(air.vx) && isfinite(air.vy) && isfinite(air.pressure));
        silt_bytes_release(&bytes);
        silt_world_destroy(copy);
        silt_world_destroy(world);
    }
}

enum { SIDE = 128 };

static void draw(const char *scene, const char *look, uint8_t *pixels) {
    silt_world *world = world_of("{%s, look: %s}", scene, look);
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    assert_true(silt_draw(renderer, world, NULL, &(silt_image){pixels, SIDE, SIDE, 0}, NULL));
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

static void a_field_of_the_sand_is_drawn_where_it_acts(void **state) {
    (void)state;
    static const char *const looks[] = {"classic", "luminous"};
    static uint8_t one[SIDE * SIDE * 4], other[SIDE * SIDE * 4];
    for (size_t i = 0; i < LENGTH(looks); i++) {
        draw("sand: {size: [32, 32], fields: " FAN "}", looks[i], one);
        draw("sand: {size: [32, 32]}", looks[i], other);
        assert_memory_not_equal(one, other, sizeof one);
        draw("sand: {size: [32, 32], fields: " FAN "}, dots: {count: 0}", looks[i], one);
        draw("sand: {size: [32, 32]}, dots: {count: 0, fields: {rect: [8, 16, 80, 40], kind: wind, strength: 240, "
             "direction: [0, -1]}}",
             looks[i], other);
        assert_memory_equal(one, other, sizeof one);
    }
}

static void assert_refused(const char *scene, silt_field field, const char *cause) {
    silt_world *world = world_of("%s", scene);
    silt_error error;
    assert_false(silt_world_add_field(world, &field, &error));
    assert_non_null(strstr(error.message, cause));
    silt_world_destroy(world);
}

static void a_field_needs_its_layer_and_the_sand_has_no_magnetic_one(void **state) {
    (void)state;
    assert_refused("sand:", (silt_field){.radius = 1}, "without in_cells needs a dots layer");
    assert_refused("dots:", (silt_field){.radius = 1, .in_cells = true}, "needs a sand layer");
    assert_refused("sand:", (silt_field){SILT_FIELD_MAGNETIC, .radius = 1, .in_cells = true}, "cannot be magnetic");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_add_and_remove_fields_in_a_world_of_sand_alone),
        cmocka_unit_test(the_sand_gets_the_fields_of_the_dots_in_its_own_units),
        cmocka_unit_test(dots_feel_the_fields_of_the_sand_where_the_layers_share_them),
        cmocka_unit_test(fields_of_the_sand_push_flying_cells_but_its_wind_leaves_gravel_alone),
        cmocka_unit_test(fields_of_the_sand_are_saved_hashed_and_rewound),
        cmocka_unit_test(the_air_in_a_wind_is_read_in_cells_a_second_and_carries_its_gas),
        cmocka_unit_test(no_field_loses_a_cell_or_spoils_the_air_or_a_save),
        cmocka_unit_test(a_field_of_the_sand_is_drawn_where_it_acts),
        cmocka_unit_test(a_field_needs_its_layer_and_the_sand_has_no_magnetic_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
