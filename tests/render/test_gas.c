/* Gas as a soft volume, in Luminous. Unless a test says otherwise, a cell is two pixels.
 * With no daylight, the sky is plain. */
#include "render/camera.h"
#include "sand/cells.h"
#include "support/budget.h"
#include "world/world.h"

#define MATERIALS                                                                                                      \
    "materials: [{name: mist, family: gas, density: 0.05, color: '#c0c0c0', shade: [128, 128]},"                       \
    " {name: wisp, like: mist, life: [100, 100]}, {name: green, like: mist, color: '#20c020'},"                        \
    " {name: torch, like: mist, color: '#ffa030', glow: 1.5}]\n"

static Picture one, other;

static silt_world *stage_with(const char *settings) {
    return world_of(MATERIALS "look: luminous\nsand: {size: [100, 100], daylight: 0, %s}", settings);
}

static silt_world *stage(void) { return stage_with(""); }

static const uint8_t *at_cell(const Picture *picture, int x, int y) { return picture->at[2 * y][2 * x]; }

/* How much brighter a cell is than the empty corner of the picture. */
static int light_at(const Picture *picture, int x, int y) {
    return brightness(at_cell(picture, x, y)) - brightness(picture->at[0][SIDE - 1]);
}

static void scatter(silt_world *world, silt_rect rect, const char *material, int one_in, uint64_t seed) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (!draw_below(&seed, one_in)) paint_rect(world, (silt_rect){x, y, 1, 1}, material);
}

static void shoot_once(silt_world *world, Picture *picture) {
    shoot(world, picture);
    silt_world_destroy(world);
}

/* The cloud lies where four patches meet. */
static void scattered_cells_make_one_cloud_with_no_gap_or_seam(void **state) {
    (void)state;
    silt_world *world = stage();
    scatter(world, (silt_rect){44, 44, 40, 40}, "mist", 3, 1);
    shoot_once(world, &one);
    for (int y = 100; y < 156; y++)
        for (int x = 100; x < 156; x++) {
            assert_between(brightness(one.at[y][x]), 200, 720);
            assert_between(brightness(one.at[y][x]) - brightness(one.at[y][x + 1]), -60, 60);
            assert_between(brightness(one.at[y][x]) - brightness(one.at[y + 1][x]), -60, 60);
        }
    assert_int_equal(light_at(&one, 30, 64), 0);
}

static void a_cloud_looks_the_same_wherever_it_is_in_the_grid_and_the_view(void **state) {
    (void)state;
    for (int shift = 0; shift <= 36; shift += 12) {
        silt_world *world = world_of(MATERIALS "look: luminous\nsand: {size: [200, 200], daylight: 0}");
        scatter(world, (silt_rect){36 + shift, 36 + shift, 30, 30}, "mist", 4, 2);
        shoot_on(NULL, world, &(silt_view){shift, shift, 100, 100}, shift ? &other : &one);
        if (shift) assert_int_equal(count_differences(&one, &other), 0);
        silt_world_destroy(world);
    }
}

/* The wall runs from the top to the bottom, and its cells often touch only at their corners. */
static void no_gas_shows_on_a_wall_or_behind_it(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        silt_world *world = stage();
        int wall[100];
        uint64_t bits = seed;
        for (int y = 0, x = 50 + 3 * (int)seed; y < 100; y++) {
            wall[y] = x = clamp_int(x + draw_below(&bits, 3) - 1, 30, 90);
            paint_rect(world, (silt_rect){x, y, 1, 1}, "stone");
        }
        const silt_view view = {0, 0, seed % 2 ? 100 : 400, seed % 2 ? 100 : 400};
        const double cells_in_pixel = view.width / SIDE;
        shoot_on(NULL, world, &view, &one);
        for (int y = 0; y < 100; y++) paint_rect(world, (silt_rect){0, y, wall[y], 1}, "mist");
        shoot_on(NULL, world, &view, &other);
        assert_true(brightness(other.at[20][5]) > brightness(one.at[20][5]) + 100);
        for (int y = 0; y * cells_in_pixel < 100; y++)
            for (int x = (int)ceil(wall[(int)(y * cells_in_pixel)] / cells_in_pixel); x < SIDE; x++)
                assert_memory_equal(one.at[y][x], other.at[y][x], 4);
        silt_world_destroy(world);
    }
}

static void a_bubble_and_the_gas_in_a_thin_pipe_are_seen_in_their_own_colour(void **state) {
    (void)state;
    silt_world *world = stage();
    paint_rect(world, (silt_rect){10, 10, 60, 60}, "stone");
    paint_rect(world, (silt_rect){20, 20, 1, 1}, "green");
    paint_rect(world, (silt_rect){40, 20, 1, 30}, "green");
    shoot_once(world, &one);
    for (int x = 20; x <= 40; x += 20) assert_true(at_cell(&one, x, 20)[1] > 3 * at_cell(&one, x, 20)[0]);
}

static void gas_shades_the_gas_below_it(void **state) {
    (void)state;
    silt_world *world = stage();
    paint_rect(world, (silt_rect){20, 20, 60, 60}, "mist");
    shoot_once(world, &one);
    assert_true(light_at(&one, 50, 21) > light_at(&one, 50, 30) + 30);
    assert_true(light_at(&one, 50, 30) > light_at(&one, 50, 65) + 10);
}

static void smoke_is_lit_by_a_fire_beside_it(void **state) {
    (void)state;
    silt_world *world = stage();
    paint_rect(world, (silt_rect){40, 40, 20, 20}, "mist");
    shoot(world, &one);
    paint_rect(world, (silt_rect){62, 40, 10, 20}, "lava");
    shoot_once(world, &other);
    const uint8_t *dark = at_cell(&one, 55, 50), *lit = at_cell(&other, 55, 50);
    assert_between(dark[0] - dark[2], -15, 15);
    assert_true(lit[0] > dark[0] + 30 && lit[0] > lit[2] + 80);
}

static void a_flame_has_a_pale_core_and_a_dark_red_rim(void **state) {
    (void)state;
    silt_world *world =
        world_of(MATERIALS "look: {style: luminous, glow: 0.25}\nsand: {size: [100, 100], daylight: 0}");
    paint_rect(world, (silt_rect){48, 40, 5, 20}, "torch");
    shoot_once(world, &one);
    const uint8_t *core = at_cell(&one, 50, 50), *rim = at_cell(&one, 50, 37);
    assert_true(core[0] > 240 && core[1] > 200 && core[2] > 110);
    assert_between(rim[0], 80, 220);
    assert_true(rim[0] > 1.7 * rim[1]); /* its material has 1.6 */
}

static void a_wisp_fades_as_its_life_runs_out(void **state) {
    (void)state;
    int before = 0;
    for (uint16_t life = 2; life <= 32; life *= 2) {
        silt_world *world = stage();
        Cell cell = cell_spawn(&world->sand->materials, world->sand->materials.rank_of[id_of(world, "wisp")], 1);
        cell.data.life = life;
        sand_set(world->sand, 50, 50, cell);
        shoot_once(world, &one);
        assert_true(light_at(&one, 50, 50) > before);
        before = light_at(&one, 50, 50);
    }
}

static void gas_is_stretched_along_the_wind_and_is_upright_without(void **state) {
    (void)state;
    for (int is_windy = 0; is_windy < 2; is_windy++) {
        silt_world *world = stage_with(
            is_windy ? "edges: open, fields: [{rect: [0, 0, 100, 100], kind: wind, strength: 150, direction: [1, 0]}]"
                     : "");
        run(world, 90);
        paint_rect(world, (silt_rect){49, 49, 2, 2}, "mist");
        shoot_once(world, &one);
        const int beside = light_at(&one, 45, 50), above = light_at(&one, 50, 45);
        assert_true(is_windy ? beside > 2 * above : above > 2 * beside);
    }
}

static void gas_in_flight_looks_as_it_would_in_the_grid(void **state) {
    (void)state;
    silt_world *flying = stage(), *resting = stage();
    const MaterialTable *table = &flying->sand->materials;
    const Cell cell = cell_spawn(table, table->rank_of[id_of(flying, "mist")], 1);
    assert_true(flight_reserve(flying->sand, 10, NULL));
    for (int x = 60; x < 70; x++) {
        flight_launch(flying->sand, cell, x, 63, (Vec2){3, 0});
        sand_set(resting->sand, x, 63, cell);
    }
    shoot_once(flying, &one);
    shoot_once(resting, &other);
    assert_true(light_at(&one, 64, 63) > 100);
    assert_int_equal(count_differences(&one, &other), 0);
}

/* The field's allocations are the sign that any of its work was done. */
static void only_gas_near_the_view_costs_anything(void **state) {
    (void)state;
    int allocations[3];
    for (int i = 0; i < 3; i++) {
        silt_world *world = world_of(MATERIALS "look: luminous\nsand: {size: [400, 100]}");
        if (i) paint_rect(world, (silt_rect){i == 1 ? 300 : 50, 50, 5, 5}, "mist");
        Budget budget = {.left = 1000};
        const silt_runtime runtime = {.threads = 1, .allocator = {budget_allocate, budget_release, &budget}};
        shoot_on(&runtime, world, &(silt_view){0, 0, 100, 100}, &one);
        allocations[i] = 1000 - (int)budget.left;
        silt_world_destroy(world);
    }
    assert_int_equal(allocations[1], allocations[0]);
    assert_true(allocations[2] > allocations[0]);
}

/* A renderer that has drawn other frames must give what a new one gives. */
static void a_fire_looks_the_same_on_any_machine_whatever_was_drawn_before(void **state) {
    (void)state;
    static const silt_view views[] = {
        {0, 0, 0, 0}, {-300, -200, 900, 700}, {61.3, 60.7, 7, 9}, {-9e4, -9e4, 2e5, 2e5}, {-20, 30, 170, 90}};
    silt_world *world = world_of("look: luminous\nsand: {size: [150, 130], edges: open}");
    scatter(world, (silt_rect){0, 0, 150, 130}, "smoke", 9, 1);
    scatter(world, (silt_rect){30, 50, 120, 80}, "fire", 5, 2);
    scatter(world, (silt_rect){0, 0, 100, 100}, "stone", 60, 3);
    run(world, 12);
    for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++) {
        if (!silt_simd_available(simd)) continue;
        silt_renderer *used = silt_renderer_create(&(silt_runtime){.threads = 1 + (int)simd, .simd = simd}, NULL);
        for (size_t i = 0; i < LENGTH(views); i++) {
            shoot_on(&(silt_runtime){.threads = 1}, world, &views[i], &one);
            assert_true(silt_draw(used, world, &views[i], &(silt_image){(uint8_t *)&other, SIDE, SIDE, 0}, NULL));
            assert_int_equal(count_differences(&one, &other), 0);
        }
        silt_renderer_destroy(used);
    }
    silt_world_destroy(world);
}

static void classic_still_shows_each_cell_of_gas(void **state) {
    (void)state;
    silt_world *world = world_of(MATERIALS "sand: {size: [100, 100]}");
    shoot(world, &one);
    paint_rect(world, (silt_rect){50, 50, 1, 1}, "mist");
    shoot_once(world, &other);
    assert_int_equal(count_differences(&one, &other), 4);
    assert_int_equal(at_cell(&other, 50, 50)[0], 0xc0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scattered_cells_make_one_cloud_with_no_gap_or_seam),
        cmocka_unit_test(a_cloud_looks_the_same_wherever_it_is_in_the_grid_and_the_view),
        cmocka_unit_test(no_gas_shows_on_a_wall_or_behind_it),
        cmocka_unit_test(a_bubble_and_the_gas_in_a_thin_pipe_are_seen_in_their_own_colour),
        cmocka_unit_test(gas_shades_the_gas_below_it),
        cmocka_unit_test(smoke_is_lit_by_a_fire_beside_it),
        cmocka_unit_test(a_flame_has_a_pale_core_and_a_dark_red_rim),
        cmocka_unit_test(a_wisp_fades_as_its_life_runs_out),
        cmocka_unit_test(gas_is_stretched_along_the_wind_and_is_upright_without),
        cmocka_unit_test(gas_in_flight_looks_as_it_would_in_the_grid),
        cmocka_unit_test(only_gas_near_the_view_costs_anything),
        cmocka_unit_test(a_fire_looks_the_same_on_any_machine_whatever_was_drawn_before),
        cmocka_unit_test(classic_still_shows_each_cell_of_gas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
