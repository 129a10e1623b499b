/* One material: the way from the values in a file to a silt_material. */
#pragma once

#include "sand/materials/properties.h"
#include "scene/materials/additions.h"

/* A material's keys are those of the property table, in its order, and then `like`, `displaceable`, `add_heat` and
 * `add_rules`. */
enum { MAX_MATERIAL_KEYS = MAX_PROPERTIES + 4 };

/* The value that was written for each key, or null. Values are read only when every definition is in, so `like` and
 * changing a known material just move pointers, and a value may name a material that is defined later. */
typedef struct MaterialDraft {
    const Node *values[MAX_PROPERTIES]; /* by place in the property table */
    const Lineage *lineages[MAX_PROPERTIES];
    const Node *last_name; /* in the latest definition that made or changed it */
    const Node *like;
    const Node *displaceable;
    const Node *add_heat, *add_rules;  /* of a single definition */
    Additions added_heat, added_rules; /* by all the definitions so far */
} MaterialDraft;

/* The value in a draft for a member of silt_material. */
#define DRAFT_VALUE(draft, member) ((draft)->values[PROPERTY_INDEX(member)])

/* Fills `fields` with the keys of a material. The result points to them. */
Record material_record(Field fields[MAX_MATERIAL_KEYS]);

/* Sorts the keys of one definition. */
bool material_draft(Reader *reader, const Node *map, MaterialDraft *draft);

/* Replaces each value of `draft` that `changes` gives, and then adds what it adds. */
bool material_change(Reader *reader, MaterialDraft *draft, const MaterialDraft *changes);

/* Notes that the values of a draft were copied from the material `id`. */
bool material_inherit(Reader *reader, MaterialDraft *draft, size_t id);

/* Fills a material that has its name and synonyms already. The draft has a family. */
bool material_finish(Reader *reader, MaterialDraft *draft, size_t id, silt_material *material);
