/* How cells in flight, and the blasts that throw them, are drawn. */
#include <stdlib.h>

#include "render/camera.h"
#include "sand/cells.h"
#include "world/world.h"

static Picture one, other;

/* A cell is 4 pixels of the picture. With no daylight, the sky is plain and nothing casts a shadow. */
static silt_world *stage(const char *style, const char *more) {
    return world_of("look: {style: %s}\nsand: {size: [50, 50], daylight: 0}\n%s", style, more);
}

static Cell cell_of(const silt_world *world, const char *material) {
    const MaterialTable *palette = &world->sand->materials;
    return cell_spawn(palette, palette->rank_of[id_of(world, material)], 1);
}

static void launch(silt_world *world, const char *material, int x, int y, Vec2 velocity) {
    assert_true(flight_reserve(world->sand, 1, NULL));
    flight_launch(world->sand, cell_of(world, material), x, y, velocity);
}

static void blast(silt_world *world, int x, int y, double strength) {
    assert_true(silt_world_apply(world, &(silt_command){SILT_COMMAND_BLAST, .as.blast = {x, y, strength}}, NULL));
}

static void a_slow_flying_cell_looks_as_it_would_in_the_grid(void **state) {
    (void)state;
    static const silt_view views[] = {{0, 0, 0, 0}, {15, 25, 10, 10}, {-50, -50, 200, 200}};
    for (size_t i = 0; i < LENGTH(styles) * LENGTH(views) * 2; i++) {
        const char *style = styles[i % LENGTH(styles)],
                   *dots = i < LENGTH(styles) * LENGTH(views) ? "" : "dots: {count: 0, scale: 5}";
        const double scale = *dots ? 5 : 1;
        const silt_view *cells = &views[i / LENGTH(styles) % LENGTH(views)];
        const silt_view view = {cells->x * scale, cells->y * scale, cells->width * scale, cells->height * scale};
        silt_world *flying = stage(style, dots), *resting = stage(style, dots);
        launch(flying, "sand", 20, 30, (Vec2){0, 0});
        shoot_on(NULL, flying, &view, &one);
        shoot_on(NULL, resting, &view, &other);
        assert_true(count_differences(&one, &other) > 0);
        sand_set(resting->sand, 20, 30, cell_of(resting, "sand"));
        shoot_on(NULL, resting, &view, &other);
        assert_int_equal(count_differences(&one, &other), 0);
        silt_world_destroy(flying);
        silt_world_destroy(resting);
    }
}

static void a_fast_cell_has_a_streak_that_fades_behind_it(void **state) {
    (void)state;
    for (size_t i = 0; i < LENGTH(styles); i++) {
        silt_world *world = stage(styles[i], "");
        launch(world, "water", 35, 25, (Vec2){2, 0}); /* clear of a map's scale */
        shoot(world, &one);
        const int sky = brightness(one.at[0][0]);
        assert_true(brightness(one.at[102][142]) > brightness(one.at[102][137]));
        assert_true(brightness(one.at[102][137]) > brightness(one.at[102][131]));
        assert_true(brightness(one.at[102][131]) > sky);
        assert_int_equal(brightness(one.at[102][146]), sky);
        assert_int_equal(brightness(one.at[102][116]), sky);
        silt_world_destroy(world);
    }
}

static void a_cell_under_the_surface_is_hidden_and_one_in_smoke_is_not(void **state) {
    (void)state;
    for (int is_gas = 0; is_gas < 2; is_gas++) {
        silt_world *world = stage("classic", "");
        paint_rect(world, (silt_rect){20, 20, 10, 10}, is_gas ? "smoke" : "water");
        shoot(world, &one);
        launch(world, "sand", 25, 25, (Vec2){0, 0});
        shoot(world, &other);
        assert_int_equal(count_differences(&one, &other), is_gas ? 16 : 0);
        silt_world_destroy(world);
    }
}

static void a_lava_bomb_lights_the_air_and_has_a_long_tail(void **state) {
    (void)state;
    silt_world *lava = stage("luminous", ""), *stone = stage("luminous", "");
    launch(lava, "lava", 35, 25, (Vec2){2, 0});
    launch(stone, "stone", 35, 25, (Vec2){2, 0});
    shoot(lava, &one);
    shoot(stone, &other);
    assert_true(one.at[96][142][0] > other.at[96][142][0] + 20);
    assert_true(one.at[102][112][0] > one.at[102][172][0] + 40);
    silt_world_destroy(lava);
    silt_world_destroy(stone);
}

static void a_blast_flashes_spreads_and_leaves_no_trace(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        silt_world *world = stage(styles[i % 2], i < 2 ? "" : "dots: {count: 0}");
        shoot(world, &other);
        blast(world, 25, 25, 8);
        shoot(world, &one);
        assert_true(brightness(one.at[102][102]) > 700);
        run(world, 10);
        shoot(world, &one);
        assert_between(brightness(one.at[102][102]), 100, 500);
        assert_true(brightness(one.at[102][102 + 56]) > brightness(one.at[102][102 + 50]) + 10); /* the ring */
        run(world, 35);
        shoot(world, &one);
        assert_int_equal(count_differences(&one, &other), 0);
        silt_world_destroy(world);
    }
}

/* In a world of 800 x 800 cells, so that a pixel is four. The event alone is logged, which leaves no fire or dust. */
static void log_blast(silt_world *world, double x, double y, double strength) {
    const silt_event event = {.kind = SILT_EVENT_BLAST, .x = x, .y = y, .mass = strength, .radius = strength};
    assert_true(events_add(&world->log, event, NULL));
}

static int count_brighter(const Picture *picture, int least) {
    int count = 0;
    for (int at = 0; at < SIDE * SIDE; at++) count += brightness(picture->at[at / SIDE][at % SIDE]) > least;
    return count;
}

static void a_great_blast_is_larger_and_slower_but_does_not_white_out_its_reach(void **state) {
    (void)state;
    for (int style = 0; style < 2; style++) {
        int most_white[2] = {0}, last_seen[2] = {0};
        for (int i = 0; i < 2; i++) {
            silt_world *world = world_of("look: %s\nsand: {size: [800, 800]}", styles[style]);
            shoot(world, &other);
            for (int n = 0; n < 40; n++) log_blast(world, 20 * n, 10, 1); /* small ones must not crowd it out */
            log_blast(world, 400, 400, i ? 256 : 16);
            for (int tick = 0; tick <= 88; tick += tick < 8 ? 4 : 20) {
                run(world, tick - (int)world->tick);
                shoot(world, &one);
                most_white[i] = max_int(most_white[i], count_brighter(&one, 650));
                if (count_differences(&one, &other)) last_seen[i] = tick;
            }
            silt_world_destroy(world);
        }
        assert_true(most_white[1] > 10 * most_white[0]);
        assert_between(most_white[1] / (PI * 64 * 64), 0.02, 0.25);
        assert_int_equal(last_seen[0], 28);
        assert_int_equal(last_seen[1], 68);
    }
}

static void hundreds_of_blasts_do_not_white_out_the_picture(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        silt_world *world = stage(styles[i], "");
        uint64_t seed = 1;
        for (int tick = 0; tick < 20; tick++) {
            run(world, 1);
            for (int n = 0; n < 100; n++) blast(world, draw_below(&seed, 50), draw_below(&seed, 50), 3 + n % 8);
            shoot(world, &one);
            int white = 0, lit = 0;
            for (int at = 0; at < SIDE * SIDE; at++) {
                const int light = brightness(one.at[at / SIDE][at % SIDE]);
                white += light > 700;
                lit += light > 150;
            }
            assert_between(white, 0, SIDE * SIDE / 8.0);
            assert_between(lit, SIDE * SIDE / 10.0, SIDE * SIDE);
        }
        silt_world_destroy(world);
    }
}

static void a_storm_looks_the_same_on_any_machine_at_any_zoom(void **state) {
    (void)state;
    enum { WIDE = 900, BYTES = 4 * WIDE * WIDE }; /* enough for several bands */
    static const silt_view views[] = {{0, 0, 0, 0},       {0, 0, 1e-30, 1e-30},     {-1e12, 0, 1e12, 1},
                                      {99, 99, 0.1, 0.1}, {-900, -900, 9000, 9000}, {90, 80, 20, 100}};
    static const char *const thrown[] = {"water", "sand", "lava", "fire"};
    uint8_t *expected = test_malloc(BYTES), *pixels = test_malloc(BYTES);
    for (size_t i = 0; i < LENGTH(styles); i++) {
        silt_world *world = stage(styles[i], "dots: {count: 20}");
        paint_rect(world, (silt_rect){0, 35, 50, 15}, "water");
        blast(world, 25, 34, 9);
        run(world, 3);
        uint64_t seed = 7;
        for (int n = 0; n < 8000; n++)
            launch(world, thrown[n % 4], draw_below(&seed, 50), draw_below(&seed, n < 7800 ? 5 : 50),
                   (Vec2){draw_between(&seed, -5, 5), draw_between(&seed, -5, 5)});
        const uint64_t hash = silt_world_hash(world);
        silt_renderer *plain = silt_renderer_create(&(silt_runtime){.threads = 1, .simd = SILT_SIMD_SCALAR}, NULL);
        silt_renderer *fast = silt_renderer_create(&(silt_runtime){.threads = 5}, NULL);
        for (const silt_view *view = views; view < views + LENGTH(views); view++) {
            assert_true(silt_draw(plain, world, view, &(silt_image){expected, WIDE, WIDE, 0}, NULL));
            assert_true(silt_draw(fast, world, view, &(silt_image){pixels, WIDE, WIDE, 0}, NULL));
            assert_int_equal(memcmp(pixels, expected, BYTES), 0);
        }
        assert_int_equal(silt_world_hash(world), hash);
        silt_renderer_destroy(plain);
        silt_renderer_destroy(fast);
        silt_world_destroy(world);
    }
    test_free(expected);
    test_free(pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_flying_cell_looks_as_it_would_in_the_grid),
        cmocka_unit_test(a_fast_cell_has_a_streak_that_fades_behind_it),
        cmocka_unit_test(a_cell_under_the_surface_is_hidden_and_one_in_smoke_is_not),
        cmocka_unit_test(a_lava_bomb_lights_the_air_and_has_a_long_tail),
        cmocka_unit_test(a_blast_flashes_spreads_and_leaves_no_trace),
        cmocka_unit_test(a_great_blast_is_larger_and_slower_but_does_not_white_out_its_reach),
        cmocka_unit_test(hundreds_of_blasts_do_not_white_out_the_picture),
        cmocka_unit_test(a_storm_looks_the_same_on_any_machine_at_any_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
