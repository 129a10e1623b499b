/* Reads one item of a `paint` list. */
#pragma once

#include "scene/reader.h"

/* `paints` becomes false for a valid stroke that can touch no cell. The caller should drop such a stroke. */
bool stroke_read(Reader *reader, const Node *map, silt_stroke *stroke, bool *paints);
