#pragma once

#include "scene/reader.h"

/* Reads a stroke's `angle`, `offset` and `raster`, any of which may be null. */
bool tilt_read(Reader *reader, const Node *angle, const Node *offset, const Node *raster, silt_tilt *tilt);
