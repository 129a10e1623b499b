/* Heat is conserved to its last unit, and goes only from hot to cold. */
#include <math.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "support/worlds.h"
#include "world/bodies/bodies.h"
#include "world/world.h"

/* A substance that melts at 40 °C and boils at 200 °C. Its capacities are exact in binary. */
#define SUBSTANCE                                                                                                      \
    "{name: frost, family: static, conductivity: 0.6, capacity: 0.5, heat: [{above: 40, becomes: dew, latent: 30}]},"  \
    "{name: dew, family: liquid, density: 1, conductivity: 0.5, capacity: 1,"                                          \
    " heat: [{below: 40, becomes: frost, latent: 30}, {above: 200, becomes: mist, latent: 120}]},"                     \
    "{name: mist, family: gas, density: 0.05, conductivity: 0.1, capacity: 0.25, expansion: 5,"                        \
    " heat: [{below: 200, becomes: dew, latent: 120}]},"                                                               \
    "{name: block, family: static, conductivity: 0.9, capacity: 3, toughness: 1000},"                                  \
    "{name: grit, family: powder, density: 2, conductivity: 0.3, capacity: 0.125}"

/* Of the cells that rigid bodies have no position for. */
static Heat heat_outside_the_grid(const silt_world *world) {
    Heat heat = 0;
    for (size_t i = 0; i < bodies_count(world->bodies); i++) {
        const CellBody *body = bodies_at(world->bodies, i);
        for (const Cargo *cargo = body->cargo.items; cargo < list_end(&body->cargo); cargo++)
            heat += sand_heat_of_cell(world->sand, cargo->cell);
        for (const Slot *slot = body->slots.items; slot < list_end(&body->slots); slot++)
            if (slot->is_hidden) heat += sand_heat_of_cell(world->sand, slot->cell);
    }
    return heat;
}

/* The content counts each cell from 0 °C at its own capacity. So a finished change hides its latent heat, and what the
 * two states differ by at the threshold. */
static Heat total_heat(const silt_world *world) {
    const double in_dew = 30 + (0.5 - 1) * 40, in_mist = in_dew + 120 + (1 - 0.25) * 200;
    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    const double hidden = in_dew * (double)counts[id_of(world, "dew")] + in_mist * (double)counts[id_of(world, "mist")];
    return sand_heat_content(world->sand) + heat_outside_the_grid(world) + (Heat)hidden * UNITS_PER_DEGREE * HEAT_UNIT;
}

/* `strokes` is the inside of a YAML list. */
static silt_world *insulated_world(int width, int height, const char *strokes) {
    return world_of("{materials: [" SUBSTANCE "], sand: {size: [%d, %d], cooling: false, paint: [%s]}}", width, height,
                    strokes);
}

static void run_conserving(silt_world *world, int ticks) {
    const Heat heat = total_heat(world);
    for (int tick = 0; tick < ticks; tick += 10) {
        run(world, 10);
        if (total_heat(world) != heat)
            fail_msg("by tick %d, heat has changed by %lld", tick + 10, (long long)(total_heat(world) - heat));
    }
}

static double temperature_at(const silt_world *world, int x, int y) { return silt_sand_cell(world, x, y).temperature; }

static void heat_that_crosses_a_gap_is_conserved(void **state) {
    (void)state;
    silt_world *world = insulated_world(70, 4,
                                        "{rect: [61, 0, 1, 4], material: block, temperature: 900},"
                                        "{rect: [65, 0, 1, 4], material: block, temperature: 100}");
    run_conserving(world, 3000);
    assert_between(temperature_at(world, 65, 1), 200, 500);
    assert_between(temperature_at(world, 61, 1) + temperature_at(world, 65, 1), 999.5, 1000.5);
    silt_world_destroy(world);
}

static void heat_that_rises_in_a_liquid_is_conserved(void **state) {
    (void)state;
    silt_world *world = insulated_world(70, 60,
                                        "{rect: [0, 0, 70, 60], material: dew, temperature: 50},"
                                        "{rect: [0, 50, 70, 10], material: dew, temperature: 190}");
    run_conserving(world, 300);
    assert_between(temperature_at(world, 35, 0), 55, 190);
    silt_world_destroy(world);
}

static void heat_is_conserved_through_melting_and_boiling(void **state) {
    (void)state;
    silt_world *world = insulated_world(20, 30,
                                        "{rect: [0, 20, 20, 10], material: block, temperature: 900},"
                                        "{rect: [0, 16, 20, 4], material: frost, temperature: -30}");
    run_conserving(world, 1500);
    assert_int_equal(census(world, "frost").count, 0);
    assert_true(census(world, "mist").count > 40);
    silt_world_destroy(world);
}

static void heat_is_conserved_through_condensing_and_freezing(void **state) {
    (void)state;
    silt_world *world = insulated_world(20, 14,
                                        "{rect: [0, 4, 20, 10], material: block, temperature: -200},"
                                        "{rect: [0, 0, 20, 4], material: mist, temperature: 300}");
    run_conserving(world, 1500);
    assert_true(census(world, "frost").count > 40);
    silt_world_destroy(world);
}

/* Some cells are painted far past a threshold. */
static void heat_is_conserved_in_any_insulated_world(void **state) {
    (void)state;
    static const char *const names[] = {"frost", "dew", "mist", "block", "grit", "dew", "empty"};
    for (uint64_t seed = 0; seed < 8; seed++) {
        uint64_t draws = seed << 32;
        Script strokes = {.length = 0};
        for (size_t i = 0; i < 40; i++) {
            const int x = draw_below(&draws, 75), y = draw_below(&draws, 37);
            script_print(&strokes, "{circle: [%d, %d, 6], fill: 0.9, material: %s, temperature: %d},", x, y,
                         names[i % LENGTH(names)], draw_below(&draws, 800) - 250);
        }
        silt_world *world = insulated_world(75, 37, strokes.text);
        run_conserving(world, 300);
        silt_world_destroy(world);
    }
}

static double hottest(const silt_world *world, const char *material) {
    const silt_rect grid = silt_sand_bounds(world);
    double most = -INFINITY;
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            if (cell_is(world, x, y, material)) most = max_double(most, temperature_at(world, x, y));
    return most;
}

static void a_gas_is_never_hotter_than_what_boiled_it(void **state) {
    (void)state;
    static const struct {
        const char *liquid, *gas;
        int boiling_point, plate;
    } cases[] = {{"water", "steam", 100, 130},           {"water", "steam", 100, 1500},
                 {"dry ice", "carbon dioxide", -78, 20}, {"liquid methane", "methane", -162, 20},
                 {"liquid helium", "helium", -269, 20},  {"mercury", "mercury vapour", 357, 600}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        silt_world *world =
            world_of("sand: {size: [12, 20], cooling: false, paint: [{rect: [0, 17, 12, 2], material: %s},"
                     "{rect: [0, 19, 12, 1], material: heater, temperature: %d}]}",
                     cases[i].liquid, cases[i].plate);
        double most = -INFINITY;
        for (int tick = 0; tick < 600; tick++) {
            run(world, 1);
            most = max_double(most, hottest(world, cases[i].gas));
        }
        assert_between(most, cases[i].boiling_point, cases[i].plate);
        silt_world_destroy(world);
    }
}

static double temperature_from(const char *source, const char *more, const char *made) {
    silt_world *world = world_of(
        "sand: {size: [9, 30], cooling: false, paint: [{rect: [4, 0, 1, 1], material: %s, %s}]}", source, more);
    run(world, 60);
    const double temperature = hottest(world, made);
    silt_world_destroy(world);
    return temperature;
}

static void a_source_gives_what_it_makes_the_temperature_that_it_was_painted_with(void **state) {
    (void)state;
    assert_between(temperature_from("spring", "", "water"), 20, 20);
    assert_between(temperature_from("spring", "temperature: 85", "water"), 85, 85);
    assert_between(temperature_from("hopper", "temperature: -100", "sand"), -100, -100);
    assert_between(temperature_from("vent", "", "lava"), 1200, 1200);
    assert_between(temperature_from("vent", "temperature: 2000", "lava"), 2000, 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heat_that_crosses_a_gap_is_conserved),
        cmocka_unit_test(heat_that_rises_in_a_liquid_is_conserved),
        cmocka_unit_test(heat_is_conserved_through_melting_and_boiling),
        cmocka_unit_test(heat_is_conserved_through_condensing_and_freezing),
        cmocka_unit_test(heat_is_conserved_in_any_insulated_world),
        cmocka_unit_test(a_gas_is_never_hotter_than_what_boiled_it),
        cmocka_unit_test(a_source_gives_what_it_makes_the_temperature_that_it_was_painted_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
