/* Laws that hold for every row of the property table, so that a new row is tested as soon as it is added. */
#include <math.h>

#include "silt/silt.h"
#include "support/scene_checks.h"
#include "support/scratch.h"
#include "world/encoding/materials.h"

enum { SUBJECT = 2, MATERIAL_COUNT };

static bool is_number(const silt_property *property) {
    return property->type == SILT_PROPERTY_NUMBER || property->type == SILT_PROPERTY_INTEGER;
}

/* A list whose last material has the defaults. */
typedef struct Materials {
    silt_material at[MATERIAL_COUNT];
} Materials;

static Materials default_materials(void) {
    Materials list = {{silt_material_default(SILT_FAMILY_EMPTY), silt_material_default(SILT_FAMILY_STATIC),
                       silt_material_default(SILT_FAMILY_STATIC)}};
    list.at[SILT_EMPTY].name = "empty";
    list.at[1].name = "other";
    list.at[SUBJECT].name = "subject";
    return list;
}

/* Gives a property a value that is not its default. */
static void change(const silt_property *property, silt_material *material) {
    static const char *const traits[] = {"tacky"};
    static const silt_threshold threshold = {.temperature = 70, .becomes = "other", .chance = 0.5};
    static const silt_rule rule = {.touching = "other", .chance = 0.25, .swap = true};
    double value = property->min + 0.371 * (property->max - property->min);
    if (property->given_offset) silt_property_set_given(property, material, true);
    switch (property->type) {
    case SILT_PROPERTY_NUMBER: silt_property_set(property, material, round(1000 * value) / 1000); break;
    case SILT_PROPERTY_INTEGER: silt_property_set(property, material, round(value)); break;
    case SILT_PROPERTY_SWITCH: silt_property_set(property, material, property->initial == 0); break;
    case SILT_PROPERTY_TEXT: silt_property_set_text(property, material, "odd: \"text\""); break;
    case SILT_PROPERTY_MATERIAL: silt_property_set_text(property, material, "other"); break;
    case SILT_PROPERTY_FAMILY: material->family = SILT_FAMILY_ORGANIC; break;
    case SILT_PROPERTY_COLOR: material->color = (silt_color){1, 2, 3}; break;
    case SILT_PROPERTY_SHADE: material->shade[0] = 7; break;
    case SILT_PROPERTY_LIFE:
        material->life[0] = 3;
        material->life[1] = 9;
        break;
    case SILT_PROPERTY_TRAITS:
        material->traits = traits;
        material->trait_count = 1;
        break;
    case SILT_PROPERTY_SYNONYMS: material->synonyms = (silt_names){traits, 1}; break;
    case SILT_PROPERTY_THRESHOLDS:
        material->thresholds = &threshold;
        material->threshold_count = 1;
        break;
    case SILT_PROPERTY_RULES:
        material->rules = &rule;
        material->rule_count = 1;
        break;
    }
}

static bool same_text(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

/* Lists have at most the one item that `change` gives them. */
static bool same_value(const silt_property *property, const silt_material *a, const silt_material *b) {
    switch (property->type) {
    case SILT_PROPERTY_NUMBER:
    case SILT_PROPERTY_INTEGER:
    case SILT_PROPERTY_SWITCH:
        return silt_property_is_given(property, a) == silt_property_is_given(property, b) &&
               silt_property_get(property, a) == silt_property_get(property, b);
    case SILT_PROPERTY_SYNONYMS:
        return a->synonyms.count == b->synonyms.count &&
               (!a->synonyms.count || same_text(*a->synonyms.items, *b->synonyms.items));
    case SILT_PROPERTY_TEXT:
    case SILT_PROPERTY_MATERIAL:
        return same_text(silt_property_get_text(property, a), silt_property_get_text(property, b));
    case SILT_PROPERTY_FAMILY: return a->family == b->family;
    case SILT_PROPERTY_COLOR: return memcmp(&a->color, &b->color, sizeof a->color) == 0;
    case SILT_PROPERTY_SHADE: return memcmp(a->shade, b->shade, sizeof a->shade) == 0;
    case SILT_PROPERTY_LIFE: return memcmp(a->life, b->life, sizeof a->life) == 0;
    case SILT_PROPERTY_TRAITS:
        return a->trait_count == b->trait_count && (!a->trait_count || same_text(*a->traits, *b->traits));
    case SILT_PROPERTY_THRESHOLDS:
        return a->threshold_count == b->threshold_count &&
               (!a->threshold_count || a->thresholds->temperature == b->thresholds->temperature);
    case SILT_PROPERTY_RULES:
        return a->rule_count == b->rule_count && (!a->rule_count || a->rules->chance == b->rules->chance);
    }
    return false;
}

static void assert_same(const silt_material *expected, const silt_material *found) {
    for (size_t i = 0; i < silt_property_count(); i++)
        if (!same_value(silt_property_at(i), expected, found)) fail_msg("%s differs", silt_property_at(i)->key);
}

/* Calls `check` once for each property, with only that one changed, and what it cannot do without. */
static void for_each_property(void (*check)(const Materials *list)) {
    const Materials defaults = default_materials();
    for (size_t i = 0; i < silt_property_count(); i++) {
        Materials list = defaults;
        change(silt_property_at(i), &list.at[SUBJECT]);
        assert_false(same_value(silt_property_at(i), &list.at[SUBJECT], &defaults.at[SUBJECT]));
        if (list.at[SUBJECT].ray) list.at[SUBJECT].family = SILT_FAMILY_GAS;
        list.at[SUBJECT].directed |= list.at[SUBJECT].one_way;
        check(&list);
    }
}

typedef bool Writer(silt_output *output, const silt_material *materials, size_t count, silt_error *error);

/* Leaves out the empty material. */
static const char *written_by(Writer *write, const Materials *list) {
    silt_output *output = silt_output_open("written", NULL, NULL);
    assert_true(write(output, list->at + 1, MATERIAL_COUNT - 1, NULL));
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
    return scratch_read("written");
}

static void assert_last_material(const char *text, const silt_material *expected) {
    silt_scene *scene = accepted(text);
    const silt_world_desc *desc = silt_scene_desc(scene);
    assert_same(expected, &desc->materials[desc->material_count - 1]);
    silt_scene_destroy(scene);
}

static void check_yaml(const Materials *list) {
    assert_last_material(written_by(silt_write_materials, list), &list->at[SUBJECT]);
}

static void check_json(const Materials *list) {
    Text scene;
    snprintf(scene.text, sizeof scene.text, "{\"materials\": %s}", written_by(silt_write_material_list, list));
    assert_last_material(scene.text, &list->at[SUBJECT]);
}

static void check_like(const Materials *list) {
    Text scene;
    snprintf(scene.text, sizeof scene.text, "%s  - {name: copy, like: '%s'}", written_by(silt_write_materials, list),
             list->at[SUBJECT].name);
    silt_material expected = list->at[SUBJECT];
    expected.name = "copy";
    expected.help = "";
    expected.synonyms.count = 0;
    expected.hidden = false;
    expected.tip = "";
    expected.appeal = 0;
    assert_last_material(scene.text, &expected);
}

static silt_world *world_of(const Materials *list, silt_error *error) {
    const silt_setting size = {"sand.size", {4, 4}};
    const silt_world_desc desc = {
        .sand = true, .settings = &size, .setting_count = 1, .materials = list->at, .material_count = MATERIAL_COUNT};
    return silt_world_create(&desc, &(silt_runtime){.threads = 1}, error);
}

static void check_save(const Materials *list) {
    silt_world *world = world_of(list, NULL);
    assert_non_null(world);
    silt_bytes bytes;
    assert_true(silt_world_save(world, &bytes, NULL));
    silt_world_destroy(world);
    world = silt_world_load(bytes.data, bytes.size, NULL, NULL);
    assert_non_null(world);
    silt_bytes_release(&bytes);
    assert_same(&list->at[SUBJECT], silt_material_get(world, SUBJECT));
    silt_world_destroy(world);
}

static void every_property_survives_yaml(void **state) {
    (void)state;
    for_each_property(check_yaml);
}

static void every_property_survives_json(void **state) {
    (void)state;
    for_each_property(check_json);
}

static void like_copies_every_property_but_those_that_list_and_find_it(void **state) {
    (void)state;
    for_each_property(check_like);
}

static void every_property_survives_a_save(void **state) {
    (void)state;
    for_each_property(check_save);
}

static void a_property_that_a_format_lacks_gets_its_default(void **state) {
    (void)state;
    for (uint32_t format = 1; format <= SILT_FORMAT_VERSION; format++) {
        Materials changed = default_materials();
        Materials expected = default_materials();
        for (size_t i = 0; i < silt_property_count(); i++) {
            change(silt_property_at(i), &changed.at[SUBJECT]);
            if (silt_property_at(i)->since <= format) change(silt_property_at(i), &expected.at[SUBJECT]);
        }
        const silt_material *materials = changed.at;
        size_t count = MATERIAL_COUNT;
        Codec writer = codec_writer(&(silt_allocator){0}, format, NULL);
        code_materials(&writer, &materials, &count);
        Codec reader = codec_reader(&(silt_allocator){0}, format, writer.written.items, writer.written.count, NULL);
        code_materials(&reader, &materials, &count);
        assert_true(!reader.failed && !reader.left);
        assert_same(&expected.at[SUBJECT], &materials[SUBJECT]);
        codec_release(&reader);
        codec_release(&writer);
    }
}

static void assert_refused(const silt_property *property, double value) {
    char text[128];
    snprintf(text, sizeof text, "materials: {name: goo, family: gas, %s: %.1f}", property->key, value);
    refused(text, "scene:1:", property->key);
    Materials list = default_materials();
    silt_property_set(property, &list.at[SUBJECT], value);
    silt_error error = {0};
    assert_null(world_of(&list, &error));
    assert_non_null(strstr(error.message, property->key));
}

static void a_number_out_of_range_is_refused_by_name(void **state) {
    (void)state;
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (!is_number(property)) continue;
        assert_refused(property, property->max + 1);
        assert_refused(property, fmin(property->min, 0) - 1);
    }
}

static void a_bare_definition_has_the_defaults_of_its_family(void **state) {
    (void)state;
    for (int family = SILT_FAMILY_POWDER; family < SILT_FAMILY_COUNT; family++) {
        char text[128];
        snprintf(text, sizeof text, "materials: {name: goo, family: %s}", silt_family_name((silt_family)family));
        silt_material expected = silt_material_default((silt_family)family);
        expected.name = "goo";
        assert_last_material(text, &expected);
    }
}

static void a_zeroed_member_means_the_default_where_zero_is_out_of_range(void **state) {
    (void)state;
    silt_property property = *silt_property_find("glow");
    property.initial = 5;
    assert_true(silt_property_get(&property, &(silt_material){0}) == 0);
    property.min = 1;
    assert_true(silt_property_get(&property, &(silt_material){0}) == 5);
}

static void a_powder_with_a_zeroed_repose_has_the_default(void **state) {
    (void)state;
    Materials list = default_materials();
    list.at[SUBJECT] = (silt_material){.name = "subject", .family = SILT_FAMILY_POWDER, .density = 2};
    silt_world *world = world_of(&list, NULL);
    assert_non_null(world);
    assert_true(silt_material_get(world, SUBJECT)->repose == SILT_DEFAULT_REPOSE);
    silt_world_destroy(world);
}

static void a_repose_that_no_heap_can_have_is_refused(void **state) {
    (void)state;
    assert_refused(silt_property_find("repose"), 24);
    refused("materials: {name: grit, family: powder, repose: 0}", "scene:1:49", "from 25 to 60");
    refused("materials: {name: grit, family: powder, repose: steep}", "scene:1:49", "repose");
}

static void the_table_is_consistent(void **state) {
    (void)state;
    assert_null(silt_property_at(silt_property_count()));
    assert_null(silt_property_find("no such key"));
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        assert_ptr_equal(silt_property_find(property->key), property);
        assert_true(property->since >= 1 && property->since <= SILT_FORMAT_VERSION);
        if (property->needs) assert_non_null(silt_property_find(property->needs));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_property_survives_yaml),
        scratch_test(every_property_survives_json),
        scratch_test(like_copies_every_property_but_those_that_list_and_find_it),
        cmocka_unit_test(every_property_survives_a_save),
        cmocka_unit_test(a_property_that_a_format_lacks_gets_its_default),
        cmocka_unit_test(a_number_out_of_range_is_refused_by_name),
        cmocka_unit_test(a_bare_definition_has_the_defaults_of_its_family),
        cmocka_unit_test(a_zeroed_member_means_the_default_where_zero_is_out_of_range),
        cmocka_unit_test(a_powder_with_a_zeroed_repose_has_the_default),
        cmocka_unit_test(a_repose_that_no_heap_can_have_is_refused),
        cmocka_unit_test(the_table_is_consistent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
