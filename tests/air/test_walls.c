/* Nothing acts across a wall, however thin, even one whose cells touch only at their corners. */
#include <math.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "support/worlds.h"

/* The wall is the line x = offset + slant * y. It parts a near side, on its left, from a far side. */
typedef struct Partition {
    int width, height, offset, slant;
} Partition;

static int past(Partition partition, int x, int y) { return x - partition.offset - partition.slant * y; }

static silt_world *parted_world(Partition partition, const char *near, const char *far) {
    silt_world *world = world_of("sand: {size: [%d, %d]}", partition.width, partition.height);
    for (int y = 0; y < partition.height; y++)
        for (int x = 0; x < partition.width; x++) {
            const int distance = past(partition, x, y);
            const char *filling = distance < 0 ? near : far;
            paint_rect(world, (silt_rect){x, y, 1, 1}, distance ? filling : "wall");
        }
    return world;
}

/* The greatest speed of the air, in cells a second, on the far side (1) or the near side (-1). */
static double fastest_air(const silt_world *world, Partition partition, int side) {
    double fastest = 0;
    for (int y = 0; y < partition.height; y++)
        for (int x = 0; x < partition.width; x++) {
            const silt_air air = silt_sand_air(world, x, y);
            if (past(partition, x, y) * side > 0) fastest = max_double(fastest, hypot(air.vx, air.vy));
        }
    return fastest;
}

/* The air is kept in elements of 4 x 4 cells, so each slant is tried at four offsets. */
static void a_thin_wall_stops_wind_exactly(void **state) {
    (void)state;
    for (int slant = -1; slant <= 1; slant++)
        for (int shift = 0; shift < 4; shift++) {
            const Partition partition = {150, 48, 62 + shift + (slant < 0 ? 48 : 0), slant};
            silt_world *world = parted_world(partition, "empty", "empty");
            const silt_field fan = {.x = 10, .y = 12, .width = 40, .height = 16, .strength = 900, .in_cells = true};
            assert_true(silt_world_add_field(world, &fan, NULL));
            paint_rect(world, (silt_rect){20, 14, 10, 10}, "helium");
            for (int tick = 0; tick < 120; tick += 10) {
                run(world, 10);
                assert_between(fastest_air(world, partition, 1), 0, 0);
            }
            assert_between(fastest_air(world, partition, -1), 60, 600);
            silt_world_destroy(world);
        }
}

/* `middle` is the one cell that lies between the heaters and the dynamite. */
static bool goes_off(const char *middle) {
    silt_world *world = world_of("sand: {size: [3, 3], paint: {rows: ['#dd', 'hmd', 'hh#'],"
                                 "legend: {'#': wall, h: heater, d: dynamite, m: %s}}}",
                                 middle);
    run(world, 10);
    const int left = census(world, "dynamite").count;
    silt_world_destroy(world);
    return left < 3;
}

static void a_heater_does_not_light_dynamite_across_a_diagonal_wall(void **state) {
    (void)state;
    assert_false(goes_off("wall"));
    assert_true(goes_off("dynamite"));
}

/* Each pair reacts, by heat, by ignition, by touch or by a crowd, as soon as the wall has a hole. */
static void no_heat_flame_or_rule_crosses_a_diagonal_wall(void **state) {
    (void)state;
    static const char *const pairs[][2] = {{"heater", "wax"},     {"heater", "gunpowder"}, {"cinder", "thermite"},
                                           {"cinder", "fuse"},    {"ember", "wood"},       {"cinder", "methane"},
                                           {"cinder", "fumes"},   {"acid", "stone"},       {"water", "sodium"},
                                           {"cinder", "firework"}};
    for (size_t i = 0; i < LENGTH(pairs); i++)
        for (int slant = -1; slant <= 1; slant += 2) {
            const Partition partition = {80, 12, slant < 0 ? 70 : 58, slant};
            silt_world *world = parted_world(partition, pairs[i][0], pairs[i][1]);
            silt_world *alone = parted_world(partition, "wall", pairs[i][1]);
            assert_true(silt_world_set(world, "sand.cooling", false, NULL));
            assert_true(silt_world_set(alone, "sand.cooling", false, NULL));
            run(world, 40);
            run(alone, 40);
            const int count = census(alone, pairs[i][1]).count;
            if (census(world, pairs[i][1]).count != count) fail_msg("%s acts on %s", pairs[i][0], pairs[i][1]);
            for (int y = 0; y < partition.height; y++) {
                const int x = partition.offset + slant * y + 1;
                assert_true(silt_sand_cell(world, x, y).temperature == silt_sand_cell(alone, x, y).temperature);
            }
            paint_rect(world, (silt_rect){partition.offset + slant * 6, 6, 1, 1}, pairs[i][0]);
            run(world, 100);
            if (census(world, pairs[i][1]).count == count) fail_msg("%s leaves %s alone", pairs[i][0], pairs[i][1]);
            silt_world_destroy(world);
            silt_world_destroy(alone);
        }
}

static void a_charge_does_not_set_off_another_across_a_diagonal_wall(void **state) {
    (void)state;
    for (int slant = -1; slant <= 1; slant += 2) {
        const Partition partition = {80, 12, slant < 0 ? 70 : 58, slant};
        silt_world *world = parted_world(partition, "dynamite", "frozen nitro");
        const int count = census(world, "frozen nitro").count;
        paint_rect(world, (silt_rect){50, 6, 1, 1}, "heater");
        run(world, 10);
        assert_int_equal(census(world, "dynamite").count, 0);
        assert_int_equal(census(world, "frozen nitro").count, count);
        silt_world_destroy(world);
    }
}

static void a_slanting_fuse_that_is_buried_in_rock_burns_to_its_end(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [20, 20], paint: [{rect: [0, 0, 20, 20], material: stone},"
                                 "{line: [2, 2, 17, 17], material: fuse}, {rect: [2, 2, 1, 1], material: spark}]}");
    assert_int_equal(census(world, "fuse").count, 15);
    run(world, 300);
    assert_int_equal(census(world, "fuse").count, 0);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thin_wall_stops_wind_exactly),
        cmocka_unit_test(a_heater_does_not_light_dynamite_across_a_diagonal_wall),
        cmocka_unit_test(no_heat_flame_or_rule_crosses_a_diagonal_wall),
        cmocka_unit_test(a_charge_does_not_set_off_another_across_a_diagonal_wall),
        cmocka_unit_test(a_slanting_fuse_that_is_buried_in_rock_burns_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
