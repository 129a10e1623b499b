/* The cells in flight that a picture shows. Each is a square as large as a cell, with a streak behind it if it is
 * fast. */
#pragma once

#include "render/common/sand/cell_picture.h"
#include "render/common/frame.h"
#include "render/common/strip_bins.h"

typedef struct Fleck {
    float x, y;           /* of its middle, in the picture's pixels */
    float back_x, back_y; /* from there to the end of its streak */
    Pixel color;          /* 0, which is transparent, for what the look shows as light alone */
    uint32_t flying;      /* its index */
} Fleck;

/* Start one zeroed. */
typedef struct Spray {
    LIST(Fleck) flecks; /* in the order in which they were thrown */
    Shelves shelves;
    Vec2 half;   /* of a square's size, in pixels; at least a half */
    double fill; /* how much of that square a cell fills: less than 1 where cells are smaller than pixels */
    double area; /* about how many pixels they cover, with overlaps counted again */
} Spray;

/* Leaves it empty for a world without sand. */
bool spray_gather(Spray *spray, const Frame *frame, const CellPicture *picture, silt_error *error);
void spray_release(Spray *spray, const silt_allocator *allocator);

void spray_paint(const Spray *spray, const Canvas *canvas);

/* Whether a cell of the grid hides one that flies over it, which is then working its way to the surface. */
static inline bool spray_is_hidden_at(const Sand *sand, int x, int y) {
    const DensityRank rank = sand_rank(sand, x, y);
    return rank && !sand_material(sand, rank)->is_airy;
}
