/* Chain reactions, which follow from the chances in the rules of the two neutrons. */
#include "support/sanitized.h"
#include "support/worlds.h"

enum { SEEDS = SANITIZED ? 1 : 3 };

static int count_of(const silt_world *world, const char *material) {
    static uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    return (int)counts[id_of(world, material)];
}

static int neutrons(const silt_world *world) { return count_of(world, "neutron") + count_of(world, "slow neutron"); }

/* A block of moderator, 90 x 70, with six rods of fuel and five channels between them. It starts with 100 neutrons. */
static silt_world *pile(int seed, const char *moderator, const char *channels) {
    Script script = {.length = 0};
    script_print(&script, "{seed: %d, sand: {size: [90, 70], paint: [{rect: [0, 0, 90, 70], material: %s},", seed,
                 moderator);
    for (int x = 14; x < 80; x += 12) script_print(&script, "{rect: [%d, 10, 2, 60], material: uranium},", x);
    for (int x = 20; x < 70; x += 12) script_print(&script, "{rect: [%d, 0, 2, 70], material: %s},", x, channels);
    for (int x = 29; x < 60; x += 24) script_print(&script, "{rect: [%d, 15, 1, 50], material: neutron},", x);
    return world_of("%s]}}", script.text);
}

static void a_pile_with_its_rods_out_runs_away_and_melts(void **state) {
    (void)state;
    static const char *const moderators[] = {"graphite", "water", "heavy water"};
    for (int seed = 1; seed <= 3; seed++) {
        silt_world *world = pile(seed, moderators[seed - 1], moderators[seed - 1]);
        for (int tick = 0; tick < 900 && count_of(world, "corium") < 50; tick++) run(world, 1);
        assert_between(count_of(world, "corium"), 50, 720);
        assert_between(neutrons(world), 300, SILT_MAX_FLYING);
        silt_world_destroy(world);
    }
}

static void assert_dies_out(silt_world *world) {
    run(world, 600);
    assert_int_equal(neutrons(world), 0);
    assert_between(count_of(world, "uranium"), 710, 720);
    silt_world_destroy(world);
}

static void a_pile_with_its_rods_in_dies_out(void **state) {
    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) assert_dies_out(pile(seed, "graphite", "boron"));
}

static void a_pile_with_no_moderator_dies_out(void **state) {
    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) assert_dies_out(pile(seed, "stone", "stone"));
}

static void rods_that_go_in_stop_a_running_pile(void **state) {
    (void)state;
    silt_world *world = pile(1, "graphite", "graphite");
    for (int tick = 0; tick < 600 && neutrons(world) < 400; tick++) run(world, 1);
    assert_between(neutrons(world), 400, 600);
    for (int x = 20; x < 70; x += 12) paint_rect(world, (silt_rect){x, 0, 2, 70}, "boron");
    assert_dies_out(world);
}

/* Whether a square of plutonium on a floor, in a jacket 6 cells thick, explodes within `ticks`. */
static bool explodes(int seed, int side, const char *jacket, int ticks) {
    silt_world *world = world_of("{seed: %d, sand: {size: [64, 64], paint: [{rect: [14, %d, %d, %d], material: %s},"
                                 "{rect: [20, %d, %d, %d], material: plutonium}]}}",
                                 seed, 52 - side, side + 12, side + 12, jacket, 58 - side, side, side);
    for (int tick = 0; tick < ticks && !count_of(world, "plasma"); tick++) run(world, 1);
    const bool has_exploded = count_of(world, "plasma") > 0;
    if (!has_exploded) assert_int_equal(count_of(world, "plutonium"), side * side);
    silt_world_destroy(world);
    return has_exploded;
}

static void plutonium_has_a_critical_mass_which_a_reflector_lowers(void **state) {
    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) {
        assert_false(explodes(seed, 8, "empty", 1800));
        assert_true(explodes(seed, 20, "empty", 200));
        assert_true(explodes(seed, 8, "beryllium", 1800));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pile_with_its_rods_out_runs_away_and_melts),
        cmocka_unit_test(a_pile_with_its_rods_in_dies_out),
        cmocka_unit_test(a_pile_with_no_moderator_dies_out),
        cmocka_unit_test(rods_that_go_in_stop_a_running_pile),
        cmocka_unit_test(plutonium_has_a_critical_mass_which_a_reflector_lowers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
