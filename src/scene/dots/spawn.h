/* The key `spawn`, which puts creatures into the sand. */
#pragma once

#include "scene/materials/field.h"
#include "scene/settings.h"

extern const Record spawn_record;

/* `tick` is null for the start. */
bool spawns_read(Reader *reader, const Node *list, const uint64_t *tick);

/* Asks for one creature, at a place in cells. The scalar `name` is looked up later, once the types are known. */
bool spawn_at(Reader *reader, const Node *name, double x, double y, const uint64_t *tick);

/* Turns what has been asked for into commands, after all others. A scene that has no layer of dots gets one. */
bool spawns_resolve(Reader *reader);
