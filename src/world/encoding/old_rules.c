#include "world/encoding/old_rules.h"

#include "core/names.h"
#include "core/numbers.h"
#include "sand/materials/rule_keys.h"

typedef struct OldMaterials {
    const silt_material *items;
    NameIndex ids;
} OldMaterials;

/* Null for no name, for the empty material, and for a name that the world will refuse. */
static const silt_material *product_named(const OldMaterials *materials, const char *name) {
    const size_t id = name ? names_find(&materials->ids, name) : NAME_UNKNOWN;
    return id == NAME_UNKNOWN || id == SILT_EMPTY ? NULL : &materials->items[id];
}

static bool answers_to(const silt_material *material, const char *selector) {
    for (size_t i = 0; i < material->trait_count; i++)
        if (material->traits[i] && names_equal(material->traits[i], selector)) return true;
    return names_equal(material->name, selector) || names_equal(silt_family_name(material->family), selector);
}

/* A new cell had its material's temperature even in the place of a cell of that material, where it now keeps the old
 * one. `temperature` sets both products, so the rule warms one of them by the difference. */
static void restore_temperatures(const OldMaterials *materials, const silt_material *owner, silt_rule *rule) {
    const bool passes_on_temperature = owner->holds && !owner->life[1] && !rule->becomes;
    if (rule->has_temperature || passes_on_temperature) return;
    const silt_material *own = product_named(materials, rule->becomes);
    const silt_material *other = product_named(materials, rule->other_becomes);
    if (own != owner && !(other && rule->touching && answers_to(other, rule->touching))) return;
    if (!own || !other || own->temperature == other->temperature) {
        rule->temperature = own ? own->temperature : other->temperature;
    } else if (!other->holds) {
        rule->temperature = own->temperature;
        rule->warms_other = other->temperature - own->temperature;
    } else if (!own->holds) {
        rule->temperature = other->temperature;
        rule->warms = own->temperature - other->temperature;
    } else {
        return; /* neither can be warmed, and a cell that holds its temperature seldom has any but its own */
    }
    rule->has_temperature = true;
}

/* A program could give any ends. A range that no value lay in stays so. */
static void clamp_range(int range[2], RuleKeyId id) {
    const int most = (int)rule_keys[id].max;
    const bool is_empty = range[0] > most || range[1] < 0;
    range[0] = is_empty ? most : max_int(range[0], 0);
    range[1] = is_empty ? 0 : min_int(range[1], most);
}

static void upgrade_rule(const OldMaterials *materials, const silt_material *owner, silt_rule *rule) {
    restore_temperatures(materials, owner, rule);
    if (!rule->becomes && !rule->other_becomes) rule->has_add_aux = false; /* it reached only new cells */
    clamp_range(rule->aux, RULE_AUX);
    clamp_range(rule->crowd.count, RULE_CROWD);
}

void old_rules_upgrade(Codec *codec, const silt_material *materials, size_t count) {
    OldMaterials old = {materials, {.allocator = codec->arena.allocator}};
    for (size_t id = 0; id < count && !codec->failed; id++)
        if (materials[id].name) codec_check(codec, names_put(&old.ids, materials[id].name, id, codec->error));
    for (size_t id = 0; id < count && !codec->failed; id++)
        for (size_t i = 0; i < materials[id].rule_count; i++)
            upgrade_rule(&old, &materials[id], (silt_rule *)&materials[id].rules[i]);
    names_release(&old.ids);
}
