/* A body is real cells: they keep their number when it turns, and heat, rules and blows act on them. */
#include "bodies/bodies.h"

enum { SIDE = 70 };

/* The empty cells that have the body on all four sides. */
static int count_holes(const silt_world *world) {
    int holes = 0;
    for (int y = 1; y < SIDE - 1; y++)
        for (int x = 1; x < SIDE - 1; x++)
            holes += !silt_sand_cell(world, x, y).material && silt_sand_cell(world, x - 1, y).material &&
                     silt_sand_cell(world, x + 1, y).material && silt_sand_cell(world, x, y - 1).material &&
                     silt_sand_cell(world, x, y + 1).material;
    return holes;
}

static void turning_opens_no_hole_and_keeps_the_count(void **state) {
    (void)state;
    static const char *const shapes[] = {"rect: [15, 20, 40, 30]", "rect: [33, 33, 4, 4]",
                                         "circle: [35, 35, 23]",   "rect: [10, 34, 50, 3]",
                                         "line: [15, 15, 55, 50]", "line: [20, 50, 50, 22], radius: 5"};
    for (size_t i = 0; i < LENGTH(shapes); i++) {
        silt_world *world = world_of(
            "sand: {size: [%d, %d], gravity: 0, flow: false, paint: [{%s, material: stone, body: b, spin: 3.1}]}", SIDE,
            SIDE, shapes[i]);
        const int cells = census(world, "stone").count;
        int holes = 0, miscounts = 0;
        double offset = 0;
        for (int tick = 0; tick < 125; tick++) {
            run(world, 1);
            const Census found = census(world, "stone");
            const silt_body body = body_named(world, "b");
            holes += count_holes(world);
            miscounts += found.count != cells;
            offset = fmax(offset, hypot(found.mean_x + 0.5 - body.x, found.mean_y + 0.5 - body.y));
        }
        expect(holes, 0, 0, "%s", shapes[i]);
        expect(miscounts, 0, 0, "%s", shapes[i]);
        expect(offset, 0, 1.5, "%s", shapes[i]);
        expect_near(body_named(world, "b").spin, 3.1, 0.01, "%s", shapes[i]);
        silt_world_destroy(world);
    }
}

static double mean_temperature(const silt_world *world, const char *material) {
    const silt_material_id id = id_of(world, material);
    double sum = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (silt_sand_cell(world, x, y).material == id) sum += (double)silt_sand_cell(world, x, y).temperature;
    return sum / census(world, material).count;
}

/* The bar's two halves have one capacity, so their means add up to what they did. */
static void heat_goes_along_a_turning_bar_as_along_one_that_is_painted(void **state) {
    (void)state;
    for (int thickness = 2; thickness <= 8; thickness += 6) {
        double warmed[2];
        for (int turns = 0; turns <= 1; turns++) {
            const char *keys = turns ? ", body: b, spin: 2" : "";
            silt_world *world = world_of(
                "materials: [{name: hot, like: iron}]\nsand: {size: [%d, %d], gravity: 0, cooling: false, paint: ["
                "{rect: [15, 30, 20, %d], material: hot, temperature: 220%s}, {rect: [35, 30, 20, %d], material: "
                "iron%s}]}",
                SIDE, SIDE, thickness, keys, thickness, keys);
            run(world, 200);
            warmed[turns] = mean_temperature(world, "iron") - 20;
            expect_near(mean_temperature(world, "hot") + warmed[turns], 220, 1, "thickness %d", thickness);
            silt_world_destroy(world);
        }
        expect(warmed[0], 10, 100, "thickness %d", thickness);
        expect(warmed[1] / warmed[0], 0.7, 1.3, "thickness %d", thickness);
    }
}

static void a_body_burns_melts_rusts_and_is_eaten(void **state) {
    (void)state;
    static const struct {
        const char *material, *bath, *product;
        int temperature;
    } cases[] = {{"wood", "empty", "ember", 400}, {"wax", "empty", "molten wax", 200},
                 {"ice", "water", "water", -1},   {"lead", "lava", "molten lead", 300},
                 {"iron", "brine", "rust", 20},   {"stone", "acid", "steam", 20}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        silt_world *world = world_of("sand: {size: [40, 50], paint: [{rect: [0, 25, 40, 25], material: %s},"
                                     "{rect: [14, 10, 12, 12], material: %s, temperature: %d, body: b, spin: 2}]}",
                                     cases[i].bath, cases[i].material, cases[i].temperature);
        const int before = count_of(world, cases[i].product);
        int made = 0;
        for (int tick = 0; tick < 900 && (count_of(world, cases[i].material) > 120 || !made); tick += 5) {
            run(world, 5);
            made = max_int(made, count_of(world, cases[i].product) - before);
        }
        expect(count_of(world, cases[i].material), 0, 120, "%s", cases[i].material);
        expect(made, 1, 2000, "%s", cases[i].material);
        silt_world_destroy(world);
    }
}

static void a_body_that_is_cut_becomes_two_that_keep_their_motion(void **state) {
    (void)state;
    for (int thickness = 1; thickness <= 9; thickness += 8) {
        silt_world *world = world_of("sand: {size: [120, 120], gravity: 0, flow: false,"
                                     "paint: [{rect: [30, 60, 60, %d], material: iron, body: bar}]}",
                                     thickness);
        run(world, 1);
        push(world, "bar", 10, 0, 1);
        paint_rect(world, (silt_rect){68, 50, 2, 30}, "empty");
        run(world, 1);
        assert_int_equal(silt_body_count(world), 2);
        const silt_body larger = body_named(world, "bar"), smaller = body_by_id(world, 2);
        assert_int_equal(larger.id, 1);
        assert_int_equal(larger.cells, 38 * thickness);
        assert_int_equal(smaller.cells, 20 * thickness);
        assert_near(smaller.mass, 7.9 * 20 * thickness, 0.01);
        assert_near(larger.vy, 49 - 60, 0.5);
        assert_near(smaller.vy, 80 - 60, 0.5);
        assert_near(smaller.vx, 10, 0.5);
        assert_near(smaller.spin, 1, 0.01);
        silt_world_destroy(world);
    }
}

static void a_body_that_is_burnt_or_melted_through_becomes_two(void **state) {
    (void)state;
    static const char *const links[] = {"wood", "wax", "ice"};
    for (size_t i = 0; i < LENGTH(links); i++) {
        silt_world *world = world_of(
            "sand: {size: [40, 120], joints: [{hinge: [20, 10], body: b}], paint: ["
            "{rect: [17, 10, 7, 40], material: brick, body: b}, {rect: [17, 25, 7, 4], material: %s, body: b}]}",
            links[i]);
        assert_true(run_until_bodies_sleep(world, 60));
        assert_true(
            silt_world_paint(world, &(silt_stroke){.x = 17, .y = 25, .width = 7, .height = 4, .warming = 500}, NULL));
        run(world, 900);
        expect_near(census(world, "brick").top, 10, 1, "%s", links[i]);
        expect(census_in(world, (silt_rect){0, 85, 40, 35}, "brick").count, 7 * 21, 7 * 21, "%s", links[i]);
        silt_world_destroy(world);
    }
}

static size_t largest_body(const silt_world *world) {
    size_t largest = 0;
    for (size_t i = 0; i < silt_body_count(world); i++)
        if (silt_body_at(world, i).cells > largest) largest = silt_body_at(world, i).cells;
    return largest;
}

static void glass_shatters_in_a_hard_fall_and_iron_does_not(void **state) {
    (void)state;
    static const struct {
        const char *material;
        int drop;
        bool breaks;
    } cases[] = {{"glass", 150, true}, {"glass", 4, false}, {"iron", 150, false}, {"wood", 150, false}};
    for (size_t i = 0; i < 2 * LENGTH(cases); i++) {
        const char *material = cases[i / 2].material;
        const int side = i % 2 ? 8 : 24, cells = side * side;
        const bool breaks = cases[i / 2].breaks;
        silt_world *world =
            world_of("sand: {size: [100, 180], paint: [{rect: [40, %d, %d, %d], material: %s, body: b}]}",
                     180 - cases[i / 2].drop - side, side, side, material);
        run(world, 130);
        expect(largest_body(world), breaks ? 0 : cells, breaks ? 0.7 * cells : cells, "case %zu", i);
        expect(silt_world_event_total(world, SILT_EVENT_FRACTURE) > 0, breaks, breaks, "case %zu", i);
        expect(count_of(world, material), cells, cells, "case %zu", i);
        expect(run_until_bodies_sleep(world, 600), 1, 1, "case %zu", i);
        silt_world_destroy(world);
    }
}

static void a_ball_goes_through_a_pane_of_glass_but_not_of_iron(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        const bool is_glass = i % 2;
        silt_world *world = world_of("sand: {size: [200, 60], gravity: 0, paint: [{rect: [60, 0, 2, 60], material: %s},"
                                     "{circle: [20, 30, %d], material: iron, body: ball, velocity: [300, 0]}]}",
                                     is_glass ? "glass" : "iron", i < 2 ? 4 : 9);
        run(world, 30);
        expect(body_named(world, "ball").x, is_glass ? 75 : 0, is_glass ? 200 : 60, "case %d", i);
        silt_world_destroy(world);
    }
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        LAW(turning_opens_no_hole_and_keeps_the_count),
        LAW(heat_goes_along_a_turning_bar_as_along_one_that_is_painted),
        LAW(a_body_burns_melts_rusts_and_is_eaten),
        LAW(a_body_that_is_cut_becomes_two_that_keep_their_motion),
        LAW(a_body_that_is_burnt_or_melted_through_becomes_two),
        LAW(glass_shatters_in_a_hard_fall_and_iron_does_not),
        LAW(a_ball_goes_through_a_pane_of_glass_but_not_of_iron),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
