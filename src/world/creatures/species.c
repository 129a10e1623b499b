/* Turns the names in the descriptions of creatures into tables. A name that the world does not know matches nothing. */
#include "world/creatures/animal.h"

static bool matches(const silt_material *material, const char *name) {
    return names_equal(material->name, name) || names_equal(silt_family_name(material->family), name) ||
           silt_material_has_trait(material, name);
}

static bool matches_any(const silt_material *material, silt_names names) {
    for (size_t i = 0; i < names.count; i++)
        if (matches(material, names.items[i])) return true;
    return false;
}

static uint8_t roles_of(const silt_creature *kind, const silt_material *material) {
    const bool is_liquid = material->family == SILT_FAMILY_LIQUID;
    unsigned roles = 0;
    if (matches_any(material, kind->eats)) roles |= IS_FOOD;
    if (matches_any(material, kind->digs) && (is_liquid || material->family == SILT_FAMILY_POWDER))
        roles |= IS_DIGGABLE;
    if (kind->breathes ? matches(material, kind->breathes) : !is_liquid) roles |= IS_BREATHABLE;
    if (kind->gait == SILT_GAIT_BURROW && roles & IS_DIGGABLE) roles |= IS_BREATHABLE;
    return (uint8_t)roles;
}

static void describe(Species *species, const silt_creature *kind, const Coupling *coupling) {
    const MaterialTable *table = &coupling->sand->materials;
    species->materials[0] = kind->breathes ? 0 : IS_BREATHABLE;
    for (size_t rank = 1; rank < table->count; rank++) {
        species->materials[rank] = roles_of(kind, sand_definition(coupling->sand, (DensityRank)rank));
        species->eats_cells |= species->materials[rank] & IS_FOOD;
    }
    for (size_t i = 0; i < kind->eats.count; i++) {
        const size_t prey = names_find(&coupling->dots->type_index, kind->eats.items[i]);
        if (prey != NAME_UNKNOWN) species->preys_on[prey] = true;
    }
    const size_t lining = kind->lining ? names_find(&table->ids, kind->lining) : NAME_UNKNOWN;
    if (lining != NAME_UNKNOWN) species->lining = table->rank_of[lining];
}

bool species_create(Creatures *creatures, const Coupling *coupling, silt_error *error) {
    const Dots *dots = coupling->dots;
    creatures->species = arena_get(&creatures->arena, dots->type_count, sizeof(Species), error);
    if (!creatures->species) return false;
    for (size_t type = 0; type < dots->type_count; type++) {
        if (!dots->types[type].creature) continue;
        Species *species = &creatures->species[type];
        species->materials = arena_get(&creatures->arena, coupling->sand->materials.count, 1, error);
        if (!species->materials) return false;
        describe(species, dots->types[type].creature, coupling);
    }
    return true;
}
