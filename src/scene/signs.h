#pragma once

#include "scene/settings.h"

bool signs_read(Reader *reader, const Node *node, const uint64_t *tick);
