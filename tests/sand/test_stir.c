/* A hand that carries liquid and powder, and one that blows. */
#include <math.h>

#include "support/sanitized.h"
#include "support/stores.h"

static const char pool[] = "sand: {size: [256, 128], paint: [{rect: [0, 96, 100, 32], material: %s},"
                           " {rect: [100, 84, 1, 44], material: wall}], %s}";

typedef struct Hand {
    silt_world *world;
    double x, y, radius;
} Hand;

static bool stir(silt_world *world, silt_command_kind kind, silt_stir how) {
    return silt_world_apply(world, &(silt_command){kind, .as.stir = how}, NULL);
}

static void move_to(Hand *hand, double x, double y, int ticks) {
    const double dx = (x - hand->x) / ticks, dy = (y - hand->y) / ticks;
    for (int i = 0; i < ticks; i++) {
        assert_true(
            stir(hand->world, SILT_COMMAND_CARRY, (silt_stir){hand->x, hand->y, hand->radius, dx * 60, dy * 60}));
        run(hand->world, 1);
        hand->x += dx;
        hand->y += dy;
    }
}

static int held(const Hand *hand, const char *material) {
    const int reach = (int)hand->radius + 4;
    return census_in(hand->world, (silt_rect){(int)hand->x - reach, (int)hand->y - reach, 2 * reach, 2 * reach},
                     material)
        .count;
}

static Hand lift_from_pool(const char *material, const char *settings) {
    Hand hand = {world_of(pool, material, settings), 50, 100, 10};
    move_to(&hand, 50, 100, 10);
    move_to(&hand, 50, 40, 40);
    return hand;
}

static uint64_t count_of(const silt_world *world, const char *material) {
    static uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    return counts[id_of(world, material)];
}

static void a_hand_lifts_a_load_carries_it_and_holds_it_still(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"water", ""}, {"sand", ""}, {"honey", ""}, {"water", "speed: 2"}, {"sand", "gravity: 600"}};
    for (size_t i = 0; i < (SANITIZED ? 2 : sizeof cases / sizeof *cases); i++) {
        const char *material = cases[i][0];
        Hand hand = lift_from_pool(material, cases[i][1]);
        move_to(&hand, 200, 40, 60);
        move_to(&hand, 200, 40, 20);
        const int carried = held(&hand, material);
        assert_between(carried, 0.7 * 314, 1.8 * 314); /* the area of its circle */
        move_to(&hand, 200, 40, 90); /* a hand that moves holds a little more than one that is still */
        const int kept = held(&hand, material);
        assert_between(kept, 0.88 * carried, carried);
        move_to(&hand, 200, 40, 120);
        assert_between(held(&hand, material), 0.99 * kept, kept);
        assert_int_equal(count_of(hand.world, material), 3200);
        silt_world_destroy(hand.world);
    }
}

static void what_is_let_go_flies_on_as_a_thrown_stone_would(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        const char *material = i ? "sand" : "water";
        Hand hand = lift_from_pool(material, "");
        move_to(&hand, 110, 40, 30);
        run(hand.world, 30);
        const Census load = census_in(hand.world, (silt_rect){125, 0, 131, 100}, material);
        assert_between(load.mean_x, 170 - 10, 170 + 10);   /* 120 cells a second, for half of one */
        assert_between(load.mean_y, 58.75 - 6, 58.75 + 6); /* g t² / 2 */
        silt_world_destroy(hand.world);
    }
}

static void a_hand_takes_nothing_through_the_thinnest_wall(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        const char *material = i ? "sand" : "water";
        Hand hand = {world_of("sand: {size: [128, 64], paint: [{rect: [0, 30, 40, 34], material: %s},"
                              " {line: [50, 0, 70, 63], material: wall}]}",
                              material),
                     .radius = 14};
        for (int ticks = 8; ticks <= 32; ticks *= 2) {
            hand.x = 20;
            hand.y = 44;
            move_to(&hand, 120, 20, ticks);
        }
        assert_int_equal(census_in(hand.world, (silt_rect){71, 0, 57, 64}, material).count, 0);
        assert_int_equal(count_of(hand.world, material), 40 * 34);
        assert_int_equal(census(hand.world, "wall").count, 64);
        silt_world_destroy(hand.world);
    }
}

static void a_hand_in_a_pool_makes_a_wave_that_runs_on_and_dies_down(void **state) {
    (void)state;
    Hand hand = {world_of("sand: {size: [192, 64], paint: {rect: [0, 40, 192, 24], material: water}}"), 20, 48, 8};
    run_to_rest(hand.world, 100);
    move_to(&hand, 60, 48, 30);
    bool has_arrived = false;
    for (int i = 0; i < 12; i++) {
        run(hand.world, 10);
        has_arrived |= census_in(hand.world, (silt_rect){140, 0, 52, 37}, "water").count > 30;
    }
    assert_true(has_arrived);
    if (!SANITIZED) {
        run_to_rest(hand.world, 6000);
        assert_int_equal(census(hand.world, "water").top, 40);
    }
    silt_world_destroy(hand.world);
}

static void blow(silt_world *world, silt_stir wind, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_true(stir(world, SILT_COMMAND_BLOW, wind));
        run(world, 1);
    }
}

static void wind_takes_smoke_and_flames_its_own_way(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        const char *material = i / 2 ? "fire" : "smoke";
        const int way = i % 2 ? 1 : -1;
        silt_world *world = world_of("sand: {size: [192, 96], paint: {circle: [96, 60, 6], material: %s}}", material);
        blow(world, (silt_stir){96, 60, 14, way * 180, 0}, 10);
        assert_between((census(world, material).mean_x - 96) * way, 10, 35);
        silt_world_destroy(world);
    }
}

static void wind_sweeps_light_powder_away_and_leaves_heavy(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        const char *material = i ? "sand" : "ash";
        silt_world *world = world_of("sand: {size: [192, 64], paint: {rect: [30, 60, 20, 4], material: %s}}", material);
        blow(world, (silt_stir){40, 56, 16, 240, 0}, 60);
        const int left = census_in(world, (silt_rect){20, 56, 40, 8}, material).count;
        assert_true(i ? left == 80 : left < 20 && census(world, material).mean_x > 60);
        assert_int_equal(count_of(world, material), 80);
        silt_world_destroy(world);
    }
}

static void wind_stops_at_a_wall_and_dies_down(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [128, 64], paint: {rect: [66, 0, 1, 64], material: wall}}");
    blow(world, (silt_stir){40, 32, 10, 240, 0}, 40);
    assert_true(silt_sand_air(world, 54, 32).vx > 20);
    assert_true(silt_sand_air(world, 74, 32).vx == 0);
    run_to_rest(world, 3000);
    silt_world_destroy(world);
}

/* The hand goes round through water, sand and smoke, and past the edges. Now and then the world is saved and resumed,
 * before a command or after it. */
static uint64_t hash_of_stirring(silt_runtime runtime, const char *edges, bool resumes) {
    Script scene = {0};
    script_print(&scene,
                 "sand: {size: [150, 90], edges: %s, paint: [{rect: [0, 88, 150, 2], material: wall},"
                 " {rect: [10, 60, 60, 28], material: water}, {rect: [70, 56, 2, 32], material: wall},"
                 " {rect: [80, 70, 25, 18], material: sand}, {rect: [110, 78, 25, 10], material: ash},"
                 " {circle: [80, 30, 10], material: smoke}]}",
                 edges);
    silt_world *world = world_on(&runtime, scene.text);
    for (int tick = 0; tick < 120; tick++) {
        const silt_stir hand = {tick * 1.5 - 10, 60 + 24 * sin(tick * 0.1), 12, 90, 144 * cos(tick * 0.1)};
        for (int kind = SILT_COMMAND_CARRY; kind <= SILT_COMMAND_BLOW; kind++) {
            assert_true(stir(world, (silt_command_kind)kind, hand));
            if (!resumes || tick % 7) continue;
            silt_bytes bytes = saved(world);
            silt_world_destroy(world);
            world = loaded(bytes, 1);
            silt_bytes_release(&bytes);
        }
        run(world, 1);
    }
    const uint64_t hash = silt_world_hash(world);
    silt_world_destroy(world);
    return hash;
}

static void stirring_gives_the_same_bits_on_any_threads_without_sleep_and_when_resumed(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        const char *edges = i ? "open" : "wall";
        const uint64_t hash = hash_of_stirring((silt_runtime){.threads = 1}, edges, false);
        assert_true(hash == hash_of_stirring((silt_runtime){.threads = 3}, edges, false));
        assert_true(hash == hash_of_stirring((silt_runtime){.threads = 1, .no_sleep = true}, edges, false));
        assert_true(hash == hash_of_stirring((silt_runtime){.threads = 1}, edges, true));
    }
}

static void a_stir_outside_the_grid_or_without_flow_does_nothing(void **state) {
    (void)state;
    silt_world *world = world_of(pool, "water", ""), *plain = world_of(pool, "water", "flow: false");
    const uint64_t hash = silt_world_hash(world), plain_hash = silt_world_hash(plain);
    for (silt_command_kind kind = SILT_COMMAND_CARRY; kind <= SILT_COMMAND_BLOW; kind++) {
        assert_true(stir(plain, kind, (silt_stir){50, 100, 20, 100, -100}));
        assert_true(stir(world, kind, (silt_stir){-1e9, 100, SILT_MAX_STIR, 100, -100}));
        assert_true(stir(world, kind, (silt_stir){50, 1e9, SILT_MAX_STIR, 100, -100}));
    }
    assert_true(silt_world_hash(world) == hash && silt_world_hash(plain) == plain_hash);
    silt_world_destroy(world);
    silt_world_destroy(plain);
}

static void the_wildest_stir_loses_nothing_and_a_wrong_one_is_refused(void **state) {
    (void)state;
    silt_world *world = world_of(pool, "water", "");
    for (silt_command_kind kind = SILT_COMMAND_CARRY; kind <= SILT_COMMAND_BLOW; kind++) {
        assert_false(stir(world, kind, (silt_stir){NAN, 0, 1, 0, 0}));
        assert_false(stir(world, kind, (silt_stir){0, 0, -1, 0, 0}));
        assert_false(stir(world, kind, (silt_stir){0, 0, SILT_MAX_STIR + 1, 0, 0}));
        assert_false(stir(world, kind, (silt_stir){0, 0, 1, 0, INFINITY}));
        for (int i = 0; i < 20; i++) {
            assert_true(stir(world, kind, (silt_stir){0, 128, i % 4 ? SILT_MAX_STIR : 0, i % 3 ? 1e9 : -1e9, -1e9}));
            run(world, 1);
        }
    }
    assert_int_equal(count_of(world, "water"), 3200);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_lifts_a_load_carries_it_and_holds_it_still),
        cmocka_unit_test(what_is_let_go_flies_on_as_a_thrown_stone_would),
        cmocka_unit_test(a_hand_takes_nothing_through_the_thinnest_wall),
        cmocka_unit_test(a_hand_in_a_pool_makes_a_wave_that_runs_on_and_dies_down),
        cmocka_unit_test(wind_takes_smoke_and_flames_its_own_way),
        cmocka_unit_test(wind_sweeps_light_powder_away_and_leaves_heavy),
        cmocka_unit_test(wind_stops_at_a_wall_and_dies_down),
        cmocka_unit_test(stirring_gives_the_same_bits_on_any_threads_without_sleep_and_when_resumed),
        cmocka_unit_test(a_stir_outside_the_grid_or_without_flow_does_nothing),
        cmocka_unit_test(the_wildest_stir_loses_nothing_and_a_wrong_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
