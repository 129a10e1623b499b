/* How deep a dot lies in liquid or powder. A large dot keeps cells out of a jagged hollow around it. The picture fills
 * that hollow with the material on either side, so that the material meets the dot's smooth rim. */
#pragma once

#include "render/common/dots/discs.h"
#include "render/common/sand/cell_picture.h"

/* Everything here needs a world whose layers are coupled. */

#define HOLLOW_MARGIN 1.25  /* cells: how far a hollow can reach past its dot */
#define BURIED_OPACITY 0.35 /* of a dot that is buried */

typedef struct Submersion {
    double waterline; /* in the picture's pixels: the dot is in liquid below it. INFINITY if it is dry. */
    Pixel liquid;
    bool is_buried;
} Submersion;

Submersion submersion_of(const Frame *frame, const CellPicture *picture, const Disc *disc);

/* A callback for each cell that is filled in, with the pixels that show it. */
typedef struct HollowCallback {
    void (*filled)(const void *context, Cell cell, Interval columns, Interval rows);
    const void *context;
} HollowCallback;

/* `callback` may be null. */
void submersion_fill_hollow(const Frame *frame, const CellPicture *picture, const Disc *disc, const Canvas *canvas,
                            const HollowCallback *callback);
