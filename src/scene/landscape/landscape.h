#pragma once

#include "scene/settings.h"

bool landscape_read(Reader *reader, const Node *node, const GivenSettings *given);
