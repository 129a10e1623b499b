/* Falls and flows against the textbook and the laboratory. Lengths are in cells, and times in ticks. */
#include <math.h>
#include <stdlib.h>

#include "core/memory.h"
#include "core/numbers.h"
#include "support/sanitized.h"
#include "support/worlds.h"

enum { WIDTH = 612, HEIGHT = 384, GRAVITY = 150 };
static const double g = (double)GRAVITY / (SILT_TICKS_PER_SECOND * SILT_TICKS_PER_SECOND);
static const double pi = 3.14159265358979323846;

static silt_world *empty_world(int width, int height) {
    return world_of("sand: {size: [%d, %d], gravity: %d}", width, height, GRAVITY);
}

static silt_world *world_with(silt_rect rect, const char *material) {
    silt_world *world = empty_world(WIDTH, HEIGHT);
    paint_rect(world, rect, material);
    return world;
}

static void run_until(silt_world *world, double tick) { run(world, (int)lround(tick) - (int)silt_world_tick(world)); }

static int water_in(const silt_world *world, silt_rect region) { return census_in(world, region, "water").count; }

/* Over g t^2 / 2. */
static double distance_fallen(const char *material, int side) {
    enum { TICKS = 90 };
    silt_world *world = world_with((silt_rect){300, 10, side, side}, material);
    const double start = census(world, material).mean_y;
    run(world, TICKS);
    const double distance = census(world, material).mean_y - start;
    silt_world_destroy(world);
    return distance / (g * TICKS * TICKS / 2);
}

static void grains_drops_and_blobs_fall_as_galileo_found(void **state) {
    (void)state;
    assert_between(distance_fallen("sand", 1), 0.85, 1.05);
    assert_between(distance_fallen("water", 1), 0.85, 1.05);
    assert_between(distance_fallen("water", 40), 0.85, 1.05);
}

static void thrown_sand_keeps_its_sideways_speed(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [%d, %d], gravity: %d, paint: [{rect: [50, 20, 12, 12], material: sand,"
                                 "velocity: [120, 0]}]}",
                                 WIDTH, HEIGHT, GRAVITY);
    const double start = census(world, "sand").mean_x;
    run(world, SILT_TICKS_PER_SECOND);
    assert_between((census(world, "sand").mean_x - start) / 120, 0.8, 1.05);
    silt_world_destroy(world);
}

/* The column of water is this wide, and twice as high. */
enum { DAM = 80 };

static silt_world *dam(void) { return world_with((silt_rect){0, HEIGHT - 2 * DAM, DAM, 2 * DAM}, "water"); }

/* How far water reaches in units of DAM, with at least 4 cells in each square of 4 that lies a step further on. */
static double reach(const silt_world *world, int x, int y, int dx, int dy) {
    int steps = 0;
    while (water_in(world, (silt_rect){x + steps * dx, y + steps * dy, 4, 4}) >= 4) steps++;
    return (steps + 1.0) / DAM;
}

/* Martin and Moyce (1952), with time in units of sqrt(DAM / 2 g). */
static void a_dams_front_advances_as_in_the_laboratory(void **state) {
    (void)state;
    static const struct {
        double time, front;
    } measured[] = {{1.997, 2.292}, {3.345, 4.134}, {4.418, 5.881}, {5.091, 6.980}};
    silt_world *world = dam();
    for (size_t i = 0; i < LENGTH(measured); i++) {
        run_until(world, measured[i].time / sqrt(2 * g / DAM));
        assert_between(reach(world, 0, HEIGHT - 4, 1, 0) / measured[i].front, 0.8, 1.2);
    }
    silt_world_destroy(world);
}

static void a_dams_wave_runs_up_the_far_wall(void **state) {
    (void)state;
    silt_world *world = dam();
    double highest = 0;
    for (int tick = 160; tick < 400; tick += 20) {
        run_until(world, tick);
        highest = max_double(highest, reach(world, WIDTH - 4, HEIGHT - 4, 0, -1));
    }
    assert_between(highest, 1, 4);
    silt_world_destroy(world);
}

static void a_broken_dam_lies_level_and_still_after_a_minute(void **state) {
    (void)state;
    if (SANITIZED) skip(); /* more of the same wave */
    static silt_material_id before[WIDTH * HEIGHT], after[WIDTH * HEIGHT];
    silt_world *world = dam();
    run(world, 3600);
    silt_sand_read_materials(world, silt_sand_bounds(world), before);
    run(world, 30);
    silt_sand_read_materials(world, silt_sand_bounds(world), after);
    int changed = 0, shallowest = HEIGHT, deepest = 0;
    for (size_t i = 0; i < LENGTH(before); i++) changed += before[i] != after[i];
    for (int x = 0; x < WIDTH; x++) {
        const int depth = water_in(world, (silt_rect){x, 0, 1, HEIGHT});
        shallowest = min_int(shallowest, depth);
        deepest = max_int(deepest, depth);
    }
    assert_int_equal(changed, 0);
    assert_between(deepest - shallowest, 0, 1);
    silt_world_destroy(world);
}

typedef double Displacement(const silt_world *world);

/* Twice the time between the first two changes of sign, over the period in theory. The swing must keep a fifth of its
 * height. */
static double period_of(silt_world *world, Displacement *displacement, double theory) {
    const double first = displacement(world);
    double last = first, lowest = first, zeros[2] = {0};
    int count = 0;
    for (int tenth = 1; tenth <= 10; tenth++) {
        run_until(world, theory * tenth / 10);
        const double now = displacement(world);
        if ((last > 0) != (now > 0) && count < 2) zeros[count++] = (tenth - 1 + last / (last - now)) / 10;
        lowest = min_double(lowest, now);
        last = now;
    }
    assert_int_equal(count, 2);
    assert_true(lowest < -0.2 * first);
    return 2 * (zeros[1] - zeros[0]);
}

enum { TANK_DEPTH = 120, WAVE_HEIGHT = 16 };

static double wave_shape(int x) { return cos(pi * (x + 0.5) / WIDTH); }

/* By Airy's theory, for the longest standing wave. */
static double wave_period(void) { return 2 * pi / sqrt(g * pi / WIDTH * tanh(pi / WIDTH * TANK_DEPTH)); }

static silt_world *tilted_tank(void) {
    silt_world *world = empty_world(WIDTH, HEIGHT);
    for (int x = 0; x < WIDTH; x++) {
        const int depth = TANK_DEPTH + (int)lround(WAVE_HEIGHT * wave_shape(x));
        paint_rect(world, (silt_rect){x, HEIGHT - depth, 1, depth}, "water");
    }
    return world;
}

static double wave_height(const silt_world *world) {
    double sum = 0;
    for (int x = 0; x < WIDTH; x++) sum += wave_shape(x) * water_in(world, (silt_rect){x, 0, 1, HEIGHT});
    return sum * 2 / WIDTH;
}

static void a_tank_sloshes_with_airys_period(void **state) {
    (void)state;
    silt_world *world = tilted_tank();
    assert_between(period_of(world, wave_height, wave_period()), 0.92, 1.08);
    silt_world_destroy(world);
}

static void a_slosh_lasts_for_two_periods_and_does_not_grow(void **state) {
    (void)state;
    if (SANITIZED) skip(); /* more of the same slosh */
    silt_world *world = tilted_tank();
    const double first = wave_height(world);
    double highest = 0;
    for (int tenth = 19; tenth <= 21; tenth++) {
        run_until(world, wave_period() * tenth / 10);
        highest = max_double(highest, wave_height(world));
    }
    assert_between(highest / first, 0.3, 1.02);
    silt_world_destroy(world);
}

enum { BORE = 4, PIPE_CORNERS = 4 };

/* Upright and level runs, full of water and closed at both ends, with walls one cell thick. */
static void lay_pipe(silt_world *world, const int corners[PIPE_CORNERS][2]) {
    for (int rim = 1; rim >= 0; rim--)
        for (int i = 1; i < PIPE_CORNERS; i++) {
            const int *from = corners[i - 1], *to = corners[i];
            const silt_rect rect = {min_int(from[0], to[0]) - rim, min_int(from[1], to[1]) - rim,
                                    abs(from[0] - to[0]) + BORE + 2 * rim, abs(from[1] - to[1]) + BORE + 2 * rim};
            paint_rect(world, rect, rim ? "wall" : "water");
        }
}

static double excess_in_left_arm(const silt_world *world) {
    return 2 * water_in(world, (silt_rect){0, 0, 251 + BORE / 2, HEIGHT}) - census(world, "water").count;
}

static void a_u_tube_swings_as_a_pendulum_of_half_its_length(void **state) {
    (void)state;
    static const int corners[PIPE_CORNERS][2] = {{201, 60}, {201, 301}, {302, 301}, {302, 60}};
    silt_world *world = empty_world(WIDTH, HEIGHT);
    lay_pipe(world, corners);
    paint_rect(world, (silt_rect){201, 59, BORE, 91}, "empty");
    paint_rect(world, (silt_rect){302, 59, BORE, 171}, "empty");
    const double length = (double)census(world, "water").count / BORE;
    assert_between(period_of(world, excess_in_left_arm, 2 * pi * sqrt(length / (2 * g))), 0.85, 1.15);
    silt_world_destroy(world);
}

enum { TANK_WIDTH = 201, TANK_FLOOR = 250 };

/* What leaves a tank, over Torricelli's width * sqrt(2 g head). */
static double discharge(int depth, silt_rect hole, bool has_lid) {
    const silt_rect inside = {0, 0, TANK_WIDTH, TANK_FLOOR};
    silt_world *world = world_with((silt_rect){0, TANK_FLOOR - depth, TANK_WIDTH, depth}, "water");
    paint_rect(world, (silt_rect){0, TANK_FLOOR, TANK_WIDTH + 1, 1}, "wall");
    paint_rect(world, (silt_rect){TANK_WIDTH, 20, 1, TANK_FLOOR - 20}, "wall");
    if (has_lid) paint_rect(world, (silt_rect){0, TANK_FLOOR - 1 - depth, TANK_WIDTH + 1, 1}, "wall");
    paint_rect(world, hole, "empty");
    run(world, 90);
    const double before = water_in(world, inside);
    run(world, 120);
    const double after = water_in(world, inside);
    silt_world_destroy(world);
    const double level = hole.y == TANK_FLOOR ? hole.y : hole.y + hole.height / 2.0;
    const double head = level - TANK_FLOOR + (before + after) / 2 / TANK_WIDTH;
    return (before - after) / 120 / max_int(hole.width, hole.height) / sqrt(2 * g * head);
}

static void a_hole_in_the_floor_passes_what_torricelli_says(void **state) {
    (void)state;
    assert_between(discharge(50, (silt_rect){95, TANK_FLOOR, 12, 1}, false), 0.5, 1);
    assert_between(discharge(200, (silt_rect){95, TANK_FLOOR, 12, 1}, false), 0.5, 1);
}

static void a_hole_in_the_side_passes_what_torricelli_says(void **state) {
    (void)state;
    assert_between(discharge(200, (silt_rect){TANK_WIDTH, 230, 1, 12}, false), 0.5, 1);
}

static void a_closed_tank_with_a_hole_drains(void **state) {
    (void)state;
    assert_between(discharge(100, (silt_rect){95, TANK_FLOOR, 4, 1}, true), 0.03, 1);
}

static void a_siphon_runs(void **state) {
    (void)state;
    static const int corners[PIPE_CORNERS][2] = {{170, 185}, {170, 61}, {231, 61}, {231, 290}};
    const silt_rect inside = {0, 0, TANK_WIDTH, 200};
    const double head = 180;
    silt_world *world = world_with((silt_rect){0, 100, TANK_WIDTH, 100}, "water");
    paint_rect(world, (silt_rect){0, 200, TANK_WIDTH + 1, 1}, "wall");
    paint_rect(world, (silt_rect){TANK_WIDTH, 80, 1, 120}, "wall");
    lay_pipe(world, corners);
    paint_rect(world, (silt_rect){170, 185 + BORE, BORE, 1}, "water");
    paint_rect(world, (silt_rect){231, 290 + BORE, BORE, 1}, "empty");
    run(world, 200);
    const double before = water_in(world, inside);
    run(world, 600);
    assert_between((before - water_in(world, inside)) / 600 / BORE / sqrt(2 * g * head), 0.25, 1);
    silt_world_destroy(world);
}

static void sand_comes_up_through_mercury(void **state) {
    (void)state;
    silt_world *world = empty_world(60, 60);
    paint_rect(world, (silt_rect){0, 20, 60, 40}, "mercury");
    paint_rect(world, (silt_rect){25, 45, 6, 6}, "sand");
    run(world, 1200);
    assert_between(census_in(world, (silt_rect){0, 0, 60, 24}, "sand").count / 36.0, 0.9, 1);
    silt_world_destroy(world);
}

/* In degrees, from a straight line fitted to the widths of the middle three fifths of its rows. */
static double angle_of_heap(const silt_world *world) {
    const Census heap = census(world, "sand");
    const int rows = heap.bottom - heap.top + 1;
    const int first = heap.top + rows / 5, last = heap.bottom - (rows + 4) / 5;
    double covariance = 0, variance = 0;
    for (int y = first; y <= last; y++) {
        const double offset = y - (first + last) / 2.0;
        covariance += offset * census_in(world, (silt_rect){0, y, heap.right + 1, 1}, "sand").count;
        variance += offset * offset;
    }
    return atan(2 * variance / covariance) * 180 / pi;
}

static void poured_sand_lies_at_the_angle_of_real_sand(void **state) {
    (void)state;
    silt_world *world = empty_world(400, 140);
    for (int pour = 0; pour < 400; pour++) {
        paint_rect(world, (silt_rect){198, 50, 4, 2}, "sand");
        run(world, 10);
    }
    run(world, 600);
    assert_between(angle_of_heap(world), 30, 38);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grains_drops_and_blobs_fall_as_galileo_found),
        cmocka_unit_test(thrown_sand_keeps_its_sideways_speed),
        cmocka_unit_test(a_dams_front_advances_as_in_the_laboratory),
        cmocka_unit_test(a_dams_wave_runs_up_the_far_wall),
        cmocka_unit_test(a_broken_dam_lies_level_and_still_after_a_minute),
        cmocka_unit_test(a_tank_sloshes_with_airys_period),
        cmocka_unit_test(a_slosh_lasts_for_two_periods_and_does_not_grow),
        cmocka_unit_test(a_u_tube_swings_as_a_pendulum_of_half_its_length),
        cmocka_unit_test(a_hole_in_the_floor_passes_what_torricelli_says),
        cmocka_unit_test(a_hole_in_the_side_passes_what_torricelli_says),
        cmocka_unit_test(a_closed_tank_with_a_hole_drains),
        cmocka_unit_test(a_siphon_runs),
        cmocka_unit_test(sand_comes_up_through_mercury),
        cmocka_unit_test(poured_sand_lies_at_the_angle_of_real_sand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
