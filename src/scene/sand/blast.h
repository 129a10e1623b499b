/* The explosions that an event sets off. */
#pragma once

#include "scene/materials/field.h"

extern const Record blast_record;

/* `list` is a list of blasts, one blast, or null. The scene's settings have been kept. */
bool blasts_read(Reader *reader, const Node *list, uint64_t tick);
