/* Heat, rules, lives, ramps and probes as a modder types them. */
#include <stdio.h>
#include <stdlib.h>

#include "silt/reference.h"
#include "support/scene_checks.h"

#define GOO(fields) "materials:\n- {name: goo, family: liquid, " fields "}\n"

static void warned_once(const char *scene, const char *place, const char *cause) {
    Text warnings = warnings_of(scene);
    if (strncmp(warnings.text, place, strlen(place)) != 0 || !strstr(warnings.text, cause) ||
        strchr(warnings.text, '\n')[1])
        fail_msg("%s gave \"%s\", not \"%s ... %s\"", scene, warnings.text, place, cause);
}

static void a_rule_keeps_all_that_it_was_given(void **state) {
    (void)state;
    silt_scene *scene = accepted(
        GOO("life: [3, 9], leaves: SAND, heat: {below: -5, becomes: stone},\n"
            "  rules: [{touching: solid, side: [up, sideways], chance: 0.25, above: 1,\n"
            "    aux: [2, 4], crowd: {of: gas, count: 3, around: other}, becomes: later,\n"
            "    other_becomes: empty, swap: yes, temperature: 0, add_aux: -1}]") "- {name: later, family: gas}");
    const silt_material *goo = material_of(scene, "goo");
    assert_true(goo->life[0] == 3 && goo->life[1] == 9 && goo->conductivity == 0.1 && goo->cooling == 0.2);
    assert_string_equal(goo->leaves, "sand");
    assert_true(goo->threshold_count == 1 && goo->thresholds->below && goo->thresholds->temperature == -5 &&
                goo->thresholds->chance == 1);
    const silt_rule *rule = goo->rules;
    assert_int_equal(rule->sides, SILT_SIDE_UP | SILT_SIDE_LEFT | SILT_SIDE_RIGHT);
    assert_true(rule->chance == 0.25 && rule->has_above && rule->above == 1 && !rule->has_below && rule->swap);
    assert_true(rule->has_aux && rule->aux[0] == 2 && rule->aux[1] == 4 && rule->has_add_aux && rule->add_aux == -1);
    assert_true(rule->crowd.around_other && rule->crowd.count[0] == 3 && rule->crowd.count[1] == 3);
    assert_true(rule->has_temperature && rule->temperature == 0);
    assert_string_equal(rule->becomes, "later");
    assert_string_equal(rule->other_becomes, "empty");
    silt_scene_destroy(scene);
}

static void a_copy_names_itself_where_its_original_did(void **state) {
    (void)state;
    silt_scene *scene = accepted(GOO(
        "life: 5, leaves: goo, heat: {above: 50, becomes: GOO},\n"
        "  rules: {touching: goo, crowd: {of: goo}, becomes: sand, other_becomes: goo}") "- {name: copy, like: goo}\n"
                                                                                         "- {name: third, like: copy, "
                                                                                         "leaves: goo}\n");
    const silt_material *third = material_of(scene, "third");
    assert_string_equal(material_of(scene, "goo")->rules->touching, "goo");
    assert_string_equal(material_of(scene, "copy")->leaves, "copy");
    assert_string_equal(third->thresholds->becomes, "third");
    assert_string_equal(third->rules->touching, "third");
    assert_string_equal(third->rules->crowd.of, "third");
    assert_string_equal(third->rules->other_becomes, "third");
    assert_string_equal(third->rules->becomes, "sand");
    assert_string_equal(third->leaves, "goo"); /* typed for it, so meant as it stands */
    silt_scene_destroy(scene);
}

static void ramps_are_read_in_each_of_their_forms(void **state) {
    (void)state;
    const struct {
        const char *text;
        silt_ramp_axis over;
        double last;
        uint8_t red;
    } cases[] = {
        {GOO("color: ['#000', [200, 0, 0]]"), SILT_RAMP_LIFE, 1, 50},
        {GOO("color: [000000, 800000]"), SILT_RAMP_LIFE, 1, 32},
        {GOO("color: {over: temperature, stops: {40: '#c80000', 0: '#000'}}"), SILT_RAMP_TEMPERATURE, 40, 100},
        {GOO("color: {over: temperature, stops: [[0, '#000'], [40, '#c80000']]}, temperature: 30"),
         SILT_RAMP_TEMPERATURE, 40, 150},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        silt_scene *scene = accepted(cases[i].text);
        const silt_material *goo = material_of(scene, "goo");
        assert_int_equal(goo->ramp.over, cases[i].over);
        assert_true(goo->ramp.stop_count == 2 && goo->ramp.stops[0].at == 0 && goo->ramp.stops[1].at == cases[i].last);
        assert_int_equal(goo->color.r, cases[i].red);
        silt_scene_destroy(scene);
    }
}

static void mistakes_name_their_place_and_cause(void **state) {
    (void)state;
    refused(GOO("rules: {touching: flamable, becomes: sand}"), "scene:2:49:", "did you mean 'flammable'?");
    refused(GOO("rules: {becomes: watr}"), "scene:2:48:", "did you mean 'water'?");
    refused(GOO("rules: {becomes: sand, chance: 7}"), "scene:2:62:", "from 0 to 1, not '7'");
    refused(GOO("rules: {touching: sand}"), "scene:2:39:", "does nothing");
    refused(GOO("rules: {swap: true}"), "scene:2:45:", "swap needs 'touching'");
    refused(GOO("rules: {other_becomes: sand}"), "scene:2:", "other_becomes needs 'touching'");
    refused(GOO("rules: {becomes: sand, side: up}"), "scene:2:", "side needs 'touching'");
    refused(GOO("rules: {becomes: sand, crowd: {of: sand, around: other}}"), "scene:2:", "other needs 'touching'");
    refused(GOO("rules: {becomes: sand, crowd: {count: 2}}"), "scene:2:", "needs the key 'of'");
    refused(GOO("heat: {above: 5}"), "scene:2:", "needs the key 'becomes'");
    refused(GOO("heat: {above: 5, below: 9, becomes: sand}"), "scene:2:", "not both");
    refused(GOO("life: [0, 5]"), "scene:2:", "at least 1 tick");
    refused(GOO("color: {over: life, stops: {0: '#000', 0.0: '#fff'}}"), "scene:2:", "two stops");
    refused(GOO("color: {over: life, stops: {30: '#000'}}"), "scene:2:", "from 0 to 1");
    refused("sand: {probes: {a: [5, 0]}, size: [5, 5]}", "scene:1:21:", "from 0 to 4");
    refused("sand: {probes: {a: [0, 0], A: [1, 1]}}", "scene:1:28:", "duplicate key");
}

static void what_can_never_happen_is_warned_of(void **state) {
    (void)state;
    warned_once(GOO("rules: {becomes: sand, chance: 0}"), "scene:2:39: warning", "chance is 0");
    warned_once(GOO("rules: {becomes: sand, above: 9, below: 5}"), "scene:2:", "no temperature is both");
    warned_once(GOO("rules: {becomes: sand, aux: 3}"), "scene:2:", "aux starts at 0");
    warned_once(GOO("rules: {touching: oil, swap: y, crowd: {of: oil, count: 0}}"), "scene:2:", "at least 1");
    warned_once(GOO("holds: true, heat: {above: 90, becomes: sand}"), "scene:2:", "holds its temperature");
    warned_once(GOO("heat: {below: -273, becomes: sand}"), "scene:2:", "limits of temperature");
    warned_once(GOO("heat: [{above: 9, becomes: sand}, {above: 9, becomes: oil}]"), "scene:2:66:", "only one");
    warned_once(GOO("leaves: sand"), "scene:2:", "without a life");
    assert_string_equal(warnings_of(GOO("life: [0, 0], leaves: Empty")).text, ""); /* the defaults, spelt out */
    assert_string_equal(warnings_of("materials: {name: empty, family: empty, color: '#000'}").text, "");
    warned_once(GOO("color: ['#000', '#fff']"), "scene:2:", "has no life");
    warned_once(GOO("traits: [flamable]"), "scene:2:40:", "did you mean 'flammable'?");
    warned_once("materials: {name: solid, like: sand}", "scene:1:19:", "is a trait too");
    warned_once(GOO("heat: {above: 50, becomes: fog}") "- {name: fog, family: gas, heat: {below: 60, becomes: goo}}",
                "scene:3:", "undo each other");
    Text lost = warnings_of(GOO("traits: tacky, rules: {touching: tacky, swap: y}") "- {name: goo, traits: []}");
    assert_non_null(strstr(lost.text, "no material has the trait 'tacky'"));
}

static void a_number_of_another_family_is_warned_of(void **state) {
    (void)state;
    warned_once(GOO("expansion: 20"), "scene:2:42: warning",
                "expansion does nothing in a material of the family liquid");
    warned_once(GOO("repose: 40"), "scene:2:", "repose does nothing");
    assert_string_equal(warnings_of(GOO("expansion: 1, capacity: 2") "- {name: fog, family: gas, expansion: 20}").text,
                        "");
}

#define FOG(latent) "- {name: fog, family: gas, heat: {below: 50, becomes: goo, latent: " #latent "}}"

static void latent_heat_that_would_misbehave_is_warned_of(void **state) {
    (void)state;
    warned_once(GOO("life: 9, capacity: 2, heat: {above: 50, becomes: sand, latent: 80}"),
                "scene:2:", "40 degrees past");
    warned_once(GOO("heat: {above: 50, becomes: fog, latent: 80}") FOG(30), "scene:3:", "a latent heat of 80");
    assert_string_equal(warnings_of(GOO("heat: {above: 50, becomes: fog, latent: 80}") FOG(80)).text, "");
    assert_string_equal(warnings_of(GOO("heat: {above: 50, becomes: fog, latent: 80}") FOG(0)).text, "");
    refused(GOO("heat: {above: 50, becomes: sand, latent: -1}"), "scene:2:72:", "latent");
}

static void sound_materials_raise_no_warning(void **state) {
    (void)state;
    Text warnings = warnings_of(
        GOO("heat: {above: 50, becomes: fog}, traits: [quixotic],\n"
            "  rules: [{becomes: goo, add_aux: 1}, {aux: 9, becomes: sand}]") "- {name: fog, family: gas, heat: "
                                                                              "{below: 50, becomes: goo}}\n"
                                                                              "- {name: font, like: goo, holds: true}");
    assert_string_equal(warnings.text, "");
}

static void a_world_takes_materials_up_to_the_limit(void **state) {
    (void)state;
    silt_scene *stock = accepted("sand: {}");
    size_t room = SILT_MAX_MATERIALS - silt_scene_desc(stock)->material_count, size = 200 * room;
    silt_scene_destroy(stock);
    char *text = malloc(size);
    size_t used = (size_t)snprintf(text, size, "sand: {size: [8, 8]}\nmaterials:\n");
    for (size_t i = 0; i < room; i++)
        used +=
            (size_t)snprintf(text + used, size - used,
                             "- {name: m%zu, family: gas, rules: {touching: m%zu, becomes: m0}}\n", i, room - 1 - i);
    silt_world *world = silt_world_from_text(text, &(silt_runtime){.threads = 1}, NULL);
    assert_non_null(world);
    silt_world_destroy(world);
    snprintf(text + used, size - used, "- {name: straw too many, like: m0}");
    refused(text, "scene:", "'straw too many' is one too many");
    free(text);
}

static void add_fact(void *user, silt_fact_kind kind, const char *sentence) {
    if (kind != SILT_FACT_NUMBERS) add_line(user, sentence);
}

static void a_material_is_told_in_plain_sentences(void **state) {
    (void)state;
    silt_scene *scene = accepted(
        "materials:\n"
        "- {name: goo, family: organic, traits: tacky, life: [3, 9], heat: {above: 80, becomes: imp, chance: 0.5},\n"
        "   rules: {touching: empty, side: [up, sideways], other_becomes: goo, below: 40, crowd: {of: goo}}}\n"
        "- {name: imp, family: gas, rules: {touching: tacky, other_becomes: empty, becomes: goo, chance: 0.07}}");
    const silt_world_desc *desc = silt_scene_desc(scene);
    Text told = {""};
    silt_describe_material(desc->materials, desc->material_count, id_of(scene, "goo"), add_fact, &told);
    const char *expected[] = {
        "After 3 to 9 ticks it vanishes.\nAbove 80 °C it turns into imp (50% a tick).\n",
        ("Where it touches empty space above or beside it, it fills that with goo, if it is below "
         "40 °C and at least 1 of the 8 cells around it holds goo.\n"),
        "Where imp touches goo, it removes that and turns into goo (7% a tick).\n", "It comes from imp.\n"};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        if (!strstr(told.text, expected[i])) fail_msg("%s lacks %s", told.text, expected[i]);
    silt_scene_destroy(scene);
}

static void add_any_fact(void *user, silt_fact_kind kind, const char *sentence) {
    (void)kind;
    add_line(user, sentence);
}

static void expansion_and_the_latent_heat_of_a_way_back_are_told(void **state) {
    (void)state;
    silt_scene *scene =
        accepted(GOO("heat: {above: 50, becomes: fog, latent: 80}") FOG(0) "\n- {name: fog, expansion: 20}");
    const silt_world_desc *desc = silt_scene_desc(scene);
    Text told = {""};
    silt_describe_material(desc->materials, desc->material_count, id_of(scene, "fog"), add_any_fact, &told);
    assert_non_null(strstr(told.text, "Below 50 °C it turns into goo, once it has given off a latent heat of 80."));
    assert_non_null(strstr(told.text, "would fill 20 cells"));
    silt_scene_destroy(scene);
}

static void a_crowd_is_told_as_people_would_say_it(void **state) {
    (void)state;
    const struct {
        int least, most;
        const char *words;
    } cases[] = {{0, 0, "if none of the 8 cells around it holds goo."},
                 {1, 1, "if exactly 1 of the 8 cells around it holds"},
                 {0, 3, "if at most 3 of the 8 cells around it hold goo"},
                 {2, 8, "if at least 2 of the 8 cells around it hold goo"},
                 {1, 3, "if 1 to 3 of the 8 cells around it hold goo"},
                 {8, 8, "if all of the 8 cells around it hold goo"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const silt_rule rule = {
            .chance = 1, .crowd = {.of = "goo", .count = {cases[i].least, cases[i].most}}, .becomes = "empty"};
        const silt_material materials[] = {
            {.name = "empty"}, {.name = "goo", .family = SILT_FAMILY_STATIC, .rules = &rule, .rule_count = 1}};
        Text told = {""};
        silt_describe_material(materials, 2, 1, add_fact, &told);
        if (!strstr(told.text, cases[i].words)) fail_msg("%s lacks %s", told.text, cases[i].words);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_keeps_all_that_it_was_given),
        cmocka_unit_test(a_copy_names_itself_where_its_original_did),
        cmocka_unit_test(ramps_are_read_in_each_of_their_forms),
        cmocka_unit_test(mistakes_name_their_place_and_cause),
        cmocka_unit_test(what_can_never_happen_is_warned_of),
        cmocka_unit_test(a_number_of_another_family_is_warned_of),
        cmocka_unit_test(latent_heat_that_would_misbehave_is_warned_of),
        cmocka_unit_test(sound_materials_raise_no_warning),
        cmocka_unit_test(a_world_takes_materials_up_to_the_limit),
        cmocka_unit_test(a_material_is_told_in_plain_sentences),
        cmocka_unit_test(expansion_and_the_latent_heat_of_a_way_back_are_told),
        cmocka_unit_test(a_crowd_is_told_as_people_would_say_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
