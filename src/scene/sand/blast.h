/* Reads the `blast` key of an event. */
#pragma once

#include "scene/materials/field.h"

extern const Record blast_record;

/* `list` is a list of blasts, one blast, or null. The scene's settings must already be in its description. */
bool blasts_read(Reader *reader, const Node *list, uint64_t tick);
