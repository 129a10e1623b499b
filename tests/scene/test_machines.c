/* Synonyms, facings and toggles in a scene, and the warnings and sentences about circuits, machines and rays. */
#include "core/memory.h"
#include "silt/silt.h"
#include "support/scene_checks.h"
#include "support/scratch.h"

#define GOO(keys) "materials:\n- {name: goo, family: static, " keys "}\n"
#define PAINTED(keys) "sand: {paint: {rect: [0, 0, 1, 1], " keys "}}"

static void a_synonym_stands_for_its_material_wherever_one_is_named(void **state) {
    (void)state;
    silt_scene *scene =
        accepted("materials:\n"
                 "- {name: imp, family: gas, life: 3, leaves: gunk, rules: {touching: GUNK, becomes: glop}}\n"
                 "- {name: goo, family: static, synonyms: [gunk, glop], hidden: true, density: 7}\n"
                 "- {name: copy, like: glop}\n" PAINTED("material: Glop"));
    const silt_material *imp = material_of(scene, "imp");
    assert_string_equal(imp->leaves, "goo");
    assert_string_equal(imp->rules->touching, "goo");
    assert_string_equal(imp->rules->becomes, "goo");
    assert_true(material_of(scene, "copy")->density == 7);
    assert_int_equal(stroke_of(scene, 0)->material, id_of(scene, "goo"));
    silt_scene_destroy(scene);
}

static void a_name_a_family_and_a_trait_each_win_over_a_synonym(void **state) {
    (void)state;
    silt_scene *scene = accepted(
        GOO("synonyms: [glop, gas, solid], rules: {touching: [gas, solid], swap: true}") "- {name: glop, family: "
                                                                                         "powder}\n" PAINTED(
                                                                                             "material: glop"));
    assert_int_equal(stroke_of(scene, 0)->material, id_of(scene, "glop"));
    assert_string_equal(material_of(scene, "goo")->rules->touching, "gas");
    assert_string_equal(material_of(scene, "goo")->rules->or_touching.items[0], "solid");
    silt_scene_destroy(scene);
}

static void of_two_materials_the_first_keeps_a_synonym(void **state) {
    (void)state;
    silt_scene *scene =
        accepted(GOO("synonyms: glop") "- {name: imp, family: gas, synonyms: glop}\n" PAINTED("material: glop"));
    assert_int_equal(stroke_of(scene, 0)->material, id_of(scene, "goo"));
    silt_scene_destroy(scene);
}

static void mistakes_with_synonyms_are_explained(void **state) {
    (void)state;
    refused(GOO("synonyms: gloppage") PAINTED("material: glopage"), "scene:3:", "did you mean 'gloppage'?");
    refused(GOO("synonyms: glop") "- {name: glop, density: 2}", "scene:3:10:", "a synonym: write 'goo'");
    refused("materials:\n- name: sand\n  synonyms: grit, grains", "scene:3:13:", "in brackets");
    refused(GOO("synonyms: [[a]]"), "scene:2:", "a synonym must be a name");
}

static void a_facing_is_an_aux_in_256ths_of_a_turn(void **state) {
    (void)state;
    const struct {
        const char *keys;
        int aux;
    } cases[] = {{"aux: 0", 0},         {"aux: 255", 255},   {"facing: right", 0}, {"facing: down", 64},
                 {"facing: Left", 128}, {"facing: up", 192}, {"facing: 45", 32},   {"facing: -90", 192},
                 {"facing: 359.9", 0},  {"facing: -360", 0}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "sand: {paint: {rows: s, legend: {s: sand}, %s}}", cases[i].keys);
        silt_scene *scene = accepted(text);
        assert_true(stroke_of(scene, 0)->has_aux);
        assert_int_equal(stroke_of(scene, 0)->aux, cases[i].aux);
        silt_scene_destroy(scene);
    }
    refused(PAINTED("material: sand, facing: rigth"), "scene:1:60:", "did you mean 'right'?");
    refused(PAINTED("material: sand, facing: 400"), "scene:1:60:", "from -360 to 360");
    refused(PAINTED("material: sand, aux: 256"), "scene:1:57:", "from 0 to 255");
    refused(PAINTED("material: sand, aux: 1, facing: up"), "scene:1:", "does not go with 'aux'");
}

static void an_event_toggles_one_cell_or_several(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand: {}\nevents: [{tick: 3, toggle: [1, 2]}, {tick: 4, toggle: [[3, 4], [5, 6]]}]");
    const silt_world_desc *desc = silt_scene_desc(scene);
    assert_int_equal(desc->timeline_count, 3);
    for (int i = 0; i < 3; i++) {
        const silt_command *command = &desc->timeline[i].command;
        assert_int_equal(command->kind, SILT_COMMAND_TOGGLE);
        assert_true(command->as.toggle.x == 2 * i + 1 && command->as.toggle.y == 2 * i + 2);
        assert_int_equal(desc->timeline[i].tick, i ? 4 : 3);
    }
    silt_scene_destroy(scene);
    refused("events: {tick: 1, toggle: [1, 2]}", "scene:1:27:", "no 'sand' key");
    refused("sand: {}\nevents: {tick: 1, toggle: [1]}", "scene:2:27:", "must be [x, y]");
}

static void likely_mistakes_get_one_warning_each(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {GOO("rules: {current: {above: 0}, warms: 1}"), "no current passes an insulator"},
        {GOO("rules: {voltage: {below: -1}, warms: 1}"), "an insulator has no voltage"},
        {GOO("rules: {touching: [goo, empty], other_voltage: {above: 6}, warms: 1}"), "touches is an insulator"},
        {GOO("rules: {light: {above: 2, below: 1}, warms: 1}"), "no light is within its limits"},
        {GOO("rules: {touching: sand, except: sand, warms: 1}"), "rules out all"},
        {GOO("rules: {touching: sand, side: ahead, push: 1}"), "need 'directed: true'"},
        {GOO("rules: {touching: empty, recalls: true}"), "without a rule that remembers"},
        {GOO("holds: true, rules: {warms: 1}"), "holds its temperature"},
        {GOO("rules: {set_aux: 1, temperature: 5}"), "makes no new cell"},
        {GOO("aux: 3, rules: {aux: 0, warms: 1}"), "aux starts at 3"},
        {GOO("voltage: 0, resistance: 1"), "resistance does nothing"},
        {GOO("delay: 5"), "delay does nothing"},
        {GOO("motor: 5"), "unless the material has a resistance"},
        {GOO("toggles: true"), "passes no current"},
        {GOO("color: {over: current, stops: {0: '#000'}}"), "has no resistance"},
        {"materials: {name: goo, family: gas, ray: 1}", "a ray needs a life"},
        {"materials: {name: goo, family: gas, ray: 1, life: 9, rules: {crowd: {of: sand}, warms: 1}}", "of a ray"},
        {"materials: {name: anything, like: sand}", "means every material"},
        {PAINTED("material: sand, facing: up"), "'sand' is not directed"},
        {"sand: {size: [5, 5]}\nevents: {tick: 1, toggle: [5, 0]}", "outside the grid"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const Text warnings = warnings_of(cases[i][0]);
        if (!strstr(warnings.text, cases[i][1]) || strchr(warnings.text, '\n')[1])
            fail_msg("%s gave \"%s\"", cases[i][0], warnings.text);
    }
}

#define AWAITS_AUX "{aux: 7, warms: 1}"

static void sound_uses_of_the_keys_get_no_warning(void **state) {
    (void)state;
    static const char *const cases[] = {
        GOO("aux: 7, rules: " AWAITS_AUX),
        GOO("directed: true, rules: " AWAITS_AUX),
        GOO("toggles: true, delay: 9, rules: " AWAITS_AUX),
        GOO("rules: [" AWAITS_AUX ", {set_aux: 7}]"),
        GOO("rules: [" AWAITS_AUX ", {except: goo, remembers: true}]"),
        GOO("rules: " AWAITS_AUX) PAINTED("material: goo, aux: 7"),
        GOO("rules: " AWAITS_AUX) "sand: {}\nevents: {tick: 1, paint: {rows: .g, legend: {g: goo}, aux: 7}}",
        GOO("rules: {current: {below: 1}, touching: liquid, other_voltage: {above: 1}, warms: 1}"),
        GOO("rules: {touching: [sand, oil], crowd: {of: sand, count: 0}, swap: true}"),
        GOO("traits: [flamable], rules: {except: flamable, swap: true}"),
    };
    for (size_t i = 0; i < LENGTH(cases); i++) assert_string_equal(warnings_of(cases[i]).text, "");
}

static const char workshop[] =
    "materials:\n"
    "- {name: pole, family: static, voltage: 0, synonyms: [stake, spike], group: parts}\n"
    "- {name: latch, family: static, resistance: 2, delay: 3, group: parts,\n"
    "   rules: {touching: pole, other_voltage: {below: 6}, turns_on: true}}\n"
    "- {name: bilge, family: static, directed: true, resistance: 9, group: parts,\n"
    "   rules: {touching: [liquid, gas], except: glint, side: behind, current: {above: 0.5}, carries: 150}}\n"
    "- {name: glint, family: gas, ray: 4, life: 9, hidden: true, help: A flash.,\n"
    "   rules: [{touching: pole, turns: reflect}, {except: gas, becomes: empty, warms_other: 20}]}\n"
    "- {name: gun, family: static, group: parts, rules: {light: {above: 0.5}, emits: glint, count: 2}}\n"
    "- {name: sap, family: liquid, group: parts}\n";

static void add_fact(void *user, silt_fact_kind kind, const char *sentence) {
    (void)kind;
    add_line(user, sentence);
}

static void machines_are_told_in_plain_sentences(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"pole", "It is held at 0 V.\nIt is also called stake or spike.\n"},
        {"latch", "It conducts with a resistance of 2 ohms, while it is on.\nIt takes 3 ticks to turn on or off.\n"
                  "Where it touches pole, it is on, if that neighbour's voltage is below 6 V.\n"},
        {"bilge", "Where it touches any liquid material or any gas material (but not glint) behind it, it takes that "
                  "through to its far side with a lift of 150 cells, if its current is above 0.5 A.\n"},
        {"glint", "Where it meets pole, it is reflected.\n"
                  "Where it meets anything (but not any gas material), it vanishes and warms that by 20 °C.\n"},
        {"glint", "It comes from gun.\n"},
        {"gun", "It emits 2 cells of glint, if the light on it is above 0.5.\n"},
    };
    silt_scene *scene = accepted(workshop);
    const silt_world_desc *desc = silt_scene_desc(scene);
    for (size_t i = 0; i < LENGTH(cases); i++) {
        Text told = {""};
        silt_describe_material(desc->materials, desc->material_count, id_of(scene, cases[i][0]), add_fact, &told);
        if (!strstr(told.text, cases[i][1]) || strstr(told.text, "bilge touches glint")) fail_msg("%s", told.text);
    }
    silt_scene_destroy(scene);
}

static void the_reference_has_contents_and_one_line_for_a_by_product(void **state) {
    (void)state;
    const silt_material empty = {.name = "empty"};
    silt_scene *scene = accepted_with(workshop, &(silt_scene_options){.materials = &empty, .material_count = 1});
    const silt_world_desc *desc = silt_scene_desc(scene);
    silt_output *output = silt_output_open("page.md", NULL, NULL);
    assert_true(silt_write_material_reference(output, desc->materials, desc->material_count, NULL));
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
    silt_scene_destroy(scene);
    const char *page = scratch_read("page.md");
    assert_non_null(strstr(page, "| parts | [pole](#pole), [latch](#latch), "));
    assert_non_null(strstr(page, "\n- **glint**. A flash. It comes from gun.\n"));
    assert_non_null(strstr(page, "\n- Its family or traits bring it under the rules of bilge.\n"));
    assert_null(strstr(page, "### glint"));
    assert_null(strstr(page, "bilge touches sap"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_synonym_stands_for_its_material_wherever_one_is_named),
        cmocka_unit_test(a_name_a_family_and_a_trait_each_win_over_a_synonym),
        cmocka_unit_test(of_two_materials_the_first_keeps_a_synonym),
        cmocka_unit_test(mistakes_with_synonyms_are_explained),
        cmocka_unit_test(a_facing_is_an_aux_in_256ths_of_a_turn),
        cmocka_unit_test(an_event_toggles_one_cell_or_several),
        cmocka_unit_test(likely_mistakes_get_one_warning_each),
        cmocka_unit_test(sound_uses_of_the_keys_get_no_warning),
        cmocka_unit_test(machines_are_told_in_plain_sentences),
        scratch_test(the_reference_has_contents_and_one_line_for_a_by_product),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
