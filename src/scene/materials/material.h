/* One material: its keys, their defaults, and the way from typed values to a silt_material. */
#pragma once

#include "scene/materials/field.h"

/* In the order that they are read, so a field may depend on those before it. */
typedef enum MaterialKey {
    MATERIAL_NAME,
    MATERIAL_LIKE,
    MATERIAL_FAMILY,
    MATERIAL_GROUP,
    MATERIAL_HELP,
    MATERIAL_TEMPERATURE,
    MATERIAL_COLOR,
    MATERIAL_SHADE,
    MATERIAL_GLOW,
    MATERIAL_DENSITY,
    MATERIAL_SPREAD,
    MATERIAL_VISCOSITY,
    MATERIAL_CONDUCTIVITY,
    MATERIAL_COOLING,
    MATERIAL_HOLDS,
    MATERIAL_EMISSION,
    MATERIAL_LIFE,
    MATERIAL_LEAVES,
    MATERIAL_EXPLOSIVE,
    MATERIAL_IGNITION,
    MATERIAL_SHRAPNEL,
    MATERIAL_TOUGHNESS,
    MATERIAL_RUBBLE,
    MATERIAL_NUTRITION,
    MATERIAL_HEAT,
    MATERIAL_RULES,
    MATERIAL_TRAITS,
    MATERIAL_DISPLACEABLE,
    MATERIAL_KEY_COUNT
} MaterialKey;

/* The typed value of each key, or null. Values are read only when every definition is in, so `like` and laying one
 * definition over another just move pointers, and a field may name a material that is defined later. */
typedef struct Draft {
    const Node *values[MATERIAL_KEY_COUNT];
    const Lineage *lineages[MATERIAL_KEY_COUNT];
} Draft;

extern const Record material_record;

bool material_draft(Reader *reader, const Node *map, Draft *draft);

/* Notes that the values of a draft are handed down from the material `id`. */
bool material_inherit(Reader *reader, Draft *draft, size_t id);

/* Fills all but the name. The draft has a family. */
bool material_finish(Reader *reader, const Draft *draft, size_t id, silt_material *material);
