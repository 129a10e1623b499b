#include "sand/materials/definition.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "core/error.h"
#include "core/names.h"
#include "sand/materials/conflicts.h"
#include "sand/materials/properties.h"

const char *silt_family_name(silt_family family) {
    static const char *const names[SILT_FAMILY_COUNT] = {"empty", "powder", "liquid", "gas", "static", "organic"};
    return (unsigned)family < SILT_FAMILY_COUNT ? names[family] : "";
}

bool silt_material_has_trait(const silt_material *material, const char *trait) {
    assert(material && trait);
    for (size_t i = 0; i < material->trait_count; i++)
        if (names_equal(material->traits[i], trait)) return true;
    return false;
}

bool silt_material_is_part(const silt_material *material) {
    assert(material);
    for (size_t i = 0; i < material->rule_count; i++)
        if (material->rules[i].turns_on) return true;
    return material->toggles;
}

const char *const ramp_axis_names[] = {"life", "temperature", "aux", "voltage", "current", NULL};

const double *ramp_axis_range(silt_ramp_axis axis) {
    static const double ranges[][2] = {[SILT_RAMP_LIFE] = {0, 1},
                                       [SILT_RAMP_TEMPERATURE] = {SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
                                       [SILT_RAMP_AUX] = {0, UINT8_MAX},
                                       [SILT_RAMP_VOLTAGE] = {-SILT_MAX_VOLTAGE, SILT_MAX_VOLTAGE},
                                       [SILT_RAMP_CURRENT] = {0, SILT_MAX_CURRENT}};
    return ranges[axis];
}

static bool is_name(const char *text) { return text && *text && strlen(text) <= SILT_MAX_NAME; }

static bool check_threshold(const char *name, const silt_threshold *threshold, silt_error *error) {
    const Bounded numbers[] = {
        {"a threshold", threshold->temperature, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
        {"a threshold's chance", threshold->chance, 0, 1},
        {"a threshold's latent heat", threshold->latent, 0, SILT_MAX_LATENT},
    };
    return check_bounds("material", name, numbers, LENGTH(numbers), error);
}

static bool check_names(const char *name, const char *what, silt_names names, size_t most, silt_error *error) {
    if (names.count > most)
        return fail(error, SILT_ERROR_INVALID, "material '%s': %s has at most %d names", name, what, SILT_MAX_NAMES);
    for (size_t i = 0; i < names.count; i++)
        if (!is_name(names.items[i]))
            return fail(error, SILT_ERROR_INVALID, "material '%s': a name in %s has 1 to %d bytes", name, what,
                        SILT_MAX_NAME);
    return true;
}

/* Returns how many numbers the rule has under this key. */
static size_t numbers_of(const silt_rule *rule, const RuleKey *key, double numbers[2 * SILT_MAX_CROWDS]) {
    const void *value = rule_value(rule, key);
    const int *integers = value;
    const silt_interval *interval = value;
    size_t count = 0;
    switch (key->type) {
    case RULE_TYPE_NUMBER: numbers[count++] = *(const double *)value; break;
    case RULE_TYPE_INTEGER:
        if (integers[0]) numbers[count++] = integers[0];
        break;
    case RULE_TYPE_RANGE:
        for (size_t i = 0; i < 2; i++) numbers[count++] = integers[i];
        break;
    case RULE_TYPE_INTERVAL:
        numbers[count++] = interval->above;
        numbers[count++] = interval->below;
        break;
    case RULE_TYPE_CROWDS:
        for (size_t i = 0; i < SILT_MAX_CROWDS; i++) {
            numbers[count++] = rule_crowd(rule, i)->count[0];
            numbers[count++] = rule_crowd(rule, i)->count[1];
        }
        break;
    case RULE_TYPE_SIDES: numbers[count++] = rule->sides; break;
    case RULE_TYPE_TURN: numbers[count++] = rule->turns; break;
    default: break;
    }
    return count;
}

static bool check_rule_numbers(const char *name, const silt_rule *rule, silt_error *error) {
    for (const RuleKey *key = rule_keys; key < rule_keys + RULE_KEY_COUNT; key++) {
        double numbers[2 * SILT_MAX_CROWDS];
        for (size_t i = numbers_of(rule, key, numbers); i--;) {
            if (numbers[i] >= key->min && numbers[i] <= key->max) continue;
            char field[64];
            snprintf(field, sizeof field, "a rule's %s", key->key);
            return check_bounds("material", name, &(Bounded){field, numbers[i], key->min, key->max}, 1, error);
        }
    }
    return true;
}

static bool fail_conflict(const char *name, const Conflict *conflict, silt_error *error) {
    return fail(error, SILT_ERROR_INVALID, "material '%s': %s", name, conflict->cause);
}

static bool check_rule(const char *name, const silt_rule *rule, silt_error *error) {
    if (!check_rule_numbers(name, rule, error) ||
        !check_names(name, "a rule's touching", rule->or_touching, SILT_MAX_NAMES - 1, error) ||
        !check_names(name, "a rule's except", rule->except, SILT_MAX_NAMES, error))
        return false;
    Conflict conflict;
    return !conflict_in_rule(rule, &conflict) || fail_conflict(name, &conflict, error);
}

/* A ramp over life may have stops that no cell reaches. */
static bool check_stops(const silt_material *material, silt_error *error) {
    const silt_ramp *ramp = &material->ramp;
    const double *range = ramp_axis_range(ramp->over > SILT_RAMP_TEMPERATURE ? ramp->over : SILT_RAMP_TEMPERATURE);
    for (size_t i = 0; i < ramp->stop_count; i++) {
        Bounded at = {"a colour stop", ramp->stops[i].at, i ? ramp->stops[i - 1].at : range[0], range[1]};
        if (!check_bounds("material", material->name, &at, 1, error)) return false;
    }
    return true;
}

static bool check_lists(const silt_material *material, silt_error *error) {
    for (size_t i = 0; i < material->threshold_count; i++)
        if (!check_threshold(material->name, &material->thresholds[i], error)) return false;
    for (size_t i = 0; i < material->rule_count; i++)
        if (!check_rule(material->name, &material->rules[i], error)) return false;
    return check_stops(material, error) &&
           check_names(material->name, "synonyms", material->synonyms, SILT_MAX_NAMES, error);
}

static bool check_numbers(const silt_material *material, silt_error *error) {
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (property->type != SILT_PROPERTY_NUMBER && property->type != SILT_PROPERTY_INTEGER) continue;
        Bounded number = {property->key, silt_property_get(property, material), property->min, property->max};
        if (!check_bounds("material", material->name, &number, 1, error)) return false;
    }
    return true;
}

bool material_check(const silt_material *material, size_t id, silt_error *error) {
    if (!is_name(material->name))
        return fail(error, SILT_ERROR_INVALID, "material %zu needs a name of 1 to %d bytes", id, SILT_MAX_NAME);
    if ((material->family == SILT_FAMILY_EMPTY) != (id == SILT_EMPTY))
        return fail(error, SILT_ERROR_INVALID, "material '%s': the first material, and no other, has the family empty",
                    material->name);
    for (size_t i = 0; i < material->trait_count; i++)
        if (!is_name(material->traits[i]))
            return fail(error, SILT_ERROR_INVALID, "material '%s': a trait has 1 to %d bytes", material->name,
                        SILT_MAX_NAME);
    const Bounded numbers[] = {
        {"family", material->family, 0, SILT_FAMILY_COUNT - 1},
        {"the least shade", material->shade[0], 0, material->shade[1]},
        {"the longest life", material->life[1], 0, SILT_MAX_LIFE},
        {"the shortest life", material->life[0], material->life[1] > 0, material->life[1]},
        {"the number of thresholds", (double)material->threshold_count, 0, SILT_MAX_RULES},
        {"the number of rules", (double)material->rule_count, 0, SILT_MAX_RULES},
        {"the ramp's axis", material->ramp.over, SILT_RAMP_NONE, SILT_RAMP_CURRENT},
        {"the number of colour stops", (double)material->ramp.stop_count, material->ramp.over != SILT_RAMP_NONE,
         SILT_MAX_RULES},
    };
    if (!check_bounds("material", material->name, numbers, LENGTH(numbers), error) || !check_numbers(material, error) ||
        !check_lists(material, error))
        return false;
    Conflict conflict;
    return !conflict_in_material(material, &conflict) || fail_conflict(material->name, &conflict, error);
}

/* Replaces a pointer to text by one to a copy. Null stays null. */
static bool copy_text(const char **text, Arena *arena, silt_error *error) {
    if (!*text) return true;
    *text = arena_text(arena, *text, strlen(*text), error);
    return *text != NULL;
}

static bool copy_texts(const char *const **texts, size_t count, Arena *arena, silt_error *error) {
    const char **copies = arena_copy(arena, *texts, count, sizeof *copies, error);
    if (!copies) return false;
    *texts = copies;
    for (size_t i = 0; i < count; i++)
        if (!copy_text(&copies[i], arena, error)) return false;
    return true;
}

static bool copy_names(silt_names *names, Arena *arena, silt_error *error) {
    if (names->count) return copy_texts(&names->items, names->count, arena, error);
    names->items = NULL;
    return true;
}

static bool copy_thresholds(silt_material *copy, Arena *arena, silt_error *error) {
    silt_threshold *thresholds = arena_copy(arena, copy->thresholds, copy->threshold_count, sizeof *thresholds, error);
    if (!thresholds) return false;
    copy->thresholds = thresholds;
    for (size_t i = 0; i < copy->threshold_count; i++)
        if (!copy_text(&thresholds[i].becomes, arena, error)) return false;
    return true;
}

static bool copy_rule(silt_rule *rule, Arena *arena, silt_error *error) {
    for (const RuleKey *key = rule_keys; key < rule_keys + RULE_KEY_COUNT; key++)
        if (key->type == RULE_TYPE_MATERIAL && !copy_text((const char **)rule_member(rule, key), arena, error))
            return false;
    for (size_t i = 0; i < SILT_MAX_CROWDS; i++)
        if (!copy_text(&rule_crowd_member(rule, i)->of, arena, error)) return false;
    return copy_text(&rule->touching, arena, error) && copy_names(&rule->or_touching, arena, error) &&
           copy_names(&rule->except, arena, error);
}

static bool copy_rules(silt_material *copy, Arena *arena, silt_error *error) {
    silt_rule *rules = arena_copy(arena, copy->rules, copy->rule_count, sizeof *rules, error);
    if (!rules) return false;
    copy->rules = rules;
    for (size_t i = 0; i < copy->rule_count; i++)
        if (!copy_rule(&rules[i], arena, error)) return false;
    return true;
}

static bool copy_plain_properties(silt_material *copy, Arena *arena, silt_error *error) {
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (property_is_numeric(property)) {
            /* This stores the default where a zeroed member stands for it, so the engine can read the member. */
            silt_property_set(property, copy, silt_property_get(property, copy));
        } else if (property_is_text(property)) {
            const char *text = silt_property_get_text(property, copy);
            if (!text && property->type == SILT_PROPERTY_TEXT) text = "";
            if (!copy_text(&text, arena, error)) return false;
            silt_property_set_text(property, copy, text);
        }
    }
    return true;
}

bool material_copy(silt_material *copy, const silt_material *material, Arena *arena, silt_error *error) {
    *copy = *material;
    copy->ramp.stops = arena_copy(arena, copy->ramp.stops, copy->ramp.stop_count, sizeof *copy->ramp.stops, error);
    return copy->ramp.stops && copy_plain_properties(copy, arena, error) &&
           copy_texts(&copy->traits, copy->trait_count, arena, error) && copy_names(&copy->synonyms, arena, error) &&
           copy_thresholds(copy, arena, error) && copy_rules(copy, arena, error);
}
