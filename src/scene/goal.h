#pragma once

#include "scene/settings.h"

bool goal_read(Reader *reader, const Node *node, const GivenSettings *given);
