/* The dots that a picture shows, as discs in its pixels, and the drawing of them a band of rows at a time. */
#pragma once

#include "render/common/canvas.h"
#include "render/common/frame.h"
#include "render/common/sand/cell_picture.h"

typedef struct Disc {
    Vec2 at;        /* in the picture's pixels */
    float radius;   /* in the world's units */
    uint32_t dot;   /* its index among the dots */
    uint32_t order; /* the low half of its id */
    Pixel color;
} Disc;

typedef LIST(Disc) DiscList;

/* Start one zeroed. */
typedef struct Discs {
    DiscList list; /* the oldest first; unlike the order of the dots, this is stable from frame to frame */
    DiscList spare;
    Vec2 origin, scale; /* a place in the world is at (place - origin) * scale in the picture */
    double area;        /* about how many pixels they cover, with overlaps counted again */
    bool alive;         /* whether they may carry signs and bars */
} Discs;

/* The world must have dots. */
bool discs_gather(Discs *discs, const Frame *frame, silt_error *error);
void discs_release(Discs *discs, const silt_allocator *allocator);

static inline Vec2 discs_to_pixels(const Discs *discs, Vec2 place) {
    return (Vec2){(place.x - discs->origin.x) * discs->scale.x, (place.y - discs->origin.y) * discs->scale.y};
}

#define MIN_RADIUS 0.75 /* such a disc covers over half of one pixel wherever it lies */

/* In pixels. */
static inline Vec2 discs_radii(const Discs *discs, const Disc *disc) {
    return (Vec2){max_double(disc->radius * discs->scale.x, MIN_RADIUS),
                  max_double(disc->radius * discs->scale.y, MIN_RADIUS)};
}

/* In occlusion.c. Removes the discs that newer ones cover. The picture is the same, but for their energy bars. */
void discs_drop_hidden(Discs *discs, const silt_image *image);

/* In disc_paint.c. */
void disc_paint(const Canvas *canvas, Vec2 at, Vec2 radii, Pixel color);
void discs_paint_floor(const Frame *frame, const Canvas *canvas);
void discs_paint(const Discs *discs, const Frame *frame, const CellPicture *cells, const Canvas *canvas);
