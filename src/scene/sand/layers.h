/* The keys that give each cell of a pattern of rows a number. `temperatures` and `lives` are maps from the numbers of
 * rows to runs of values, as in `3: 12x. 20.5 4x21`, and `shades` is rows of digits. A point leaves a cell as the
 * legend has it. */
#pragma once

#include "scene/reader.h"

/* The array has an item for each cell of the stroke. */
bool layer_read_temperatures(Reader *reader, const Node *map, const silt_stroke *stroke, float *temperatures);
bool layer_read_lives(Reader *reader, const Node *map, const silt_stroke *stroke, uint16_t *lives);

/* A digit stands for a tenth of its material's range of shades. A cell that has a shade already keeps it. */
enum { SHADE_DIGITS = 10 };
bool layer_read_shades(Reader *reader, const Node *rows, const silt_stroke *stroke, uint8_t *shades);
