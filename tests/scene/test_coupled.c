/* The keys of explosions, heredity and coupling. */
#include <stdio.h>

#include "support/scene_checks.h"

static void assert_warns(const char *text, const char *warning) {
    Text warnings = warnings_of(text);
    if (!strstr(warnings.text, warning)) fail_msg("%s\ngave \"%s\", not \"%s\"", text, warnings.text, warning);
}

static void a_material_takes_the_keys_of_blasts_and_food(void **state) {
    (void)state;
    silt_scene *scene = accepted("materials:\n"
                                 "  - {name: a, family: static, explosive: 9.5, ignition: 80, shrapnel: 3,\n"
                                 "     toughness: 7, rubble: SAND, nutrition: 4}\n"
                                 "  - {name: b, like: a, rubble: null}\n"
                                 "  - {name: c, family: static}\n");
    const silt_material *a = material_of(scene, "a"), *b = material_of(scene, "b"), *c = material_of(scene, "c");
    assert_true(a->explosive == 9.5 && a->ignition == 80 && a->shrapnel == 3 && a->toughness == 7 && a->nutrition == 4);
    assert_string_equal(a->rubble, "sand");
    assert_true(b->explosive == 9.5 && !b->rubble);
    assert_true(c->explosive == 0 && c->ignition == 0 && !c->shrapnel && c->toughness == 0 && c->nutrition == 0);
    assert_null(c->rubble);
    silt_scene_destroy(scene);
    refused("materials: {name: sand, explosive: 65}", "scene:1:36:", "from 0 to 64");
    refused("materials: {name: sand, rubble: snad}", "scene:1:33:", "'sand'");
}

static void idle_keys_get_a_warning_and_working_ones_none(void **state) {
    (void)state;
    assert_warns("materials: {name: sand, ignition: 90}", "ignition does nothing");
    assert_warns("materials: {name: sand, shrapnel: 2}", "shrapnel does nothing");
    assert_warns("materials: {name: sand, nutrition: 2}", "without the trait edible");
    assert_warns("materials: {name: sand, traits: harmfull}", "'harmful'");
    assert_string_equal(warnings_of("materials: {name: sand, explosive: 3, ignition: 90, leaves: fire, nutrition: 1, "
                                    "traits: [edible, harmful]}")
                            .text,
                        "");
}

static void every_type_leaves_remains_unless_it_says_otherwise(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand:\ndots:\n  types:\n    predator: {remains: Empty}\n"
                                 "    bird: {lift: 1}\n    rock: {shatters: 40, remains: STONE}\n");
    const silt_dot_type *types = silt_scene_desc(scene)->types, *rock = &types[silt_scene_desc(scene)->type_count - 1];
    assert_null(types[0].remains);
    assert_string_equal(types[1].remains, "remains");
    assert_string_equal(rock[-1].remains, "remains");
    assert_string_equal(rock->remains, "stone");
    assert_true(rock[-1].lift == 1 && rock->lift == 0 && rock->shatters == 40);
    silt_scene_destroy(scene);
    refused("sand:\ndots:\ntypes: {rock: {remains: stoen}}", "scene:3:25:", "'stone'");
    silt_scene_destroy(accepted("dots:\ntypes: {rock: {remains: stoen}}"));
}

static void a_dot_takes_a_density_and_genes(void **state) {
    (void)state;
    silt_scene *scene = accepted("dots: {place: {at: [1, 2], radius: 3, density: 0.5, genes: {speed: 2, size: 0.5}}}");
    const silt_dot_desc *dot = &silt_scene_desc(scene)->start[0].as.place;
    assert_true(dot->density == 0.5 && dot->genes.speed == 2 && dot->genes.sight == 0 && dot->genes.size == 0.5);
    silt_scene_destroy(scene);
    refused("dots: {place: {at: [1, 2], density: 1, mass: 1, radius: 3}}", "scene:1:37:", "not all three");
    refused("dots: {place: {at: [1, 2], genes: {sight: 5}}}", "scene:1:43:", "from 0.25 to 4");
    refused("dots: {place: {at: [1, 2], genes: {sped: 1}}}", "scene:1:36:", "'speed'");
}

static void an_event_sets_off_blasts(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand:\nevents: {tick: 5, blast: [{at: [3, 4], strength: 20}]}");
    const silt_timed_command *timed = silt_scene_desc(scene)->timeline;
    const silt_blast *blast = &timed->command.as.blast;
    assert_true(timed->tick == 5 && timed->command.kind == SILT_COMMAND_BLAST);
    assert_true(blast->x == 3 && blast->y == 4 && blast->strength == 20);
    silt_scene_destroy(scene);
    refused("dots:\nevents: {tick: 5, blast: {at: [3, 4], strength: 2}}", "scene:2:27:", "no 'sand' key");
    refused("sand:\nevents: {tick: 5, blast: {at: [3, 4]}}", "scene:2:27:", "'strength'");
    assert_warns("sand: {size: [4, 4]}\nevents: {tick: 5, blast: {at: [3, 4], strength: 2}}", "outside the grid");
}

static void a_group_with_a_switch_can_be_given_as_that_alone(void **state) {
    (void)state;
    silt_scene *scene = accepted("sand:\ndots: {heredity: true}\ncoupling: false\n"
                                 "events: {tick: 1, set: {coupling: on, dots.heredity: off}}");
    assert_true(setting_of(scene, "coupling.enabled", 0) == 0 && setting_of(scene, "dots.heredity.enabled", 0) == 1);
    const silt_timed_command *timeline = silt_scene_desc(scene)->timeline;
    assert_string_equal(timeline[0].command.as.set.key, "coupling.enabled");
    assert_string_equal(timeline[1].command.as.set.key, "dots.heredity.enabled");
    assert_true(timeline[0].command.as.set.value[0] == 1 && timeline[1].command.as.set.value[0] == 0);
    silt_scene_destroy(scene);
    refused("coupling: 3", "scene:1:11:", "true or false");
}

static void an_override_keeps_the_rest_of_a_group_in_either_form(void **state) {
    (void)state;
    const char *const overrides[] = {"coupling.drag=7", "dots.heredity=true"};
    silt_scene *scene = accepted_with("sand:\ndots: {heredity: {mutation: 0.5}}\ncoupling: false",
                                      &(silt_scene_options){.overrides = overrides, .override_count = 2});
    assert_true(setting_of(scene, "coupling.enabled", 0) == 0 && setting_of(scene, "coupling.drag", 0) == 7);
    assert_true(setting_of(scene, "dots.heredity.enabled", 0) == 1);
    assert_true(setting_of(scene, "dots.heredity.mutation", 0) == 0.5);
    silt_scene_destroy(scene);
}

static void coupling_with_one_layer_gets_a_warning(void **state) {
    (void)state;
    assert_warns("sand:\ncoupling: {drag: 1}", "scene:2:1: warning: coupling does nothing without both layers");
    assert_warns("dots:\nevents: {tick: 1, set: {coupling.drag: 1}}", "no 'sand' key");
    assert_string_equal(warnings_of("sand:\ndots:\ncoupling: {drag: 1}").text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_material_takes_the_keys_of_blasts_and_food),
        cmocka_unit_test(idle_keys_get_a_warning_and_working_ones_none),
        cmocka_unit_test(every_type_leaves_remains_unless_it_says_otherwise),
        cmocka_unit_test(a_dot_takes_a_density_and_genes),
        cmocka_unit_test(an_event_sets_off_blasts),
        cmocka_unit_test(a_group_with_a_switch_can_be_given_as_that_alone),
        cmocka_unit_test(an_override_keeps_the_rest_of_a_group_in_either_form),
        cmocka_unit_test(coupling_with_one_layer_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
