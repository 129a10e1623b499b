/* Reads the keys that add and remove force fields. Each reader takes a list, one item, or null. */
#pragma once

#include "scene/materials/field.h"

typedef enum FieldLayer { LAYER_SAND, LAYER_DOTS } FieldLayer;

extern const Record force_field_record;

/* Those with which a layer starts. */
bool force_fields_read(Reader *reader, const Node *list, FieldLayer layer);

/* Those of an event. */
bool force_fields_add(Reader *reader, const Node *list, uint64_t tick);
bool force_fields_remove(Reader *reader, const Node *list, uint64_t tick);
