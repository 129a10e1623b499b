/* The checks of the sanitised build notice a grid that is broken. */
#include "sand/grid/invariants.h"
#include "support/worlds.h"
#include "world/world.h"

static silt_world *small_world(void) {
    return world_drawn(1, "",
                       "sw.\n"
                       "#.o\n");
}

static void a_mask_that_disagrees_with_its_cell_is_noticed(void **state) {
    (void)state;
    for (int mask = 0; mask < MASK_COUNT; mask++)
        for (int x = 0; x < 3; x++) {
            silt_world *world = small_world();
            assert_true(masks_match_planes(world->sand));
            grid_tile(&world->sand->grid, 0, 0)->is[mask] ^= bit_of(x);
            assert_false(masks_match_planes(world->sand));
            silt_world_destroy(world);
        }
}

static void an_empty_cell_that_keeps_a_temperature_is_noticed(void **state) {
    (void)state;
    silt_world *world = small_world();
    planes_put(&world->sand->grid.planes, 2, (Cell){.temperature = 1});
    assert_false(masks_match_planes(world->sand));
    silt_world_destroy(world);
}

static void the_checksum_survives_a_swap_but_not_a_copy(void **state) {
    (void)state;
    silt_world *world = small_world();
    Sand *sand = world->sand;
    const uint64_t before = cells_checksum(sand);
    grid_swap(&sand->grid, 0, 0, 1, 0);
    assert_int_equal(cells_checksum(sand), before);
    sand_set(sand, 1, 0, sand_cell(sand, 0, 0));
    assert_int_not_equal(cells_checksum(sand), before);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_that_disagrees_with_its_cell_is_noticed),
        cmocka_unit_test(an_empty_cell_that_keeps_a_temperature_is_noticed),
        cmocka_unit_test(the_checksum_survives_a_swap_but_not_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
