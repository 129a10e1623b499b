/* A save holds everything, and no damage to one goes unseen. */
#include <string.h>

#include "support/stores.h"

static void assert_goes_on_the_same(silt_world *world, int ticks) {
    run(world, ticks);
    silt_bytes bytes = saved(world);
    silt_world *copy = loaded(bytes, 3);
    silt_bytes again = saved(copy);
    assert_int_equal(again.size, bytes.size);
    assert_memory_equal(again.data, bytes.data, bytes.size);
    run(world, ticks);
    run(copy, ticks);
    assert_int_equal(silt_world_hash(copy), silt_world_hash(world));
    assert_int_equal(silt_world_event_total(copy, SILT_EVENT_BIRTH), silt_world_event_total(world, SILT_EVENT_BIRTH));
    silt_bytes_release(&bytes);
    silt_bytes_release(&again);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void every_built_in_scene_goes_on_the_same_after_a_save(void **state) {
    (void)state;
#if defined(__SANITIZE_ADDRESS__)
    const int ticks = 20;
#else
    const int ticks = 300;
#endif
    for (size_t i = 0; silt_builtin_scene_name(i); i++) {
        silt_scene *scene = silt_scene_load(silt_builtin_scene_name(i), NULL, NULL);
        assert_non_null(scene);
        assert_goes_on_the_same(silt_world_create(silt_scene_desc(scene), &(silt_runtime){.threads = 1}, NULL), ticks);
        silt_scene_destroy(scene);
    }
}

static void pending_events_and_own_materials_are_kept(void **state) {
    (void)state;
    for (int ticks = 0; ticks <= 270; ticks += 45) assert_goes_on_the_same(world_on(NULL, busy_scene), ticks);
}

static void assert_refused(const uint8_t *data, size_t size, const char *cause) {
    silt_error error;
    assert_null(silt_world_load(data, size, &(silt_load_options){.name = "my.silt"}, &error));
    assert_contains(error.message, "my.silt: ");
    assert_contains(error.message, cause);
}

static void a_save_cut_short_or_with_any_byte_changed_is_refused(void **state) {
    (void)state;
    silt_world *world = world_on(NULL, busy_scene);
    silt_bytes bytes = saved(world);
    for (size_t i = 0; i < bytes.size; i++) {
        assert_refused(bytes.data, i, "cut short");
        bytes.data[i] ^= (uint8_t)(1 + i % 255);
        assert_int_not_equal(silt_identify(bytes.data, bytes.size), SILT_FILE_OTHER);
        assert_refused(bytes.data, bytes.size, "damaged");
        bytes.data[i] ^= (uint8_t)(1 + i % 255);
    }
    bytes.data[8] = SILT_FORMAT_VERSION + 1;
    reseal(bytes);
    assert_refused(bytes.data, bytes.size, "is in a newer format");
    bytes.data[8] = SILT_FORMAT_VERSION;
    bytes.data[27] = 1;
    reseal(bytes);
    assert_refused(bytes.data, bytes.size, "more than the limit");
    silt_bytes_release(&bytes);
    silt_world_destroy(world);
}

static bool creep(silt_site *site, void *user) { return (void)user, silt_site_move(site, 1, 0); }

static void a_save_asks_for_its_hooks_by_name(void **state) {
    (void)state;
    const silt_hook hook = {"creep", creep, NULL};
    silt_world *world = world_drawn(1, "{name: a, family: static}", "a...\n");
    assert_true(silt_world_set_hook(world, id_of(world, "a"), &hook, NULL));
    silt_bytes bytes = saved(world);
    assert_refused(bytes.data, bytes.size, "needs the hook 'creep'");
    silt_world *copy =
        silt_world_load(bytes.data, bytes.size, &(silt_load_options){.hooks = &hook, .hook_count = 1}, NULL);
    run(copy, 2);
    assert_drawn(copy, "..a.\n");
    silt_bytes_release(&bytes);
    silt_world_destroy(copy);
    silt_world_destroy(world);
}

static void materials_can_be_redefined_under_their_cells(void **state) {
    (void)state;
    silt_world *world = world_drawn(1, "", "o\nw\n");
    size_t count = silt_material_count(world);
    silt_material *materials =
        memcpy(test_calloc(count, sizeof *materials), silt_material_get(world, 0), count * sizeof *materials);
    materials[id_of(world, "oil")].density = 3;
    run_to_rest(world, 10);
    assert_true(
        silt_world_apply(world, &(silt_command){SILT_COMMAND_MATERIALS, {.materials = {materials, count}}}, NULL));
    test_free(materials);
    run_to_rest(world, 60);
    assert_drawn(world, "w\no\n");
    assert_goes_on_the_same(world, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_scene_goes_on_the_same_after_a_save),
        cmocka_unit_test(pending_events_and_own_materials_are_kept),
        cmocka_unit_test(a_save_cut_short_or_with_any_byte_changed_is_refused),
        cmocka_unit_test(a_save_asks_for_its_hooks_by_name),
        cmocka_unit_test(materials_can_be_redefined_under_their_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
