/* What a game does with a world: short commands, reading in bulk, and following events. */
#include <math.h>

#include "support/worlds.h"

static const char both_layers[] = "{sand: {size: [40, 30], paint: [{rect: [0, 20, 40, 10], material: sand},"
                                  " {rect: [0, 0, 9, 9], material: lava, fill: 0.5}]}, dots: {count: 12}}";

static void a_short_form_does_what_its_command_does(void **state) {
    (void)state;
    silt_world *brief = world_on(NULL, both_layers), *full = world_on(NULL, both_layers);
    const silt_field wind = {.width = 99, .height = 99, .strength = 40};
    const silt_field drag = {SILT_FIELD_DRAG, .radius = 99, .strength = 2};
    assert_true(silt_world_blast(brief, 20, 22, 6, NULL) && silt_world_push(brief, 3, 10, -20, NULL) &&
                silt_world_tag(brief, 4, 77, NULL) && silt_world_remove(brief, 5, NULL) &&
                silt_world_add_field(brief, &wind, NULL) && silt_world_add_field(brief, &drag, NULL) &&
                silt_world_remove_field(brief, 1, NULL));
    const silt_command commands[] = {{SILT_COMMAND_BLAST, {.blast = {20, 22, 6}}},
                                     {SILT_COMMAND_PUSH, {.dot = {.id = 3, .vx = 10, .vy = -20}}},
                                     {SILT_COMMAND_TAG, {.dot = {.id = 4, .tag = 77}}},
                                     {SILT_COMMAND_REMOVE, {.dot = {.id = 5}}},
                                     {SILT_COMMAND_ADD_FIELD, {.field = wind}}};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        assert_true(silt_world_apply(full, &commands[i], NULL));
    assert_int_equal(silt_dot_at(brief, silt_dot_find(brief, 4)).tag, 77);
    assert_int_equal(silt_dot_find(brief, 5), SILT_NO_DOT);
    run(brief, 5);
    run(full, 5);
    assert_int_equal(silt_world_hash(brief), silt_world_hash(full));
    silt_world_destroy(brief);
    silt_world_destroy(full);
}

static void a_short_form_refuses_what_its_command_refuses(void **state) {
    (void)state;
    silt_world *sand = world_of("sand: {}"), *dots = world_of("dots: {}");
    silt_error error;
    assert_false(silt_world_blast(sand, 1, 1, NAN, &error));
    assert_contains(error.message, "strength must be from 0 to 64");
    assert_false(silt_world_blast(dots, 1, 1, 5, &error));
    assert_contains(error.message, "needs a sand layer");
    assert_false(silt_world_remove(sand, 0, &error));
    assert_contains(error.message, "needs a dots layer");
    assert_false(silt_world_push(dots, 0, INFINITY, 0, &error));
    assert_int_equal(error.status, SILT_ERROR_INVALID);
    silt_world_destroy(sand);
    silt_world_destroy(dots);
}

static void a_plane_of_a_region_has_what_its_cells_have(void **state) {
    (void)state;
    enum { WIDTH = 45, HEIGHT = 35 };
    silt_world *world = world_on(NULL, both_layers);
    run(world, 10);
    const silt_rect regions[] = {{-2, -3, WIDTH, HEIGHT}, {3, 4, 7, 20}, {INT32_MAX - 1, INT32_MIN, WIDTH, 2}};
    for (const silt_rect *region = regions; region < regions + sizeof regions / sizeof *regions; region++) {
        silt_material_id materials[WIDTH * HEIGHT];
        float temperatures[WIDTH * HEIGHT];
        silt_sand_read_materials(world, *region, materials);
        silt_sand_read_temperatures(world, *region, temperatures);
        for (int i = 0; i < region->width * region->height; i++) {
            int x = region->x > WIDTH ? -1 : region->x + i % region->width;
            silt_cell cell = silt_sand_cell(world, x, region->y + i / region->width);
            assert_int_equal(materials[i], cell.material);
            assert_true(temperatures[i] == cell.temperature);
        }
    }
    silt_world_destroy(world);
}

static void the_arrays_of_dots_are_in_the_order_of_the_indices(void **state) {
    (void)state;
    enum { COUNT = 30 };
    silt_world *world = world_of("dots: {count: %d, max_count: %d}", COUNT, COUNT);
    assert_true(silt_world_tag(world, 2, 99, NULL));
    run(world, 3);
    silt_dot_id ids[COUNT];
    silt_point positions[COUNT], velocities[COUNT];
    double masses[COUNT], radii[COUNT], energies[COUNT];
    uint32_t types[COUNT];
    uint64_t tags[COUNT];
    silt_dots_read_arrays(world,
                          &(silt_dot_arrays){.ids = ids, .positions = positions, .masses = masses, .tags = tags});
    silt_dots_read_arrays(
        world, &(silt_dot_arrays){.velocities = velocities, .radii = radii, .energies = energies, .types = types});
    assert_true(silt_dot_count(world) > COUNT / 2);
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        assert_true(ids[i] == dot.id && types[i] == dot.type && tags[i] == dot.tag);
        assert_true(positions[i].x == dot.x && positions[i].y == dot.y && velocities[i].x == dot.vx &&
                    velocities[i].y == dot.vy);
        assert_true(masses[i] == dot.mass && radii[i] == dot.radius && energies[i] == dot.energy);
    }
    silt_world_destroy(world);
}

/* The loop of event.h, whenever it is run among commands and steps. */
static void a_cursor_meets_each_event_once(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [9, 9]}");
    uint64_t draws = 0, cursor = 0, blasts = 0, met = 0;
    for (int turn = 0; turn <= 200; turn++) {
        if (turn == 200 || draw_below(&draws, 2))
            run(world, 1 + draw_below(&draws, 3));
        else
            blasts += silt_world_blast(world, 4, 4, 2, NULL);
        size_t count;
        const silt_event *events = silt_world_events(world, cursor, &count);
        cursor = silt_world_tick(world);
        for (size_t i = 0; i < count && events[i].tick < cursor; i++) met++;
    }
    assert_true(blasts > 50);
    assert_int_equal(met, blasts);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_form_does_what_its_command_does),
        cmocka_unit_test(a_short_form_refuses_what_its_command_refuses),
        cmocka_unit_test(a_plane_of_a_region_has_what_its_cells_have),
        cmocka_unit_test(the_arrays_of_dots_are_in_the_order_of_the_indices),
        cmocka_unit_test(a_cursor_meets_each_event_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
