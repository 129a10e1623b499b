/* What a release stored opens, whole, in every later one. The samples are never written again. */
#include <stdio.h>

#include "support/bodies.h"
#include "support/stores.h"

static silt_bytes sample(const char *name) {
    static uint8_t data[1 << 16];
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/store/samples/%s", SILT_SOURCE_DIR, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    silt_bytes bytes = {.data = data, .size = fread(data, 1, sizeof data, file)};
    fclose(file);
    return bytes;
}

/* Both samples are `busy_scene` at tick 70, with a wall and a pinned dot added at tick 30. */
static void assert_is_whole(silt_world *world) {
    assert_true(silt_world_tick(world) == 70 && silt_world_seed(world) == 12345);
    assert_int_equal(census(world, "wall").count, 12);
    assert_int_equal(census(world, "sand").count, 49); /* the cells within 4 of a centre */
    assert_true(silt_material_get(world, id_of(world, "wax"))->thresholds[0].temperature == 60);
    size_t pinned, probes, fields;
    assert_int_equal(silt_dots_within(world, 250, 20, 0, 0, &pinned, 1), 1);
    assert_true(silt_dot_at(world, pinned).mass == 7 && silt_dot_at(world, pinned).tag == 42);
    assert_string_equal(silt_world_probes(world, &probes)->name, "pot");
    assert_int_equal(silt_world_fields(world, &fields)->kind, SILT_FIELD_VORTEX);
    run(world, 331);
    assert_true(silt_world_setting(world, "dots.gravity").value[0] == 300); /* by an event that was still to come */
}

static void a_save_of_version_1_opens_whole(void **state) {
    (void)state;
    silt_world *world = loaded(sample("save-1.silt"), 1);
    assert_int_equal(silt_world_hash(world), 0x9f42d674b71d6812U);
    assert_is_whole(world);
    silt_world_destroy(world);
}

static void a_recording_of_version_1_opens_whole_and_plays(void **state) {
    (void)state;
    silt_bytes bytes = sample("recording-1.silt");
    silt_world *world = loaded(bytes, 1);
    assert_is_whole(world);
    silt_world_destroy(world);

    silt_history *history = silt_history_load(bytes.data, bytes.size, NULL, 0, &world, NULL);
    assert_true(history && silt_history_seek(history, 70, NULL));
    assert_false(silt_history_describe(history).has_parted);
    silt_history_destroy(history);
    assert_is_whole(world);
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_of_version_1_opens_whole),
        cmocka_unit_test(a_recording_of_version_1_opens_whole_and_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
