/* Every built-in material does what its help says, and so does a copy of it under another name. */
#include <math.h>
#include <string.h>

#include "materials/behaviours.h"
#include "support/sanitized.h"
#include "support/worlds.h"

enum { BEHAVIOUR_COUNT = sizeof behaviours / sizeof *behaviours, SEEDS = 3 };

static const char twin[] = "twin";

static silt_world *experiment(const Behaviour *behaviour, bool on_twin, int seed) {
    Script script = {.length = 0};
    script_print(&script, "{seed: %d, ", seed);
    if (on_twin) script_print(&script, "materials: [{name: %s, like: %s}], ", twin, behaviour->material);
    script_print(&script, "sand: {size: [%d, %d], paint: [", BENCH_SIDE, BENCH_SIDE);
    for (const char *letter = behaviour->strokes; *letter; letter++) {
        if (*letter == *IT)
            script_print(&script, "%s", on_twin ? twin : behaviour->material);
        else
            script_print(&script, "%c", *letter);
    }
    silt_world *world = world_of("%s]}}", script.text);
    run(world, behaviour->ticks);
    return world;
}

/* A twin counts as its original, into which other materials still turn. */
static int measure(const silt_world *world, const Behaviour *behaviour, const Outcome *outcome) {
    silt_rect band = {0, outcome->top, BENCH_SIDE, outcome->rows ? outcome->rows : BENCH_SIDE};
    if (strcmp(outcome->material, IT) != 0) return census_in(world, band, outcome->material).count;
    bool has_twin = silt_material_find(world, twin) != SILT_NO_MATERIAL;
    return census_in(world, band, behaviour->material).count + (has_twin ? census_in(world, band, twin).count : 0);
}

/* Adds each outcome's mean over the seeds to `means`, and returns how many counts were out of range. */
static int misses(const Behaviour *behaviour, bool on_twin, double means[MOST_OUTCOMES]) {
    int missed = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        silt_world *world = experiment(behaviour, on_twin, seed);
        for (int i = 0; i < MOST_OUTCOMES && behaviour->outcomes[i].material; i++) {
            const Outcome *outcome = &behaviour->outcomes[i];
            int count = measure(world, behaviour, outcome);
            means[i] += (double)count / SEEDS;
            if (count >= outcome->least && count <= outcome->most) continue;
            print_error("%s %s, seed %d: %d of %s, not %d to %d\n", behaviour->material, behaviour->does, seed, count,
                        outcome->material, outcome->least, outcome->most);
            missed++;
        }
        silt_world_destroy(world);
    }
    return missed;
}

static void each_material_behaves_as_described(void **state) {
    (void)state;
    int missed = 0;
    for (int i = 0; i < BEHAVIOUR_COUNT; i++) missed += misses(&behaviours[i], false, (double[MOST_OUTCOMES]){0});
    assert_int_equal(missed, 0);
}

static void a_copy_under_another_name_behaves_the_same(void **state) {
    (void)state;
    if (SANITIZED) skip(); /* it runs no code that the test above does not */
    int missed = 0;
    for (const Behaviour *behaviour = behaviours; behaviour < behaviours + BEHAVIOUR_COUNT; behaviour++) {
        if (strcmp(behaviour->material, "empty") == 0) continue; /* a world has only one */
        double original[MOST_OUTCOMES] = {0}, copy[MOST_OUTCOMES] = {0};
        missed += misses(behaviour, false, original) + misses(behaviour, true, copy);
        for (int i = 0; i < MOST_OUTCOMES; i++) {
            if (fabs(copy[i] - original[i]) <= 3 + 0.2 * original[i]) continue;
            print_error("%s %s: %g, but its copy %g\n", behaviour->material, behaviour->does, original[i], copy[i]);
            missed++;
        }
    }
    assert_int_equal(missed, 0);
}

static void every_material_has_a_group_help_and_a_tested_behaviour(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {}");
    assert_true(silt_material_count(world) > 60);
    for (size_t id = 0; id < silt_material_count(world); id++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)id);
        bool tested = false;
        for (int i = 0; i < BEHAVIOUR_COUNT; i++) tested |= strcmp(behaviours[i].material, material->name) == 0;
        if (!tested) fail_msg("%s has no line in behaviours.h", material->name);
        assert_true(material->help && material->help[0]);
        assert_string_not_equal(material->group, "custom");
    }
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_material_behaves_as_described),
        cmocka_unit_test(a_copy_under_another_name_behaves_the_same),
        cmocka_unit_test(every_material_has_a_group_help_and_a_tested_behaviour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
