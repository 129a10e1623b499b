/* Strokes that give each cell its own material. Each reader sets the stroke's width, height and pattern. */
#pragma once

#include "scene/reader.h"

/* All but `rows` may be null. */
typedef struct RowKeys {
    const Node *rows, *legend, *shades, *temperatures, *lives;
} RowKeys;

/* Rows of characters: a list of texts, or one text of several lines. The stroke has its temperature and its aux. */
bool pattern_from_rows(Reader *reader, const RowKeys *keys, silt_stroke *stroke);

/* A PNG file, in which each pixel becomes the material of the palette that is nearest in colour. `palette` may be null.
 */
bool pattern_from_image(Reader *reader, const Node *name, const Node *palette, silt_stroke *stroke);

/* Allocates the stroke's cells, or fails if they would pass the limits on patterns. */
silt_material_id *pattern_create(Reader *reader, SourceLocation location, size_t width, size_t height,
                                 silt_stroke *stroke);

/* Adds a pattern's cells to `total`, and fails if either is past its limit. */
bool pattern_count(Reader *reader, SourceLocation location, size_t width, size_t height, size_t *total);

/* Finds the size of a pattern of rows. `width` and `height` must start at zero. */
bool pattern_measure_rows(Reader *reader, const Node *rows, size_t *width, size_t *height);
