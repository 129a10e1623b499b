/* Conduction, emission, cooling and thresholds. */
#include <math.h>

#include "support/worlds.h"
#include "world/world.h"

#define PLATE "{name: plate, family: static, conductivity: 1}"

static double heat_at(const silt_world *world, int x, int y) { return silt_sand_cell(world, x, y).temperature; }

typedef struct Heats {
    double least, most;
} Heats;

static Heats with_cell(Heats found, silt_cell cell) {
    if (!cell.material) return found;
    return (Heats){fmin(found.least, cell.temperature), fmax(found.most, cell.temperature)};
}

static Heats heats(const silt_world *world) {
    Heats found = {INFINITY, -INFINITY};
    silt_rect grid = silt_sand_bounds(world);
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++) found = with_cell(found, silt_sand_cell(world, x, y));
    for (size_t i = 0; i < silt_sand_flying_count(world); i++)
        found = with_cell(found, silt_sand_flying_at(world, i).cell);
    return found;
}

static int extreme_temperature(int i) { return i % 3 == 0 ? -273 : 3800 - i; }

/* Four conductors, two of them on the move, at temperatures over the whole range. */
static silt_world *patchwork(uint64_t seed, bool cooling) {
    static const char *const names[] = {"plate", "slow", "grit", "brew"};
    Script scene = {.length = 0};
    uint64_t draws = seed << 32;
    script_print(
        &scene,
        "{materials: [" PLATE ", {name: slow, family: static, conductivity: 0.003}, {name: grit, family: powder,"
        "conductivity: 0.6}, {name: brew, family: liquid}], sand: {size: [131, 30], cooling: %d, ambient: -7.5, "
        "paint: [",
        cooling);
    for (int i = 0; i < 60; i++)
        script_print(&scene, "{circle: [%d, %d, 5], fill: 0.8, material: %s, temperature: %d},",
                     draw_below(&draws, 131), (i * 7) % 30, names[i % 4],
                     seed % 2 ? 20 + i % 5 : extreme_temperature(i));
    return world_of("%s]}}", scene.text);
}

static void conduction_keeps_the_sum_and_makes_no_new_extreme(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        silt_world *world = patchwork(seed, false);
        Heats before = heats(world);
        const Heat content = sand_heat_content(world->sand);
        for (int tick = 0; tick < 120; tick++) {
            run(world, 1);
            Heats after = heats(world);
            assert_true(sand_heat_content(world->sand) == content);
            assert_true(after.least >= before.least && after.most <= before.most);
            before = after;
        }
        silt_world_destroy(world);
    }
}

static void with_cooling_all_reaches_the_ambient_exactly_and_sleeps(void **state) {
    (void)state;
    silt_world *world = patchwork(0, true);
    run_to_rest(world, 3000);
    assert_true(heats(world).least == -7.5 && heats(world).most == -7.5);
    assert_true(silt_world_set(world, "sand.ambient", 30, NULL));
    run_to_rest(world, 3000);
    assert_true(heats(world).least == 30 && heats(world).most == 30);
    silt_world_destroy(world);
}

static void a_bar_between_held_ends_reaches_a_straight_gradient(void **state) {
    (void)state;
    for (int tenths = 1; tenths <= 10; tenths += 9) {
        silt_world *world = world_of(
            "{materials: [{name: bar, family: static, conductivity: %de-1}, {name: end, like: bar, holds: true}],"
            "sand: {size: [90, 1], cooling: false, paint: [{rect: [38, 0, 1, 1], material: end, temperature: 1000},"
            "{rect: [39, 0, 50, 1], material: bar}, {rect: [89, 0, 1, 1], material: end, temperature: 0}]}}",
            tenths);
        run(world, 60000 / tenths);
        for (int i = 0; i <= 51; i++) assert_between(heat_at(world, 38 + i, 0) - 1000 * (1 - i / 51.0), -10, 10);
        silt_world_destroy(world);
    }
}

static void heat_spreads_alike_in_all_four_directions(void **state) {
    (void)state;
    silt_world *world =
        world_of("{materials: [" PLATE
                 "], sand: {size: [127, 127], cooling: false, paint: [{rect: [0, 0, 127, 127], material: plate},"
                 "{circle: [63, 63, 3], material: plate, temperature: 3000}]}}");
    run(world, 100);
    assert_true(heat_at(world, 73, 63) > 40);
    for (int i = 1; i < 60; i++) {
        double right = heat_at(world, 63 + i, 63);
        assert_true(right == heat_at(world, 63 - i, 63) && right == heat_at(world, 63, 63 + i) &&
                    right == heat_at(world, 63, 63 - i));
    }
    silt_world_destroy(world);
}

static void an_emitter_brings_its_neighbours_toward_its_own_heat_and_never_past(void **state) {
    (void)state;
    silt_world *world =
        world_drawn(1,
                    "{name: a, family: static, temperature: 100, emission: 30, holds: true},"
                    "{name: b, family: static, conductivity: 0, cooling: 0}, {name: c, like: a, temperature: -50}",
                    "babab.bc\n");
    run(world, 1);
    assert_true(heat_at(world, 0, 0) == 50 && heat_at(world, 2, 0) == 80 && heat_at(world, 6, 0) == -10);
    run_to_rest(world, 10);
    assert_true(heat_at(world, 0, 0) == 100 && heat_at(world, 2, 0) == 100 && heat_at(world, 6, 0) == -50);
    silt_world_destroy(world);
}

static void what_boils_keeps_its_heat_and_rises_in_the_same_tick(void **state) {
    (void)state;
    silt_world *world = world_drawn(
        1,
        "{name: a, family: liquid, temperature: 150, cooling: 0, heat: [{above: 100, becomes: c},"
        "{above: 140, becomes: b}, {above: 150, becomes: c}]}, {name: b, family: gas}, {name: c, family: static}",
        ".\na\n");
    run(world, 1);
    assert_drawn(world, "b\n.\n");
    assert_true(heat_at(world, 0, 0) == 150);
    silt_world_destroy(world);
}

static void thresholds_that_undo_each_other_take_a_tick_each(void **state) {
    (void)state;
    silt_world *world = world_drawn(1,
                                    "{name: a, family: static, heat: [{above: 0, becomes: b}]},"
                                    "{name: b, family: static, heat: [{below: 50, becomes: a}]}",
                                    "a\n");
    run(world, 101);
    assert_drawn(world, "b\n");
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conduction_keeps_the_sum_and_makes_no_new_extreme),
        cmocka_unit_test(with_cooling_all_reaches_the_ambient_exactly_and_sleeps),
        cmocka_unit_test(a_bar_between_held_ends_reaches_a_straight_gradient),
        cmocka_unit_test(heat_spreads_alike_in_all_four_directions),
        cmocka_unit_test(an_emitter_brings_its_neighbours_toward_its_own_heat_and_never_past),
        cmocka_unit_test(what_boils_keeps_its_heat_and_rises_in_the_same_tick),
        cmocka_unit_test(thresholds_that_undo_each_other_take_a_tick_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
