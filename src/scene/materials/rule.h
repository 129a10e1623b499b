/* A material's `heat` and `rules`. */
#pragma once

#include "scene/materials/field.h"

extern const Record threshold_record, rule_record, crowd_record;

/* Readers of fields, whose target is a silt_material. */
bool thresholds_read(const Owner *owner, const Node *list, const Field *field, void *target);
bool rules_read(const Owner *owner, const Node *list, const Field *field, void *target);
