/* Laws that hold for every key of a rule, and the keys that need or exclude each other. */
#include <math.h>

#include "core/memory.h"
#include "sand/materials/rule_keys.h"
#include "silt/silt.h"
#include "support/scene_checks.h"
#include "support/scratch.h"

/* A small pack in place of the built-in one, which keeps hundreds of readings quick. */
static const silt_material base[] = {
    {.name = "empty"}, {.name = "rock", .family = SILT_FAMILY_STATIC}, {.name = "brine", .family = SILT_FAMILY_LIQUID}};
static const silt_scene_options over_base = {.materials = base, .material_count = LENGTH(base)};

enum { SUBJECT = LENGTH(base) };

#define SWAPS(keys) "touching: rock, swap: true, " keys
#define TOUCHES(keys) "touching: rock, " keys

/* For each key, two rules that differ only in its value. */
static const char *const samples[RULE_KEY_COUNT][2] = {
    [RULE_TOUCHING] = {"touching: [rock, gas], swap: true", "touching: [rock, anything], swap: true"},
    [RULE_EXCEPT] = {"except: [rock, brine], swap: true", "except: rock, swap: true"},
    [RULE_SIDE] = {SWAPS("side: [ahead, sideways]"), SWAPS("side: [behind, sideways]")},
    [RULE_CHANCE] = {SWAPS("chance: 0.5"), SWAPS("chance: 0")},
    [RULE_ABOVE] = {SWAPS("above: 0"), SWAPS("above: 1")},
    [RULE_BELOW] = {SWAPS("below: 0"), SWAPS("below: -1")},
    [RULE_AUX] = {SWAPS("aux: 0"), SWAPS("aux: [0, 1]")},
    [RULE_CROWD] = {SWAPS("crowd: [{of: rock}, {of: gas}, {of: anything}, {of: brine, count: 2, around: other}]"),
                    SWAPS("crowd: [{of: rock}, {of: gas}, {of: anything}, {of: brine, count: 2}]")},
    [RULE_OTHER_AUX] = {SWAPS("other_aux: 0"), SWAPS("other_aux: [0, 255]")},
    [RULE_OTHER_TEMPERATURE] = {SWAPS("other_temperature: {above: 0}"), SWAPS("other_temperature: {below: 0}")},
    [RULE_VOLTAGE] = {SWAPS("voltage: {above: -3, below: 4}"), SWAPS("voltage: {above: -3, below: 5}")},
    [RULE_OTHER_VOLTAGE] = {SWAPS("other_voltage: {above: 6}"), SWAPS("other_voltage: {above: 7}")},
    [RULE_VOLTAGE_DROP] = {SWAPS("voltage_drop: {below: -2e6}"), SWAPS("voltage_drop: {below: 2e6}")},
    [RULE_CURRENT] = {SWAPS("current: {above: 1e-9}"), SWAPS("current: {above: 1e15}")},
    [RULE_LIGHT] = {SWAPS("light: {above: 0.5}"), SWAPS("light: {above: 0.5, below: 1}")},
    [RULE_BECOMES] = {"becomes: rock", "becomes: empty"},
    [RULE_OTHER_BECOMES] = {TOUCHES("other_becomes: rock"), TOUCHES("other_becomes: brine")},
    [RULE_SWAP] = {TOUCHES("warms: 1, swap: true"), TOUCHES("warms: 1, swap: false")},
    [RULE_COPIES] = {SWAPS("copies: true"), SWAPS("copies: false")},
    [RULE_REMEMBERS] = {SWAPS("remembers: true"), SWAPS("remembers: false")},
    [RULE_RECALLS] = {SWAPS("recalls: true"), SWAPS("recalls: false")},
    [RULE_TEMPERATURE] = {"becomes: rock, temperature: 0", "becomes: rock, temperature: 9"},
    [RULE_ADD_AUX] = {"add_aux: 0", "add_aux: -255"},
    [RULE_SET_AUX] = {"set_aux: 0", "set_aux: 255"},
    [RULE_WARMS] = {"warms: -0.5", "warms: 0.5"},
    [RULE_WARMS_OTHER] = {TOUCHES("warms_other: -9"), TOUCHES("warms_other: 800")},
    [RULE_PUSH] = {"emits: brine, push: 30", "emits: brine, push: 720"},
    [RULE_EXPLODES] = {"explodes: 2.5", "explodes: 64"},
    [RULE_EMITS] = {"emits: brine", "emits: rock"},
    [RULE_COUNT] = {"emits: brine, count: 2", "emits: brine, count: 16"},
    [RULE_CARRIES] = {TOUCHES("carries: 0"), TOUCHES("carries: 150")},
    [RULE_SENDS_TO] = {TOUCHES("sends_to: rock"), TOUCHES("sends_to: goo")},
    [RULE_TURNS_ON] = {"above: 1, turns_on: true", "above: 1, warms: 1"},
    [RULE_TURNS] = {TOUCHES("turns: reflect"), TOUCHES("turns: wander")},
};

static const char *family_for(RuleKeyId id) { return id == RULE_TURNS ? "gas, ray: 2" : "static"; }

static silt_scene *sample_scene(RuleKeyId id, int which) {
    Text scene;
    assert_non_null(samples[id][which]);
    snprintf(scene.text, sizeof scene.text, "sand: {size: [4, 4]}\nmaterials: {name: goo, family: %s, rules: {%s}}",
             family_for(id), samples[id][which]);
    return accepted_with(scene.text, &over_base);
}

static const silt_material *subject_of(const silt_scene *scene) { return &silt_scene_desc(scene)->materials[SUBJECT]; }

static silt_world *world_of(const silt_scene *scene) {
    silt_world *world = silt_world_create(silt_scene_desc(scene), &(silt_runtime){.threads = 1}, NULL);
    assert_non_null(world);
    return world;
}

static void for_each_sample(void (*check)(const silt_scene *scene)) {
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++)
        for (int which = 0; which < 2; which++) {
            silt_scene *scene = sample_scene(id, which);
            assert_true(which || rule_has(subject_of(scene)->rules, id));
            check(scene);
            silt_scene_destroy(scene);
        }
}

static void check_text(const silt_scene *scene) {
    for (int is_json = 0; is_json < 2; is_json++) {
        silt_output *output = silt_output_open("written", NULL, NULL);
        assert_true((is_json ? silt_write_material_list : silt_write_materials)(output, subject_of(scene), 1, NULL));
        assert_true(silt_output_commit(output, NULL));
        silt_output_destroy(output);
        Text text;
        snprintf(text.text, sizeof text.text, is_json ? "{\"materials\": %s}" : "%s", scratch_read("written"));
        silt_scene *again = accepted_with(text.text, &over_base);
        if (!rules_equal(subject_of(scene)->rules, subject_of(again)->rules)) fail_msg("%s", text.text);
        silt_scene_destroy(again);
    }
}

static void every_key_survives_yaml_and_json(void **state) {
    (void)state;
    for_each_sample(check_text);
}

static void check_save(const silt_scene *scene) {
    silt_world *world = world_of(scene);
    silt_bytes bytes;
    assert_true(silt_world_save(world, &bytes, NULL));
    silt_world_destroy(world);
    world =
        silt_world_load(bytes.data, bytes.size, &(silt_load_options){.runtime = &(silt_runtime){.threads = 1}}, NULL);
    silt_bytes_release(&bytes);
    assert_non_null(world);
    assert_true(rules_equal(subject_of(scene)->rules, silt_material_get(world, SUBJECT)->rules));
    silt_world_destroy(world);
}

static void every_key_survives_a_save(void **state) {
    (void)state;
    for_each_sample(check_save);
}

static void keep_rule(void *user, silt_fact_kind kind, const char *sentence) {
    if (kind == SILT_FACT_DOES) add_line(user, sentence);
}

/* The scene is gone before the world is read, so the world must have copied every name. */
static void every_key_shows_in_the_hash_and_in_the_sentences(void **state) {
    (void)state;
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++) {
        uint64_t hashes[2];
        Text told[2] = {{""}, {""}};
        for (int which = 0; which < 2; which++) {
            silt_scene *scene = sample_scene(id, which);
            silt_describe_material(silt_scene_desc(scene)->materials, SUBJECT + 1, SUBJECT, keep_rule, &told[which]);
            silt_world *world = world_of(scene);
            silt_scene_destroy(scene);
            hashes[which] = silt_world_hash(world);
            silt_world_destroy(world);
        }
        if (hashes[0] == hashes[1] || !strcmp(told[0].text, told[1].text)) fail_msg("%s", rule_keys[id].key);
    }
}

static void an_added_rule_is_skipped_only_if_every_key_is_the_same(void **state) {
    (void)state;
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++) {
        Text text;
        snprintf(text.text, sizeof text.text,
                 "materials: {name: goo, family: %s, rules: {%s}, add_rules: [{%s}, {%s}]}", family_for(id),
                 samples[id][0], samples[id][0], samples[id][1]);
        silt_scene *scene = accepted_with(text.text, &over_base);
        if (subject_of(scene)->rule_count != 2) fail_msg("%s", rule_keys[id].key);
        silt_scene_destroy(scene);
    }
}

static void a_list_of_names_begins_in_touching_and_except_alone_means_anything_else(void **state) {
    (void)state;
    silt_scene *scene = sample_scene(RULE_TOUCHING, 0);
    const silt_rule *rule = subject_of(scene)->rules;
    assert_string_equal(rule->touching, "rock");
    assert_int_equal(rule->or_touching.count, 1);
    assert_string_equal(rule->or_touching.items[0], "gas");
    silt_scene_destroy(scene);
    scene = sample_scene(RULE_EXCEPT, 0);
    assert_string_equal(subject_of(scene)->rules->touching, SILT_ANYTHING);
    assert_string_equal(subject_of(scene)->rules->except.items[1], "brine");
    silt_scene_destroy(scene);
}

static void a_copy_names_itself_in_every_key(void **state) {
    (void)state;
    silt_scene *scene =
        accepted_with("materials:\n- {name: goo, family: static, rules: {touching: [rock, goo], except: goo,"
                      " crowd: [{of: rock}, {of: goo}], emits: goo, sends_to: goo}}\n"
                      "- {name: copy, like: goo}",
                      &over_base);
    const silt_rule *rule = material_of(scene, "copy")->rules;
    const char *names[] = {rule->or_touching.items[0], rule->except.items[0], rule->more_crowds[0].of, rule->emits,
                           rule->sends_to};
    for (size_t i = 0; i < LENGTH(names); i++) assert_string_equal(names[i], "copy");
    silt_scene_destroy(scene);
}

/* The message must give the column at which `culprit` last stands in the definition. */
static void refused_at(const char *keys, const char *culprit, const char *cause) {
    Text scene;
    snprintf(scene.text, sizeof scene.text, "materials: {name: goo, %s}", keys);
    const char *last = strstr(scene.text, culprit);
    assert_non_null(last);
    while (strstr(last + 1, culprit)) last = strstr(last + 1, culprit);
    char place[32];
    snprintf(place, sizeof place, "scene:1:%d:", (int)(last - scene.text) + 1);
    refused_with(scene.text, &over_base, place, cause);
}

#define RULE(keys) "family: static, rules: {" keys "}"

static void a_key_about_the_neighbour_needs_touching(void **state) {
    (void)state;
    static const char *const keys[] = {"other_aux: 1",
                                       "other_temperature: {above: 1}",
                                       "other_voltage: {above: 1}",
                                       "voltage_drop: {above: 1}",
                                       "copies: true",
                                       "remembers: true",
                                       "recalls: true",
                                       "warms_other: 1",
                                       "push: 1",
                                       "carries: 0",
                                       "sends_to: rock",
                                       "turns: scatter"};
    for (size_t i = 0; i < LENGTH(keys); i++) {
        char text[128];
        snprintf(text, sizeof text, "materials: {name: goo, " RULE("warms: 1, %s") "}", keys[i]);
        refused_with(text, &over_base, "scene:1:", "needs 'touching'");
    }
}

static void keys_that_exclude_each_other_are_refused_where_they_stand(void **state) {
    (void)state;
    refused_at(RULE(TOUCHES("becomes: rock, copies: true")), "true", "'copies' does not go with 'becomes'");
    refused_at(RULE(TOUCHES("remembers: true, set_aux: 7")), "7", "'set_aux' does not go with 'remembers'");
    refused_at(RULE(TOUCHES("recalls: true, carries: 7")), "7", "'carries' does not go with 'recalls'");
    refused_at(RULE(SWAPS("sends_to: brine")), "brine", "'sends_to' does not go with 'swap'");
    refused_at(RULE("set_aux: 7, add_aux: 8"), "7", "'set_aux' does not go with 'add_aux'");
    refused_at(RULE("turns_on: true, warms: 7"), "7", "'warms' does not go with 'turns_on'");
    refused_at(RULE("turns_on: true, chance: 0.5"), "0.5", "no chance");
    refused_at(RULE("warms: 1, count: 7"), "7", "count needs 'emits'");
    refused_at(RULE("emits: empty"), "empty", "cannot emit empty");
    refused_at(RULE(TOUCHES("turns: scatter")), "scatter", "only a ray turns");
    refused_at("family: gas, ray: 2, rules: {" TOUCHES("push: 7") "}", "7", "a ray cannot have 'push'");
    refused_at("family: gas, ray: 2, add_rules: {" SWAPS("") "}", "true", "a ray cannot have 'swap'");
    refused_at("family: powder, ray: 7", "7", "a ray has the family gas");
    refused_at("family: liquid, rules: {turns_on: yes}", "liquid", "is static or organic");
    refused_at("family: static, toggles: yes, directed: true", "true", "cannot be directed");
    refused_at("family: static, toggles: yes, motor: 7", "7", "cannot be a motor");
    refused_at("family: static, one_way: true", "true", "one_way needs 'directed");
}

static void a_value_of_the_wrong_form_is_refused_with_the_right_one(void **state) {
    (void)state;
    refused_at(RULE("warms: 1, current: 7"), "7", "{above: A}, {below: B}");
    refused_at(RULE("warms: 1, current: {}"), "{}", "not an empty map");
    refused_at(RULE("warms: 1, current: {abuve: 1}"), "abuve", "did you mean 'above'?");
    refused_at(RULE("warms: 1, current: {above: -7}"), "-7", "current must be a number from 0");
    refused_at(RULE("warms: 1, touching: []"), "[]", "touching must be a name");
    refused_at(RULE("warms: 1, touching: [rock, anythng]"), "anythng", "did you mean 'anything'?");
    refused_at(RULE("warms: 1, crowd: [{of: gas}, {of: gas}, {of: gas}, {of: gas}, {of: gas}]"), "[", "1 to 4 crowds");
    refused_at(RULE("emits: brine, count: 0"), "0", "from 1 to 16");
    refused_at("family: static, color: {over: aux, stops: {256: '#fff'}}", "256", "from 0 to 255");
}

static void a_conflict_in_what_was_copied_is_placed_in_the_authors_file(void **state) {
    (void)state;
    refused("materials:\n- {name: a, family: gas, ray: 1, rules: {touching: sand, turns: reflect}}\n"
            "- {name: b, like: a, ray: 0}",
            "scene:3:27:", "only a ray turns");
    refused("materials:\n- {name: a, family: static, rules: {turns_on: true}}\n- {name: b, like: a, family: gas}",
            "scene:3:30:", "static or organic");
}

static void assert_world_refuses(silt_material material, const silt_rule *rule, const char *cause) {
    material.name = "goo";
    material.rules = rule;
    material.rule_count = rule != NULL;
    const silt_material materials[] = {base[0], material};
    silt_error error = {0};
    assert_null(
        silt_world_create(&(silt_world_desc){.sand = true, .materials = materials, .material_count = 2}, NULL, &error));
    if (!strstr(error.message, "'goo'") || !strstr(error.message, cause)) fail_msg("%s", error.message);
}

static void a_program_is_held_to_the_same_rules(void **state) {
    (void)state;
    static const char *const no_name[] = {NULL};
    const silt_material block = {.family = SILT_FAMILY_STATIC};
    assert_world_refuses(block, &(silt_rule){.chance = 1, .copies = true}, "copies needs 'touching'");
    assert_world_refuses(block, &(silt_rule){.has_add_aux = true, .has_set_aux = true}, "does not go with");
    assert_world_refuses(block, &(silt_rule){.touching = "goo", .except = {no_name, 1}}, "a name in a rule's except");
    assert_world_refuses(block, &(silt_rule){.emits = "goo", .count = 17}, "count");
    assert_world_refuses(block, &(silt_rule){.current = {true, .above = NAN}}, "current");
    assert_world_refuses(block, &(silt_rule){.more_crowds = {[2] = {"goo", .count = {0, 9}}}}, "crowd");
    assert_world_refuses(block, &(silt_rule){.touching = "goo", .turns = (silt_turn)4}, "turns");
    assert_world_refuses((silt_material){.family = SILT_FAMILY_GAS, .toggles = true}, NULL, "static or organic");
    assert_world_refuses((silt_material){.family = SILT_FAMILY_GAS, .synonyms = {no_name, 1}}, NULL, "synonyms");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_key_survives_yaml_and_json),
        cmocka_unit_test(every_key_survives_a_save),
        cmocka_unit_test(every_key_shows_in_the_hash_and_in_the_sentences),
        cmocka_unit_test(an_added_rule_is_skipped_only_if_every_key_is_the_same),
        cmocka_unit_test(a_list_of_names_begins_in_touching_and_except_alone_means_anything_else),
        cmocka_unit_test(a_copy_names_itself_in_every_key),
        cmocka_unit_test(a_key_about_the_neighbour_needs_touching),
        cmocka_unit_test(keys_that_exclude_each_other_are_refused_where_they_stand),
        cmocka_unit_test(a_value_of_the_wrong_form_is_refused_with_the_right_one),
        cmocka_unit_test(a_conflict_in_what_was_copied_is_placed_in_the_authors_file),
        cmocka_unit_test(a_program_is_held_to_the_same_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
