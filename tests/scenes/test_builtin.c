#include "support/worlds.h"

static void refuse_warning(void *name, const char *message) { fail_msg("%s: %s", (const char *)name, message); }

static void every_built_in_scene_is_described_and_runs_without_a_warning(void **state) {
    (void)state;
    size_t count = 0;
    for (const char *name; (name = silt_builtin_scene_name(count)) != NULL; count++) {
        silt_error error = {0};
        silt_scene *scene =
            silt_scene_load(name, &(silt_scene_options){.warn = refuse_warning, .user = (void *)name}, &error);
        assert_string_equal(error.message, "");
        assert_true(*silt_scene_title(scene) && *silt_scene_about(scene));
        silt_world *world = silt_world_create(silt_scene_desc(scene), NULL, &error);
        assert_string_equal(error.message, "");
        run(world, 30);
        silt_world_destroy(world);
        silt_scene_destroy(scene);
    }
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_built_in_scene_is_described_and_runs_without_a_warning)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
