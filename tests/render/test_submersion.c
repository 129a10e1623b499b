/* How dots are drawn among sand. A pixel of the picture is one of the world, and a cell is 4 of them. */
#include "render/camera.h"
#include "sand/cells.h"
#include "world/world.h"

enum { MIDDLE = 100, RADIUS = 20 };

static Picture one, other;

/* A red dot in the middle, and a material from row `top` down, with a hollow half a cell off the dot's centre. */
static silt_world *stage(const char *style, const char *material, int top) {
    silt_world *world = world_of("look: {style: %s}\nsand: {size: [50, 50]}\ndots: {" BARE ", count: 0, types: {red: "
                                 "{color: '#ff0000'}}, place: [{type: red, at: [100, 100], radius: 20}]}",
                                 style);
    for (int y = top; y < 50; y++)
        for (int x = 0; x < 50; x++)
            if ((x - 25) * (x - 25) + (y - 25) * (y - 25) > 26) paint_rect(world, (silt_rect){x, y, 1, 1}, material);
    return world;
}

static void a_hollow_does_not_show(void **state) {
    (void)state;
    static const char *const materials[] = {"water", "sand", "lava"};
    for (size_t i = 0; i < 3 * LENGTH(materials); i++) {
        silt_world *world = stage(styles[i % 3], materials[i / 3], 0);
        shoot(world, &one);
        int darkest = 765;
        for (int x = 40; x < 70; x++) darkest = min_int(darkest, brightness(one.at[MIDDLE][x]));
        for (int y = 70; y < 130; y++)
            for (int x = 70; x < 130; x++)
                if (vec2_length((Vec2){x + 0.5 - MIDDLE, y + 0.5 - MIDDLE}) > RADIUS + 0.5)
                    assert_between(brightness(one.at[y][x]), 0.8 * darkest, 765);
        silt_world_destroy(world);
    }
}

static void on_the_pressure_map_a_hollow_has_the_pressure_beside_it(void **state) {
    (void)state;
    silt_world *world = stage("pressure", "water", 5);
    shoot(world, &one);
    assert_int_equal(sand_rank(world->sand, 30, 25), 0);
    assert_true(one.at[MIDDLE][122][0] > 150);
    assert_between(brightness(one.at[MIDDLE][122]) - brightness(one.at[MIDDLE][126]), -10, 10);
    silt_world_destroy(world);
}

static void a_floating_dot_is_tinted_below_the_waterline_and_the_air_stays_air(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        silt_world *afloat = stage(styles[i], "water", 25);
        silt_world *dry = stage(styles[i], "water", 50);
        shoot(afloat, &one);
        shoot(dry, &other);
        assert_memory_equal(one.at, other.at, MIDDLE * sizeof one.at[0]);
        const uint8_t *wet = one.at[MIDDLE + 2][MIDDLE];
        const uint8_t *plain = other.at[MIDDLE + 2][MIDDLE];
        assert_true(wet[0] < plain[0] - 20 && wet[2] > plain[2] + 20 && wet[0] > wet[2]);
        silt_world_destroy(afloat);
        silt_world_destroy(dry);
    }
}

static void a_dot_among_sand_has_a_crisp_rim_and_little_haze(void **state) {
    (void)state;
    silt_world *world = stage("luminous", "sand", 31);
    shoot(world, &one);
    assert_true(one.at[MIDDLE - RADIUS + 1][MIDDLE][0] > 130);
    assert_true(one.at[MIDDLE - RADIUS - 2][MIDDLE][0] < 50);
    silt_world_destroy(world);
}

static void a_buried_dot_is_faintly_seen(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        silt_world *world = stage(styles[i], "sand", 0);
        shoot(world, &other);
        world->dots->attributes[0].buried_ticks = 1;
        shoot(world, &one);
        const uint8_t *buried = one.at[MIDDLE][MIDDLE];
        const uint8_t *free = other.at[MIDDLE][MIDDLE];
        const uint8_t *sand = one.at[MIDDLE][10];
        assert_between(buried[0] - buried[1], sand[0] - sand[1] + 15, free[0] - free[1] - 40);
        silt_world_destroy(world);
    }
}

static void the_sky_makes_a_surface_brighter_than_the_depths(void **state) {
    (void)state;
    silt_world *world = stage("luminous", "water", 10);
    shoot(world, &one);
    const int under_the_sheen = 50;
    assert_between((double)brightness(one.at[under_the_sheen][10]) / brightness(one.at[195][10]), 1.2, 2);
    silt_world_destroy(world);
}

static void a_dot_that_is_fast_enough_to_shatter_has_a_tail_of_fire(void **state) {
    (void)state;
    for (int speed = 100; speed <= 300; speed += 200) {
        silt_world *world = world_of("look: {style: luminous}\nsand: {size: [50, 50]}\ndots: {" BARE ", count: 0, "
                                     "types: {rock: {color: '#808080', shatters: 150}}, "
                                     "place: [{type: rock, at: [100, 100], radius: 5, velocity: [%d, 0]}]}",
                                     speed);
        shoot(world, &one);
        assert_int_equal(one.at[MIDDLE][60][0] > one.at[MIDDLE][140][0] + 40, speed > 150);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hollow_does_not_show),
        cmocka_unit_test(on_the_pressure_map_a_hollow_has_the_pressure_beside_it),
        cmocka_unit_test(a_floating_dot_is_tinted_below_the_waterline_and_the_air_stays_air),
        cmocka_unit_test(a_dot_among_sand_has_a_crisp_rim_and_little_haze),
        cmocka_unit_test(a_buried_dot_is_faintly_seen),
        cmocka_unit_test(the_sky_makes_a_surface_brighter_than_the_depths),
        cmocka_unit_test(a_dot_that_is_fast_enough_to_shatter_has_a_tail_of_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
