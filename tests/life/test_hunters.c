/* Hunters depend on prey, and the two make cycles. */
#include "life/watch.h"

enum { SECOND = SILT_TICKS_PER_SECOND };

static void predators_alone_die_out(void **state) {
    (void)state;
    static const char *const populations[] = {
        "types: {herbivore: {share: 0}, social: {share: 0}, solitary: {share: 0}, neutral: {share: 0}}",
        "place: {at: [400, 300], scatter: 280, count: 50, type: predator}",
        "place: {at: [400, 300], scatter: 280, count: 50, type: predator, mass: 5, abilities: [breed, split]}"};
    for (int seed = 1; seed <= (SANITIZED ? 3 : 12); seed++) {
        silt_world *world = world_of("{seed: %d, dots: {trail: 0, %s}}", seed, populations[seed % 3]);
        assert_near(snapshot_of(world).predators, 50);
        for (int second = 0; second < 6 * 60 && silt_dot_count(world); second++) {
            run(world, SECOND);
            assert_near(snapshot_of(world).predators, (double)silt_dot_count(world)); /* they bred no prey */
        }
        assert_int_equal(silt_dot_count(world), 0);
        silt_world_destroy(world);
    }
}

static double energy_gained_in_a_second(double diet, const char *settings) {
    silt_world *world = world_of("dots: {count: 0, energy: {%s}, types: {neutral: {diet: %g}}}", settings, diet);
    silt_dot_id id = put(world, (silt_dot_desc){.x = 400, .mass = 1, .radius = 4, .energy = 2});
    run(world, SECOND);
    double gained = dot_of(world, id).energy - 2;
    silt_world_destroy(world);
    return gained;
}

static void gain_and_upkeep_fall_in_proportion_to_a_positive_diet(void **state) {
    (void)state;
    assert_near(energy_gained_in_a_second(-1, ""), 6 - 0.6);
    assert_near(energy_gained_in_a_second(0, ""), 6 - 0.6);
    assert_near(energy_gained_in_a_second(0.5, ""), 3 - 0.6 * 0.65);
    assert_near(energy_gained_in_a_second(1, ""), -0.6 * 0.3);
    assert_near(energy_gained_in_a_second(1, "hunter_gain: 1, hunter_upkeep: 1"), 6 - 0.6);
}

/* One count for each second. */
enum { SAMPLES = SANITIZED ? 140 : 280, SETTLING_SECONDS = 20 };

static double mean_of(const double *counts) {
    double sum = 0;
    for (int i = 0; i < SAMPLES; i++) sum += counts[i];
    return sum / SAMPLES;
}

static double covariance(const double *early, const double *late, int lag) {
    const double early_mean = mean_of(early);
    const double late_mean = mean_of(late);
    double sum = 0;
    for (int i = 0; i + lag < SAMPLES; i++) sum += (early[i] - early_mean) * (late[i + lag] - late_mean);
    return sum / (SAMPLES - lag);
}

static double correlation(const double *early, const double *late, int lag) {
    return covariance(early, late, lag) / sqrt(covariance(early, early, 0) * covariance(late, late, 0));
}

static int best_lag(const double *early, const double *late, int least, int most) {
    int best = least;
    for (int lag = least; lag <= most; lag++)
        if (covariance(early, late, lag) > covariance(early, late, best)) best = lag;
    return best;
}

static double greatest_over_least(const double *counts, int length) {
    double least = INFINITY;
    double greatest = 0;
    for (int i = 0; i < length; i++) {
        least = fmin(least, counts[i]);
        greatest = fmax(greatest, counts[i]);
    }
    return greatest / least;
}

/* In the model of Lotka and Volterra the predators lag by a quarter of a period. Growing up adds a little to that. */
static void predators_follow_their_prey_in_lasting_cycles(void **state) {
    (void)state;
    for (int seed = 1; seed <= (SANITIZED ? 1 : 2); seed++) {
        silt_world *world = world_of("{seed: %d, dots: {preset: cycles, trail: 0}}", seed);
        double prey[SAMPLES];
        double predators[SAMPLES];
        run(world, SETTLING_SECONDS * SECOND);
        for (int i = 0; i < SAMPLES; i++) {
            run(world, SECOND);
            const Snapshot snapshot = snapshot_of(world);
            assert_true(snapshot.herbivores > 0 && snapshot.predators > 0);
            prey[i] = snapshot.herbivores;
            predators[i] = snapshot.predators;
        }
        silt_world_destroy(world);

        const int period = best_lag(prey, prey, 15, 55);
        assert_between(period, 28, 44);
        assert_between(correlation(prey, prey, period / 2), -2, -0.5);
        assert_between(correlation(prey, prey, period), 0.4, 2);
        const int lag = best_lag(prey, predators, 0, period);
        assert_between((double)lag / period, 0.2, 0.38);
        assert_between(correlation(prey, predators, lag), 0.7, 2);
        assert_between(greatest_over_least(prey + SAMPLES - 2 * period, 2 * period), 1.6, INFINITY);
    }
}

static void without_predators_the_prey_level_off(void **state) {
    (void)state;
    enum { SECONDS = 70 };
    silt_world *world = world_of("dots: {preset: cycles, trail: 0, size: [400, 300], place: {at: [200, 150], "
                                 "scatter: 150, count: 100, type: herbivore, density: 3.5, abilities: [breed]}}");
    double prey[SECONDS];
    run(world, 40 * SECOND);
    for (int i = 0; i < SECONDS; i++) {
        run(world, SECOND);
        prey[i] = (double)silt_dot_count(world);
    }
    assert_between(prey[0], 200, 1000);
    assert_between(greatest_over_least(prey, SECONDS), 1, 1.25);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(predators_alone_die_out),
        cmocka_unit_test(gain_and_upkeep_fall_in_proportion_to_a_positive_diet),
        cmocka_unit_test(predators_follow_their_prey_in_lasting_cycles),
        cmocka_unit_test(without_predators_the_prey_level_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
