/* Each scene of rigid bodies shows what its description says. */
#include "bodies/bodies.h"
#include "scenes/lively.h"

enum { SECOND = SILT_TICKS_PER_SECOND, FIRST_SEED = 12345 /* the default */, LAST_SEED = 12346 };

/* `change` is "KEY=VALUE", or null. */
static silt_world *open_varied(const char *name, int seed, const char *change) {
    const silt_scene_options options = {
        .overrides = &change, .override_count = change != NULL, .has_seed = true, .seed = (uint64_t)seed};
    silt_scene *scene = silt_scene_load(name, &options, NULL);
    assert_non_null(scene);
    silt_world *world = silt_world_create(silt_scene_desc(scene), NULL, NULL);
    assert_non_null(world);
    silt_scene_destroy(scene);
    return world;
}

static void run_to(silt_world *world, int second) { run(world, second * SECOND - (int)silt_world_tick(world)); }

static double total(const silt_world *world, silt_event_kind kind) {
    return (double)silt_world_event_total(world, kind);
}

/* The body with the most cells; zeroed if there is none. */
static silt_body largest_body(const silt_world *world) {
    silt_body largest = {0};
    for (size_t i = 0; i < silt_body_count(world); i++)
        if (silt_body_at(world, i).cells > largest.cells) largest = silt_body_at(world, i);
    return largest;
}

/* Runs up to a second, and returns how far the largest body leant at most, clockwise, while it had so many cells. */
static double lean_until(silt_world *world, int second, size_t least_cells) {
    double lean = 0;
    while ((int)silt_world_tick(world) < second * SECOND) {
        run(world, 1);
        const silt_body body = largest_body(world);
        if (body.cells >= least_cells && fabs(body.angle) > fabs(lean)) lean = body.angle;
    }
    return lean;
}

/* The bodies to the right of `x` that are more than chips. */
static int blocks_beyond(const silt_world *world, double x) {
    int blocks = 0;
    for (size_t i = 0; i < silt_body_count(world); i++)
        blocks += silt_body_at(world, i).cells >= 40 && silt_body_at(world, i).x > x;
    return blocks;
}

static void iron_boats_float_until_the_crane_overloads_the_barge(void **state) {
    (void)state;
    cut_short_if_sanitized("harbour", 8);
    enum { SEA = 166, QUAY = 300 };
    for (int seed = FIRST_SEED; seed <= LAST_SEED; seed += STRIDE) {
        silt_world *world = open_varied("harbour", seed, NULL);
        const silt_body empty = body_named(world, "barge");
        expect(empty.mass / (double)empty.cells, 2, 8, "seed %d", seed);
        run_to(world, 16);
        const silt_body laden = body_named(world, "barge");
        expect(laden.y, empty.y, SEA + 16, "seed %d", seed);
        expect_near(body_named(world, "first").x, laden.x, 45, "seed %d", seed);
        expect_near(body_named(world, "third").x, laden.x, 45, "seed %d", seed);
        run_to(world, 32);
        expect(body_named(world, "barge").y, SEA + 25, 240, "seed %d", seed);
        expect_near(body_named(world, "steamer").y, SEA, 14, "seed %d", seed);
        expect_near(body_named(world, "steamer").angle, 0, 0.25, "seed %d", seed);
        expect(body_named(world, "hook").x, QUAY, QUAY + 40, "seed %d", seed);
        assert_lively(world);
        silt_world_destroy(world);
    }
}

static void three_towers_topple_in_turn_and_break(void **state) {
    (void)state;
    cut_short_if_sanitized("demolition", 8);
    const silt_rect skyline = {0, 0, 432, 130};
    for (int seed = FIRST_SEED; seed <= LAST_SEED; seed += STRIDE) {
        silt_world *world = open_varied("demolition", seed, NULL);
        expect(lean_until(world, 8, 1500), 1, 2, "the stack, seed %d", seed);
        expect(silt_body_count(world), 15, 500, "seed %d", seed);
        expect(census_in(world, skyline, "breezeblock").count, 500, 5000, "seed %d", seed);
        expect(lean_until(world, 14, 4000), -PI, -0.6, "the block, seed %d", seed);
        expect(census_in(world, skyline, "water").count, 900, 1000, "seed %d", seed);
        run_to(world, 24);
        expect(largest_body(world).cells, 0, 5000, "the block had 5,400, seed %d", seed);
        expect(census_in(world, skyline, "breezeblock").count + census_in(world, skyline, "water").count, 0, 150,
               "of 2,500, seed %d", seed);
        silt_world_destroy(world);
    }
}

typedef struct Work {
    double turns;
    int blows;
} Work;

static Work work_in(silt_world *world, int seconds) {
    Work work = {0};
    bool was_up = false;
    for (int tick = 0; tick < seconds * SECOND; tick++) {
        run(world, 1);
        work.turns += body_named(world, "wheel").spin / SECOND / (2 * PI);
        const double lift = -body_named(world, "hammer").angle;
        work.blows += was_up && lift < 0.02;
        was_up = lift > (was_up ? 0.02 : 0.08);
    }
    return work;
}

static void water_alone_turns_the_wheel_and_each_cam_drops_the_hammer(void **state) {
    (void)state;
    cut_short_if_sanitized("water-wheel", 6);
    enum { CAMS = 3 };
    silt_world *world = open_scene("water-wheel");
    for (size_t i = 0; i < silt_joint_count(world); i++) assert_false(silt_joint_at(world, i).has_motor);
    run_to(world, 20);
    const Work work = work_in(world, 15);
    expect(work.turns, 0.7, 4, "with the stream");
    expect_near(work.blows, CAMS * work.turns, 1.5, "with the stream");
    assert_lively(world);
    silt_world_destroy(world);

    silt_world *dry = open_varied("water-wheel", FIRST_SEED, "materials.stream.rules=[]");
    run_to(dry, 20);
    expect_near(work_in(dry, 5).turns, 0, 0.1, "with no stream");
    silt_world_destroy(dry);
}

static int dominoes_standing(const silt_world *world) {
    int standing = 0;
    for (size_t i = 0; i < silt_body_count(world); i++) {
        const silt_body body = silt_body_at(world, i);
        standing += !*body.name && body.mass == (double)body.cells && fabs(body.angle) < 0.2;
    }
    return standing;
}

static void one_push_fells_every_domino_and_ends_in_fireworks(void **state) {
    (void)state;
    cut_short_if_sanitized("dominoes", 10);
    for (int seed = FIRST_SEED; seed <= LAST_SEED; seed += STRIDE) {
        silt_world *world = open_varied("dominoes", seed, NULL);
        expect(dominoes_standing(world), 50, 60, "seed %d", seed);
        run_to(world, 12);
        expect(dominoes_standing(world), 10, 32, "seed %d", seed);
        expect(total(world, SILT_EVENT_FRACTURE) + total(world, SILT_EVENT_BLAST), 0, 0, "seed %d", seed);
        run_to(world, 36);
        expect(dominoes_standing(world), 0, 0, "seed %d", seed);
        expect(total(world, SILT_EVENT_FRACTURE), 1, INFINITY, "seed %d", seed);
        expect(total(world, SILT_EVENT_BLAST), 10, INFINITY, "seed %d", seed);
        assert_lively(world);
        silt_world_destroy(world);
    }
    silt_world *untouched = open_varied("dominoes", FIRST_SEED, "events=[]");
    const int standing = dominoes_standing(untouched);
    run_to(untouched, 10);
    expect(dominoes_standing(untouched), standing, standing, "with no push");
    silt_world_destroy(untouched);
}

/* Runs for one round of the trebuchet, and returns how far to the right a stone got. */
static double reach_of(silt_world *world, const char *stone) {
    double reach = 0;
    for (int tick = 0; tick < 13 * SECOND / 2; tick++) {
        run(world, 1);
        if (silt_body_find(world, stone)) reach = max_double(reach, body_named(world, stone).x);
    }
    return reach;
}

static void the_counterweight_throws_stone_after_stone_through_the_castle(void **state) {
    (void)state;
    cut_short_if_sanitized("trebuchet", 8);
    enum { FRAME = 140, FAR_SHORE = 280 };
    const char *const stones[] = {"first", "second", "third", "fourth", "fifth"};
    for (int seed = FIRST_SEED; seed <= LAST_SEED; seed += STRIDE) {
        silt_world *world = open_varied("trebuchet", seed, NULL);
        const double keep = (double)body_named(world, "keep").cells;
        run_to(world, 1);
        expect(total(world, SILT_EVENT_FRACTURE), 0, 0, "seed %d", seed);
        for (size_t i = 0; i < LENGTH(stones); i++)
            expect(reach_of(world, stones[i]), FAR_SHORE, INFINITY, "the %s stone, seed %d", stones[i], seed);
        expect((double)largest_body(world).cells / keep, 0, 0.8, "seed %d", seed);
        assert_lively(world);
        silt_world_destroy(world);
    }
    silt_world *light = open_varied("trebuchet", FIRST_SEED, "materials.ballast.density=3");
    expect(reach_of(light, "first"), 0, FRAME, "with a light counterweight");
    silt_world_destroy(light);
}

static double sea_level_at(const silt_world *world, double x) {
    const silt_rect strip = {(int)x - 3, 80, 6, 80};
    return strip.y + strip.height - (double)census_in(world, strip, "water").count / strip.width;
}

/* The share of a small body's cells that lie below the sea beside it. */
static double share_under_water(const silt_world *world, silt_body_id id) {
    static silt_body_cell cells[8000];
    const size_t count = silt_body_cells(world, silt_body_index(world, id), cells, LENGTH(cells));
    const double x = body_by_id(world, id).x, level = (sea_level_at(world, x - 26) + sea_level_at(world, x + 26)) / 2;
    double under = 0;
    assert_true(count > 0 && count <= LENGTH(cells));
    for (size_t i = 0; i < count; i++) under += cells[i].y + 0.5 > level;
    return under / (double)count;
}

static void bergs_calve_in_turn_and_melt(void **state) {
    (void)state;
    cut_short_if_sanitized("iceberg", 8);
    silt_world *world = open_scene("iceberg");
    run_to(world, 2);
    const silt_body first = largest_body(world);
    expect(first.cells, 400, 1200, "the first berg");
    run_to(world, 24);
    expect(blocks_beyond(world, 0), 3, 20, "bergs");
    expect(largest_body(world).cells, 2000, 6000, "the last berg");
    const bool is_gone = silt_body_index(world, first.id) == SILT_NO_INDEX;
    expect(is_gone ? 0 : body_by_id(world, first.id).mass / first.mass, 0, 0.7, "the first berg");
    silt_world_destroy(world);
}

/* The later bergs would dunk it. */
static void a_berg_rolls_and_floats_nine_tenths_under(void **state) {
    (void)state;
    cut_short_if_sanitized("iceberg", 1);
    const char *const first_crack = "events={tick: 20, paint: {circle: [166, 66, 1], material: crack}}";
    silt_world *world = open_varied("iceberg", FIRST_SEED, first_crack);
    expect(fabs(lean_until(world, 12, 200)), 0.4, PI, "radians");
    double under = 0;
    for (int second = 13; second <= 18; second++) {
        run_to(world, second);
        under += share_under_water(world, largest_body(world).id) / 6;
    }
    expect_near(under, 0.92, 0.07, "ice has a density of 0.92");
    silt_world_destroy(world);
}

static void the_burning_house_comes_down_before_it_burns_away(void **state) {
    (void)state;
    cut_short_if_sanitized("house-fire", 12);
    const silt_rect attic = {70, 40, 130, 50}, chimney = {202, 54, 14, 124};
    for (int seed = FIRST_SEED; seed <= LAST_SEED; seed += STRIDE) {
        silt_world *world = open_varied("house-fire", seed, NULL);
        const int bricks = census_in(world, chimney, "brick").count;
        size_t fallen = 0;
        while (silt_world_tick(world) < 17 * SECOND) {
            run(world, 1);
            const silt_body piece = largest_body(world);
            if (piece.vy > 20 && piece.cells > fallen) fallen = piece.cells;
        }
        expect(fallen, 250, 3000, "seed %d", seed);
        expect(count_of(world, "burning timber"), 500, 3000, "seed %d", seed);
        expect(census_in(world, attic, "burning timber").count, 0, 100, "seed %d", seed);
        expect(census_in(world, chimney, "brick").count, 0.95 * bricks, bricks, "seed %d", seed);
        silt_world_destroy(world);
    }
}

static void the_flood_carries_off_the_blocks_of_the_dams(void **state) {
    (void)state;
    cut_short_if_sanitized("dam", 10);
    enum { BELOW_UPPER_DAM = 125, BELOW_LOWER_DAM = 225 };
    for (int seed = FIRST_SEED; seed <= LAST_SEED; seed += STRIDE) {
        silt_world *world = open_varied("dam", seed, NULL);
        run_to(world, 4);
        expect(blocks_beyond(world, 0), 0, 0, "seed %d", seed);
        run_to(world, 12);
        expect(blocks_beyond(world, BELOW_UPPER_DAM), 2, 10, "seed %d", seed);
        expect(blocks_beyond(world, BELOW_LOWER_DAM), 0, 0, "seed %d", seed);
        run_to(world, 26);
        expect(blocks_beyond(world, BELOW_LOWER_DAM), 1, 20, "seed %d", seed);
        silt_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAW(iron_boats_float_until_the_crane_overloads_the_barge),
        LAW(three_towers_topple_in_turn_and_break),
        LAW(water_alone_turns_the_wheel_and_each_cam_drops_the_hammer),
        LAW(one_push_fells_every_domino_and_ends_in_fireworks),
        LAW(the_counterweight_throws_stone_after_stone_through_the_castle),
        LAW(bergs_calve_in_turn_and_melt),
        LAW(a_berg_rolls_and_floats_nine_tenths_under),
        LAW(the_burning_house_comes_down_before_it_burns_away),
        LAW(the_flood_carries_off_the_blocks_of_the_dams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
