/* One rule for every name, built in or not: a definition with `family` or `like` starts afresh, and any other changes
 * the known material. */
#include <stdio.h>

#include "silt/silt.h"
#include "support/scene_checks.h"
#include "support/scratch.h"

/* The material as YAML, without the line of its name. */
static Text definition_of(const silt_material *material) {
    silt_output *output = silt_output_open("one.yaml", NULL, NULL);
    assert_true(silt_write_materials(output, material, 1, NULL));
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
    Text text;
    snprintf(text.text, sizeof text.text, "%s", strstr(scratch_read("one.yaml"), "\n    group:"));
    return text;
}

static void assert_every_built_in_starts_afresh(const char *keys) {
    silt_scene *stock = accepted("sand: {}");
    const silt_world_desc *built_in = silt_scene_desc(stock);
    static char text[SILT_MAX_MATERIALS * 64];
    int used = sprintf(text, "materials: [{name: model, family: gas}, {name: unheard of, %s}", keys);
    for (size_t id = SILT_EMPTY + 1; id < built_in->material_count; id++)
        used += sprintf(text + used, ", {name: \"%s\", %s}", built_in->materials[id].name, keys);
    sprintf(text + used, "]");
    silt_scene *scene = accepted(text);
    const Text fresh = definition_of(material_of(scene, "unheard of"));
    for (size_t id = SILT_EMPTY + 1; id < built_in->material_count; id++) {
        assert_int_equal(id_of(scene, built_in->materials[id].name), id);
        assert_string_equal(definition_of(&silt_scene_desc(scene)->materials[id]).text, fresh.text);
    }
    silt_scene_destroy(scene);
    silt_scene_destroy(stock);
}

static void a_family_keeps_nothing_of_a_built_in_material_but_its_id(void **state) {
    (void)state;
    assert_every_built_in_starts_afresh("family: powder");
}

static void a_like_keeps_nothing_of_a_built_in_material_but_its_id(void **state) {
    (void)state;
    assert_every_built_in_starts_afresh("like: model");
}

static void a_scene_can_start_its_own_material_afresh(void **state) {
    (void)state;
    const char *text = "materials:\n- {name: goo, family: powder, density: 3}\n- {name: Goo, family: liquid}";
    silt_scene *scene = accepted(text);
    assert_true(material_of(scene, "Goo")->density == 1);
    silt_scene_destroy(scene);
    assert_non_null(strstr(warnings_of(text).text, "on line 2 too; this replaces that"));
}

static void any_other_definition_changes_only_what_it_gives(void **state) {
    (void)state;
    silt_scene *scene = accepted("materials: [{name: DYNAMITE, density: 3}, {name: water, displaceable: false}]");
    assert_true(material_of(scene, "dynamite")->explosive == 6 && material_of(scene, "dynamite")->density == 3);
    assert_true(silt_material_has_trait(material_of(scene, "water"), "wet"));
    assert_false(silt_material_has_trait(material_of(scene, "water"), SILT_TRAIT_DISPLACEABLE));
    silt_scene_destroy(scene);
}

static void a_material_like_itself_keeps_its_behaviour_in_another_family(void **state) {
    (void)state;
    silt_scene *scene = accepted("materials: {name: dynamite, like: dynamite, family: powder}");
    assert_true(material_of(scene, "dynamite")->explosive == 6);
    assert_int_equal(material_of(scene, "dynamite")->family, SILT_FAMILY_POWDER);
    silt_scene_destroy(scene);
}

/* What is at the right of a row of two cells, some ticks later. */
static void assert_right_cell_becomes(const char *text, int ticks, const char *expected) {
    silt_scene *scene = accepted(text);
    silt_world *world = silt_world_create(silt_scene_desc(scene), NULL, NULL);
    assert_non_null(world);
    for (int i = 0; i < ticks; i++) assert_true(silt_world_step(world, NULL));
    assert_string_equal(silt_material_get(world, silt_sand_cell(world, 1, 0).material)->name, expected);
    silt_world_destroy(world);
    silt_scene_destroy(scene);
}

#define SALT_BY_WATER "sand: {size: [2, 1], paint: {rows: ws, legend: {w: water, s: salt}}}"

static void a_scenes_own_salt_does_not_dissolve(void **state) {
    (void)state;
    assert_right_cell_becomes("materials: {name: salt, family: static}\n" SALT_BY_WATER, 2000, "salt");
}

static void a_name_of_both_a_trait_and_a_material_means_both(void **state) {
    (void)state;
    assert_right_cell_becomes("materials:\n"
                              "  - {name: stick, family: static, traits: [dynamite]}\n"
                              "  - {name: nose, family: static, rules: {touching: dynamite, becomes: stone}}\n"
                              "sand: {size: [2, 1], paint: {rows: sn, legend: {s: stick, n: nose}}}",
                              1, "stone");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_family_keeps_nothing_of_a_built_in_material_but_its_id),
        scratch_test(a_like_keeps_nothing_of_a_built_in_material_but_its_id),
        cmocka_unit_test(a_scene_can_start_its_own_material_afresh),
        cmocka_unit_test(any_other_definition_changes_only_what_it_gives),
        cmocka_unit_test(a_material_like_itself_keeps_its_behaviour_in_another_family),
        cmocka_unit_test(a_scenes_own_salt_does_not_dissolve),
        cmocka_unit_test(a_name_of_both_a_trait_and_a_material_means_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
