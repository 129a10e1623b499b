/* The cells in flight that a picture shows. Each is drawn as a sprite: a square as large as a cell, with a streak
 * behind it if it is fast. */
#pragma once

#include "render/common/frame.h"
#include "render/common/sand/cell_picture.h"
#include "render/common/strip_bins.h"

typedef struct Sprite {
    float x, y;           /* of its middle, in the picture's pixels */
    float back_x, back_y; /* from there to the end of its streak */
    Pixel color;          /* 0, which is transparent, for what the look shows as light alone */
    uint32_t flying;      /* its index among the cells in flight */
} Sprite;

/* Start one zeroed. */
typedef struct Sprites {
    LIST(Sprite) list; /* in the order in which they were thrown */
    StripBins bins;
    Vec2 half;     /* half of a square's size, in pixels; at least 0.5 */
    double fill;   /* how much of that square a cell fills: less than 1 where cells are smaller than pixels */
    double area;   /* about how many pixels they cover, with overlaps counted again */
    bool has_rays; /* which have no sprites; see beams.h */
} Sprites;

/* Leaves it empty for a world without sand. */
bool sprites_gather(Sprites *sprites, const Frame *frame, const CellPicture *picture, silt_error *error);
void sprites_release(Sprites *sprites, const silt_allocator *allocator);

void sprites_paint(const Sprites *sprites, const Canvas *canvas);

/* Whether a cell of the grid hides one that flies over it, which is then working its way to the surface. */
static inline bool hides_flying_cell(const Sand *sand, int x, int y) {
    const DensityRank rank = sand_rank(sand, x, y);
    return rank && !sand_material(sand, rank)->is_airy;
}
