/* Reads the keys that become commands to the dots layer. Each reader takes a list, or one item, and a `tick` as
 * timeline_add does. */
#pragma once

#include "scene/materials/field.h"

extern const Record dot_record, genes_record, push_record;

bool dot_commands_place(Reader *reader, const Node *list, const uint64_t *tick);
bool dot_commands_push(Reader *reader, const Node *list, const uint64_t *tick);
bool dot_commands_remove(Reader *reader, const Node *list, const uint64_t *tick);

/* Places a dot or a swarm that has been read, within the limit on dots. */
bool dot_commands_add_dots(Reader *reader, SourceLocation location, const silt_dot_desc *dot, const uint64_t *tick);

/* Whether the walls would move a dot as soon as it is placed, and what to say then. */
bool dot_commands_is_beyond_walls(const Reader *reader, const silt_dot_desc *dot);
#define BEYOND_WALLS "this dot lies outside the world, whose walls would move it; set walls: false, or a larger size"
