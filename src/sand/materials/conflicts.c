#include "sand/materials/conflicts.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/error.h"
#include "core/names.h"
#include "sand/materials/properties.h"

/* Pairs that one rule cannot have, since both would decide the same thing. */
static const RuleKeyId exclusions[][2] = {
    {RULE_BECOMES, RULE_COPIES},        {RULE_BECOMES, RULE_REMEMBERS},     {RULE_COPIES, RULE_REMEMBERS},
    {RULE_REMEMBERS, RULE_ADD_AUX},     {RULE_REMEMBERS, RULE_SET_AUX},     {RULE_ADD_AUX, RULE_SET_AUX},
    {RULE_OTHER_BECOMES, RULE_RECALLS}, {RULE_OTHER_BECOMES, RULE_CARRIES}, {RULE_OTHER_BECOMES, RULE_SENDS_TO},
    {RULE_RECALLS, RULE_CARRIES},       {RULE_RECALLS, RULE_SENDS_TO},      {RULE_CARRIES, RULE_SENDS_TO},
    {RULE_SWAP, RULE_CARRIES},          {RULE_SWAP, RULE_SENDS_TO},         {RULE_TURNS_ON, RULE_TEMPERATURE},
};

/* Returns true. */
__attribute__((format(FORMAT_DIALECT, 3, 4))) static bool found(Conflict *conflict, RuleKeyId key, const char *format,
                                                                ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(conflict->cause, sizeof conflict->cause, format, arguments);
    va_end(arguments);
    conflict->key = key;
    return true;
}

static bool lacks_touching(const silt_rule *rule, Conflict *conflict) {
    static const char *const advice = "needs 'touching', to say which neighbour is meant";
    if (rule->touching) return false;
    if (rule->or_touching.count) return found(conflict, RULE_TOUCHING, "or_touching %s", advice);
    for (size_t i = 0; i < SILT_MAX_CROWDS; i++)
        if (rule_crowd(rule, i)->around_other) return found(conflict, RULE_CROWD, "around: other %s", advice);
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++) {
        if (id == RULE_PUSH && rule->emits) continue;
        if (rule_keys[id].flags & RULE_NEEDS_OTHER && rule_has(rule, id))
            return found(conflict, id, "%s %s", rule_keys[id].key, advice);
    }
    return false;
}

static bool excludes(Conflict *conflict, RuleKeyId first, RuleKeyId second) {
    return found(conflict, second, "'%s' does not go with '%s' in one rule", rule_keys[second].key,
                 rule_keys[first].key);
}

static bool does_more_than_turn_on(const silt_rule *rule, Conflict *conflict) {
    if (rule->chance != 1)
        return found(conflict, RULE_CHANCE, "a rule that turns a part on has no chance but 1; 'delay' slows a part");
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++)
        if (id != RULE_TURNS_ON && rule_keys[id].flags & RULE_EFFECT && rule_has(rule, id))
            return excludes(conflict, RULE_TURNS_ON, id);
    return false;
}

static bool is_empty(const char *name) { return name && names_equal(name, silt_family_name(SILT_FAMILY_EMPTY)); }

bool conflict_in_rule(const silt_rule *rule, Conflict *conflict) {
    if (lacks_touching(rule, conflict) || (rule->turns_on && does_more_than_turn_on(rule, conflict))) return true;
    for (size_t i = 0; i < LENGTH(exclusions); i++)
        if (rule_has(rule, exclusions[i][0]) && rule_has(rule, exclusions[i][1]))
            return excludes(conflict, exclusions[i][0], exclusions[i][1]);
    if (rule->count && !rule->emits) return found(conflict, RULE_COUNT, "count needs 'emits', to say what is counted");
    if (is_empty(rule->emits)) return found(conflict, RULE_EMITS, "a rule cannot emit empty");
    return is_empty(rule->sends_to) && found(conflict, RULE_SENDS_TO, "a rule cannot send to empty");
}

static bool conflict_with_ray(const silt_material *material, Conflict *conflict) {
    conflict->property = PROPERTY_INDEX(ray);
    if (material->ray && material->family != SILT_FAMILY_GAS)
        return found(conflict, RULE_KEY_COUNT, "a ray has the family gas, not %s", silt_family_name(material->family));
    for (size_t i = 0; i < material->rule_count; i++) {
        const silt_rule *rule = &material->rules[i];
        conflict->rule = i;
        if (!material->ray && rule->turns != SILT_TURN_NONE)
            return found(conflict, RULE_TURNS, "only a ray turns, and this material has no 'ray'");
        const RuleKeyId id = material->ray ? rule_find_flag(rule, RULE_NOT_FOR_RAYS) : RULE_KEY_COUNT;
        if (id != RULE_KEY_COUNT) return found(conflict, id, "the rules of a ray cannot have '%s'", rule_keys[id].key);
    }
    return false;
}

static bool conflict_with_part(const silt_material *material, Conflict *conflict) {
    if (!silt_material_is_part(material)) return false;
    const char *part = material->toggles ? "a part that toggles" : "a part that a rule turns on";
    if (material->directed || material->motor != 0) {
        conflict->property = material->directed ? PROPERTY_INDEX(directed) : PROPERTY_INDEX(motor);
        return found(conflict, RULE_KEY_COUNT, "%s cannot be %s, since its aux says whether it is on", part,
                     material->directed ? "directed" : "a motor");
    }
    if (material->family == SILT_FAMILY_STATIC || material->family == SILT_FAMILY_ORGANIC) return false;
    conflict->property = material->toggles ? PROPERTY_INDEX(toggles) : PROPERTY_INDEX(family);
    return found(conflict, RULE_KEY_COUNT, "%s is static or organic, not %s", part, silt_family_name(material->family));
}

bool conflict_in_material(const silt_material *material, Conflict *conflict) {
    if (conflict_with_ray(material, conflict) || conflict_with_part(material, conflict)) return true;
    if (!material->one_way || material->directed) return false;
    conflict->property = PROPERTY_INDEX(one_way);
    return found(conflict, RULE_KEY_COUNT, "one_way needs 'directed: true', to say which way");
}
