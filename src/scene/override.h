/* Applies a KEY=VALUE from the command line to the tree, before anything is read from it. */
#pragma once

#include "scene/reader.h"

/* Returns a copy of `root` with one value replaced or added. KEY is a path of keys and list indices with dots between
 * them; `materials.NAME.FIELD` changes one field of a material. VALUE is YAML. */
const Node *override_apply(Reader *reader, const Node *root, const char *assignment, const char *folder);
