/* Every built-in material does what its help says, and so does a copy of it under another name. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "materials/behaviours.h"
#include "support/sanitized.h"
#include "support/worlds.h"

enum { BEHAVIOUR_COUNT = sizeof behaviours / sizeof *behaviours, SEEDS = SANITIZED ? 1 : 3, MOST_STROKES = 12 };

/* A copy of the material that is tested. Other materials still turn into the original, so the two count as one. */
static const char twin[] = "twin";

static bool can_be_copied(const Behaviour *behaviour) { return strcmp(behaviour->material, "empty") != 0; }

/* Reading a scene costs more than running it, so one scene, painted with the twin, serves every run. */
static silt_scene *scene_of(const Behaviour *behaviour) {
    Script script = {.length = 0};
    script_print(&script, "{materials: [%s, {name: %s, like: %s}], sand: {size: [%d, %d], paint: [",
                 ELECTRODE_MATERIALS, twin, can_be_copied(behaviour) ? behaviour->material : "wall", BENCH_SIDE,
                 BENCH_SIDE);
    for (const char *letter = behaviour->strokes; *letter; letter++) {
        if (*letter == *IT)
            script_print(&script, "%s", twin);
        else
            script_print(&script, "%c", *letter);
    }
    script_print(&script, "]}}");
    silt_error error;
    silt_scene *scene = silt_scene_parse(script.text, script.length, NULL, &error);
    if (!scene) fail_msg("%s %s: %s", behaviour->material, behaviour->does, error.message);
    return scene;
}

static silt_world *experiment(const silt_scene *scene, const char *subject, int seed) {
    silt_world_desc desc = *silt_scene_desc(scene);
    const size_t twin_id = desc.material_count - 1;
    silt_material_id subject_id = 0;
    while (strcmp(desc.materials[subject_id].name, subject) != 0) subject_id++;

    silt_command strokes[MOST_STROKES];
    assert_true(desc.start_count <= MOST_STROKES);
    for (size_t i = 0; i < desc.start_count; i++) {
        strokes[i] = desc.start[i];
        if (strokes[i].as.paint.material == twin_id) strokes[i].as.paint.material = subject_id;
    }
    desc.start = strokes;
    desc.seed = (uint64_t)seed;

    silt_error error;
    silt_world *world = silt_world_create(&desc, &(silt_runtime){.threads = 1}, &error);
    if (!world) fail_msg("%s", error.message);
    return world;
}

static bool counts_for(const Outcome *outcome, silt_cell cell, int y) {
    if (outcome->rows && (y < outcome->top || y >= outcome->top + outcome->rows)) return false;
    return !outcome->has_aux || (cell.aux >= outcome->aux[0] && cell.aux <= outcome->aux[1]);
}

/* A ray is always in flight. Of anything else, only the cells in the grid count. */
static int count_of(const silt_world *world, const char *material, const Outcome *outcome) {
    const silt_material_id id = id_of(world, material);
    int count = 0;
    for (int y = 0; y < BENCH_SIDE; y++)
        for (int x = 0; x < BENCH_SIDE; x++) {
            const silt_cell cell = silt_sand_cell(world, x, y);
            if (cell.material != id || !counts_for(outcome, cell, y)) continue;
            count += !outcome->has_current || silt_sand_electricity(world, x, y).current > 1e-6;
        }
    for (size_t i = 0; silt_material_get(world, id)->ray && i < silt_sand_flying_count(world); i++) {
        const silt_flying_cell ray = silt_sand_flying_at(world, i);
        count += ray.cell.material == id && counts_for(outcome, ray.cell, (int)ray.y);
    }
    return count;
}

static int measure(const silt_world *world, const Behaviour *behaviour, const Outcome *outcome) {
    if (strcmp(outcome->material, IT) != 0) return count_of(world, outcome->material, outcome);
    return count_of(world, behaviour->material, outcome) + count_of(world, twin, outcome);
}

/* Adds each outcome's mean over the seeds to `means`, and returns how many counts were out of range. */
static int misses(const Behaviour *behaviour, const silt_scene *scene, const char *subject,
                  double means[MOST_OUTCOMES]) {
    int missed = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        silt_world *world = experiment(scene, subject, seed);
        run(world, behaviour->ticks);
        for (int i = 0; i < MOST_OUTCOMES && behaviour->outcomes[i].material; i++) {
            const Outcome *outcome = &behaviour->outcomes[i];
            int count = measure(world, behaviour, outcome);
            means[i] += (double)count / SEEDS;
            if (count >= outcome->least && count <= outcome->most) continue;
            print_error("%s %s%s, seed %d: %d of %s, not %d to %d\n", behaviour->material, behaviour->does,
                        subject == twin ? " (its copy)" : "", seed, count, outcome->material, outcome->least,
                        outcome->most);
            missed++;
        }
        silt_world_destroy(world);
    }
    return missed;
}

static int misses_of_copy(const Behaviour *behaviour, const silt_scene *scene, const double original[MOST_OUTCOMES]) {
    double copy[MOST_OUTCOMES] = {0};
    int missed = misses(behaviour, scene, twin, copy);
    for (int i = 0; i < MOST_OUTCOMES; i++) {
        if (fabs(copy[i] - original[i]) <= 3 + 0.2 * original[i]) continue;
        print_error("%s %s: %g, but its copy %g\n", behaviour->material, behaviour->does, original[i], copy[i]);
        missed++;
    }
    return missed;
}

/* The environment variable MATERIAL picks the experiments of one material. */
static void each_material_behaves_as_described_and_so_does_a_copy_of_it(void **state) {
    (void)state;
    const char *only = getenv("MATERIAL");
    int missed = 0;
    for (const Behaviour *behaviour = behaviours; behaviour < behaviours + BEHAVIOUR_COUNT; behaviour++) {
        if (only && strcmp(only, behaviour->material) != 0) continue;
        silt_scene *scene = scene_of(behaviour);
        double means[MOST_OUTCOMES] = {0};
        missed += misses(behaviour, scene, behaviour->material, means);
        /* A copy runs no code that the original does not. */
        if (!SANITIZED && can_be_copied(behaviour)) missed += misses_of_copy(behaviour, scene, means);
        silt_scene_destroy(scene);
    }
    assert_int_equal(missed, 0);
}

static bool is_tested_with_circuits(const silt_material *material) {
    static const char *const others[] = {"clone", "portal", "portal exit", "lightning"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (strcmp(material->name, others[i]) == 0) return true;
    return strcmp(material->group, "circuits") == 0 || strcmp(material->group, "machines") == 0;
}

static void every_material_has_a_group_help_and_a_tested_behaviour(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {}");
    for (size_t id = 0; id < silt_material_count(world); id++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)id);
        bool tested = is_tested_with_circuits(material);
        for (int i = 0; i < BEHAVIOUR_COUNT; i++) tested |= strcmp(behaviours[i].material, material->name) == 0;
        if (!tested) fail_msg("%s has no line in behaviours.h", material->name);
        assert_true(material->help && material->help[0]);
        assert_string_not_equal(material->group, "custom");
    }
    silt_world_destroy(world);
}

static void a_player_has_at_least_160_materials_to_choose_from(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {}");
    int shown = 0;
    for (size_t id = 1; id < silt_material_count(world); id++)
        shown += !silt_material_get(world, (silt_material_id)id)->hidden;
    assert_between(shown, 160, SILT_MAX_MATERIALS);
    silt_world_destroy(world);
}

static void every_material_that_a_player_sees_has_a_tip(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {}");
    for (size_t id = 1; id < silt_material_count(world); id++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)id);
        if (!material->hidden && (!material->tip || !*material->tip)) fail_msg("%s has no tip", material->name);
    }
    silt_world_destroy(world);
}

static void no_tab_of_the_palette_is_tiny_or_crowded(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {}");
    int best = 0;
    for (size_t id = 1; id < silt_material_count(world); id++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)id);
        if (material->hidden) continue;
        best += material->appeal >= 90;
        int fellows = 0;
        for (size_t other = 1; other < silt_material_count(world); other++) {
            const silt_material *fellow = silt_material_get(world, (silt_material_id)other);
            fellows += !fellow->hidden && strcmp(fellow->group, material->group) == 0;
        }
        if (fellows < 7 || fellows > 24) fail_msg("the group %s has %d materials", material->group, fellows);
    }
    assert_between(best, 16, 24);
    silt_world_destroy(world);
}

static void no_synonym_is_a_name_or_belongs_to_two_materials(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {}");
    Script seen = {.length = 0};
    for (size_t id = 0; id < silt_material_count(world); id++) {
        const silt_names synonyms = silt_material_get(world, (silt_material_id)id)->synonyms;
        for (size_t i = 0; i < synonyms.count; i++) {
            if (silt_material_find(world, synonyms.items[i]) != SILT_NO_MATERIAL)
                fail_msg("%s is a name too", synonyms.items[i]);
            const size_t start = seen.length;
            script_print(&seen, "[%s]", synonyms.items[i]);
            if (strstr(seen.text, seen.text + start) != seen.text + start) fail_msg("%s is taken", synonyms.items[i]);
        }
    }
    silt_world_destroy(world);
}

/* A gas never stops drifting, and these give something off for ever. */
static bool is_restless(const silt_material *material) {
    static const char *const sources[] = {"torch", "vent", "neutron source"};
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++)
        if (strcmp(material->name, sources[i]) == 0) return true;
    return material->family == SILT_FAMILY_GAS;
}

static void a_lump_left_in_the_air_lets_the_world_sleep(void **state) {
    (void)state;
    enum { MOST_TICKS = 300 * SILT_TICKS_PER_SECOND };
    if (SANITIZED) skip(); /* it runs no code that the experiments do not */
    silt_scene *scene = scene_of(&(Behaviour){.material = "wall", .strokes = BOX(19, 38, 2, 2, IT)});
    const silt_world_desc *desc = silt_scene_desc(scene);
    int awake = 0;
    for (const silt_material *material = desc->materials; material < desc->materials + desc->material_count;
         material++) {
        if (material->hidden || is_restless(material)) continue;
        silt_world *world = experiment(scene, material->name, 1);
        for (int tick = 0; tick < MOST_TICKS && silt_sand_awake(world); tick++) run(world, 1);
        if (silt_sand_awake(world)) {
            print_error("%s keeps the world awake\n", material->name);
            awake++;
        }
        silt_world_destroy(world);
    }
    silt_scene_destroy(scene);
    assert_int_equal(awake, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_material_behaves_as_described_and_so_does_a_copy_of_it),
        cmocka_unit_test(every_material_has_a_group_help_and_a_tested_behaviour),
        cmocka_unit_test(a_player_has_at_least_160_materials_to_choose_from),
        cmocka_unit_test(every_material_that_a_player_sees_has_a_tip),
        cmocka_unit_test(no_tab_of_the_palette_is_tiny_or_crowded),
        cmocka_unit_test(no_synonym_is_a_name_or_belongs_to_two_materials),
        cmocka_unit_test(a_lump_left_in_the_air_lets_the_world_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
