#include "sand/materials/definition.h"

#include <assert.h>
#include <string.h>

#include "core/error.h"
#include "core/names.h"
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

static bool is_name(const char *text) { return text && *text && strlen(text) <= SILT_MAX_NAME; }

static bool check_threshold(const char *name, const silt_threshold *threshold, silt_error *error) {
    const Bounded numbers[] = {
        {"a threshold", threshold->temperature, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
        {"a threshold's chance", threshold->chance, 0, 1},
        {"a threshold's latent heat", threshold->latent, 0, SILT_MAX_LATENT},
    };
    return check_bounds("material", name, numbers, LENGTH(numbers), error);
}

static bool check_rule(const char *name, const silt_rule *rule, silt_error *error) {
    if (!rule->touching && (rule->other_becomes || rule->swap || rule->sides || rule->crowd.around_other))
        return fail(error, SILT_ERROR_INVALID, "material '%s': a rule about a neighbour needs `touching`", name);
    const Bounded numbers[] = {
        {"a rule's sides", rule->sides, 0, 15},
        {"a rule's chance", rule->chance, 0, 1},
        {"a rule's above", rule->above, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
        {"a rule's below", rule->below, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
        {"a rule's temperature", rule->temperature, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
        {"a rule's add_aux", rule->add_aux, -255, 255},
    };
    return check_bounds("material", name, numbers, LENGTH(numbers), error);
}

static bool check_lists(const silt_material *material, silt_error *error) {
    for (size_t i = 0; i < material->threshold_count; i++)
        if (!check_threshold(material->name, &material->thresholds[i], error)) return false;
    for (size_t i = 0; i < material->rule_count; i++)
        if (!check_rule(material->name, &material->rules[i], error)) return false;
    for (size_t i = 0; i < material->ramp.stop_count; i++) {
        const silt_color_stop *stop = &material->ramp.stops[i];
        Bounded at = {"a colour stop", stop->at, i ? stop[-1].at : SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE};
        if (!check_bounds("material", material->name, &at, 1, error)) return false;
    }
    return true;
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
        {"the ramp's axis", material->ramp.over, SILT_RAMP_NONE, SILT_RAMP_TEMPERATURE},
        {"the number of colour stops", (double)material->ramp.stop_count, material->ramp.over != SILT_RAMP_NONE,
         SILT_MAX_RULES},
    };
    return check_bounds("material", material->name, numbers, LENGTH(numbers), error) &&
           check_numbers(material, error) && check_lists(material, error);
}

/* Replaces a pointer to text by one to a copy. Null stays null. */
static bool copy_text(const char **text, Arena *arena, silt_error *error) {
    if (!*text) return true;
    *text = arena_text(arena, *text, strlen(*text), error);
    return *text != NULL;
}

static bool copy_traits(silt_material *copy, Arena *arena, silt_error *error) {
    const char **traits = arena_copy(arena, copy->traits, copy->trait_count, sizeof *traits, error);
    if (!traits) return false;
    copy->traits = traits;
    for (size_t i = 0; i < copy->trait_count; i++)
        if (!copy_text(&traits[i], arena, error)) return false;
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

static bool copy_rules(silt_material *copy, Arena *arena, silt_error *error) {
    silt_rule *rules = arena_copy(arena, copy->rules, copy->rule_count, sizeof *rules, error);
    if (!rules) return false;
    copy->rules = rules;
    for (silt_rule *rule = rules; rule < rules + copy->rule_count; rule++)
        if (!copy_text(&rule->touching, arena, error) || !copy_text(&rule->crowd.of, arena, error) ||
            !copy_text(&rule->becomes, arena, error) || !copy_text(&rule->other_becomes, arena, error))
            return false;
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
    return copy->ramp.stops && copy_plain_properties(copy, arena, error) && copy_traits(copy, arena, error) &&
           copy_thresholds(copy, arena, error) && copy_rules(copy, arena, error);
}
