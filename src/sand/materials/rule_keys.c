#include "sand/materials/rule_keys.h"

#include "core/names.h"

#define UNBOUNDED .min = 0
#define DEGREES .min = SILT_MIN_TEMPERATURE, .max = SILT_MAX_TEMPERATURE
#define EITHER_WAY(limit) .min = -(limit), .max = (limit)
#define GIVEN(member) .given_offset = offsetof(silt_rule, member)
#define ROW(id, name, type, member, since, flags, help, ...)                                                           \
    {#name, help, RULE_TYPE_##type, since, flags, offsetof(silt_rule, member), __VA_ARGS__},

const RuleKey rule_keys[RULE_KEY_COUNT] = {RULE_KEYS(ROW)};

const char *const rule_side_names[] = {"up", "down", "left", "right", "ahead", "behind", "sideways", NULL};
const char *const rule_turn_names[] = {"reflect", "scatter", "wander", NULL};

static bool has_crowd(const silt_rule *rule) {
    for (size_t i = 0; i < SILT_MAX_CROWDS; i++)
        if (rule_crowd(rule, i)->of) return true;
    return false;
}

bool rule_has(const silt_rule *rule, RuleKeyId id) {
    const RuleKey *key = &rule_keys[id];
    if (key->given_offset) return *((const bool *)rule + key->given_offset);
    const void *value = rule_value(rule, key);
    switch (key->type) {
    case RULE_TYPE_NUMBER: return *(const double *)value != 0;
    case RULE_TYPE_INTEGER:
    case RULE_TYPE_RANGE: return *(const int *)value != 0;
    case RULE_TYPE_SWITCH: return *(const bool *)value;
    case RULE_TYPE_TOUCHING:
    case RULE_TYPE_MATERIAL: return *(const char *const *)value != NULL;
    case RULE_TYPE_INTERVAL: {
        const silt_interval *interval = value;
        return interval->has_above || interval->has_below;
    }
    case RULE_TYPE_NAMES: return ((const silt_names *)value)->count > 0;
    case RULE_TYPE_SIDES: return rule->sides != 0;
    case RULE_TYPE_CROWDS: return has_crowd(rule);
    case RULE_TYPE_TURN: return rule->turns != SILT_TURN_NONE;
    }
    return false;
}

RuleKeyId rule_find_flag(const silt_rule *rule, unsigned flag) {
    RuleKeyId id = 0;
    while (id < RULE_KEY_COUNT && !(rule_keys[id].flags & flag && rule_has(rule, id))) id++;
    return id;
}

static bool same_name(const char *a, const char *b) { return a && b ? names_equal(a, b) : a == b; }

static bool same_names(const silt_names *a, const silt_names *b) {
    if (a->count != b->count) return false;
    for (size_t i = 0; i < a->count; i++)
        if (!same_name(a->items[i], b->items[i])) return false;
    return true;
}

static bool same_range(const int *a, const int *b) { return a[0] == b[0] && a[1] == b[1]; }

static bool same_interval(const silt_interval *a, const silt_interval *b) {
    return a->has_above == b->has_above && a->has_below == b->has_below && (!a->has_above || a->above == b->above) &&
           (!a->has_below || a->below == b->below);
}

static bool same_crowds(const silt_rule *left, const silt_rule *right) {
    for (size_t i = 0; i < SILT_MAX_CROWDS; i++) {
        const silt_crowd *a = rule_crowd(left, i);
        const silt_crowd *b = rule_crowd(right, i);
        if (!same_name(a->of, b->of)) return false;
        if (a->of && (!same_range(a->count, b->count) || a->around_other != b->around_other)) return false;
    }
    return true;
}

/* Both rules have the key. */
static bool same_value(const silt_rule *left, const silt_rule *right, const RuleKey *key) {
    const void *a = rule_value(left, key);
    const void *b = rule_value(right, key);
    switch (key->type) {
    case RULE_TYPE_NUMBER: return *(const double *)a == *(const double *)b;
    case RULE_TYPE_INTEGER: return *(const int *)a == *(const int *)b;
    case RULE_TYPE_SWITCH: return true;
    case RULE_TYPE_MATERIAL: return same_name(*(const char *const *)a, *(const char *const *)b);
    case RULE_TYPE_RANGE: return same_range(a, b);
    case RULE_TYPE_INTERVAL: return same_interval(a, b);
    case RULE_TYPE_NAMES: return same_names(a, b);
    case RULE_TYPE_TOUCHING:
        return same_name(left->touching, right->touching) && same_names(&left->or_touching, &right->or_touching);
    case RULE_TYPE_SIDES: return left->sides == right->sides;
    case RULE_TYPE_CROWDS: return same_crowds(left, right);
    case RULE_TYPE_TURN: return left->turns == right->turns;
    }
    return false;
}

bool rules_equal(const silt_rule *a, const silt_rule *b) {
    for (RuleKeyId id = 0; id < RULE_KEY_COUNT; id++) {
        const bool has = rule_has(a, id);
        if (has != rule_has(b, id) || (has && !same_value(a, b, &rule_keys[id]))) return false;
    }
    return true;
}
