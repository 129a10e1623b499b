/* Each scene of dots shows what its description says. A dot's id is its place in the scene's `place`. */
#include <math.h>
#include <string.h>

#include "support/worlds.h"

#define TURN (2 * acos(-1))

enum { SECOND = SILT_TICKS_PER_SECOND };

static silt_dot dot_of(const silt_world *world, silt_dot_id id) {
    size_t index = silt_dot_find(world, id);
    assert_true(index != SILT_NO_DOT);
    return silt_dot_at(world, index);
}

static silt_dot_totals totals_of(const silt_world *world) {
    silt_dot_totals totals;
    assert_true(silt_dots_totals(world, &totals, NULL));
    return totals;
}

static double distance(silt_dot a, silt_dot b) { return hypot(a.x - b.x, a.y - b.y); }
static double from_middle(silt_dot dot) { return hypot(dot.x - 600, dot.y - 400); }

/* Runs until a dot's velocity has turned full circle, and returns the seconds that it took. */
static double time_a_turn(silt_world *world, silt_dot_id id) {
    int ticks = 0;
    for (double turned = 0; fabs(turned) < TURN && ticks < 30 * SECOND; ticks++) {
        silt_dot before = dot_of(world, id);
        run(world, 1);
        silt_dot after = dot_of(world, id);
        turned += remainder(atan2(after.vy, after.vx) - atan2(before.vy, before.vx), TURN);
    }
    return (double)ticks / SECOND;
}

static void the_planets_take_their_true_years(void **state) {
    (void)state;
    enum { VENUS = 2, EARTH, MARS };
    silt_world *world = open_scene("solar-system");
    double year = time_a_turn(world, EARTH);
    assert_between(year, 5.94, 6.06);
    assert_between(time_a_turn(world, VENUS) / year, 0.605, 0.625);
    assert_between(time_a_turn(world, MARS) / year, 1.86, 1.90);
    silt_world_destroy(world);
}

static void the_lighter_star_circles_twice_as_far_out(void **state) {
    (void)state;
    enum { BLUE, ORANGE, PLANET };
    silt_world *world = open_scene("binary-star");
    assert_between(time_a_turn(world, ORANGE), 6.68, 6.81);
    for (int second = 0; second < 7; second++) {
        run(world, SECOND);
        assert_between(from_middle(dot_of(world, BLUE)), 39, 41);
        assert_between(from_middle(dot_of(world, ORANGE)), 78, 82);
        assert_between(distance(dot_of(world, PLANET), dot_of(world, BLUE)), 20, 40);
    }
    silt_world_destroy(world);
}

/* Each takes the place of the next in a third of a lap. */
static void three_stars_keep_to_their_figure_of_eight(void **state) {
    (void)state;
    silt_world *world = open_scene("three-body");
    for (int third = 1; third <= 3; third++) {
        run(world, 4 * SECOND);
        assert_between(from_middle(dot_of(world, (silt_dot_id)(third + 2) % 3)), 0, 0.1);
    }
    silt_world_destroy(world);
}

static int stars_far_from_both_cores(const silt_world *world) {
    silt_dot first = dot_of(world, 0), second = dot_of(world, 1);
    int count = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++)
        count += fmin(distance(silt_dot_at(world, i), first), distance(silt_dot_at(world, i), second)) > 180;
    return count;
}

static void galaxies_hold_their_stars_until_they_pass(void **state) {
    (void)state;
    cut_short_if_sanitized("galaxies", 1);
    silt_world *world = open_scene("galaxies");
    run(world, 5 * SECOND);
    assert_between(stars_far_from_both_cores(world), 0, 40);
    run(world, 12 * SECOND);
    assert_between(stars_far_from_both_cores(world), 800, 4000);
    silt_world_destroy(world);
}

static double temperature_of(const silt_world *world, const char *type) {
    double energy = 0, count = 0;
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        silt_dot dot = silt_dot_at(world, i);
        if (strcmp(silt_dot_type_get(world, dot.type)->name, type) != 0) continue;
        energy += dot.mass * (dot.vx * dot.vx + dot.vy * dot.vy) / 2;
        count++;
    }
    return energy / count;
}

static void two_gases_come_to_one_temperature(void **state) {
    (void)state;
    silt_world *world = open_scene("gas");
    double energy = totals_of(world).kinetic;
    assert_between(temperature_of(world, "heavy") / temperature_of(world, "light"), 0, 0.01);
    run(world, 45 * SECOND);
    assert_between(temperature_of(world, "heavy") / temperature_of(world, "light"), 0.8, 1.25);
    assert_between(totals_of(world).kinetic / energy, 0.999, 1.001);
    silt_world_destroy(world);
}

static void as_many_balls_leave_the_cradle_as_struck_it(void **state) {
    (void)state;
    enum { ROWS = 3, BALLS = 5 };
    silt_world *world = open_scene("newtons-cradle");
    run(world, 2 * SECOND);
    for (size_t row = 0; row < ROWS; row++)
        for (size_t ball = 0; ball < BALLS; ball++) {
            double expected = ball + row + 1 >= BALLS ? 240 : 0;
            assert_between(dot_of(world, row * BALLS + ball).vx, expected - 1e-6, expected + 1e-6);
        }
    silt_world_destroy(world);
}

static void a_proton_spirals_out_while_its_turns_take_the_same_time(void **state) {
    (void)state;
    silt_world *world = open_scene("cyclotron");
    assert_between(time_a_turn(world, 0), 1.9, 2.1);
    run(world, 60 * SECOND);
    assert_between(time_a_turn(world, 0), 1.9, 2.1);
    for (size_t i = 0; i < silt_dot_count(world); i++) assert_between(from_middle(silt_dot_at(world, i)), 150, 400);
    silt_world_destroy(world);
}

static void grains_grow_into_fewer_bodies_of_the_same_mass(void **state) {
    (void)state;
    silt_world *world = open_scene("accretion");
    size_t count = silt_dot_count(world);
    double mass = totals_of(world).mass, star = dot_of(world, 0).mass;
    run(world, 20 * SECOND);
    assert_between((double)silt_dot_count(world), 10, (double)count / 2);
    assert_between(totals_of(world).mass - mass, -1e-6, 1e-6);
    assert_between(dot_of(world, 0).mass - star, 0, (mass - star) / 100);
    silt_world_destroy(world);
}

static void dots_among_rocks_in_a_current_eat_breed_and_live_on(void **state) {
    (void)state;
    silt_world *world = world_of("dots: {size: [1200, 800], count: 110, types: {rock: {share: 0}}, fields: [{kind: "
                                 "vortex, circle: [600, 400, 380], "
                                 "strength: 8}], place: [{type: rock, static: true, at: [150, 790], radius: 80},"
                                 "{type: rock, static: true, at: [1030, 795], radius: 70}]}");
    run(world, 40 * SECOND);
    assert_between((double)silt_dot_count(world), 20, 900);
    assert_true(silt_world_event_total(world, SILT_EVENT_EAT) > 10);
    assert_true(silt_world_event_total(world, SILT_EVENT_BIRTH) > 10);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_planets_take_their_true_years),
        cmocka_unit_test(the_lighter_star_circles_twice_as_far_out),
        cmocka_unit_test(three_stars_keep_to_their_figure_of_eight),
        cmocka_unit_test(galaxies_hold_their_stars_until_they_pass),
        cmocka_unit_test(two_gases_come_to_one_temperature),
        cmocka_unit_test(as_many_balls_leave_the_cradle_as_struck_it),
        cmocka_unit_test(a_proton_spirals_out_while_its_turns_take_the_same_time),
        cmocka_unit_test(grains_grow_into_fewer_bodies_of_the_same_mass),
        cmocka_unit_test(dots_among_rocks_in_a_current_eat_breed_and_live_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
