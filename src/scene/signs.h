/* Reads the `signs` key. */
#pragma once

#include "scene/materials/field.h"

extern const Record sign_record;

/* `list` is a list of signs, or one. They are there from the start if `tick` is null. */
bool signs_read(Reader *reader, const Node *list, const uint64_t *tick);
