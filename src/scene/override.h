/* KEY=VALUE from a command line, applied to the tree before anything is read from it. */
#pragma once

#include "scene/reader.h"

/* A tree like `root`, with one value replaced or added. KEY is a path of keys and list indices with dots between them;
 * `materials.NAME.FIELD` lays one field over a material. VALUE is YAML. */
const Node *override_apply(Reader *reader, const Node *root, const char *assignment, const char *folder);
