/* Any allocation for a body, a joint or a collapse can fail. That is a returned error, and the world goes on. */
#include <string.h>

#include "bodies/bodies.h"
#include "support/budget.h"
#include "support/shortage.h"

enum { TICKS = 12 };

/* A full drum that turns, a raft, a pane that shatters, a dent, a beam and a crumb that are cut off, ice, and a dot. */
static const char scene_text[] =
    "sand:\n"
    "  size: [90, 40]\n"
    "  paint:\n"
    "    - {rect: [0, 28, 30, 12], material: water}\n"
    "    - {rect: [22, 32, 4, 4], material: water, temperature: -200}\n"
    "    - {rect: [30, 26, 1, 14], material: wall}\n"
    "    - {rect: [31, 32, 20, 8], material: sand}\n"
    "    - {rect: [70, 0, 3, 16], material: brick}\n"
    "    - {rect: [80, 0, 1, 6], material: brick}\n"
    "events:\n"
    "  - tick: 0\n"
    "    paint:\n"
    "      - {circle: [12, 10, 6], material: iron, body: drum}\n"
    "      - {circle: [12, 10, 5], material: oil}\n"
    "      - {rect: [4, 24, 12, 3], material: wood, body: raft, velocity: [0, 90]}\n"
    "      - {rect: [56, 28, 6, 5], material: glass, body: pane, velocity: [0, 300]}\n"
    "      - {rect: [36, 22, 6, 6], material: lead, body: shot, velocity: [0, 200]}\n"
    "    joints: [{hinge: [12, 10], body: drum, motor: 5}]\n"
    "  - {tick: 3, paint: [{rect: [66, 3, 20, 1], material: empty}]}\n"
    "  - {tick: 5, paint: [{rect: [9, 20, 1, 20], material: empty}]}\n"
    "  - {tick: 7, paint: [{rect: [74, 14, 2, 2], material: dynamite, temperature: 400}]}\n"
    "dots: {ecosystem: false, place: [{at: [48, 6], radius: 5, velocity: [0, 200]}]}\n";

static void each_allocation_of_a_step_can_fail(void **state) {
    (void)state;
    assert_true(fail_each_allocation_of_steps(scene_text, TICKS) > 100);
}

static void each_allocation_of_a_load_can_fail(void **state) {
    (void)state;
    silt_world *world = world_of("%s", scene_text);
    run(world, 6);
    assert_true(silt_body_count(world) > 5 && silt_joint_count(world) == 1);
    fail_each_allocation_of_load(world);
    silt_world_destroy(world);
}

static void fail_each_allocation_of_command(silt_command command, size_t which) {
    static const char text[] =
        "sand: {size: [60, 40], paint: [{rect: [0, 30, 60, 10], material: water},"
        "{rect: [40, 0, 4, 20], material: stone}, {rect: [5, 5, 20, 4], material: stone, body: b, spin: 4}]}";
    bool was_refused = true;
    int half_done = 0;
    for (long grants = 0; was_refused; grants++) {
        Budget budget = {.left = -1};
        silt_world *world =
            world_on(&(silt_runtime){.threads = 1, .allocator = {budget_allocate, budget_release, &budget}}, text);
        run(world, 5);
        const uint64_t hash = silt_world_hash(world);
        silt_error error;
        budget.left = grants;
        const bool done = silt_world_apply(world, &command, &error);
        was_refused = budget.left < 0;
        budget.left = -1;
        if (!done) assert_is_of_memory(&error, grants);
        half_done += !done && silt_world_hash(world) != hash;
        silt_bytes bytes = saved(world);
        silt_world_destroy(loaded(bytes, 1));
        silt_bytes_release(&bytes);
        run(world, 5);
        silt_world_destroy(world);
        assert_int_equal(budget.held, 0);
    }
    const bool has_body = command.kind == SILT_COMMAND_PAINT && command.as.paint.body;
    if (!has_body) expect(half_done, 0, 0, "command %zu", which);
}

/* But for a stroke that has a body, which may leave its cells painted. */
static void a_command_that_runs_out_of_memory_changes_nothing(void **state) {
    (void)state;
    silt_world *any = world_of("sand: {size: [1, 1]}");
    const silt_material_id stone = id_of(any, "stone");
    silt_world_destroy(any);
    const silt_command commands[] = {
        {SILT_COMMAND_PAINT, {.paint = {.x = 20, .y = 26, .width = 30, .height = 8, .material = stone, .body = "new"}}},
        {SILT_COMMAND_PAINT, {.paint = {.x = 10, .y = 7, .width = 9, .height = 19, .material = stone, .body = "b"}}},
        {SILT_COMMAND_PAINT, {.paint = {.x = 38, .y = 8, .width = 9, .height = 19, .material = SILT_KEEP, .body = ""}}},
        {SILT_COMMAND_PAINT, {.paint = {.x = 14, .width = 2, .height = 20}}},
        {SILT_COMMAND_ADD_JOINT, {.joint = {.body = 1, .x = 9, .y = 7}}},
        {SILT_COMMAND_GRAB, {.grab = {1, 9, 7}}},
        {SILT_COMMAND_FIX_BODY, {.body = {.id = 1}}},
    };
    for (size_t i = 0; i < LENGTH(commands); i += STRIDE) fail_each_allocation_of_command(commands[i], i);
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        LAW(each_allocation_of_a_step_can_fail),
        LAW(each_allocation_of_a_load_can_fail),
        LAW(a_command_that_runs_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
