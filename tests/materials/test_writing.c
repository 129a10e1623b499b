#include <string.h>

#include "support/worlds.h"

static const char every_key[] =
    "materials:\n"
    "  - {name: 'null', family: liquid, help: \"a: \\\"b\\\"\\n#c\", density: 1e-5, displaceable: false}\n"
    "  - name: '12'\n"
    "    family: static\n"
    "    group: ''\n"
    "    explosive: 2.5\n    ignition: 90\n    shrapnel: 3\n    toughness: 4\n    rubble: 'null'\n    nutrition: 5\n"
    "    color: {over: temperature, stops: {-10.5: '#010203', 900: '#ffeedd'}}\n"
    "    traits: ['x, y', displaceable]\n"
    "    heat: [{below: -3, becomes: 'null', chance: 0.1, latent: 12.5}]\n"
    "    rules: [{touching: 'x, y', side: [up, sideways], chance: 0.3, above: 1, below: 2, aux: [3, 4], swap: true,\n"
    "             crowd: {of: gas, count: [2, 5], around: other}, becomes: '12', other_becomes: empty,\n"
    "             temperature: 5, add_aux: -6}]\n"
    "  - {name: fume, family: gas, capacity: 0.25, expansion: 30}\n"
    "  - {name: stone, rubble: null, toughness: 0}\n"
    "  - {name: water, rules: [], heat: [], holds: true}\n";

/* A save holds every field of every material. */
static silt_bytes saved(const silt_scene *scene) {
    silt_world_desc desc = {.sand = true,
                            .materials = silt_scene_desc(scene)->materials,
                            .material_count = silt_scene_desc(scene)->material_count};
    silt_world *world = silt_world_create(&desc, NULL, NULL);
    silt_bytes bytes;
    assert_non_null(world);
    assert_true(silt_world_save(world, &bytes, NULL));
    silt_world_destroy(world);
    return bytes;
}

static void assert_same_materials(silt_scene *original, silt_scene *copy) {
    assert_non_null(copy);
    silt_bytes a = saved(original), b = saved(copy);
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.data, b.data, a.size);
    silt_bytes_release(&a);
    silt_bytes_release(&b);
    silt_scene_destroy(original);
    silt_scene_destroy(copy);
}

static void written_materials_read_back_the_same(void **state) {
    (void)state;
    silt_scene *scene = silt_scene_parse(every_key, strlen(every_key), NULL, NULL);
    assert_non_null(scene);
    const silt_world_desc *desc = silt_scene_desc(scene);
    silt_output *output = silt_output_open("all.yaml", NULL, NULL);
    assert_true(silt_write_materials(output, desc->materials, desc->material_count, NULL));
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
    assert_same_materials(scene, silt_scene_load("all.yaml", NULL, NULL));
}

static void given_materials_stand_in_for_the_built_in_ones(void **state) {
    (void)state;
    silt_scene *scene = silt_scene_parse(every_key, strlen(every_key), NULL, NULL);
    assert_non_null(scene);
    const silt_world_desc *desc = silt_scene_desc(scene);
    silt_scene_options options = {.materials = desc->materials, .material_count = desc->material_count};
    assert_same_materials(scene, silt_scene_parse("", 0, &options, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(written_materials_read_back_the_same),
        scratch_test(given_materials_stand_in_for_the_built_in_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
