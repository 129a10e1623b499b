/* Commands by id: that they find the right dot, and take constant time. */
#include "dots/scratch.h"
#include "support/dots.h"
#include "world/world.h"

#define QUIET BARE ", gravity: 0, collisions: false"

/* All the work of a command that grows with the number of dots is in building the table of ids. */
static bool needs_a_new_table(const silt_world *world) { return world->dots->scratch->by_id.count == 0; }

static void ids_follow_their_dots_through_any_mix_of_commands_and_ticks(void **state) {
    (void)state;
    enum { IDS = 3000 };
    bool is_present[IDS] = {0};
    silt_world *world = world_of("dots: {" QUIET ", count: 0}");
    uint64_t draws = 0;
    for (silt_dot_id placed = 0; placed < IDS;) {
        const double choice = draw_between(&draws, 0, 1);
        if (choice < 0.4 || placed == 0) {
            const silt_dot_desc dot = {.x = draw_between(&draws, 0, 800), .y = 300, .tag = placed + 7};
            is_present[place(world, dot)] = true;
            placed++;
        } else if (choice < 0.99) {
            const silt_dot_id id = (silt_dot_id)draw_between(&draws, 0, (double)placed);
            assert_true(silt_world_remove(world, id, NULL));
            is_present[id] = false;
        } else {
            place(world, (silt_dot_desc){.count = 1, .life = 0.01}); /* this one is dropped by the tick */
            placed++;
            run(world, 2);
            for (silt_dot_id id = 0; id < placed; id++) {
                assert_int_equal(silt_dot_find(world, id) != SILT_NO_DOT, is_present[id]);
                if (is_present[id]) assert_int_equal(dot_by_id(world, id).tag, id + 7);
            }
        }
    }
    silt_world_destroy(world);
}

static void removing_every_dot_builds_the_table_once(void **state) {
    (void)state;
    enum { COUNT = 30000 };
    silt_world *world = world_of("dots: {" QUIET ", size: [20000, 20000], count: %d}", COUNT);
    for (silt_dot_id id = 0; id < COUNT; id++) {
        assert_true(silt_world_push(world, id, 1, 0, NULL) && silt_world_tag(world, id, 1, NULL));
        assert_true(silt_world_remove(world, id, NULL));
        assert_false(needs_a_new_table(world));
        assert_int_equal(silt_dot_count(world), COUNT - 1 - id);
    }
    silt_world_destroy(world);
}

static void placing_and_tagging_in_turn_builds_it_a_logarithmic_number_of_times(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" QUIET ", count: 0}");
    int builds = 0;
    for (int i = 0; i < 1 << 14; i++) {
        const silt_dot_id id = place(world, (silt_dot_desc){0});
        builds += needs_a_new_table(world);
        assert_true(silt_world_tag(world, id, id + 1, NULL));
        assert_int_equal(dot_by_id(world, id).tag, id + 1);
    }
    assert_between(builds, 1, 14);
    silt_world_destroy(world);
}

static void events_and_deaths_keep_the_table(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {" QUIET ", count: 0, place: [{at: [400, 300], count: 50, scatter: 200},"
                                 " {at: [400, 300], count: 50, scatter: 200, life: 0.05}]}\n"
                                 "events: [{tick: 1, remove: [3, 40, 3, 60]}]");
    run(world, 6);
    assert_false(needs_a_new_table(world));
    for (silt_dot_id id = 0; id < 100; id++)
        assert_int_equal(silt_dot_find(world, id) != SILT_NO_DOT, id < 50 && id != 3 && id != 40);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_follow_their_dots_through_any_mix_of_commands_and_ticks),
        cmocka_unit_test(removing_every_dot_builds_the_table_once),
        cmocka_unit_test(placing_and_tagging_in_turn_builds_it_a_logarithmic_number_of_times),
        cmocka_unit_test(events_and_deaths_keep_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
