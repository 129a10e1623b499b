/* A meadow that a newcomer paints in a minute still lives after ten. */
#include "creatures/wildlife.h"
#include "support/sanitized.h"

enum { WIDTH = 327, HEIGHT = 100 };

static int draw_between(uint64_t *random, int least, int most) { return least + draw_below(random, most - least + 1); }

/* Soil, with some heaps poured on it; a hole with water poured in; two strokes of grass; and a few clicks of each
 * animal, wherever they fall. */
static silt_world *paint_meadow(int seed) {
    uint64_t random = (uint64_t)seed;
    const int pond = draw_between(&random, 30, WIDTH - 30), ground = HEIGHT - draw_between(&random, 14, 34);
    Script text = {0};
    script_print(&text, "{seed: %d, sand: {size: [%d, %d], paint: [{rect: [0, %d, %d, %d], material: soil}", seed,
                 WIDTH, HEIGHT, ground, WIDTH, HEIGHT - ground);
    for (int heaps = draw_below(&random, 6); heaps > 0; heaps--) {
        const int x = draw_below(&random, WIDTH);
        script_print(&text, ", {circle: [%d, %d, %d], material: soil}", x, ground - 25, draw_between(&random, 8, 18));
    }
    script_print(&text, "]}, events: [{tick: 240, paint: {circle: [%d, %d, %d], material: empty}}", pond, ground - 10,
                 draw_between(&random, 16, 26));
    script_print(&text, ", {tick: 420, paint: {circle: [%d, %d, %d], material: water, only_empty: true}}", pond,
                 ground - 16, draw_between(&random, 8, 14));
    for (int stroke = 0; stroke < 2; stroke++) {
        const int x = draw_below(&random, WIDTH - 40), length = draw_between(&random, 10, 60);
        script_print(&text, ", {tick: 700, paint: {line: [%d, %d, %d, %d], radius: %d, material: grass}}", x,
                     ground - 1, x + length, ground - 3, draw_between(&random, 1, 4));
    }
    const int rabbits = draw_between(&random, 3, 14), foxes = draw_between(&random, 1, 6);
    script_print(&text, ", {tick: 1000, spawn: {creature: rabbit, rect: [%d, 30, 200, 20], count: %d}}",
                 draw_below(&random, 120), rabbits);
    script_print(&text, ", {tick: 1250, spawn: {creature: fox, rect: [%d, 30, 100, 20], count: %d}}]}",
                 draw_below(&random, 220), foxes);
    return world_of("%s", text.text);
}

static bool lasts(int seed, int ticks) {
    silt_world *world = paint_meadow(seed);
    run(world, 1300);
    const int water = census(world, "water").count;
    run(world, ticks);
    const int rabbits = how_many(world, "rabbit"), foxes = how_many(world, "fox"), grass = census(world, "grass").count;
    const int pond = census(world, "water").count, meals = (int)silt_world_event_total(world, SILT_EVENT_EAT);
    print_message("seed %d: %d rabbits, %d foxes, %d meals, %d grass, %d of %d water\n", seed, rabbits, foxes, meals,
                  grass, pond, water);
    silt_world_destroy(world);
    return rabbits && foxes && grass && 2 * pond > water;
}

static void grass_pond_rabbits_and_foxes_last_ten_minutes_on_eight_of_ten_seeds(void **state) {
    (void)state;
    if (SANITIZED) {
        assert_true(lasts(1, 20 * SECOND));
        return;
    }
    int lasting = 0;
    for (int seed = 1; seed <= 10; seed++) lasting += lasts(seed, 10 * MINUTE);
    assert_true(lasting >= 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grass_pond_rabbits_and_foxes_last_ten_minutes_on_eight_of_ten_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
