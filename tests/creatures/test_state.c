/* Creatures under the promises that hold for all else: the same bits, saves, undo and the want of memory. */
#include "creatures/wildlife.h"
#include "support/shortage.h"

static const char zoo[] =
    "{sand: {size: [160, 80], paint: [{rect: [0, 55, 160, 25], material: soil}, {rect: [0, 53, 60, 2], material: "
    "grass},"
    "{rect: [70, 55, 40, 15], material: water}],"
    "spawn: [{creature: rabbit, rect: [0, 40, 60, 5], count: 5}, {creature: fox, at: [10, 40]},"
    "{creature: fish, rect: [80, 60, 20, 4], count: 3}, {creature: bird, rect: [0, 10, 160, 10], count: 3},"
    "{creature: firefly, rect: [0, 30, 160, 5], count: 4}, {creature: ant, rect: [120, 50, 40, 2], count: 8},"
    "{creature: worm, at: [30, 70]}, {creature: person, at: [130, 40]}]},"
    "dots: {pull: 300, place: {at: [100, 50], radius: 10}},"
    "creatures: [{name: rabbit, breeds: 2}, {name: fox, hunger: 20}]}";

static silt_world *reopened(const silt_world *world) {
    silt_bytes bytes;
    assert_true(silt_world_save(world, &bytes, NULL));
    silt_world *copy = silt_world_load(bytes.data, bytes.size, NULL, NULL);
    assert_non_null(copy);
    silt_bytes_release(&bytes);
    return copy;
}

static void a_run_is_the_same_on_any_threads_without_sleep_and_across_saves(void **state) {
    (void)state;
    silt_world *plain = world_on(&(silt_runtime){.threads = 1}, zoo);
    silt_world *other = world_on(&(silt_runtime){.threads = 3, .no_sleep = true}, zoo), *saved = world_on(NULL, zoo);
    for (int leg = 0; leg < 8; leg++) {
        silt_world *all[] = {plain, other, saved};
        for (size_t i = 0; i < 3; i++) steer(all[i], leg % 2 ? -1 : 0.5, leg % 3 ? 0 : -1);
        all[2] = reopened(saved);
        silt_world_destroy(saved);
        saved = all[2];
        for (size_t i = 0; i < 3; i++) run(all[i], 97);
        assert_int_equal(silt_world_hash(other), silt_world_hash(plain));
        assert_int_equal(silt_world_hash(saved), silt_world_hash(plain));
    }
    assert_true(silt_world_event_total(plain, SILT_EVENT_BIRTH) > 0);
    silt_world_destroy(plain);
    silt_world_destroy(other);
    silt_world_destroy(saved);
}

static void add_builtin(silt_world *world, const char *name) {
    silt_scene *scene = silt_builtin_creatures(NULL, NULL);
    const silt_dot_type *type = silt_scene_desc(scene)->types;
    while (strcmp(type->name, name) != 0) type++;
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_ADD_TYPE, {.type = *type}}, NULL));
    silt_scene_destroy(scene);
}

static void a_world_of_sand_gets_its_dots_with_the_first_creature_and_undo_takes_them_back(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [60, 40], paint: {rect: [0, 30, 60, 10], material: stone}}");
    silt_history *history = silt_history_create(world, 0, NULL);
    run(world, 10);
    const uint64_t before = silt_world_hash(world);
    assert_true(silt_history_mark(history, NULL));
    add_builtin(world, "fox");
    add_builtin(world, "fox");
    assert_int_equal(silt_dot_type_count(world), 1);
    assert_true(silt_world_place(world, &(silt_dot_desc){.x = 30 * SCALE, .y = 38 * SCALE, .type = "fox"}, NULL, NULL));
    assert_true(place_of(world, 0).y < 30);
    run(world, SECOND);
    const uint64_t after = silt_world_hash(world);
    assert_true(silt_history_undo(history, NULL));
    assert_false(silt_world_has_dots(world));
    assert_int_equal(silt_world_hash(world), before);
    assert_true(silt_history_redo(history, NULL));
    assert_int_equal(silt_world_hash(world), after);

    silt_bytes recording;
    assert_true(silt_history_save(history, &recording, NULL));
    silt_world *replayed = silt_world_load(recording.data, recording.size, NULL, NULL);
    assert_int_equal(silt_world_hash(replayed), after);
    silt_world_destroy(replayed);
    silt_bytes_release(&recording);
    silt_history_destroy(history);
    silt_world_destroy(world);
}

static bool edit(silt_world *world, silt_dot_id id, silt_dot_desc dot) {
    return silt_world_apply(world, &(silt_command){SILT_COMMAND_EDIT_DOT, {.edit = {id, dot}}}, NULL);
}

static void an_edit_keeps_the_id_and_the_age_and_can_change_the_kind(void **state) {
    (void)state;
    silt_world *world = world_of("{sand: {size: [60, 40]}, dots: {place: {at: [50, 50], type: neutral}}}");
    add_builtin(world, "bird");
    run(world, SECOND);
    assert_true(
        edit(world, 0,
             (silt_dot_desc){.x = 80, .y = 60, .mass = 3, .radius = 7, .genes.size = 2, .charge = 1, .decay = 0.25}));
    silt_dot dot = silt_dot_at(world, 0);
    assert_true(dot.id == 0 && dot.x == 80 && dot.mass == 3 && dot.radius == 7 && dot.charge == 1 &&
                is_a(world, 0, "neutral"));
    assert_between(dot.decay, 0.2499, 0.2501);
    assert_between(dot.age, 0.99, 1.01);
    assert_true(edit(world, 0, (silt_dot_desc){.x = 80, .y = 60, .type = "bird", .energy = 40}));
    dot = silt_dot_at(world, 0);
    assert_true(dot.state == SILT_DOT_CREATURE && dot.energy == 40 && dot.capacity == 100);
    assert_false(edit(world, 0, (silt_dot_desc){.count = 2}));
    assert_true(edit(world, 7, (silt_dot_desc){0}));
    assert_int_equal(survivors(world, SECOND), 1);
}

static void a_pose_shows_each_cell_of_its_frame_once_however_it_is_turned(void **state) {
    (void)state;
    const silt_creature_color colors[6] = {0};
    const silt_creature creature = {.width = 3,
                                    .height = 2,
                                    .frame_count = 1,
                                    .frames = (uint8_t[]){1, 2, 3, 4, 5, 6},
                                    .colors = colors,
                                    .color_count = 6};
    const int top_left[2][4] = {{0, 3, 5, 2}, {2, 5, 3, 0}};
    for (int mirrored = 0; mirrored < 2; mirrored++)
        for (int turns = 0; turns < 4; turns++) {
            const silt_pose pose = {.width = turns % 2 ? 2 : 3,
                                    .height = turns % 2 ? 3 : 2,
                                    .is_mirrored = mirrored,
                                    .quarter_turns = turns};
            unsigned seen = 0;
            for (int i = 0; i < 6; i++)
                seen |= 1U << (silt_pose_color(&creature, &pose, i % pose.width, i / pose.width) - colors);
            assert_int_equal(seen, 63);
            assert_int_equal(silt_pose_color(&creature, &pose, 0, 0) - colors, top_left[mirrored][turns]);
            assert_null(silt_pose_color(&creature, &pose, pose.width, 0));
        }
}

static void a_creature_is_drawn_on_the_cells_of_its_pose(void **state) {
    (void)state;
    enum { WIDTH = 160, HEIGHT = 80 };
    static uint8_t pixels[HEIGHT][WIDTH][4];
    silt_world *world = yard(1, "", "{creature: fox, at: [80, 40]}");
    silt_renderer *renderer = silt_renderer_create(NULL, NULL);
    silt_pose pose;
    assert_true(silt_dot_pose(world, 0, &pose));
    assert_true(silt_draw(renderer, world, NULL, &(silt_image){&pixels[0][0][0], WIDTH, HEIGHT, 0}, NULL));
    const silt_creature *fox = silt_dot_type_get(world, silt_dot_at(world, 0).type)->creature;
    for (int y = 20; y < 60; y++)
        for (int x = 60; x < 100; x++) {
            const silt_creature_color *own = silt_pose_color(fox, &pose, x - pose.x, y - pose.y);
            assert_memory_equal(pixels[y][x], own ? (const void *)&own->color : pixels[0][0], 3);
        }
    silt_renderer_destroy(renderer);
    silt_world_destroy(world);
}

static void want_of_memory_is_a_returned_error(void **state) {
    (void)state;
    const char text[] =
        "{creatures: [{name: ant, breeds: 0.01}], sand: {size: [16, 16], spawn: {creature: ant, at: [8, 8]}}}";
    assert_true(fail_each_allocation_of_steps(text, 20) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_the_same_on_any_threads_without_sleep_and_across_saves),
        cmocka_unit_test(a_world_of_sand_gets_its_dots_with_the_first_creature_and_undo_takes_them_back),
        cmocka_unit_test(an_edit_keeps_the_id_and_the_age_and_can_change_the_kind),
        cmocka_unit_test(a_pose_shows_each_cell_of_its_frame_once_however_it_is_turned),
        cmocka_unit_test(a_creature_is_drawn_on_the_cells_of_its_pose),
        cmocka_unit_test(want_of_memory_is_a_returned_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
