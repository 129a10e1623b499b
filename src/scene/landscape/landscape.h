/* Reads `sand.landscape`, which docs/landscapes.md describes, into one stroke and the creatures that live on it. */
#pragma once

#include "scene/materials/field.h"
#include "scene/settings.h"

extern const Record landscape_record, feature_record, stem_record;

bool landscape_read(Reader *reader, const Node *node, const GivenSettings *given);
