/* Bodies on the ground and on each other, against the textbook. */
#include "bodies/yard.h"

static void a_body_falls_as_galileo_says(void **state) {
    (void)state;
    static const struct {
        const char *material;
        int side, speed;
        double gravity;
    } cases[] = {{"wood", 20, 1, 150}, {"iron", 3, 1, 150}, {"stone", 40, 1, 60}, {"wood", 8, 3, 150}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        silt_world *world = world_of(
            "sand: {size: [60, 260], gravity: %g, speed: %d, paint: [{rect: [10, 10, %d, %d], material: %s, body: b}]}",
            cases[i].gravity, cases[i].speed, cases[i].side, cases[i].side, cases[i].material);
        const silt_body start = body_named(world, "b");
        run(world, 90 / cases[i].speed);
        const silt_body end = body_named(world, "b");
        expect((end.y - start.y) / (cases[i].gravity * 1.5 * 1.5 / 2), 0.95, 1.03, "case %zu", i);
        expect(fabs(end.x - start.x) + fabs(end.angle), 0, 0.01, "case %zu", i);
        silt_world_destroy(world);
    }
}

static void mass_and_moment_come_from_the_cells(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {paint: [{rect: [10, 10, 30, 8], material: iron, body: bar},"
                                 "{rect: [100, 10, 10, 10], material: wood, body: mallet},"
                                 "{rect: [110, 10, 10, 10], material: lead, body: mallet}]}");
    const silt_body bar = body_named(world, "bar"), mallet = body_named(world, "mallet");
    assert_near(bar.mass, 7.9 * 240, 0.01);
    assert_near(bar.inertia / bar.mass, (30 * 30 + 8 * 8) / 12.0, 0.01);
    assert_near(bar.x, 25, 1e-6);
    assert_near(bar.y, 14, 1e-6);
    assert_near(mallet.x, (105 * 0.7 + 115 * 11.3) / 12, 1e-4);
    assert_near(mallet.inertia, 1200 * 200 / 12.0 + 70.0 * 1130 / 1200 * 100, 0.1);
    silt_world_destroy(world);
}

static void a_stack_stands_and_sleeps(void **state) {
    (void)state;
    static const struct {
        int count, side;
        const char *odd, *even;
    } cases[] = {{10, 16, "wood", "wood"}, {20, 8, "stone", "stone"}, {6, 4, "iron", "iron"}, {6, 12, "lead", "wood"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const int side = cases[i].side;
        Script strokes = {.length = 0};
        for (int j = 0; j < cases[i].count; j++)
            script_print(&strokes, "{rect: [%d, %d, %d, %d], material: %s, body: true},", 40 + j % 2,
                         200 - side * (j + 1), side, side, j % 2 ? cases[i].odd : cases[i].even);
        silt_world *world = world_of("sand: {size: [100, 200], paint: [%s]}", strokes.text);
        const silt_body start = body_by_id(world, (silt_body_id)cases[i].count);
        expect(run_until_bodies_sleep(world, 600), 1, 1, "case %zu", i);
        const silt_body end = body_by_id(world, start.id);
        expect(hypot(end.x - start.x, end.y - start.y), 0, 1, "case %zu", i);
        silt_world_destroy(world);
    }
}

static void a_plank_tips_only_once_its_middle_is_past_the_edge(void **state) {
    (void)state;
    static const struct {
        int length, thickness;
        const char *material;
    } planks[] = {{20, 2, "wood"}, {60, 1, "iron"}, {100, 5, "stone"}};
    for (size_t i = 0; i < 2 * LENGTH(planks); i++)
        for (int past = -1; past <= 1; past += 2) {
            const int length = planks[i / 2].length, thickness = planks[i / 2].thickness, way = i % 2 ? 1 : -1;
            silt_world *world = world_of("sand: {size: [160, 110], paint: [{rect: [%d, 40, 80, 70], material: wall},"
                                         "{rect: [%d, %d, %d, %d], material: %s, body: plank}]}",
                                         way > 0 ? 0 : 80, 80 - length / 2 + way * past, 40 - thickness, length,
                                         thickness, planks[i / 2].material);
            double tilt = 0;
            for (int tick = 0; tick < 300 && tilt < 0.5; tick++) {
                run(world, 1);
                tilt = fmax(tilt, way * body_named(world, "plank").angle);
            }
            expect(tilt, past > 0 ? 0.5 : 0, past > 0 ? PI : 0.02, "length %d, middle %d past, way %d", length, past,
                   way);
            silt_world_destroy(world);
        }
}

/* A line of cells that goes down to the right by `rise` in 240, through (20, 60), with `body` a little above it. */
static silt_world *slope_with(int rise, double friction, const char *body) {
    return world_of("sand: {size: [270, 330], bodies: {friction: %g, bounce: 0},"
                    "paint: [{line: [%d, %d, 260, %d], radius: 1, material: wall}, %s]}",
                    friction, 20, 60, 60 + rise, body);
}

static double speed_along(silt_body body, double slope) { return body.vx * cos(slope) + body.vy * sin(slope); }

static double acceleration_along(silt_world *world, double slope, int ticks) {
    const double before = speed_along(body_named(world, "b"), slope);
    run(world, ticks);
    return (speed_along(body_named(world, "b"), slope) - before) / (ticks * tick_seconds);
}

/* a = g sin(slope) / (1 + I / m r^2): two thirds for a disc, and nearer a half for a ring. */
static void a_wheel_rolls_down_a_slope_without_slipping(void **state) {
    (void)state;
    static const struct {
        int radius, hollow, rise;
        const char *material;
    } cases[] = {{6, 0, 60, "wood"},   {12, 0, 40, "iron"},  {12, 0, 120, "stone"},
                 {20, 0, 240, "wood"}, {20, 0, 24, "stone"}, {16, 14, 80, "iron"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const double slope = atan(cases[i].rise / 240.0), radius = cases[i].radius + 0.25;
        const int y = (int)(60 + cases[i].rise / 12.0 - (radius + 2) / cos(slope));
        Script wheel = {.length = 0};
        script_print(&wheel, "{circle: [40, %d, %d], material: %s, body: b}", y, cases[i].radius, cases[i].material);
        if (cases[i].hollow) script_print(&wheel, ", {circle: [40, %d, %d], material: empty}", y, cases[i].hollow);
        silt_world *world = slope_with(cases[i].rise, 0.8, wheel.text);
        run(world, 25);
        const double share = 1 / (1.5 + pow(cases[i].hollow / radius, 2) / 2);
        expect(acceleration_along(world, slope, 80) / (default_gravity * sin(slope) * share), 0.9, 1.08, "case %zu", i);
        const silt_body body = body_named(world, "b");
        expect(body.spin * radius / speed_along(body, slope), 0.9, 1.1, "case %zu", i);
        silt_world_destroy(world);
    }
}

static void a_block_on_a_slope_slides_or_sticks_by_coulomb(void **state) {
    (void)state;
    static const struct {
        int rise;
        double friction;
    } cases[] = {{60, 0.1}, {60, 0.35}, {120, 0}, {120, 0.3}, {120, 0.6}, {80, 0.15}, {240, 0.7}, {240, 1.2}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const int rise = cases[i].rise, length = i % 2 ? 24 : 36;
        const double slope = atan(rise / 240.0);
        const int y = (int)(60 + rise / 20.0 - 4.2 / cos(slope));
        Script block = {.length = 0};
        script_print(&block, "{line: [32, %d, %d, %d], radius: 2, material: %s, body: b}", y, 32 + length,
                     y + length * rise / 240, i % 3 ? "wood" : "iron");
        silt_world *world = slope_with(rise, cases[i].friction, block.text);
        run(world, 30);
        const double wanted = default_gravity * (sin(slope) - cases[i].friction * cos(slope));
        if (wanted > 0)
            expect(acceleration_along(world, slope, 70) / wanted, 0.85, 1.1, "case %zu", i);
        else
            expect(run_until_bodies_sleep(world, 200) && body_named(world, "b").x < 40 + length / 2.0, 1, 1, "case %zu",
                   i);
        silt_world_destroy(world);
    }
}

static void a_block_on_the_floor_stops_in_the_distance_that_friction_gives(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        const double friction = i % 2 ? 0.3 : 0.8;
        silt_world *world = world_of("sand: {size: [200, 30], bodies: {friction: %g},"
                                     "paint: [{rect: [5, 26, %d, 4], material: %s, body: b, velocity: [100, 0]}]}",
                                     friction, i < 2 ? 10 : 40, i < 2 ? "wood" : "lead");
        const double start = body_named(world, "b").x;
        expect(run_until_bodies_sleep(world, 300), 1, 1, "case %d", i);
        expect((body_named(world, "b").x - start) / (100 * 100 / (2 * friction * default_gravity)), 0.93, 1.05,
               "case %d", i);
        silt_world_destroy(world);
    }
}

static void a_bounce_keeps_its_share_of_the_speed(void **state) {
    (void)state;
    for (int i = 0; i < 6; i++) {
        const double bounce = 0.3 * (i % 3 + 1);
        silt_world *world = world_of("sand: {size: [60, 80], gravity: 0, bodies: {bounce: %g},"
                                     "paint: [{%s, material: iron, body: b, velocity: [0, 120]}]}",
                                     bounce, i % 2 ? "circle: [30, 50, 9]" : "rect: [20, 50, 14, 7]");
        run(world, 25);
        expect_near(-body_named(world, "b").vy / 120, bounce, 0.05, "case %d", i);
        silt_world_destroy(world);
    }
}

typedef struct Momentum {
    double x, y, angular, kinetic;
} Momentum;

static Momentum momentum_of(const silt_world *world) {
    Momentum sum = {0};
    for (size_t i = 0; i < silt_body_count(world); i++) {
        const silt_body body = silt_body_at(world, i);
        sum.x += body.mass * body.vx;
        sum.y += body.mass * body.vy;
        sum.angular += body.inertia * body.spin + body.mass * ((body.x - 150) * body.vy - (body.y - 150) * body.vx);
        sum.kinetic += kinetic_energy(body);
    }
    return sum;
}

static void a_collision_keeps_momentum_and_makes_no_energy(void **state) {
    (void)state;
    static const char *const targets[] = {"rect: [145, 125, 6, 50]", "circle: [150, 150, 12]",
                                          "line: [130, 120, 170, 180]"};
    for (int i = 0; i < 12; i++) {
        silt_world *world =
            world_of("sand: {size: [300, 300], gravity: 0, flow: false, bodies: {bounce: %g}, paint: ["
                     "{%s, material: %s, body: target},"
                     "{rect: [100, %d, 10, 10], material: stone, body: shot, velocity: [150, 0], spin: %d}]}",
                     i % 2 ? 1 : 0.2, targets[i % 3], i % 4 < 2 ? "wood" : "iron", 135 + i, i - 4);
        const Momentum before = momentum_of(world);
        run(world, 35);
        const Momentum after = momentum_of(world);
        expect(body_named(world, "target").vx, 1, 300, "case %d", i);
        expect(hypot(after.x - before.x, after.y - before.y) / before.x, 0, 1e-4, "case %d", i);
        /* The arms of a blow are those of one moment in its step, in which the shot goes 2.5 cells. */
        expect(fabs(after.angular - before.angular) / before.x, 0, 2.5, "case %d", i);
        expect(after.kinetic / before.kinetic, 0, 1.01, "case %d", i);
        silt_world_destroy(world);
    }
}

/* It passes through (60, 60), and leans by `lean` cells in 60. */
static void shoot_at_wall(int lean, const char *shot, double speed, double spin) {
    silt_world *world = world_of("materials: [" BLOCK "]\nsand: {size: [120, 120], gravity: 0, paint: ["
                                 "{line: [%d, 0, %d, 119], material: wall}, {%s, material: block, body: shot}]}",
                                 8.0, 60 - lean, 60 + lean, shot);
    push(world, "shot", speed, speed / 9, spin);
    double furthest = -INFINITY;
    for (int tick = 0; tick < 40; tick++) {
        run(world, 1);
        const silt_body body = body_named(world, "shot");
        furthest = fmax(furthest, body.x - (60.5 + lean * (body.y - 60) / 59.5));
    }
    expect(furthest, -30, 0.5, "{%s} at %g with spin %g, wall leaning %d", shot, speed, spin, lean);
    silt_world_destroy(world);
}

static void nothing_passes_a_thin_wall_at_any_speed(void **state) {
    (void)state;
    static const char *const shots[] = {"rect: [20, 58, 1, 1]", "rect: [20, 58, 3, 3]", "rect: [5, 58, 24, 1]",
                                        "circle: [20, 60, 7]", "line: [12, 50, 28, 66]"};
    static const int leans[] = {0, 17, 59, -59};
    static const double speeds[] = {150, 700, 1e6};
    for (size_t shot = 0; shot < LENGTH(shots); shot++)
        for (size_t lean = 0; lean < LENGTH(leans); lean++)
            for (size_t speed = 0; speed < LENGTH(speeds); speed++)
                shoot_at_wall(leans[lean], shots[shot], speeds[speed], (shot + lean + speed) % 2 ? 40 : 0);
}

static void nothing_passes_out_of_a_thin_ring_that_is_a_body(void **state) {
    (void)state;
    for (int i = 0; i < 8; i++) {
        silt_world *world =
            world_of("materials: [" BLOCK "]\nsand: {size: [120, 120], bodies: {bounce: 0.8}, paint: ["
                     "{circle: [60, 60, 25], material: block, body: ring}, {circle: [60, 60, 24], material: empty},"
                     "{rect: [58, 58, %d, %d], material: block, body: shot}]}",
                     3.0, 1 + i % 4 * 3, 1 + i / 4 * 2);
        push(world, "shot", 700, 90 * i, 10 * i);
        push(world, "ring", -100 * i, 0, -3);
        double furthest = 0;
        for (int tick = 0; tick < 90; tick++) {
            run(world, 1);
            const silt_body shot = body_named(world, "shot"), ring = body_named(world, "ring");
            furthest = fmax(furthest, hypot(shot.x - ring.x, shot.y - ring.y));
        }
        expect(furthest, 15, 25, "case %d", i);
        silt_world_destroy(world);
    }
}

static silt_world *heap_of(uint64_t seed) {
    static const char *const materials[] = {"wood", "stone", "iron"};
    Script strokes = {.length = 0};
    uint64_t draws = seed << 32;
    for (int i = 0; i < 12; i++) {
        const int x = 4 + i % 4 * 22, y = 4 + i / 4 * 22, a = 3 + draw_below(&draws, 15),
                  b = 1 + draw_below(&draws, 15);
        const int shape = draw_below(&draws, 4);
        if (shape == 0) script_print(&strokes, "{circle: [%d, %d, %d]", x + 9, y + 9, 2 + a / 3);
        if (shape == 1) script_print(&strokes, "{line: [%d, %d, %d, %d], radius: %d", x, y, x + a, y + b, b % 2);
        if (shape > 1) script_print(&strokes, "{rect: [%d, %d, %d, %d]", x, y, a, b);
        script_print(&strokes, ", material: %s, body: true, spin: %d},", materials[draw_below(&draws, 3)], a % 7 - 3);
    }
    return world_of("sand: {size: [92, 120], flow: false, paint: [{line: [0, 80, 40, 119], material: wall},"
                    "{line: [91, 95, 50, 119], material: wall}, %s]}",
                    strokes.text);
}

/* Runs until all sleep, or the ticks are up. The gain is in cells: the height to which it would lift them all. */
static double greatest_gain_of_energy(silt_world *world, int most_ticks) {
    double weight = 0, least = energy_of_bodies(world), gain = 0;
    for (size_t i = 0; i < silt_body_count(world); i++) weight += silt_body_at(world, i).mass * default_gravity;
    for (int tick = 0; tick < most_ticks && bodies_awake(world); tick++) {
        run(world, 1);
        least = fmin(least, energy_of_bodies(world));
        gain = fmax(gain, (energy_of_bodies(world) - least) / weight);
    }
    return gain;
}

static void a_heap_gains_no_energy_and_comes_to_sleep(void **state) {
    (void)state;
    for (uint64_t seed = first_seed(); seed < end_of_seeds(8); seed++) {
        silt_world *world = heap_of(seed);
        expect(greatest_gain_of_energy(world, 900), 0, 0.25, "seed %d", (int)seed);
        expect(bodies_awake(world), 0, 0, "seed %d", (int)seed);
        silt_world_destroy(world);
    }
}

/* None of them stores energy. They may form loops, or hold a body twice. */
static void a_heap_that_is_joined_at_random_gains_no_energy(void **state) {
    (void)state;
    static const silt_joint_kind kinds[] = {SILT_JOINT_HINGE, SILT_JOINT_HINGE, SILT_JOINT_ROPE, SILT_JOINT_SLIDER};
    for (uint64_t seed = first_seed(); seed < end_of_seeds(8); seed++) {
        silt_world *world = heap_of(seed);
        uint64_t draws = ~seed << 32;
        for (int i = 0; i < 8; i++) {
            const silt_body body = any_body(world, &draws), other = any_body(world, &draws);
            silt_joint joint = {.body = body.id, .to_x = other.x, .to_y = other.y, .direction = {1, i - 4}};
            joint.kind = kinds[draw_below(&draws, (int)LENGTH(kinds))];
            joint.to = i % 4 && other.id != body.id ? other.id : SILT_NO_BODY;
            joint.x = body.x + any_within(&draws, 4);
            joint.y = body.y + any_within(&draws, 4);
            assert_true(silt_world_add_joint(world, &joint, NULL, NULL));
        }
        expect(greatest_gain_of_energy(world, 300), 0, 0.5, "seed %d", (int)seed);
        silt_world_destroy(world);
    }
}

static void what_sleeps_costs_nothing_and_wakes_when_it_is_hit_or_loses_its_ground(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [120, 80], paint: [{rect: [0, 40, 120, 2], material: wall},"
                                 "{rect: [10, 30, 10, 10], material: stone, body: shot},"
                                 "{rect: [30, 30, 10, 10], material: stone, body: hit},"
                                 "{rect: [90, 30, 10, 10], material: stone, body: under},"
                                 "{rect: [90, 20, 10, 10], material: stone, body: over}]}");
    assert_true(run_until_bodies_sleep(world, 120));
    run_to_rest(world, 120);
    push(world, "shot", 120, 0, 0);
    run(world, 30);
    assert_between(body_named(world, "hit").x, 40, 80);
    assert_true(body_named(world, "over").is_asleep);
    paint_rect(world, (silt_rect){85, 40, 20, 2}, "empty");
    run(world, 90);
    assert_near(body_named(world, "over").y, 65, 0.5);
    silt_world_destroy(world);
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        LAW(a_body_falls_as_galileo_says),
        LAW(mass_and_moment_come_from_the_cells),
        LAW(a_stack_stands_and_sleeps),
        LAW(a_plank_tips_only_once_its_middle_is_past_the_edge),
        LAW(a_wheel_rolls_down_a_slope_without_slipping),
        LAW(a_block_on_a_slope_slides_or_sticks_by_coulomb),
        LAW(a_block_on_the_floor_stops_in_the_distance_that_friction_gives),
        LAW(a_bounce_keeps_its_share_of_the_speed),
        LAW(a_collision_keeps_momentum_and_makes_no_energy),
        LAW(nothing_passes_a_thin_wall_at_any_speed),
        LAW(nothing_passes_out_of_a_thin_ring_that_is_a_body),
        LAW(a_heap_gains_no_energy_and_comes_to_sleep),
        LAW(a_heap_that_is_joined_at_random_gains_no_energy),
        LAW(what_sleeps_costs_nothing_and_wakes_when_it_is_hit_or_loses_its_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
