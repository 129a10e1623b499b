#include "sand/materials/definition.h"

#include <assert.h>
#include <string.h>

#include "core/error.h"
#include "core/names.h"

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

static bool is_name(const char *text) { return text && *text && strlen(text) <= SILT_MAX_NAME; }

static bool check_threshold(const char *name, const silt_threshold *threshold, silt_error *error) {
    const Bounded numbers[] = {
        {"a threshold", threshold->temperature, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
        {"a threshold's chance", threshold->chance, 0, 1},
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
        {"density", material->density, 0, SILT_MAX_DENSITY},
        {"spread", material->spread, 0, SILT_MAX_SPREAD},
        {"temperature", material->temperature, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE},
        {"viscosity", material->viscosity, 0, 1},
        {"glow", material->glow, 0, 10},
        {"explosive", material->explosive, 0, SILT_MAX_BLAST},
        {"ignition", material->ignition, 0, SILT_MAX_TEMPERATURE},
        {"shrapnel", material->shrapnel, 0, SILT_MAX_SHRAPNEL},
        {"toughness", material->toughness, 0, SILT_MAX_DENSITY},
        {"nutrition", material->nutrition, 0, SILT_MAX_NUTRITION},
        {"conductivity", material->conductivity, 0, 1},
        {"cooling", material->cooling, 0, SILT_MAX_COOLING},
        {"emission", material->emission, 0, SILT_MAX_EMISSION},
        {"the longest life", material->life[1], 0, SILT_MAX_LIFE},
        {"the shortest life", material->life[0], material->life[1] > 0, material->life[1]},
        {"the number of thresholds", (double)material->threshold_count, 0, SILT_MAX_RULES},
        {"the number of rules", (double)material->rule_count, 0, SILT_MAX_RULES},
        {"the ramp's axis", material->ramp.over, SILT_RAMP_NONE, SILT_RAMP_TEMPERATURE},
        {"the number of colour stops", (double)material->ramp.stop_count, material->ramp.over != SILT_RAMP_NONE,
         SILT_MAX_RULES},
    };
    return check_bounds("material", material->name, numbers, LENGTH(numbers), error) && check_lists(material, error);
}

/* Replaces a pointer to text by one to a copy. Null stays null. */
static bool keep_text(const char **text, Arena *arena, silt_error *error) {
    if (!*text) return true;
    *text = arena_text(arena, *text, strlen(*text), error);
    return *text != NULL;
}

static bool keep_reactions(silt_material *copy, Arena *arena, silt_error *error) {
    silt_threshold *thresholds = arena_copy(arena, copy->thresholds, copy->threshold_count, sizeof *thresholds, error);
    silt_rule *rules = arena_copy(arena, copy->rules, copy->rule_count, sizeof *rules, error);
    copy->thresholds = thresholds;
    copy->rules = rules;
    bool kept = thresholds && rules && keep_text(&copy->leaves, arena, error) && keep_text(&copy->rubble, arena, error);
    for (size_t i = 0; kept && i < copy->threshold_count; i++) kept = keep_text(&thresholds[i].becomes, arena, error);
    for (size_t i = 0; kept && i < copy->rule_count; i++)
        kept = keep_text(&rules[i].touching, arena, error) && keep_text(&rules[i].crowd.of, arena, error) &&
               keep_text(&rules[i].becomes, arena, error) && keep_text(&rules[i].other_becomes, arena, error);
    return kept;
}

bool material_copy(silt_material *copy, const silt_material *material, Arena *arena, silt_error *error) {
    *copy = *material;
    if (!copy->group) copy->group = "";
    if (!copy->help) copy->help = "";
    const char **traits = arena_copy(arena, material->traits, material->trait_count, sizeof *traits, error);
    copy->traits = traits;
    copy->ramp.stops = arena_copy(arena, copy->ramp.stops, copy->ramp.stop_count, sizeof *copy->ramp.stops, error);
    bool kept = traits && copy->ramp.stops && keep_reactions(copy, arena, error) &&
                keep_text(&copy->name, arena, error) && keep_text(&copy->group, arena, error) &&
                keep_text(&copy->help, arena, error);
    for (size_t i = 0; kept && i < copy->trait_count; i++) kept = keep_text(&traits[i], arena, error);
    return kept;
}
