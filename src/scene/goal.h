/* Reads a scene's `goal`. */
#pragma once

#include "scene/materials/field.h"
#include "scene/settings.h"

extern const Record goal_record, condition_record, allowance_record, supply_record, area_record;

/* Call it once the layers have been read. */
bool goal_read(Reader *reader, const Node *node, const GivenSettings *given);
