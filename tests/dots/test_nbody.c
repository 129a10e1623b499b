/* The N-body sums of gravity, charges and magnets, against all pairs in doubles. */
#include <math.h>
#include <stdio.h>

#include "dots/physics/nbody.h"
#include "dots/physics/pair.h"
#include "dots/physics/physics.h"
#include "support/dots.h"
#include "world/world.h"

#define SPACE BARE ", integrator: euler, walls: false, collisions: false, count: 0"

typedef enum Layout { SCATTERED, LATTICE, CLUSTERS, HEAP } Layout;

typedef struct Cloud {
    const char *name;
    Layout layout;
    int count;
    int magnet_every, charge_every; /* one dot in so many, or none for 0 */
    bool has_both_signs;
} Cloud;

static Vec2 position_in(Layout layout, int i, uint64_t *draws) {
    const Vec2 random = {draw_between(draws, -1, 1), draw_between(draws, -1, 1)};
    const int column = i % 50, row = i / 50;
    if (layout == LATTICE) return (Vec2){40 * column + 4 * random.x, 40 * row + 4 * random.y};
    if (layout == SCATTERED) return vec2_scale(random, 2000);
    if (layout == HEAP) return i % 2 ? vec2_scale(random, 0.5) : vec2_scale(random, 100);
    return vec2_add_scaled((Vec2){900 * (i % 5), 700 * (i % 3)}, random, 200 * pow(draw_between(draws, 0, 1), 1.5));
}

static silt_world *world_of_cloud(const Cloud *cloud, const char *settings) {
    silt_world *world = world_of("dots: {" SPACE ", %s}", settings);
    uint64_t draws = 0;
    for (int i = 0; i < cloud->count; i++) {
        const Vec2 at = position_in(cloud->layout, i, &draws);
        silt_dot_desc dot = {.x = at.x, .y = at.y, .mass = draw_between(&draws, 1, 10)};
        dot.radius = draw_between(&draws, 4, 6);
        const double least = cloud->has_both_signs ? -1 : 0.5;
        if (cloud->magnet_every && i % cloud->magnet_every == 0) dot.moment = draw_between(&draws, least, 1);
        if (cloud->charge_every && i % cloud->charge_every == 0) dot.charge = draw_between(&draws, least, 1);
        place(world, dot);
    }
    return world;
}

typedef struct Exact {
    Vec2 force;
    double flux, energy, energy_size;
} Exact;

static Exact exact_at(const Dots *dots, size_t own) {
    Exact exact = {0};
    for (size_t other = 0; other < dots->count; other++) {
        if (other == own) continue;
        const Pair pair = pair_of(dots, own, other);
        const Vec2 offset = vec2_sub(dots->items[other].at, dots->items[own].at);
        const double square = vec2_dot(offset, offset), softened = fmax(square, pair.radii_squared);
        exact.force = vec2_add_scaled(exact.force, offset,
                                      -pair_acceleration(&pair, square) * pair.shares[0] * dots->items[own].mass);
        exact.flux += dots->attributes[other].moment / (softened * sqrt(softened));
        exact.energy += pair_potential(&pair, square) / 2;
        exact.energy_size += fabs(pair_potential(&pair, square)) / 2;
    }
    return exact;
}

/* Each is the root mean square of the errors over that of the values; for the energy, over the sum of its terms' sizes.
 */
typedef struct Errors {
    double force, flux, energy;
} Errors;

static double relative(double error_squares, double squares) { return squares > 0 ? sqrt(error_squares / squares) : 0; }

static Errors errors_of(const Cloud *cloud, const char *settings) {
    silt_world *world = world_of_cloud(cloud, settings);
    const Dots *dots = world->dots;
    const Scratch *scratch = dots->scratch;
    double energy = 0, energy_size = 0;
    assert_true(mutual_potential(dots, &energy, NULL)); /* it leaves the accelerations and the flux in `scratch` */
    double force_errors = 0, forces = 0, flux_errors = 0, fluxes = 0;
    for (size_t i = 0; i < dots->count; i++) {
        const size_t index = scratch->tree.points.items[i].dot;
        const Exact exact = exact_at(dots, index);
        const Vec2 error = vec2_add_scaled(exact.force, scratch->accelerations.items[i], -dots->items[index].mass);
        force_errors += vec2_dot(error, error);
        forces += vec2_dot(exact.force, exact.force);
        energy -= exact.energy;
        energy_size += exact.energy_size;
        if (!cloud->magnet_every || dots->attributes[index].charge == 0) continue;
        flux_errors += pow(scratch->field.items[i].flux - exact.flux, 2);
        fluxes += pow(exact.flux, 2);
    }
    silt_world_destroy(world);
    const Errors errors = {relative(force_errors, forces), relative(flux_errors, fluxes), fabs(energy) / energy_size};
    print_message("%s: force %.2g, flux %.2g, energy %.2g\n", cloud->name, errors.force, errors.flux, errors.energy);
    return errors;
}

static void assert_errors_below(const Cloud *cloud, const char *settings, double limit) {
    const Errors errors = errors_of(cloud, settings);
    assert_between(errors.force, 0, limit);
    assert_between(errors.flux, 0, limit);
    assert_between(errors.energy, 0, limit);
}

#define MAGNETS_ALONE "gravity: 0, coulomb: 0"

static const double rounding = 2e-5; /* of floats, in positions that are thousands of px from their origin */

static void the_direct_sum_takes_each_pair_once_for_any_number_of_blocks(void **state) {
    (void)state;
    static const int counts[] = {2, 9, 128, 129, 300, 512, 1100};
    for (size_t i = 0; i < LENGTH(counts); i++) {
        assert_errors_below(&(Cloud){"masses", LATTICE, counts[i], 0, 0, false}, "solver: direct", rounding);
        assert_errors_below(&(Cloud){"charges", LATTICE, counts[i], 0, 1, true}, "solver: direct, gravity: 0",
                            rounding);
        assert_errors_below(&(Cloud){"magnets", LATTICE, counts[i], 1, 1, true}, "solver: direct, " MAGNETS_ALONE,
                            rounding);
    }
}

static void few_magnets_or_charges_are_exact_among_any_number_of_dots(void **state) {
    (void)state;
    assert_errors_below(&(Cloud){"400 magnets", LATTICE, 1200, 3, 6, true}, MAGNETS_ALONE, rounding);
    assert_errors_below(&(Cloud){"400 charges", LATTICE, 1200, 0, 3, true}, "gravity: 0", rounding);
    assert_errors_below(&(Cloud){"60 magnets on many charges", LATTICE, 1200, 20, 1, true}, MAGNETS_ALONE, rounding);
    assert_errors_below(&(Cloud){"the same in a heap", HEAP, 1200, 19, 1, true}, MAGNETS_ALONE, rounding);
}

static void many_magnets_are_within_one_percent(void **state) {
    (void)state;
    static const Cloud clouds[] = {
        {"scattered", SCATTERED, 2500, 1, 1, false},
        {"scattered, both signs", SCATTERED, 2500, 1, 1, true},
        {"a lattice, where the forces nearly cancel", LATTICE, 2500, 1, 1, false},
        {"clusters", CLUSTERS, 2500, 2, 3, false},
        {"clusters, both signs", CLUSTERS, 2500, 1, 2, true},
        {"one cluster in five", CLUSTERS, 2500, 5, 1, false},
        {"a heap", HEAP, 1000, 1, 1, false},
    };
    for (size_t i = 0; i < LENGTH(clouds); i++) assert_errors_below(&clouds[i], MAGNETS_ALONE, 0.01);
}

/* A cut-off would give nothing here, and the errors of a cloud are dominated by its close pairs. */
static void a_distant_cloud_of_magnets_is_felt_within_two_percent(void **state) {
    (void)state;
    for (int distance = 300; distance < 30000; distance = distance * 3 / 2) {
        silt_world *world = world_of("dots: {" SPACE ", " MAGNETS_ALONE ", place: ["
                                     "{at: [0, 0], count: 500, scatter: 200, moment: 1},"
                                     " {at: [%d, 0], count: 300, scatter: %d, charge: 1}]}",
                                     distance, (distance - 200) / 3);
        const Dots *dots = world->dots;
        double energy, worst = 0;
        assert_true(mutual_potential(dots, &energy, NULL));
        for (size_t i = 0; i < dots->count; i++) {
            const size_t index = dots->scratch->tree.points.items[i].dot;
            if (dots->attributes[index].charge != 0)
                worst = fmax(worst, fabs(dots->scratch->field.items[i].flux / exact_at(dots, index).flux - 1));
        }
        assert_between(worst, 0, 0.02);
        silt_world_destroy(world);
    }
}

static void dots_at_one_point_feel_each_other_but_not_themselves(void **state) {
    (void)state;
    for (int tree = 0; tree < 2; tree++) {
        silt_world *world =
            world_of("dots: {" SPACE ", gravity: 100, magnetism: 6000, solver: %s}", tree ? "tree" : "direct");
        for (int i = 0; i < 2; i++) place(world, (silt_dot_desc){.mass = 2, .radius = 5, .moment = 1});
        assert_near(totals_of(world).potential, -1.5 * 100 * 2 * 2 / 10 + 5.0 / 6 * 6000 / 1000, 1e-4);
        silt_world_destroy(world);
    }
}

static void a_cloud_of_magnets_turns_its_potential_into_motion(void **state) {
    (void)state;
    silt_world *world = world_of_cloud(&(Cloud){"", LATTICE, 1000, 1, 0, false}, "gravity: 0");
    const silt_dot_totals before = totals_of(world);
    run(world, 240);
    const silt_dot_totals after = totals_of(world);
    assert_true(after.kinetic > before.potential / 10);
    assert_near(after.kinetic + after.potential, before.potential, 0.01 * after.kinetic);
    silt_world_destroy(world);
}

static void a_force_whose_constant_is_zero_sums_nothing(void **state) {
    (void)state;
    static const struct {
        Cloud cloud;
        const char *settings;
    } cases[] = {{{"", SCATTERED, 500, 1, 0, false}, "gravity: 0, magnetism: 0"},
                 {{"", SCATTERED, 500, 1, 1, false}, "gravity: 0, magnetism: 0, magnet_field: 0, coulomb: 0"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        silt_world *world = world_of_cloud(&cases[i].cloud, cases[i].settings);
        run(world, 1);
        assert_null(world->dots->scratch->field.items);
        silt_world_destroy(world);
    }
}

static void every_sum_is_the_same_on_any_threads_and_vectors(void **state) {
    (void)state;
    for (int tree = 0; tree < 2; tree++) {
        char scene[512];
        snprintf(scene, sizeof scene,
                 "dots: {" SPACE ", solver: %s, place: [{at: [0, 0], count: 701, scatter: 900, moment: 1, charge: -1},"
                 " {at: [0, 0], count: 500, scatter: 900, moment: -2}, {at: [0, 0], count: 300, scatter: 900}]}",
                 tree ? "tree" : "direct");
        const uint64_t hash = hash_of_run(scene, (silt_runtime){.threads = 1, .simd = SILT_SIMD_SCALAR}, 2);
        for (silt_simd simd = SILT_SIMD_SCALAR; simd < SILT_SIMD_COUNT; simd++)
            if (silt_simd_available(simd))
                assert_int_equal(hash_of_run(scene, (silt_runtime){.threads = 3, .simd = simd}, 2), hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_direct_sum_takes_each_pair_once_for_any_number_of_blocks),
        cmocka_unit_test(few_magnets_or_charges_are_exact_among_any_number_of_dots),
        cmocka_unit_test(many_magnets_are_within_one_percent),
        cmocka_unit_test(a_distant_cloud_of_magnets_is_felt_within_two_percent),
        cmocka_unit_test(dots_at_one_point_feel_each_other_but_not_themselves),
        cmocka_unit_test(a_cloud_of_magnets_turns_its_potential_into_motion),
        cmocka_unit_test(a_force_whose_constant_is_zero_sums_nothing),
        cmocka_unit_test(every_sum_is_the_same_on_any_threads_and_vectors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
