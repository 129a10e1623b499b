#pragma once

#include "scene/reader.h"

/* Refuses a scene whose rows and images are too much in all, before any of them has cost time or memory. */
bool limits_check_patterns(Reader *reader, const Node *root);
