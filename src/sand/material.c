#include "sand/material.h"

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
    };
    return check_bounds("material", material->name, numbers, LENGTH(numbers), error);
}

/* Replaces a pointer to text by one to a copy. Null stays null. */
static bool keep_text(const char **text, Arena *arena, silt_error *error) {
    if (!*text) return true;
    *text = arena_text(arena, *text, strlen(*text), error);
    return *text != NULL;
}

bool material_copy(silt_material *copy, const silt_material *material, Arena *arena, silt_error *error) {
    *copy = *material;
    if (!copy->group) copy->group = "";
    if (!copy->help) copy->help = "";
    const char **traits = arena_copy(arena, material->traits, material->trait_count, sizeof *traits, error);
    copy->traits = traits;
    bool kept = traits && keep_text(&copy->name, arena, error) && keep_text(&copy->group, arena, error) &&
                keep_text(&copy->help, arena, error);
    for (size_t i = 0; kept && i < copy->trait_count; i++) kept = keep_text(&traits[i], arena, error);
    return kept;
}
