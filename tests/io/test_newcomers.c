/* A built-in material that came late takes nothing from a scene that had used its name, or its colour. */
#include <stdio.h>

#include "silt/silt.h"
#include "support/scene_checks.h"
#include "support/scratch.h"

static void fail_on_warning(void *user, const char *message) {
    (void)user;
    fail_msg("%s", message);
}

static const silt_scene_options strict = {.warn = fail_on_warning};

static void a_whole_definition_replaces_a_newcomer(void **state) {
    (void)state;
    silt_scene *scene =
        accepted_with("materials: [{name: Dynamite, family: powder}, {name: plain, family: powder}]", &strict);
    const silt_material *own = material_of(scene, "Dynamite"), *plain = material_of(scene, "plain");
    assert_true(own->explosive == 0 && own->density == plain->density && !own->rule_count && !own->trait_count);
    assert_memory_equal(&own->color, &plain->color, sizeof own->color);
    assert_string_equal(own->group, "custom");
    silt_scene_destroy(scene);

    scene = accepted_with("materials: {name: dynamite, like: sand}", &strict);
    assert_true(material_of(scene, "dynamite")->explosive == 0);
    assert_string_equal(material_of(scene, "dynamite")->help, "");
    silt_scene_destroy(scene);
}

static void any_other_definition_is_laid_over(void **state) {
    (void)state;
    silt_scene *scene = accepted("materials: [{name: dynamite, density: 3}, {name: water, family: powder}]");
    assert_true(material_of(scene, "dynamite")->explosive > 0 && material_of(scene, "dynamite")->density == 3);
    assert_true(silt_material_has_trait(material_of(scene, "water"), "wet"));
    silt_scene_destroy(scene);

    scene = accepted("materials: [{name: dynamite, family: powder, density: 3}, {name: dynamite, family: liquid}]");
    assert_true(material_of(scene, "dynamite")->density == 3);
    silt_scene_destroy(scene);
}

static void a_trait_named_like_a_newcomer_still_means_those_that_have_it(void **state) {
    (void)state;
    silt_scene *scene = accepted_with("materials:\n"
                                      "  - {name: stick, family: static, traits: [dynamite]}\n"
                                      "  - {name: nose, family: static, rules: {touching: dynamite, becomes: stone}}\n"
                                      "sand: {size: [2, 1], paint: {rows: sn, legend: {s: stick, n: nose}}}",
                                      &strict);
    silt_world *world = silt_world_create(silt_scene_desc(scene), NULL, NULL);
    assert_true(world && silt_world_step(world, NULL));
    assert_int_equal(silt_sand_cell(world, 1, 0).material, id_of(scene, "stone"));
    silt_world_destroy(world);
    silt_scene_destroy(scene);
}

static void a_newcomer_gets_only_the_pixels_of_its_very_colour(void **state) {
    (void)state;
    uint8_t pixels[] = {1, 2, 250, 255, 1, 2, 251, 255};
    silt_output *output = silt_output_open("level.png", NULL, NULL);
    assert_true(silt_write_png(output, &(silt_image){pixels, 2, 1, sizeof pixels}, NULL));
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
    silt_scene *scene = accepted("materials: {name: dynamite, color: [1, 2, 250]}\nsand: {paint: {image: level.png}}");
    assert_int_equal(stroke_of(scene, 0)->pattern[0], id_of(scene, "dynamite"));
    assert_int_not_equal(stroke_of(scene, 0)->pattern[1], id_of(scene, "dynamite"));
    silt_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_definition_replaces_a_newcomer),
        cmocka_unit_test(any_other_definition_is_laid_over),
        cmocka_unit_test(a_trait_named_like_a_newcomer_still_means_those_that_have_it),
        scratch_test(a_newcomer_gets_only_the_pixels_of_its_very_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
