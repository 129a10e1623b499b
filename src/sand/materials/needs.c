/* Which materials cannot do without which. */
#include "core/names.h"
#include "sand/materials/rule_keys.h"

typedef struct Needs {
    const silt_material *materials;
    size_t count;
    const bool *is_known;
    bool *is_needed;
    size_t lowest; /* of the ids that have been marked since the search passed them */
} Needs;

static void mark(Needs *needs, size_t id) {
    if (needs->is_known[id] || needs->is_needed[id]) return;
    needs->is_needed[id] = true;
    if (id < needs->lowest) needs->lowest = id;
}

/* A trait exists only while a material has it. */
static void need_trait(Needs *needs, const char *trait) {
    size_t first = needs->count;
    for (size_t id = needs->count; id-- > 0;) {
        if (!silt_material_has_trait(&needs->materials[id], trait)) continue;
        if (needs->is_known[id] || needs->is_needed[id]) return;
        first = id;
    }
    if (first < needs->count) mark(needs, first);
}

/* `name` is null, or that of a material, a trait or a family. */
static void need(Needs *needs, const char *name) {
    size_t id = 0;
    if (!name) return;
    while (id < needs->count && !names_equal(needs->materials[id].name, name)) id++;
    if (id < needs->count)
        mark(needs, id);
    else
        need_trait(needs, name);
}

static void need_for_rule(Needs *needs, const silt_rule *rule) {
    for (const RuleKey *key = rule_keys; key < rule_keys + RULE_KEY_COUNT; key++) {
        const silt_names *names = rule_value(rule, key);
        if (key->type == RULE_TYPE_MATERIAL) need(needs, *(const char *const *)rule_value(rule, key));
        for (size_t i = 0; key->type == RULE_TYPE_NAMES && i < names->count; i++) need(needs, names->items[i]);
    }
    for (size_t i = 0; i < rule_touching_count(rule); i++) need(needs, rule_touching(rule, i));
    for (size_t i = 0; i < SILT_MAX_CROWDS; i++) need(needs, rule_crowd(rule, i)->of);
}

static void need_for_material(Needs *needs, const silt_material *material) {
    for (size_t i = 0; i < silt_property_count(); i++)
        if (silt_property_at(i)->type == SILT_PROPERTY_MATERIAL)
            need(needs, silt_property_get_text(silt_property_at(i), material));
    for (size_t i = 0; i < material->threshold_count; i++) need(needs, material->thresholds[i].becomes);
    for (size_t i = 0; i < material->rule_count; i++) need_for_rule(needs, &material->rules[i]);
}

void silt_materials_mark_needed(const silt_material *materials, size_t count, const bool *is_known, bool *is_needed) {
    bool is_searched[SILT_MAX_MATERIALS] = {false};
    Needs needs = {.materials = materials, .count = count, .is_known = is_known};
    needs.is_needed = is_needed;
    while (needs.lowest < count) {
        const size_t id = needs.lowest++;
        if (!is_needed[id] || is_known[id] || is_searched[id]) continue;
        is_searched[id] = true;
        need_for_material(&needs, &materials[id]);
    }
}
