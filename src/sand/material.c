/* Questions about one definition. */
#include "silt/material.h"

#include <assert.h>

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
