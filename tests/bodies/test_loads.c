/* What powder, air, blasts and dots do to a body, and it to them. */
#include "bodies/bodies.h"

/* How far below the surface of a bed of sand the foot of a block comes to rest. */
static double dent_of(double density, int width, int drop) {
    silt_world *world =
        world_of("materials: [" BLOCK "]\nsand: {size: [90, 160], paint: ["
                 "{rect: [0, 110, 90, 50], material: sand}, {rect: [%d, %d, %d, 10], material: block, body: b}]}",
                 density, 45 - width / 2, 100 - drop, width);
    expect(run_until_bodies_sleep(world, 600), 1, 1, "density %g, width %d, drop %d", density, width, drop);
    assert_int_equal(count_of(world, "sand"), 90 * 50);
    const double dent = body_named(world, "b").y + 5 - 110;
    silt_world_destroy(world);
    return dent;
}

static void powder_bears_what_is_set_down_and_is_dented_by_what_drops(void **state) {
    (void)state;
    for (int width = 10; width <= 24; width += 14) {
        const double dropped = dent_of(8, width, 90);
        expect(dent_of(0.7, width, 0), -0.1, 1, "width %d", width);
        expect(dropped, 3, 30, "width %d", width);
        expect(dent_of(8, width, 20), 0.5, dropped - 1, "width %d", width);
        expect(dent_of(0.7, width, 90), 0, dropped - 1, "width %d", width);
    }
}

static void powder_buries_a_body_and_leaves_it_where_it_is(void **state) {
    (void)state;
    for (int side = 5; side <= 15; side += 10) {
        silt_world *world = world_of("sand: {size: [60, 110], paint: [{rect: [0, 100, 60, 10], material: sand},"
                                     "{rect: [0, 0, 60, 60], material: sand, fill: 0.6},"
                                     "{rect: [25, %d, %d, %d], material: %s, body: b}]}",
                                     100 - side, side, side, side > 10 ? "iron" : "wood");
        const silt_body start = body_named(world, "b");
        run(world, 400);
        const silt_body end = body_named(world, "b");
        expect(hypot(end.x - start.x, end.y - start.y), 0, 3, "side %d", side);
        expect(census_in(world, (silt_rect){(int)end.x, 0, 1, (int)end.y}, "sand").count, 15, 40, "side %d", side);
        expect(end.is_asleep, 1, 1, "side %d", side);
        silt_world_destroy(world);
    }
}

static void a_body_sinks_with_the_powder_that_runs_out_from_under_it(void **state) {
    (void)state;
    silt_world *world =
        world_of("sand: {size: [40, 120], paint: [{rect: [0, 30, 40, 30], material: sand},"
                 "{rect: [0, 60, 40, 1], material: wall}, {rect: [10, 24, 20, 6], material: wood, body: b}]}");
    assert_true(run_until_bodies_sleep(world, 200));
    paint_rect(world, (silt_rect){18, 60, 4, 1}, "empty");
    run(world, 600);
    assert_between(body_named(world, "b").y, 40, 60);
    silt_world_destroy(world);
}

/* A spring of frequency f sags by g / (2 pi f)^2 under its own body. */
static void powder_weighs_on_the_pan_of_a_scale(void **state) {
    (void)state;
    for (int depth = 4; depth <= 12; depth += 8) {
        silt_world *world =
            world_of("sand: {size: [60, 120], paint: [{rect: [15, 40, 31, 20], material: iron, body: pan},"
                     "{rect: [17, 40, 27, 18], material: empty}, {rect: [17, %d, 27, %d], material: sand}],"
                     "joints: [{slider: [30, 59], body: pan, direction: [0, 1]}, {spring: [30, 59, 30, 5], body: pan, "
                     "frequency: 0.5, damping: 1}]}",
                     58 - depth, depth);
        const silt_body start = body_named(world, "pan");
        run(world, 400);
        const double sag = default_gravity / (PI * PI) * (1 + 27 * depth * 1.5 / start.mass);
        expect_near(body_named(world, "pan").y - start.y, sag, 0.7, "depth %d", depth);
        silt_world_destroy(world);
    }
}

static double speed_in_wind(double density, int side, double strength) {
    silt_world *world = world_of("materials: [" BLOCK "]\nsand: {size: [240, 80], gravity: 0, edges: open,"
                                 "fields: [{rect: [0, 0, 240, 80], kind: wind, strength: %g, direction: [1, 0]}],"
                                 "paint: [{rect: [60, 32, 4, %d], material: block, body: b}]}",
                                 density, strength, side);
    run(world, 60);
    const double speed = body_named(world, "b").vx;
    silt_world_destroy(world);
    return speed;
}

static void wind_pushes_a_light_body_faster_than_a_heavy_one(void **state) {
    (void)state;
    for (int side = 6; side <= 20; side += 14) {
        const double light = speed_in_wind(0.2, side, 400);
        expect(light, 5, 400, "side %d", side);
        expect(speed_in_wind(8, side, 400) / light, 0.005, 0.2, "side %d", side);
        expect(speed_in_wind(0.2, side, 100) / light, 0.02, 0.7, "side %d", side);
    }
}

/* A balanced cross of wood, whose hub is at (80, 40). */
#define WHEEL                                                                                                          \
    "{rect: [59, 39, 43, 3], material: wood, body: wheel}, {rect: [79, 19, 3, 43], material: wood, body: wheel}], "    \
    "joints: [{hinge: [80, 40], body: wheel}]"

/* In turns, clockwise. */
static double turns_of_wheel(silt_world *world, int ticks) {
    double angle = 0;
    for (int tick = 0; tick < ticks; tick++) {
        run(world, 1);
        angle += body_named(world, "wheel").spin * tick_seconds;
    }
    silt_world_destroy(world);
    return angle / (2 * PI);
}

static void a_jet_of_air_turns_a_wheel_the_way_that_it_blows(void **state) {
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        silt_world *world = world_of("sand: {size: [160, 110], edges: open, paint: [" WHEEL ", fields: ["
                                     "{rect: [%d, 66, 8, 30], kind: wind, strength: 600, direction: [0, -1]}]}",
                                     76 - 16 * side);
        expect(side * turns_of_wheel(world, 240), 0.5, 6, "side %d", side);
    }
}

static void steam_from_a_nozzle_turns_a_wheel_the_way_that_it_blows(void **state) {
    (void)state;
    for (int side = -1; side <= 1; side += 2 * STRIDE) {
        silt_world *world =
            world_of("sand: {size: [160, 120], edges: open, paint: [{rect: [30, 65, 101, 55], material: wall},"
                     "{rect: [32, 72, 97, 46], material: empty}, {rect: [%d, 65, 5, 7], material: empty},"
                     "{rect: [32, 100, 97, 18], material: water, temperature: 99}, {rect: [32, 118, 97, 1], material: "
                     "heater}," WHEEL "}",
                     78 - 17 * side);
        expect(side * turns_of_wheel(world, 300), 0.5, 8, "side %d", side);
    }
}

/* Boyle: the air under it shrinks until it bears the atmosphere and the piston. */
static void a_piston_rests_on_the_air_that_it_traps(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        const int width = i % 2 ? 12 : 30;
        const double density = i < 2 ? 2 : 8;
        silt_world *world =
            world_of("materials: [" BLOCK "]\nsand: {size: [60, 100], bodies: {friction: 0}, paint: ["
                     "{rect: [9, 10, %d, 90], material: wall}, {rect: [10, 10, %d, 90], material: empty},"
                     "{rect: [10, 30, %d, 10], material: block, body: b}]}",
                     density, width + 2, width, width);
        double height = 0;
        run(world, 300);
        for (int tick = 0; tick < 300; tick++) {
            run(world, 1);
            height += (95 - body_named(world, "b").y) / 300;
        }
        expect_near(height, 60 * 200 / (200 + 10 * density), 2.5, "width %d, density %g", width, density);
        silt_world_destroy(world);
    }
}

/* It is so short that without the slider it would wedge, as a drawer does. */
static void a_piston_on_a_slider_does_not_seize_in_its_bore(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [100, 40], joints: [{slider: [22, 22], body: b}], paint: [{rect: [0, 5, "
                                 "100, 35], material: wall},"
                                 "{rect: [2, 10, 98, 25], material: empty}, {rect: [90, 0, 10, 10], material: empty},"
                                 "{rect: [1, 10, 1, 25], material: heater, temperature: 1200}, {rect: [18, 10, 8, 25], "
                                 "material: stone, body: b}]}");
    run(world, 200);
    assert_true(body_named(world, "b").x > 30);
    silt_world_destroy(world);
}

static void steam_blows_the_lid_off_a_pot(void **state) {
    (void)state;
    for (int is_heated = 0; is_heated <= 1; is_heated++) {
        silt_world *world = world_of(
            "sand: {size: [80, 100], paint: [{rect: [28, 70, 24, 30], material: wall},"
            "{rect: [30, 70, 20, 29], material: empty}, {rect: [30, 91, 20, 8], material: water, temperature: %d},"
            "{rect: [30, 99, 20, 1], material: %s}, {rect: [27, 67, 26, 3], material: iron, body: lid}]}",
            is_heated ? 99 : 20, is_heated ? "heater" : "wall");
        double lift = 0;
        for (int tick = 0; tick < 400; tick++) {
            run(world, 1);
            lift = fmax(lift, 68.5 - body_named(world, "lid").y);
        }
        expect(lift, is_heated ? 0.5 : 0, is_heated ? 70 : 0.05, "heated: %d", is_heated);
        silt_world_destroy(world);
    }
}

static void a_blast_throws_bodies_away_from_it_and_the_light_ones_faster(void **state) {
    (void)state;
    for (int side = 6; side <= 14; side += 8) {
        silt_world *world =
            world_of("materials: [" BLOCK
                     ", {name: heavy, like: block, density: 40}]\nsand: {size: [200, 120], gravity: 0, paint: ["
                     "{rect: [%d, %d, %d, %d], material: block, body: light}, {rect: [109, %d, %d, %d], material: "
                     "heavy, body: heavy},"
                     "{rect: [180, 10, 6, 6], material: block, body: far}]}",
                     1.0, 92 - side, 60 - side / 2, side, side, 60 - side / 2, side, side);
        run(world, 60);
        blast(world, 100, 60, 25);
        run(world, 3);
        const silt_body light = body_named(world, "light"), heavy = body_named(world, "heavy");
        expect(-light.vx, 20, 720, "side %d", side);
        expect(heavy.vx, 2, -light.vx / 2, "side %d", side);
        expect(fabs(light.vy / light.vx), 0, 0.3, "side %d", side);
        expect(fabs(body_named(world, "far").vx), 0, 1, "side %d", side);
        silt_world_destroy(world);
    }
}

/* In cells of water, and cells. A cell is 4 pixels. */
static double mass_of_dot(double radius, double density) { return PI * radius * radius * density; }

static void a_dot_and_a_body_keep_their_momentum_when_they_collide(void **state) {
    (void)state;
    for (int i = 0; i < 8; i++) {
        const double radius = i % 2 ? 2 : 6, density = i % 4 < 2 ? 1 : 10, dot_speed = i < 4 ? 100 : 0;
        silt_world *world = world_of("sand: {size: [300, 100], gravity: 0, flow: false,"
                                     "paint: [{rect: [140, 40, 10, 20], material: wood, body: b, velocity: [%g, 0]}]}\n"
                                     "dots: {scale: 4, " CONTACTS_ONLY
                                     ", place: [{at: [480, %d], velocity: [%g, 0], radius: %g, density: %g}]}",
                                     dot_speed - 100, 200 + 3 * i, 4 * dot_speed, 4 * radius, density);
        const double mass = mass_of_dot(radius, density), before = mass * dot_speed + 140 * (dot_speed - 100);
        run(world, 30);
        const silt_body body = body_named(world, "b");
        const silt_dot dot = silt_dot_at(world, 0);
        expect((mass * dot.vx / 4 + body.mass * body.vx) / before, 0.98, 1.02, "case %d", i);
        expect((mass * dot.vy / 4 + body.mass * body.vy) / before, -0.02, 0.02, "case %d", i);
        expect(100 - fabs(body.vx - (dot_speed - 100)), -100, 98, "case %d", i);
        expect((kinetic_energy(body) + mass * pow(speed_of(dot) / 4, 2) / 2) / (fabs(before) * 50), 0, 1.01, "case %d",
               i);
        silt_world_destroy(world);
    }
}

static void a_dot_never_passes_a_thin_body(void **state) {
    (void)state;
    for (int i = 0; i < 12; i++) {
        const double radius = i % 2 ? 0.4 : 3, speed = i % 3 ? 3000 * (i % 3) * (i % 3) : 300;
        silt_world *world = world_of(
            "materials: [{name: armour, like: iron, toughness: 64}]\n"
            "sand: {size: [100, 100], gravity: 0, flow: false, joints: [{hinge: [50, 50], body: ring, motor: %d}],"
            "paint: [{circle: [50, 50, 30], material: armour, body: ring}, {circle: [50, 50, 29], material: empty}]}\n"
            "dots: {scale: 4, " CONTACTS_ONLY
            ", place: [{at: [200, 230], velocity: [%g, 50], radius: %g, density: 1}]}",
            i < 6 ? 0 : 3, speed, 4 * radius);
        double furthest = 0;
        for (int tick = 0; tick < 90; tick++) {
            run(world, 1);
            const silt_dot dot = silt_dot_at(world, 0);
            furthest = fmax(furthest, hypot(dot.x / 4 - 50.5, dot.y / 4 - 50.5));
        }
        expect(furthest, 10, 30, "radius %g, speed %g, case %d", radius, speed, i);
        silt_world_destroy(world);
    }
}

/* The plank starts two cells above the rollers, and has a hollow that keeps the third dot from rolling off. */
static void a_plank_rests_on_dots_and_a_dot_on_the_plank(void **state) {
    (void)state;
    for (int radius = 2; radius <= 5; radius += 3) {
        silt_world *world = world_of(
            "sand: {size: [100, 60], paint: [{rect: [20, %d, 60, 7], material: stone, body: b},"
            "{rect: [42, %d, 16, 3], material: empty}]}\n"
            "dots: {scale: 4, pull: 600, friction: 0.5, " CONTACTS_ONLY ", place: ["
            "{at: [120, %d], radius: %d, density: 1}, {at: [280, %d], radius: %d, density: 1},"
            "{at: [200, 120], radius: %d, density: 2}]}",
            51 - 2 * radius, 51 - 2 * radius, 240 - 4 * radius, 4 * radius, 240 - 4 * radius, 4 * radius, 4 * radius);
        const double start = body_named(world, "b").y;
        run(world, 300);
        expect_near(body_named(world, "b").y, start + 2, 0.6, "radius %d", radius);
        expect_near(dot_by_id(world, 2).y / 4, 56 - 3 * radius, 1, "radius %d", radius);
        expect(greatest_speed(world), 0, 1, "radius %d", radius);
        expect(bodies_awake(world), 0, 0, "radius %d", radius);
        silt_world_destroy(world);
    }
}

/* An argument chooses tests by a pattern. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        LAW(powder_bears_what_is_set_down_and_is_dented_by_what_drops),
        LAW(powder_buries_a_body_and_leaves_it_where_it_is),
        LAW(a_body_sinks_with_the_powder_that_runs_out_from_under_it),
        LAW(powder_weighs_on_the_pan_of_a_scale),
        LAW(wind_pushes_a_light_body_faster_than_a_heavy_one),
        LAW(a_jet_of_air_turns_a_wheel_the_way_that_it_blows),
        LAW(steam_from_a_nozzle_turns_a_wheel_the_way_that_it_blows),
        LAW(a_piston_rests_on_the_air_that_it_traps),
        LAW(a_piston_on_a_slider_does_not_seize_in_its_bore),
        LAW(steam_blows_the_lid_off_a_pot),
        LAW(a_blast_throws_bodies_away_from_it_and_the_light_ones_faster),
        LAW(a_dot_and_a_body_keep_their_momentum_when_they_collide),
        LAW(a_dot_never_passes_a_thin_body),
        LAW(a_plank_rests_on_dots_and_a_dot_on_the_plank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
