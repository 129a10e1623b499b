/* Cells as the keys of a stroke: `rows` with a `legend`, and the `shades`, `temperatures` and `lives` that go with
 * them. */
#pragma once

#include "export/scene/writer.h"

typedef struct Picture {
    /* Returns false where the stroke is to paint nothing. */
    bool (*read)(const void *source, int x, int y, silt_cell *cell);
    const void *source;
    Area box;
} Picture;

/* Shrinks its box to its cells. Returns whether it has any. */
bool picture_crop(Picture *picture);

/* Begins the next stroke of a list. Its keys have a line each. */
Entries stroke_begin(Entries *strokes);

/* `map` comes from stroke_begin. The caller says where the picture is `at`. */
bool put_picture(Writer *writer, Entries *map, const Picture *picture);
