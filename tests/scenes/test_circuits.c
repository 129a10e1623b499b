/* Each scene of circuits does its job, and stops when its cause is taken away. */
#include "support/sanitized.h"
#include "support/worlds.h"

enum { SECOND = SILT_TICKS_PER_SECOND };

typedef struct Place {
    int x, y;
} Place;

static void click(silt_world *world, Place at) {
    assert_true(cell_is(world, at.x, at.y, "switch") && silt_world_toggle(world, at.x, at.y, NULL));
}

/* A lamp has most of its brightness from 4 mA. None may be half lit. */
static bool is_lit(const silt_world *world, Place at) {
    const double current = silt_sand_electricity(world, at.x, at.y).current;
    assert_true(cell_is(world, at.x, at.y, "lamp") && (current > 0.004 || current < 1e-6));
    return current > 0.004;
}

static int rays_in(const silt_world *world, silt_rect region) {
    const silt_material_id light = id_of(world, "torchlight");
    int count = 0;
    for (size_t i = 0; i < silt_sand_flying_count(world); i++) {
        const silt_flying_cell ray = silt_sand_flying_at(world, i);
        count += ray.cell.material == light && ray.x >= region.x && ray.x < region.x + region.width &&
                 ray.y >= region.y && ray.y < region.y + region.height;
    }
    return count;
}

static const Place torch_button = {100, 91}, torch_lamp = {128, 110};
static const silt_rect cave = {0, 0, 360, 220}, beam = {216, 78, 64, 64};

/* Its rays take most of the time, and are left out. */
static void the_lamp_of_the_torch_follows_each_click_and_is_left_on(void **state) {
    (void)state;
    const char *const no_rays = "materials.lamp.rules=[]";
    silt_scene *scene =
        silt_scene_load("torch", &(silt_scene_options){.overrides = &no_rays, .override_count = 1}, NULL);
    assert_non_null(scene);
    silt_world *world = silt_world_create(silt_scene_desc(scene), NULL, NULL);
    assert_non_null(world);
    int changes = 0;
    bool was_on = false;
    for (int tick = 0; tick < 22 * SECOND; tick++) {
        run(world, 1);
        const bool is_on = silt_sand_cell(world, torch_button.x, torch_button.y).aux >= SILT_AUX_ON;
        assert_int_equal(is_lit(world, torch_lamp), is_on);
        changes += is_on != was_on;
        was_on = is_on;
    }
    assert_true(changes == 9 && was_on);
    silt_world_destroy(world);
    silt_scene_destroy(scene);
}

static void the_mirror_of_the_torch_gathers_a_beam_and_a_click_puts_it_out(void **state) {
    (void)state;
    silt_world *world = open_scene("torch");
    run(world, SECOND);
    const int gathered = rays_in(world, beam);
    const silt_stroke blacken = {.width = cave.width,
                                 .height = cave.height,
                                 .material = id_of(world, "wall"),
                                 .replaces = id_of(world, "mirror")};
    assert_true(silt_world_paint(world, &blacken, NULL));
    run(world, 10);
    assert_between(rays_in(world, beam), 5, gathered / 3.0);

    click(world, torch_button);
    run(world, 10);
    assert_false(is_lit(world, torch_lamp));
    assert_int_equal(rays_in(world, cave), 0);
    silt_world_destroy(world);
}

/* The adder's rows, and the columns of its lowest bit. Each higher bit is a stage further left. */
enum { ROW_A = 21, ROW_B = 35, ROW_SUM = 120, LAMP_X = 195, SWITCH_X = 223, STAGE = 48, SIXTEENS_X = 10 };

/* In ticks: one for the switches, and one for each stage that a carry passes. */
enum { RIPPLE = 5 };

static int number_in(const silt_world *world, int row) {
    int number = row == ROW_SUM && is_lit(world, (Place){SIXTEENS_X, row}) ? 16 : 0;
    for (int bit = 0; bit < 4; bit++) number += is_lit(world, (Place){LAMP_X - STAGE * bit, row}) << bit;
    return number;
}

static void enter(silt_world *world, int row, int number) {
    const int wrong = number ^ number_in(world, row);
    for (int bit = 0; bit < 4; bit++)
        if (wrong >> bit & 1) click(world, (Place){SWITCH_X - STAGE * bit, row});
}

static void the_adder_gets_its_own_sums_right_and_then_all_others(void **state) {
    (void)state;
    silt_world *world = open_scene("adder");
    uint32_t shown = 0;
    for (int step = 0; step < 23; step++) {
        run(world, 2 * SECOND);
        assert_int_equal(number_in(world, ROW_SUM), number_in(world, ROW_A) + number_in(world, ROW_B));
        shown |= 1U << number_in(world, ROW_SUM);
    }
    assert_true(__builtin_popcount(shown) >= 12);

    for (int pair = 0; pair < 256; pair += SANITIZED ? 5 : 1) {
        const int a = pair / 16, b = pair % 16;
        enter(world, ROW_A, a);
        enter(world, ROW_B, b);
        run(world, RIPPLE);
        assert_true(number_in(world, ROW_A) == a && number_in(world, ROW_B) == b);
        assert_int_equal(number_in(world, ROW_SUM), a + b);
    }
    silt_world_destroy(world);
}

static const silt_rect tank = {48, 86, 80, 48};
static const Place heating_lamp = {168, 80}, heater_rod = {54, 126}, main_switch = {193, 135};

static double warmth_of_tank(const silt_world *world) {
    const silt_material_id water = id_of(world, "water");
    double sum = 0;
    for (int y = tank.y; y < tank.y + tank.height; y++)
        for (int x = tank.x; x < tank.x + tank.width; x++)
            if (silt_sand_cell(world, x, y).material == water) sum += silt_sand_cell(world, x, y).temperature;
    return sum / census_in(world, tank, "water").count;
}

static void the_thermostat_holds_the_tank_near_60_degrees_until_it_is_switched_off(void **state) {
    (void)state;
    const int seconds = SANITIZED ? 8 : 45;
    silt_world *world = open_scene("thermostat");
    int changes = 0;
    bool was_heating = true;
    for (int tick = 0; tick < seconds * SECOND; tick += 10) {
        run(world, 10);
        assert_between(warmth_of_tank(world), 54, 66);
        const bool is_heating = silt_sand_electricity(world, heater_rod.x, heater_rod.y).current > 0.1;
        assert_int_equal(is_lit(world, heating_lamp), is_heating);
        changes += is_heating != was_heating;
        was_heating = is_heating;
    }
    assert_between(changes, seconds / 5.0, seconds);

    click(world, main_switch);
    run(world, 8 * SECOND);
    assert_true(warmth_of_tank(world) < 54 && !is_lit(world, heating_lamp));
    silt_world_destroy(world);
}

static void without_its_sensor_the_thermostat_overheats(void **state) {
    (void)state;
    if (SANITIZED) skip();
    silt_world *world = open_scene("thermostat");
    paint_rect(world, (silt_rect){126, 101, 3, 9}, "wall");
    run(world, 15 * SECOND);
    assert_true(warmth_of_tank(world) > 68);
    silt_world_destroy(world);
}

static const silt_rect ore_bin = {17, 172, 53, 24}, gold_bin = {193, 162, 43, 34}, sawdust_bin = {239, 108, 70, 88};

static int count_in(const silt_world *world, silt_rect bin, const char *material) {
    return census_in(world, bin, material).count;
}

static double purity(const silt_world *world, silt_rect bin, const char *material) {
    const int all = count_in(world, bin, "ore") + count_in(world, bin, "gold") + count_in(world, bin, "sawdust");
    return (double)count_in(world, bin, material) / all;
}

static void the_sorting_line_fills_each_bin_with_its_own(void **state) {
    (void)state;
    const int seconds = SANITIZED ? 18 : 30;
    silt_world *world = open_scene("sorting-line");
    run(world, seconds * SECOND);
    assert_true(count_in(world, ore_bin, "ore") > 6 * seconds && count_in(world, gold_bin, "gold") > 6 * seconds &&
                count_in(world, sawdust_bin, "sawdust") > 6 * seconds);
    assert_between(purity(world, ore_bin, "ore"), 0.9, 1);
    assert_between(purity(world, gold_bin, "gold"), 0.9, 1);
    assert_between(purity(world, sawdust_bin, "sawdust"), 0.9, 1);
    silt_world_destroy(world);
}

static void without_its_contact_and_its_fan_the_line_puts_all_in_one_bin(void **state) {
    (void)state;
    if (SANITIZED) skip();
    const silt_rect lead_of_contact = {120, 56, 1, 1}, battery_of_fan = {174, 92, 6, 2};
    silt_world *world = open_scene("sorting-line");
    paint_rect(world, lead_of_contact, "empty");
    paint_rect(world, battery_of_fan, "empty");
    run(world, 15 * SECOND);
    assert_true(count_in(world, ore_bin, "gold") > 100 && count_in(world, ore_bin, "sawdust") > 50);
    assert_int_equal(count_in(world, gold_bin, "gold"), 0);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lamp_of_the_torch_follows_each_click_and_is_left_on),
        cmocka_unit_test(the_mirror_of_the_torch_gathers_a_beam_and_a_click_puts_it_out),
        cmocka_unit_test(the_adder_gets_its_own_sums_right_and_then_all_others),
        cmocka_unit_test(the_thermostat_holds_the_tank_near_60_degrees_until_it_is_switched_off),
        cmocka_unit_test(without_its_sensor_the_thermostat_overheats),
        cmocka_unit_test(the_sorting_line_fills_each_bin_with_its_own),
        cmocka_unit_test(without_its_contact_and_its_fan_the_line_puts_all_in_one_bin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
