#include "scene/materials/key_lint.h"

#include "sand/materials/rule_keys.h"
#include "scene/materials/traits.h"

bool material_conducts(const silt_material *material) { return material->resistance > 0 || material->has_voltage; }

static bool excludes_zero(const silt_interval *interval) {
    return (interval->has_above && interval->above >= 0) || (interval->has_below && interval->below <= 0);
}

/* Null if the name is that of a family or a trait, which may stand for many materials. */
static const silt_material *material_only(const Reader *reader, const char *name) {
    const size_t id = names_find(&reader->material_ids, name);
    if (id == NAME_UNKNOWN || traits_find(reader, name)) return NULL;
    return id == SILT_EMPTY || family_named(name) == SILT_FAMILY_COUNT ? &reader->scene->desc.materials[id] : NULL;
}

static bool touches_only_insulators(const Reader *reader, const silt_rule *rule) {
    for (size_t i = 0; i < rule_touching_count(rule); i++) {
        const silt_material *other = material_only(reader, rule_touching(rule, i));
        if (!other || material_conducts(other)) return false;
    }
    return true;
}

static bool is_excepted(const silt_rule *rule, const char *name) {
    for (size_t i = 0; i < rule->except.count; i++)
        if (names_equal(rule->except.items[i], name)) return true;
    return false;
}

static bool excepts_all_it_touches(const silt_rule *rule) {
    for (size_t i = 0; i < rule_touching_count(rule); i++)
        if (!is_excepted(rule, rule_touching(rule, i))) return false;
    return rule->touching != NULL;
}

static bool remembers(const silt_material *material) {
    for (size_t i = 0; i < material->rule_count; i++)
        if (material->rules[i].remembers) return true;
    return false;
}

/* Null if it can fire. */
static const char *why_impossible(const Reader *reader, const silt_material *material, const silt_rule *rule) {
    if (!material_conducts(material) && excludes_zero(&rule->current))
        return "no current passes an insulator; give the material a resistance";
    if (!material_conducts(material) && excludes_zero(&rule->voltage))
        return "an insulator has no voltage; give the material a resistance, or ask for other_voltage";
    if (excludes_zero(&rule->other_voltage) && touches_only_insulators(reader, rule))
        return "what it touches is an insulator, which has no voltage";
    if (excepts_all_it_touches(rule)) return "'except' rules out all that 'touching' names";
    return NULL;
}

/* Null if every key counts. */
static const char *what_is_idle(const silt_material *material, const silt_rule *rule) {
    const bool replaces_cell = rule->becomes || rule->copies;
    if (material->ray && rule->sides) return "side does nothing in the rules of a ray";
    if (material->ray && rule_has(rule, RULE_CROWD)) return "crowd does nothing in the rules of a ray";
    if (!material->directed && rule->sides & (SILT_SIDE_AHEAD | SILT_SIDE_BEHIND))
        return "ahead and behind need 'directed: true', or the cell faces no way";
    if (rule->recalls && !remembers(material)) return "recalls does nothing without a rule that remembers";
    if (rule->warms != 0 && material->holds && !replaces_cell)
        return "warms does nothing to a material that holds its temperature";
    if (rule->has_temperature && !replaces_cell && !rule->other_becomes && !rule->recalls && !rule->emits)
        return "temperature does nothing, since the rule makes no new cell; 'warms' changes that of the cell";
    return NULL;
}

void lint_rule_keys(Reader *reader, const silt_material *material, const silt_rule *rule, SourceLocation location) {
    for (const RuleKey *key = rule_keys; key < rule_keys + RULE_KEY_COUNT; key++) {
        if (key->type != RULE_TYPE_INTERVAL) continue;
        const silt_interval *interval = rule_value(rule, key);
        const bool is_empty = interval->has_above && interval->has_below && interval->above >= interval->below;
        if (is_empty || (interval->has_below && interval->below <= key->min))
            warn_at(reader, location, "this rule can never fire: no %s is within its limits", key->key);
    }
    const char *cause = why_impossible(reader, material, rule);
    if (cause) warn_at(reader, location, "this rule can never fire: %s", cause);
    const char *idle = what_is_idle(material, rule);
    if (idle) warn_at(reader, location, "%s", idle);
}
