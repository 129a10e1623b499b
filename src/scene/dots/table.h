/* Reads a CSV file with a row for each dot. */
#pragma once

#include "scene/reader.h"

/* Places the dots of the file that the scalar `name` names. `tick` is as for timeline_add. */
bool dot_table_place(Reader *reader, const Node *name, const uint64_t *tick);
