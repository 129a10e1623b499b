/* A material's `heat` and `rules`. */
#pragma once

#include "sand/materials/rule_keys.h"
#include "scene/materials/field.h"

extern const Record threshold_record, crowd_record;

/* It has only its name. Its fields are made from the table of keys. */
extern const Record rule_record;
Field rule_field(RuleKeyId id);

/* Each reads one item, into a zeroed silt_threshold or silt_rule. */
bool threshold_read(const Owner *owner, const Node *map, void *target);
bool rule_read(const Owner *owner, const Node *map, void *target);

/* Readers of fields, whose target is a silt_material. */
bool thresholds_read(const Owner *owner, const Node *list, const Field *field, void *target);
bool rules_read(const Owner *owner, const Node *list, const Field *field, void *target);

/* The threshold by which `next`, which `material` becomes past `threshold`, turns back on the other side; or null. */
const silt_threshold *threshold_way_back(const silt_material *material, const silt_threshold *threshold,
                                         const silt_material *next);
