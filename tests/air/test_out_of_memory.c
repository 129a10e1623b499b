/* Any allocation for the air, a pocket or a blast can fail. That is a returned error, and the world goes on. */
#include "support/shortage.h"

enum { TICKS = 40 };

/* A bell in a lake, a flask that is about to burst, a fan, smoke, a heater near a wall, and two charges. */
static const char scene_text[] =
    "sand:\n"
    "  size: [100, 50]\n"
    "  fields: [{rect: [0, 0, 30, 12], kind: wind, strength: 300}]\n"
    "  paint:\n"
    "    - {rect: [0, 20, 41, 30], material: wall}\n"
    "    - {rect: [0, 20, 40, 30], material: water}\n"
    "    - {rect: [10, 34, 14, 12], material: wall}\n"
    "    - {rect: [11, 35, 12, 11], material: empty}\n"
    "    - {rect: [50, 36, 14, 14], material: glass}\n"
    "    - {rect: [51, 37, 12, 12], material: empty}\n"
    "    - {rect: [51, 45, 12, 4], material: water, temperature: 105}\n"
    "    - {rect: [66, 40, 1, 10], material: heater}\n"
    "    - {rect: [4, 4, 6, 6], material: smoke}\n"
    "    - {rect: [90, 46, 3, 3], material: dynamite}\n"
    "events:\n"
    "  - {tick: 9, paint: [{rect: [90, 46, 1, 1], material: dynamite, temperature: 400}]}\n"
    "  - {tick: 20, paint: [{rect: [20, 22, 2, 2], material: nitro, temperature: 100}]}\n";

static void each_allocation_of_a_step_can_fail(void **state) {
    (void)state;
    assert_true(fail_each_allocation_of_steps(scene_text, TICKS) > 30);
}

static void each_allocation_of_a_load_can_fail(void **state) {
    (void)state;
    silt_world *world = world_of("%s", scene_text);
    run(world, TICKS / 2);
    assert_true(silt_sand_air(world, 15, 36).pressure > 0 && silt_sand_air(world, 15, 6).vx > 0);
    fail_each_allocation_of_load(world);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_of_a_step_can_fail),
        cmocka_unit_test(each_allocation_of_a_load_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
