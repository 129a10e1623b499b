/* What the keys of a scene mean. */
#include <stdio.h>
#include <stdlib.h>

#include "support/scene_checks.h"

static void a_layer_exists_if_its_key_does(void **state) {
    (void)state;
    silt_scene *none = accepted(""), *sand = accepted("sand:");
    assert_false(silt_scene_desc(none)->sand);
    assert_true(silt_scene_desc(sand)->sand);
    assert_int_equal(silt_scene_desc(none)->seed, 12345);
    assert_string_equal(silt_scene_title(none), "");
    silt_scene_destroy(none);
    silt_scene_destroy(sand);
}

static void a_seed_keeps_all_its_bits(void **state) {
    (void)state;
    silt_scene *scene = accepted("seed: 18446744073709551615");
    assert_true(silt_scene_desc(scene)->seed == UINT64_MAX);
    silt_scene_destroy(scene);
    scene = accepted_with("seed: 9", &(silt_scene_options){.has_seed = true, .seed = 0});
    assert_int_equal(silt_scene_desc(scene)->seed, 0);
    silt_scene_destroy(scene);
    refused("seed: 18446744073709551616", "scene:1:7: ", "0 to 18446744073709551615");
    refused("seed: -1", "scene:1:7: ", "whole number");
}

static void every_tunable_can_be_read(void **state) {
    (void)state;
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        char text[300];
        if (tunable->type == SILT_TUNABLE_CHOICE)
            snprintf(text, sizeof text, "%s=%s", tunable->key, tunable->choices[(size_t)tunable->max]);
        else if (tunable->type == SILT_TUNABLE_SIZE || tunable->type == SILT_TUNABLE_RANGE)
            snprintf(text, sizeof text, "%s=[%.17g, %.17g]", tunable->key, tunable->max, tunable->max);
        else
            snprintf(text, sizeof text, "%s=%.17g", tunable->key, tunable->max);
        const char *override = text;
        silt_scene *scene = accepted_with("", &(silt_scene_options){.overrides = &override, .override_count = 1});
        assert_true(setting_of(scene, tunable->key, 0) == tunable->max);
        silt_scene_destroy(scene);
    }
}

static void a_stroke_s_velocity_is_two_numbers(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand: {paint: {rect: [0, 0, 5, 5], material: sand, velocity: [120, -7.5]}}");
    assert_true(stroke_of(scene, 0)->vx == 120 && stroke_of(scene, 0)->vy == -7.5);
    silt_scene_destroy(scene);
    refused("sand: {paint: {rect: [0, 0, 5, 5], material: sand, velocity: 5}}", "scene:1:62", "must be [vx, vy]");
    refused("sand: {paint: {rect: [0, 0, 5, 5], material: sand, velocity: [5]}}", "scene:1:62", "must be [vx, vy]");
    refused("sand: {paint: {rect: [0, 0, 5, 5], material: sand, velocity: [.nan, 5]}}", "scene:1:63", "a number");
}

static void a_velocity_that_throws_nothing_is_reported(void **state) {
    (void)state;
    assert_string_equal(warnings_of("sand: {paint: {rect: [0, 0, 5, 5], material: oil, velocity: [9, 0]}}").text, "");
    Text warnings = warnings_of("sand: {paint: {rect: [0, 0, 5, 5], material: stone, velocity: [9, 0]}}");
    assert_non_null(strstr(warnings.text, "only powder and liquid"));
    warnings = warnings_of("sand: {flow: false, paint: {rect: [0, 0, 5, 5], material: sand, velocity: [9, 0]}}");
    assert_non_null(strstr(warnings.text, "sand.flow is off"));
}

static void strokes_keep_their_order_and_their_numbers(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand:\n  paint:\n"
                                 "    - {rect: [-1, 2, 3, 4], material: water, only_empty: yes}\n"
                                 "    - {rect: [0, 0, 9, 9], material: oil, fill: 0}\n"
                                 "    - {circle: [5, 6, 7.5], material: sand, fill: 0.25}\n"
                                 "    - {line: [1, 2, 3, 4], radius: 2, material: stone, temperature: 0}\n");
    assert_int_equal(silt_scene_desc(scene)->start_count, 3); /* a fill of 0 paints nothing */
    const silt_stroke *rect = stroke_of(scene, 0), *circle = stroke_of(scene, 1), *line = stroke_of(scene, 2);
    assert_true(rect->shape == SILT_SHAPE_RECT && rect->x == -1 && rect->y == 2);
    assert_true(rect->width == 3 && rect->height == 4 && rect->only_empty && !rect->has_temperature);
    assert_int_equal(rect->material, id_of(scene, "water"));
    assert_true(circle->shape == SILT_SHAPE_CIRCLE && circle->radius == 7.5 && circle->fill == 0.25);
    assert_true(line->shape == SILT_SHAPE_LINE && line->to_x == 3 && line->to_y == 4 && line->radius == 2);
    assert_true(line->has_temperature && line->temperature == 0);
    silt_scene_destroy(scene);
}

static void rows_are_read_by_character_and_case(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand:\n  paint:\n"
                                 "    - {rows: ['s.S', ' ≈'], at: [4, 5], legend: &l {s: sand, S: stone, ≈: water}}\n"
                                 "    - legend: *l\n      rows: |\n        s.S\n        .≈\n");
    const silt_material_id expected[] = {id_of(scene, "sand"),  SILT_KEEP, id_of(scene, "stone"), SILT_KEEP,
                                         id_of(scene, "water"), SILT_KEEP};
    assert_true(stroke_of(scene, 0)->x == 4 && stroke_of(scene, 0)->y == 5);
    for (size_t i = 0; i < 2; i++) {
        assert_true(stroke_of(scene, i)->width == 3 && stroke_of(scene, i)->height == 2);
        assert_memory_equal(stroke_of(scene, i)->pattern, expected, sizeof expected);
    }
    silt_scene_destroy(scene);
}

static void events_become_timed_commands(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand:\nevents:\n  - {tick: 9, set: {sand.edges: open, sand: {speed: 3}}}\n"
                                 "  - {tick: 2, paint: [{circle: [1, 1, 1], material: oil}]}");
    const silt_timed_command *timeline = silt_scene_desc(scene)->timeline;
    assert_int_equal(silt_scene_desc(scene)->timeline_count, 3);
    assert_int_equal(silt_scene_desc(scene)->setting_count, 0);
    assert_string_equal(timeline[0].command.as.set.key, "sand.edges");
    assert_true(timeline[0].tick == 9 && timeline[0].command.as.set.value[0] == SILT_EDGES_OPEN);
    assert_true(timeline[1].command.kind == SILT_COMMAND_SET && timeline[1].command.as.set.value[0] == 3);
    assert_true(timeline[2].tick == 2 && timeline[2].command.kind == SILT_COMMAND_PAINT);
    silt_scene_destroy(scene);
}

static void a_definition_changes_only_the_fields_that_it_gives(void **state) {
    (void)state;
    silt_scene *plain = accepted(""), *scene = accepted("materials:\n  - {name: WATER, spread: 2}\n"
                                                        "  - {name: tonic, like: water, density: 1.2}");
    assert_int_equal(silt_scene_desc(scene)->materials[SILT_EMPTY].family, SILT_FAMILY_EMPTY);
    assert_int_equal(id_of(scene, "water"), id_of(plain, "water"));
    assert_int_equal(id_of(scene, "tonic"), silt_scene_desc(plain)->material_count);
    const silt_material *water = material_of(scene, "water"), *tonic = material_of(scene, "tonic");
    assert_true(material_of(plain, "water")->spread == 6 && water->spread == 2 && water->density == 1);
    assert_true(tonic->family == SILT_FAMILY_LIQUID && tonic->spread == 2 && tonic->density == 1.2);
    assert_memory_equal(&tonic->color, &water->color, sizeof water->color);
    silt_scene_destroy(plain);
    silt_scene_destroy(scene);
}

static void a_fluid_is_displaceable_unless_it_says_otherwise(void **state) {
    (void)state;
    silt_scene *scene = accepted("materials:\n  - {name: a, family: gas, traits: [shiny]}\n"
                                 "  - {name: b, like: oil, displaceable: false}\n"
                                 "  - {name: c, like: water, family: powder}\n"
                                 "  - {name: d, family: powder, traits: [Displaceable]}");
    assert_true(silt_material_has_trait(material_of(scene, "a"), "displaceable"));
    assert_true(silt_material_has_trait(material_of(scene, "a"), "shiny"));
    assert_false(silt_material_has_trait(material_of(scene, "b"), "displaceable"));
    assert_true(silt_material_has_trait(material_of(scene, "b"), "flammable"));
    assert_false(silt_material_has_trait(material_of(scene, "c"), "displaceable"));
    assert_true(silt_material_has_trait(material_of(scene, "d"), "displaceable"));
    silt_scene_destroy(scene);
}

static void an_override_replaces_one_value(void **state) {
    (void)state;
    const char *overrides[] = {"sand.size=[64, 32]", "SAND.paint[1].material=oil", "materials.oil.colour=#102030"};
    silt_scene *scene = accepted_with("sand: {speed: 2, paint: [&a {rect: [0, 0, 1, 1], material: sand}, *a]}",
                                      &(silt_scene_options){.overrides = overrides, .override_count = 3});
    assert_true(setting_of(scene, "sand.size", 1) == 32 && setting_of(scene, "sand.speed", 0) == 2);
    assert_int_equal(stroke_of(scene, 0)->material, id_of(scene, "sand")); /* though the two share an anchor */
    assert_int_equal(stroke_of(scene, 1)->material, id_of(scene, "oil"));
    assert_int_equal(material_of(scene, "oil")->color.g, 0x20);
    silt_scene_destroy(scene);
}

static void a_wrong_override_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"sand.sped=2", "did you mean 'speed'?"}, {"sand.speed=0", "1 to 64"},          {"sand.speed", "KEY=VALUE"},
        {"sand..speed=2", "dots between"},        {"sand.paint.3.fill=1", "no item 3"}, {"seed.x=1", "inside '4'"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        refused_with("seed: 4", &(silt_scene_options){.overrides = cases[i], .override_count = 1}, "--set '",
                     cases[i][1]);
}

static void count_warning(void *user, const char *message) { *(int *)user += *message != '\0'; }

static void every_built_in_scene_loads_without_a_warning(void **state) {
    (void)state;
    int warnings = 0;
    const silt_scene_options options = {.warn = count_warning, .user = &warnings};
    assert_non_null(silt_builtin_scene_name(0));
    for (size_t i = 0; silt_builtin_scene_name(i); i++) {
        if (i) assert_true(strcmp(silt_builtin_scene_name(i - 1), silt_builtin_scene_name(i)) < 0);
        silt_error error = {0};
        silt_scene *scene = silt_scene_load(silt_builtin_scene_name(i), &options, &error);
        assert_string_equal(error.message, "");
        assert_true(*silt_scene_title(scene) && *silt_scene_about(scene));
        const silt_world_desc *desc = silt_scene_desc(scene);
        for (size_t id = 0; id < desc->material_count; id++)
            if (!*desc->materials[id].help)
                fail_msg("%s: %s has no help", silt_builtin_scene_name(i), desc->materials[id].name);
        silt_scene_destroy(scene);
    }
    assert_int_equal(warnings, 0);
    silt_scene_destroy(accepted_with("materials: [{name: a, like: oil}, {name: a, spread: 1}]", &options));
    assert_int_equal(warnings, 1);
}

static void materials_that_are_set_join_those_of_every_built_in_scene(void **state) {
    (void)state;
    static const char *const overrides[] = {"materials={name: first, family: gas}",
                                            "materials={name: ooze, family: liquid}"};
    for (size_t i = 0; silt_builtin_scene_name(i); i++) {
        silt_error error = {0};
        silt_scene *scene = silt_scene_load(silt_builtin_scene_name(i),
                                            &(silt_scene_options){.overrides = overrides, .override_count = 2}, &error);
        assert_string_equal(error.message, "");
        const silt_world_desc *desc = silt_scene_desc(scene);
        assert_int_equal(id_of(scene, "first"), desc->material_count - 2);
        if (desc->sand) assert_string_equal(desc->materials[desc->material_count - 1].name, "ooze");
        silt_scene_destroy(scene);
    }
}

static void added_rules_and_thresholds_follow_the_known_ones(void **state) {
    (void)state;
    silt_scene *plain = accepted("");
    silt_scene *scene =
        accepted("materials: [{name: acid, add_rules: {touching: gold, other_becomes: empty}},"
                 "{name: acid, add_rules: [{touching: gold, other_becomes: empty}, {touching: ice, becomes: water}]},"
                 "{name: water, add_heat: {above: 900, becomes: fire}},"
                 "{name: oil, add_rules: {becomes: sand}}, {name: oil, rules: []}]");
    const silt_material *acid = material_of(scene, "acid");
    size_t known = material_of(plain, "acid")->rule_count;
    assert_int_equal(acid->rule_count, known + 2);
    assert_string_equal(acid->rules[0].touching, material_of(plain, "acid")->rules[0].touching);
    assert_string_equal(acid->rules[known].touching, "gold");
    assert_string_equal(acid->rules[known + 1].touching, "ice");
    known = material_of(plain, "water")->threshold_count;
    assert_int_equal(material_of(scene, "water")->threshold_count, known + 1);
    assert_true(material_of(scene, "water")->thresholds[known].temperature == 900);
    assert_int_equal(material_of(scene, "oil")->rule_count, 0);
    silt_scene_destroy(plain);
    silt_scene_destroy(scene);
    refused("materials: {name: empty, add_rules: {becomes: sand}}", "scene:1:38: ", "only the color");
    assert_non_null(strstr(warnings_of("materials: {name: oil, add_rules: {above: 9, below: 1, becomes: sand}}").text,
                           "scene:1:36: "));
}

static void a_copy_renames_only_the_rules_that_were_added_before_it(void **state) {
    (void)state;
    silt_scene *scene = accepted("materials: [{name: a, family: static, add_rules: {touching: ice, other_becomes: a}},"
                                 "{name: b, like: a, add_rules: {touching: oil, becomes: a}}]");
    assert_int_equal(material_of(scene, "a")->rule_count, 1);
    assert_int_equal(material_of(scene, "b")->rule_count, 2);
    assert_string_equal(material_of(scene, "b")->rules[0].other_becomes, "b");
    assert_string_equal(material_of(scene, "b")->rules[1].becomes, "a");
    silt_scene_destroy(scene);
}

static void materials_that_are_set_join_the_scenes_own(void **state) {
    (void)state;
    const char *override = "materials={name: ooze, family: liquid}";
    Text warnings = {""};
    const silt_scene_options options = {
        .overrides = &override, .override_count = 1, .warn = add_line, .user = &warnings};
    silt_scene *scene = accepted_with("materials: {name: water, density: 1.5}", &options);
    assert_true(material_of(scene, "water")->density == 1.5);
    assert_int_equal(material_of(scene, "ooze")->family, SILT_FAMILY_LIQUID);
    assert_string_equal(warnings.text, "");
    silt_scene_destroy(scene);
    silt_scene_destroy(accepted_with("materials: {name: ooze, family: gas}", &options));
    assert_non_null(strstr(warnings.text, "'ooze' is defined in scene too"));
}

static void an_override_changes_only_what_exists(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"dots.types.preditor.share=0", "did you mean 'predator'?"},
                                           {"types.shrak.share=0", "did you mean 'shark'?"},
                                           {"materials.watr.spread=2", "did you mean 'water'?"},
                                           {"x-speed=2", "change nothing"}};
    const char *text = "dots: {types: {name: shark, share: 1}}";
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        refused_with(text, &(silt_scene_options){.overrides = cases[i], .override_count = 1}, "--set '", cases[i][1]);
    const char *overrides[] = {"types.shark.share=3", "types.eel.like=shark"};
    silt_scene *scene = accepted_with(text, &(silt_scene_options){.overrides = overrides, .override_count = 2});
    const silt_dot_type *eel = &silt_scene_desc(scene)->types[silt_scene_desc(scene)->type_count - 1];
    assert_string_equal(eel->name, "eel");
    assert_true(eel->share == 3);
    silt_scene_destroy(scene);
}

static void an_override_may_give_a_named_definition_several_fields(void **state) {
    (void)state;
    const char *text = "dots: {types: {name: shark, share: 1, chase: 4}}";
    const char *overrides[] = {"types.shark={share: 3, flee: 2}", "materials.water={spread: 2}"};
    silt_scene *scene = accepted_with(text, &(silt_scene_options){.overrides = overrides, .override_count = 2});
    const silt_dot_type *shark = &silt_scene_desc(scene)->types[silt_scene_desc(scene)->type_count - 1];
    assert_string_equal(shark->name, "shark");
    assert_true(shark->share == 3 && shark->flee == 2 && shark->chase == 4);
    silt_scene_destroy(scene);
    const char *mistyped = "types.shrak={share: 3}";
    refused_with(text, &(silt_scene_options){.overrides = &mistyped, .override_count = 1}, "--set '",
                 "did you mean 'shark'?");
}

static void no_suggestion_is_the_opposite_of_what_was_typed(void **state) {
    (void)state;
    static const char *const opposite[][2] = {
        {"not_touching", "touching"},  {"No-Loop", "loop"},         {"unlit", "lit"},
        {"nonflammable", "flammable"}, {"disabled", "enabled"},     {"min_count", "max_count"},
        {"weightless", "weight"},      {"not_touchng", "touching"}, {"only_above", "only_below"}};
    static const char *const slips[][2] = {
        {"nise", "noise"}, {"max_cont", "max_count"}, {"colr", "color"}, {"of", "off"}};
    for (size_t i = 0; i < sizeof opposite / sizeof *opposite; i++) {
        assert_true(silt_names_are_opposite(opposite[i][0], opposite[i][1]));
        assert_true(silt_names_are_opposite(opposite[i][1], opposite[i][0]));
    }
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++)
        assert_false(silt_names_are_opposite(slips[i][0], slips[i][1]));
    refused("materials: {name: oil, rules: {not_touching: ice, becomes: sand}}", "scene:1:32: ", "the choices are");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layer_exists_if_its_key_does),
        cmocka_unit_test(a_seed_keeps_all_its_bits),
        cmocka_unit_test(every_tunable_can_be_read),
        cmocka_unit_test(a_stroke_s_velocity_is_two_numbers),
        cmocka_unit_test(a_velocity_that_throws_nothing_is_reported),
        cmocka_unit_test(strokes_keep_their_order_and_their_numbers),
        cmocka_unit_test(rows_are_read_by_character_and_case),
        cmocka_unit_test(events_become_timed_commands),
        cmocka_unit_test(a_definition_changes_only_the_fields_that_it_gives),
        cmocka_unit_test(a_fluid_is_displaceable_unless_it_says_otherwise),
        cmocka_unit_test(an_override_replaces_one_value),
        cmocka_unit_test(added_rules_and_thresholds_follow_the_known_ones),
        cmocka_unit_test(a_copy_renames_only_the_rules_that_were_added_before_it),
        cmocka_unit_test(materials_that_are_set_join_the_scenes_own),
        cmocka_unit_test(an_override_changes_only_what_exists),
        cmocka_unit_test(an_override_may_give_a_named_definition_several_fields),
        cmocka_unit_test(no_suggestion_is_the_opposite_of_what_was_typed),
        cmocka_unit_test(a_wrong_override_is_named),
        cmocka_unit_test(materials_that_are_set_join_those_of_every_built_in_scene),
        cmocka_unit_test(every_built_in_scene_loads_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
