#include "sand/materials/properties.h"

#include <assert.h>

#include "core/names.h"

const silt_property *silt_property_at(size_t index) {
    return index < silt_property_count() ? &property_table[index] : NULL;
}

const silt_property *silt_property_find(const char *key) {
    assert(key);
    for (size_t i = 0; i < silt_property_count(); i++)
        if (names_equal(property_table[i].key, key)) return &property_table[i];
    return NULL;
}

size_t property_index(size_t offset) {
    const size_t count = silt_property_count();
    size_t index = 0;
    while (index < count && property_table[index].offset != offset) index++;
    assert(index < count);
    return index;
}

bool property_is_numeric(const silt_property *property) {
    return property->type == SILT_PROPERTY_NUMBER || property->type == SILT_PROPERTY_INTEGER ||
           property->type == SILT_PROPERTY_SWITCH;
}

bool property_is_text(const silt_property *property) {
    return property->type == SILT_PROPERTY_TEXT || property->type == SILT_PROPERTY_MATERIAL;
}

bool property_suits_family(const silt_property *property, silt_family family) {
    if ((unsigned)family >= SILT_FAMILY_COUNT) return false;
    return property->families ? property->families >> family & 1 : family != SILT_FAMILY_EMPTY;
}

bool silt_property_applies(const silt_property *property, const silt_material *material) {
    assert(property && material);
    if (property->needs && silt_property_get(silt_property_find(property->needs), material) == 0) return false;
    if (property->needs_trait && !silt_material_has_trait(material, property->needs_trait)) return false;
    return property_suits_family(property, material->family);
}

static double default_value(const silt_property *property, silt_family family) {
    bool depends_on_family = property->initial_by_family && (unsigned)family < SILT_FAMILY_COUNT;
    return depends_on_family ? property->initial_by_family[family] : property->initial;
}

static double stored_value(const silt_property *property, const silt_material *material) {
    const void *member = (const char *)material + property->offset;
    switch (property->type) {
    case SILT_PROPERTY_SWITCH: return *(const bool *)member;
    case SILT_PROPERTY_INTEGER: return *(const int *)member;
    default: return *(const double *)member;
    }
}

double silt_property_get(const silt_property *property, const silt_material *material) {
    assert(property && material && property_is_numeric(property));
    double value = stored_value(property, material);
    bool zero_is_in_range = property->min <= 0 && property->max >= 0;
    return value != 0 || zero_is_in_range ? value : default_value(property, material->family);
}

void silt_property_set(const silt_property *property, silt_material *material, double value) {
    assert(property && material && property_is_numeric(property));
    void *member = (char *)material + property->offset;
    switch (property->type) {
    case SILT_PROPERTY_SWITCH: *(bool *)member = value != 0; break;
    case SILT_PROPERTY_INTEGER: *(int *)member = (int)value; break;
    default: *(double *)member = value;
    }
}

bool silt_property_is_given(const silt_property *property, const silt_material *material) {
    assert(property && material);
    return !property->given_offset || *((const bool *)material + property->given_offset);
}

void silt_property_set_given(const silt_property *property, silt_material *material, bool is_given) {
    assert(property && material && property->given_offset);
    *((bool *)material + property->given_offset) = is_given;
}

const char *silt_property_get_text(const silt_property *property, const silt_material *material) {
    assert(property && material && property_is_text(property));
    const void *member = (const char *)material + property->offset;
    return *(const char *const *)member;
}

void silt_property_set_text(const silt_property *property, silt_material *material, const char *text) {
    assert(property && material && property_is_text(property));
    void *member = (char *)material + property->offset;
    *(const char **)member = text;
}

silt_material silt_material_default(silt_family family) {
    static const char *const fluid_traits[] = {SILT_TRAIT_DISPLACEABLE};
    silt_material material = {
        .group = "custom", .help = "", .tip = "", .family = family, .color = {0xb4, 0xb0, 0xa8}, .shade = {118, 138}};
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = &property_table[i];
        if (property_is_numeric(property)) silt_property_set(property, &material, default_value(property, family));
    }
    if (family == SILT_FAMILY_EMPTY) {
        material.shade[0] = PLAIN_SHADE;
        material.shade[1] = PLAIN_SHADE;
    }
    if (family == SILT_FAMILY_LIQUID || family == SILT_FAMILY_GAS) {
        material.traits = fluid_traits;
        material.trait_count = LENGTH(fluid_traits);
    }
    return material;
}
