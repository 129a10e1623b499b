/* How a dot lies in the sand. A large one keeps liquid and powder out of a jagged hollow, which a picture fills again
 * from either side, so that they meet the dot's smooth rim. */
#pragma once

#include "render/common/sand/cell_picture.h"
#include "render/common/dots/discs.h"

/* All of this is for a coupled world. */

#define HOLLOW_MARGIN 1.25  /* cells: how far a hollow can reach past its dot */
#define BURIED_OPACITY 0.35 /* of a dot that is buried */

typedef struct Footing {
    double waterline; /* in the picture's pixels: the dot is in liquid below it. INFINITY if it is dry. */
    Pixel liquid;
    bool is_buried;
} Footing;

Footing footing_of(const Frame *frame, const CellPicture *picture, const Disc *disc);

/* Is told of each cell that is filled in, with its pixels. */
typedef struct HollowWatcher {
    void (*filled)(const void *context, Cell cell, Run columns, Run rows);
    const void *context;
} HollowWatcher;

/* `watcher` may be null. */
void footing_fill_hollow(const Frame *frame, const CellPicture *picture, const Disc *disc, const Canvas *canvas,
                         const HollowWatcher *watcher);
