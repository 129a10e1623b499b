/* How a blast goes with its charge, and with what confines it. */
#include <math.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "support/worlds.h"

static void lay_lit_charge(silt_world *world, silt_rect rect, const char *explosive) {
    silt_stroke stroke = {.x = rect.x, .y = rect.y, .width = rect.width, .height = rect.height};
    stroke.material = id_of(world, explosive);
    stroke.has_temperature = true;
    stroke.temperature = 400;
    assert_true(silt_world_paint(world, &stroke, NULL));
}

/* The share of a glass hut that still stands, 30 cells from a block of dynamite that is lit at its far corner. */
static double hut_left_by(int width, int height) {
    enum { GROUND = 140, CHARGE_END = 100, HUT = CHARGE_END + 30 };
    const silt_rect hut = {HUT, GROUND - 20, 20, 20};
    silt_world *world = world_of("sand: {size: [220, %d]}", GROUND);
    paint_rect(world, hut, "glass");
    paint_rect(world, (silt_rect){HUT + 1, GROUND - 19, 18, 19}, "empty");
    paint_rect(world, (silt_rect){CHARGE_END - width, GROUND - height, width, height}, "dynamite");
    lay_lit_charge(world, (silt_rect){CHARGE_END - width, GROUND - 1, 1, 1}, "dynamite");
    const int whole = census(world, "glass").count;
    run(world, 30);
    assert_int_equal(census(world, "dynamite").count, 0);
    const double left = (double)census_in(world, hut, "glass").count / whole;
    silt_world_destroy(world);
    return left;
}

static void a_block_of_dynamite_breaks_a_glass_hut_that_a_stick_leaves_whole(void **state) {
    (void)state;
    assert_between(hut_left_by(60, 40), 0, 0.1);
    assert_between(hut_left_by(2, 6), 1, 1);
}

enum { FIELD = 301, MIDDLE = FIELD / 2 };

/* A square charge has gone off among pegs of glass, which are too few to shield each other much. */
static silt_world *pegs_after_charge(int side) {
    silt_world *world = world_of("sand: {size: [%d, %d]}", FIELD, FIELD);
    for (int y = 0; y < FIELD; y += 3)
        for (int x = 0; x < FIELD; x += 3) paint_rect(world, (silt_rect){x, y, 1, 1}, "glass");
    lay_lit_charge(world, (silt_rect){MIDDLE - side / 2, MIDDLE - side / 2, side, side}, "dynamite");
    run(world, 1);
    return world;
}

/* The distance to the nearest peg that is left, in each of twelve directions. */
static void measure_crater(const silt_world *world, double *least, double *most) {
    enum { SECTORS = 12 };
    double nearest[SECTORS];
    for (int i = 0; i < SECTORS; i++) nearest[i] = FIELD;
    for (int y = 0; y < FIELD; y += 3)
        for (int x = 0; x < FIELD; x += 3) {
            if (!cell_is(world, x, y, "glass")) continue;
            const int sector = (int)((atan2(y - MIDDLE, x - MIDDLE) / (2 * PI) + 1) * SECTORS + 0.5) % SECTORS;
            nearest[sector] = min_double(nearest[sector], hypot(x - MIDDLE, y - MIDDLE));
        }
    *least = FIELD;
    *most = 0;
    for (int i = 0; i < SECTORS; i++) {
        *least = min_double(*least, nearest[i]);
        *most = max_double(*most, nearest[i]);
    }
}

/* A square or a diamond would have 1.41 for its greatest radius over its least. */
static void a_blast_is_round(void **state) {
    (void)state;
    double least, most;
    silt_world *world = pegs_after_charge(11);
    measure_crater(world, &least, &most);
    assert_between(least, 25, 100);
    assert_between(most / least, 1, 1.2);
    silt_world_destroy(world);
}

static void a_blast_in_rock_is_round_too(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [101, 101], paint: {rect: [0, 0, 101, 101], material: stone}}");
    assert_true(silt_world_blast(world, 50, 50, 64, NULL));
    int along = 0, slanting = 0;
    while (!cell_is(world, 50 + along, 50, "stone")) along++;
    while (!cell_is(world, 50 + slanting, 50 + slanting, "stone")) slanting++;
    assert_between(slanting * sqrt(2) / along, 0.9, 1.1);
    silt_world_destroy(world);
}

static double reach_of_charge(int side) {
    double least, most;
    silt_world *world = pegs_after_charge(side);
    measure_crater(world, &least, &most);
    silt_world_destroy(world);
    return (least + most - side) / 2;
}

/* Hopkinson's law. The second charge has 7.9 times the cells of the first. */
static void the_reach_of_a_blast_goes_with_the_cube_root_of_its_charge(void **state) {
    (void)state;
    assert_between(reach_of_charge(31) / reach_of_charge(11) / cbrt(31.0 * 31 / (11 * 11)), 0.85, 1.15);
}

/* How far a load of gravel goes from in front of a charge of gunpowder, which lies on a ledge or in a barrel. */
static double range_of_shot(bool has_barrel) {
    silt_world *world = world_of("sand: {size: [900, 120]}");
    paint_rect(world, (silt_rect){19, 66, 42, 1}, "wall");
    if (has_barrel) {
        paint_rect(world, (silt_rect){19, 59, 42, 1}, "wall");
        paint_rect(world, (silt_rect){19, 59, 1, 8}, "wall");
    }
    paint_rect(world, (silt_rect){28, 60, 4, 6}, "gravel");
    const double start = census(world, "gravel").mean_x;
    lay_lit_charge(world, (silt_rect){20, 60, 8, 6}, "gunpowder");
    run(world, 300);
    const Census shot = census(world, "gravel");
    assert_int_equal(shot.count, 24);
    silt_world_destroy(world);
    return shot.mean_x - start;
}

static void a_cannon_shoots_further_than_the_same_charge_in_the_open(void **state) {
    (void)state;
    const double in_open = range_of_shot(false);
    assert_between(in_open, 5, 400);
    assert_between(range_of_shot(true) / in_open, 1.5, 100);
}

static void a_lake_of_nitro_is_gone_in_three_ticks(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [612, 384], paint: [{rect: [0, 0, 612, 192], material: water},"
                                 "{rect: [0, 192, 612, 192], material: nitro, temperature: 100}]}");
    uint64_t counts[SILT_MAX_MATERIALS];
    run(world, 3);
    silt_sand_counts(world, counts);
    assert_int_equal(counts[id_of(world, "nitro")], 0);
    assert_between((double)silt_sand_flying_count(world), 1000, 612 * 384 / 4.0);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_of_dynamite_breaks_a_glass_hut_that_a_stick_leaves_whole),
        cmocka_unit_test(a_blast_is_round),
        cmocka_unit_test(a_blast_in_rock_is_round_too),
        cmocka_unit_test(the_reach_of_a_blast_goes_with_the_cube_root_of_its_charge),
        cmocka_unit_test(a_cannon_shoots_further_than_the_same_charge_in_the_open),
        cmocka_unit_test(a_lake_of_nitro_is_gone_in_three_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
