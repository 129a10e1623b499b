/* One item of a `paint` list. */
#pragma once

#include "scene/reader.h"

/* `paints` becomes false for a right stroke that can touch no cell, which is then not to be sent. */
bool stroke_read(Reader *reader, const Node *map, silt_stroke *stroke, bool *paints);
