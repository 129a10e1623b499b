/* The hash tells apart any two worlds whose futures can differ, and no others. */
#include "core/memory.h"
#include "support/stores.h"
#include "world/tunables/tunables.h"

static uint64_t hash_of(const char *extra) {
    silt_world *world = world_of("{sand: {size: [8, 8]}, %s}", extra);
    const uint64_t hash = silt_world_hash(world);
    silt_world_destroy(world);
    return hash;
}

static void worlds_that_differ_in_anything_simulated_have_different_hashes(void **state) {
    (void)state;
    static const char *const variants[] = {
        "",
        "seed: 2",
        "materials: {name: water, density: 1.01}",
        "materials: {name: sand, rules: {touching: water, becomes: mud}}",
        "events: {tick: 9, paint: {rect: [0, 0, 1, 1], material: sand}}",
        "events: {tick: 8, paint: {rect: [0, 0, 1, 1], material: sand}}",
        "events: {tick: 8, paint: {rect: [0, 0, 1, 1], material: salt}}",
        "events: {tick: 8, set: {sand.ambient: 30}}",
        "dots: {count: 0}",
        "dots: {count: 0, types: {name: prey, flee: 3.5}}",
        "dots: {count: 0, fields: {kind: wind, circle: [5, 5, 5], strength: 1}}",
        "dots: {count: 0, place: {at: [9, 9]}}",
    };
    uint64_t hashes[LENGTH(variants)];
    for (size_t i = 0; i < LENGTH(variants); i++) {
        hashes[i] = hash_of(variants[i]);
        for (size_t j = 0; j < i; j++)
            if (hashes[i] == hashes[j]) fail_msg("'%s' and '%s' have one hash", variants[i], variants[j]);
    }
}

static void every_setting_but_those_of_presentation_is_hashed(void **state) {
    (void)state;
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        if (tunable->fixed) continue;
        silt_world *world = world_of("{sand: {size: [8, 8]}, dots: {count: 2}}");
        const uint64_t before = silt_world_hash(world);
        const double other = tunable->initial[0] == tunable->max ? tunable->min : tunable->max;
        assert_true(silt_world_set(world, tunable->key, other, NULL));
        if ((silt_world_hash(world) != before) != tunable_affects_results(tunable)) fail_msg("%s", tunable->key);
        silt_world_destroy(world);
    }
    assert_int_equal(hash_of("look: {style: heat}, sound: {volume: 0}"), hash_of(""));
    assert_int_equal(hash_of("events: {tick: 5, set: {look.style: heat}}"), hash_of(""));
}

static void hashing_changes_nothing(void **state) {
    (void)state;
    silt_world *world = world_of("%s", busy_scene);
    silt_bytes before = saved(world);
    silt_world_hash(world);
    silt_bytes after = saved(world);
    assert_int_equal(before.size, after.size);
    assert_memory_equal(before.data, after.data, before.size);
    silt_bytes_release(&before);
    silt_bytes_release(&after);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_that_differ_in_anything_simulated_have_different_hashes),
        cmocka_unit_test(every_setting_but_those_of_presentation_is_hashed),
        cmocka_unit_test(hashing_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
