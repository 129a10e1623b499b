/* Reads the `joints` key of the sand or of an event. */
#pragma once

#include "scene/materials/field.h"

extern const Record joint_record;

/* `list` is a list of joints, one joint, or null. `tick` is as for timeline_add. */
bool joints_read(Reader *reader, const Node *list, const uint64_t *tick);
