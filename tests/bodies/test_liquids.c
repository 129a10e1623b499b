/* Bodies in liquid: Archimedes, boats, waves, and hulls that let nothing through. */
#include "bodies/bodies.h"

/* The height of the surface, from the columns that are further than `reach` from the body. */
static double level_beside(const silt_world *world, silt_body body, double reach, const char *liquid) {
    const silt_rect grid = silt_sand_bounds(world);
    int cells = 0, columns = 0;
    for (int x = 0; x < grid.width; x++) {
        if (fabs(x - body.x) <= reach) continue;
        cells += census_in(world, (silt_rect){x, 0, 1, grid.height}, liquid).count;
        columns++;
    }
    return grid.height - (double)cells / columns;
}

/* A raft that is four times as wide as high floats level at any density. */
static void a_raft_displaces_its_weight_and_comes_to_sleep(void **state) {
    (void)state;
    static const struct {
        const char *liquid;
        double density;
        int height;
    } cases[] = {{"water", 0.2, 10}, {"water", 0.5, 20}, {"water", 0.7, 10},   {"water", 0.9, 10}, {"water", 0.5, 4},
                 {"oil", 0.2, 6},    {"oil", 0.6, 10},   {"mercury", 7.9, 10}, {"mercury", 2.6, 6}};
    for (size_t i = 0; i < LENGTH(cases); i += STRIDE) {
        const int h = cases[i].height;
        silt_world *world =
            world_of("materials: [" BLOCK "]\nsand: {size: [%d, %d], paint: ["
                     "{rect: [0, %d, 999, 999], material: %s}, {rect: [%d, %d, %d, %d], material: block, body: raft}]}",
                     cases[i].density, 8 * h + 20, 5 * h + 10, 2 * h + 5, cases[i].liquid, 2 * h + 10, h + 3, 4 * h, h);
        const double share = cases[i].density / silt_material_get(world, id_of(world, cases[i].liquid))->density;
        const int liquid = count_of(world, cases[i].liquid);
        expect(run_until_bodies_sleep(world, 2400), 1, 1, "case %zu", i);
        const silt_body raft = body_named(world, "raft");
        const double draught = raft.y + h / 2.0 - level_beside(world, raft, 2 * h + 2, cases[i].liquid);
        expect_near(draught, share * h, fmax(0.8, 0.06 * h), "case %zu", i);
        expect(fabs(sin(raft.angle)) * 4 * h, 0, 2, "case %zu", i);
        expect(census(world, cases[i].liquid).count, liquid, liquid, "case %zu", i);
        silt_world_destroy(world);
    }
}

static void what_is_let_go_under_water_rises_or_sinks_by_its_density(void **state) {
    (void)state;
    static const double densities[] = {0.1, 0.85, 1.2, 8};
    for (size_t i = 0; i < 2 * LENGTH(densities); i += STRIDE) {
        const double density = densities[i / 2];
        silt_world *world = world_of("materials: [" BLOCK "]\nsand: {size: [60, 80], paint: ["
                                     "{rect: [0, 20, 60, 60], material: water}, {%s, material: block, body: b}]}",
                                     density, i % 2 ? "circle: [30, 50, 8]" : "rect: [28, 48, 5, 4]");
        run(world, 300);
        expect(body_named(world, "b").y, density < 1 ? 8 : 70, density < 1 ? 30 : 80, "case %zu", i);
        silt_world_destroy(world);
    }
}

static void blocks_that_touch_float_as_high_as_one_alone(void **state) {
    (void)state;
    for (int is_stacked = 0; is_stacked <= 1; is_stacked++) {
        silt_world *world = world_of(
            "materials: [" BLOCK "]\nsand: {size: [110, 80], paint: [{rect: [0, 20, 110, 60], material: water},"
            "{rect: [25, 40, 30, 8], material: block, body: a}, {rect: [%d, %d, 30, 8], material: block, body: b}]}",
            0.8, is_stacked ? 25 : 55, is_stacked ? 48 : 40);
        run(world, 600);
        const Census blocks = census(world, "block");
        const double level = 80 - (count_of(world, "water") + 0.8 * blocks.count) / 110;
        expect(blocks.top, level - 6, level, "stacked: %d", is_stacked);
        expect(blocks.bottom, level + 4, level + 16, "stacked: %d", is_stacked);
        silt_world_destroy(world);
    }
}

static void a_sealed_drum_of_iron_rises_from_the_deep_unless_it_is_full(void **state) {
    (void)state;
    for (int i = 0; i < 4; i += STRIDE) {
        const bool is_full = i % 2;
        silt_world *world =
            world_of("sand: {size: [90, 120], flow: %s, paint: [{rect: [0, 30, 90, 90], material: water},"
                     "{circle: [45, 75, 22], material: iron, body: b}, {circle: [45, 75, 21], material: %s}]}",
                     i < 2 ? "true" : "false", is_full ? "water" : "empty");
        run(world, 300);
        expect(body_named(world, "b").y, is_full ? 95 : 30, is_full ? 99 : 50, "case %d", i);
        silt_world_destroy(world);
    }
}

static void a_plank_that_stands_in_water_falls_flat(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [100, 70], paint: [{rect: [0, 30, 100, 40], material: water},"
                                 "{rect: [48, 20, 5, 30], material: wood, body: b, spin: 0.2}]}");
    run(world, 600);
    assert_between(fabs(cos(body_named(world, "b").angle)), 0, 0.15);
    silt_world_destroy(world);
}

/* It has a hull one cell thick, and its keel starts 21 cells under the surface and 29 above the bed. */
static silt_world *boat_of(const char *material, int width, const char *more) {
    return world_of("sand: {size: [%d, 90], paint: [{rect: [0, 40, 999, 50], material: water},"
                    "{rect: [20, 31, %d, 30], material: %s, body: boat}, {rect: [21, 31, %d, 29], material: empty}, %s",
                    width + 40, width, material, width - 2, more);
}

/* The mean over two seconds, once it has had time to settle. */
static double draught_of_boat(silt_world *world, int width) {
    const double centre_to_keel = 61 - body_named(world, "boat").y;
    double sum = 0;
    run(world, 400);
    for (int look = 0; look < 30; look++) {
        run(world, 4);
        const silt_body boat = body_named(world, "boat");
        sum += boat.y + centre_to_keel - level_beside(world, boat, width / 2.0 + 3, "water");
    }
    return sum / 30;
}

static void a_metal_boat_floats_dry_until_it_is_holed(void **state) {
    (void)state;
    for (int width = 60; width <= 90; width += 30 * STRIDE) {
        const char *metal = width > 60 ? "lead" : "iron";
        silt_world *world = boat_of(metal, width, "]}");
        const double draught = draught_of_boat(world, width);
        const silt_body boat = body_named(world, "boat");
        const Census hull = census(world, metal);
        expect_near(draught, boat.mass / width, 1.5, "%s", metal);
        expect(census_in(world, (silt_rect){hull.left + 3, hull.top, width - 6, 27}, "water").count, 0, 0, "%s", metal);
        paint_rect(world, (silt_rect){(int)boat.x - 4, hull.bottom - 2, 8, 3}, "water");
        for (int i = 0; i < 30 && census(world, metal).bottom < 89; i++) run(world, 60);
        expect(census(world, metal).bottom, 88, 89, "%s, holed", metal);
        silt_world_destroy(world);
    }
}

static void a_boat_lies_deeper_by_the_weight_of_its_load(void **state) {
    (void)state;
    static const struct {
        const char *scene;
        double mass;
    } loads[] = {{"{rect: [55, 54, 10, 6], material: iron, body: load}]}", 60 * 7.9},
                 {"{rect: [21, 56, 78, 4], material: sand}]}", 78 * 4 * 1.5},
                 {"]}\ndots: {scale: 4, pull: 600, " CONTACTS_ONLY
                  ", place: [{at: [240, 216], radius: 24, density: 4}]}",
                  PI * 36 * 4}};
    for (size_t i = 0; i < LENGTH(loads); i += STRIDE) {
        silt_world *world = boat_of("copper", 80, loads[i].scene);
        const double wanted = (body_named(world, "boat").mass + loads[i].mass) / 80;
        expect_near(draught_of_boat(world, 80), wanted, 1.5, "load %zu", i);
        silt_world_destroy(world);
    }
}

static int depth_at(const silt_world *world, int x) {
    return census_in(world, (silt_rect){x, 0, 4, silt_sand_bounds(world).height}, "water").count / 4;
}

/* No wave outruns sqrt(g h) by much. */
static void a_block_that_drops_in_makes_a_wave_that_travels(void **state) {
    (void)state;
    for (int depth = 16; depth <= 32; depth += 16) {
        silt_world *world = world_of("sand: {size: [260, 80], paint: [{rect: [0, %d, 260, 99], material: water},"
                                     "{rect: [0, %d, 20, 30], material: stone, body: true}]}",
                                     80 - depth, 48 - depth);
        while (silt_world_tick(world) < 400 && depth_at(world, 200) < depth + 2) run(world, 1);
        const double crossing = 180 / sqrt(default_gravity * depth);
        expect((double)silt_world_tick(world) * tick_seconds / crossing, 0.7, 1.4, "depth %d", depth);
        silt_world_destroy(world);
    }
}

enum { TANK_DEPTH = 40 };

/* A paddle that stands 30 cells out of the water, and goes 30 cells to the right. */
static silt_world *paddle_tank(int gap, int speed) {
    return world_of("sand: {size: [300, 100], paint: [{rect: [0, 60, 300, 40], material: water},"
                    "{rect: [60, 30, 6, %d], material: iron, body: b}], joints: ["
                    "{slider: [63, 50], body: b, direction: [1, 0], motor: %d, strength: 50, range: [0, 30]}]}",
                    70 - gap, speed);
}

/* The highest crest that passes far from the paddle, over that of a piston in linear theory: U h / sqrt(g h).
 * So steep a wave overshoots that. */
static double wave_of_paddle(int gap, int speed) {
    silt_world *world = paddle_tank(gap, speed);
    int crest = 0;
    for (int tick = 0; tick < 170; tick++) {
        run(world, 1);
        crest = max_int(crest, depth_at(world, 190) - TANK_DEPTH);
    }
    silt_world_destroy(world);
    return crest / (speed * sqrt(TANK_DEPTH / default_gravity));
}

static void a_paddle_makes_a_wave_that_is_lower_as_the_gap_under_it_is_wider(void **state) {
    (void)state;
    const double flush = wave_of_paddle(0, 20);
    expect(flush, 0.7, 1.4, "no gap");
    expect(wave_of_paddle(1, 20) / flush, 0.75, 1.05, "a gap of one cell");
    expect(wave_of_paddle(20, 20) / flush, 0.15, 0.6, "an oar at half the depth");
}

static void a_fast_paddle_drives_its_swell_ahead_and_not_over_itself(void **state) {
    (void)state;
    silt_world *world = paddle_tank(0, 120);
    run(world, 15);
    const int x = (int)body_named(world, "b").x;
    expect(census_in(world, (silt_rect){0, 0, x, 60}, "water").count, 0, 12, "behind");
    expect(depth_at(world, x + 30) - TANK_DEPTH, 8, 30, "ahead");
    silt_world_destroy(world);
}

static void a_raft_rides_a_wave(void **state) {
    (void)state;
    for (int width = 12; width <= 30; width += 18) {
        silt_world *world =
            world_of("materials: [" BLOCK "]\nsand: {size: [200, 80], paint: ["
                     "{rect: [0, 50, 200, 30], material: water}, {rect: [0, 36, 60, 14], material: water},"
                     "{rect: [120, 48, %d, 4], material: block, body: raft}]}",
                     0.5, width);
        const silt_body start = body_named(world, "raft");
        double rise = 0, drift = 0, deepest = 0;
        for (int tick = 0; tick < 150; tick++) {
            run(world, 1);
            const silt_body raft = body_named(world, "raft");
            rise = fmax(rise, start.y - raft.y);
            drift = fmax(drift, raft.x - start.x);
            deepest = fmax(deepest, census_in(world, (silt_rect){(int)raft.x, 0, 1, (int)raft.y}, "water").count);
        }
        expect(rise, 4, 12, "width %d", width);  /* the wave is half as high as the step */
        expect(drift, 7, 35, "width %d", width); /* half the step's volume passes, over the depth: 14 cells */
        expect(deepest, 0, 3, "width %d", width);
        silt_world_destroy(world);
    }
}

/* Drums: sealed hulls one cell thick, which a motor turns. */

typedef enum Drum { SQUARE, ROUND, DIAMOND, DRUM_COUNT } Drum;

enum { MIDDLE = 40 };

static bool is_within(Drum drum, int dx, int dy, int radius) {
    if (drum == SQUARE) return max_int(abs(dx), abs(dy)) <= radius;
    return drum == ROUND ? dx * dx + dy * dy <= radius * radius : abs(dx) + abs(dy) <= radius;
}

/* "within" fills it below the row `top`, and "without" fills most of the rest of the world, if the drum is sunk. */
static silt_world *drum_of(Drum drum, int radius, const char *family, int top, bool is_sunk, double motor) {
    Script rows = {.length = 0};
    for (int y = 0; y < 2 * MIDDLE; y++) {
        script_print(&rows, "'");
        for (int x = 0; x < 2 * MIDDLE; x++) {
            char letter = is_sunk && y > 4 ? 'o' : '.';
            if (is_within(drum, x - MIDDLE, y - MIDDLE, radius)) letter = '#';
            if (is_within(drum, x - MIDDLE, y - MIDDLE, radius - 1)) letter = y >= top ? 'i' : '.';
            script_print(&rows, "%c", letter);
        }
        script_print(&rows, "',");
    }
    return world_of(
        "materials: [" BLOCK
        ", {name: within, family: %s, density: 1.2}, {name: without, family: liquid, density: 1}]\n"
        "sand: {size: [%d, %d], joints: [{hinge: [%d, %d], body: drum, motor: %g, strength: 1000}], paint: ["
        "{rows: [%s], legend: {'#': block, i: within, o: without}, body: drum}]}",
        8.0, family, 2 * MIDDLE, 2 * MIDDLE, MIDDLE, MIDDLE, motor, rows.text);
}

/* The cells, in the grid or in flight, that are on the wrong side of the hull by more than its raster's slack. */
static int count_strays(const silt_world *world, Drum drum, int radius) {
    const double angle = body_named(world, "drum").angle, c = cos(angle), s = sin(angle);
    const silt_material_id within = id_of(world, "within"), without = id_of(world, "without");
    const int cells = 4 * MIDDLE * MIDDLE;
    int strays = 0;
    for (int i = 0; i < cells + (int)silt_sand_flying_count(world); i++) {
        const int x = i % (2 * MIDDLE), y = i / (2 * MIDDLE);
        const silt_flying_cell at = i < cells ? (silt_flying_cell){silt_sand_cell(world, x, y), x + 0.5, y + 0.5, 0, 0}
                                              : silt_sand_flying_at(world, (size_t)(i - cells));
        const double dx = at.x - MIDDLE - 0.5, dy = at.y - MIDDLE - 0.5;
        const int u = (int)lround(c * dx + s * dy), v = (int)lround(c * dy - s * dx);
        if (at.cell.material == within) strays += !is_within(drum, u, v, radius + 4);
        if (at.cell.material == without) strays += is_within(drum, u, v, radius - 4);
    }
    return strays;
}

static void turn_drums(const char *family, int top, bool is_sunk) {
    for (int i = 0; i < 2 * DRUM_COUNT; i += STRIDE) {
        const Drum drum = (Drum)(i / 2);
        const int radius = i % 2 ? 22 : 11;
        const double motor = i % 2 ? 2 : -7;
        silt_world *world = drum_of(drum, radius, family, top, is_sunk, motor);
        const int within = count_of(world, "within"), without = count_of(world, "without");
        int strays = 0;
        for (int look = 0; look < 10; look++) {
            run(world, 20);
            strays = max_int(strays, count_strays(world, drum, radius));
        }
        expect(strays, 0, 0, "%s in drum %d of radius %d", family, drum, radius);
        expect(body_named(world, "drum").spin / motor, 0.9, 1.1, "%s in drum %d of radius %d", family, drum, radius);
        assert_int_equal(count_of(world, "within"), within);
        assert_int_equal(count_of(world, "without"), without);
        silt_world_destroy(world);
    }
}

static void nothing_leaves_a_drum_that_is_half_full(void **state) {
    (void)state;
    turn_drums("liquid", MIDDLE, false);
    turn_drums("powder", MIDDLE, false);
}

static void nothing_leaves_a_drum_that_is_brim_full(void **state) {
    (void)state;
    turn_drums("liquid", 0, false);
    turn_drums("powder", 0, false);
}

static void no_gas_leaves_a_drum(void **state) {
    (void)state;
    turn_drums("gas", MIDDLE, false);
}

static void nothing_enters_an_empty_drum_under_water(void **state) {
    (void)state;
    turn_drums("liquid", 2 * MIDDLE, true);
}

static void nothing_leaves_a_drum_that_is_thrown_about(void **state) {
    (void)state;
    for (int i = 0; i < 4 * DRUM_COUNT; i += STRIDE) {
        silt_world *world = drum_of((Drum)(i / 4), 11, i % 2 ? "liquid" : "powder", i % 4 < 2 ? MIDDLE : 0, false, 0);
        assert_true(silt_world_remove_joint(world, 1, NULL));
        for (int throws = 0; throws < 4; throws++) {
            push(world, "drum", throws % 2 ? 500 : -200, -250, 9);
            run(world, 30);
        }
        /* What has got out has fallen to the floor, and the drum is lifted clear of that. */
        const silt_body drum = body_named(world, "drum");
        assert_true(silt_world_grab(world, drum.id, drum.x, drum.y, NULL));
        assert_true(silt_world_grab(world, drum.id, MIDDLE + 0.5, MIDDLE + 0.5, NULL));
        run(world, 90);
        expect(census_in(world, (silt_rect){0, MIDDLE + 20, 2 * MIDDLE, MIDDLE}, "within").count, 0, 0, "case %d", i);
        silt_world_destroy(world);
    }
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        LAW(a_raft_displaces_its_weight_and_comes_to_sleep),
        LAW(what_is_let_go_under_water_rises_or_sinks_by_its_density),
        LAW(blocks_that_touch_float_as_high_as_one_alone),
        LAW(a_sealed_drum_of_iron_rises_from_the_deep_unless_it_is_full),
        LAW(a_plank_that_stands_in_water_falls_flat),
        LAW(a_metal_boat_floats_dry_until_it_is_holed),
        LAW(a_boat_lies_deeper_by_the_weight_of_its_load),
        LAW(a_block_that_drops_in_makes_a_wave_that_travels),
        LAW(a_paddle_makes_a_wave_that_is_lower_as_the_gap_under_it_is_wider),
        LAW(a_fast_paddle_drives_its_swell_ahead_and_not_over_itself),
        LAW(a_raft_rides_a_wave),
        LAW(nothing_leaves_a_drum_that_is_half_full),
        LAW(nothing_leaves_a_drum_that_is_brim_full),
        LAW(no_gas_leaves_a_drum),
        LAW(nothing_enters_an_empty_drum_under_water),
        LAW(nothing_leaves_a_drum_that_is_thrown_about),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
