/* The bodies that a picture shows at its own resolution. Each is a *cutout*: a texture of its cells in its own frame,
 * and a pose. A pixel is taken back into that frame, and mixes the texels that it straddles.
 *
 * A body has no cutout if the grid already shows it as it is, or if a cell is no larger than a pixel. */
#pragma once

#include "render/common/frame.h"
#include "render/common/sand/cell_picture.h"
#include "render/common/strip_bins.h"
#include "world/bodies/bodies.h"

/* A pixel with 16 bits for each channel, so that one multiplication scales all four. 0 is transparent. */
typedef uint64_t WidePixel;

#define WIDE_CHANNELS UINT64_C(0x00ff00ff00ff00ff)

INLINE WidePixel wide_of(Pixel pixel) { return (pixel | (uint64_t)pixel << 24) & WIDE_CHANNELS; }
INLINE Pixel wide_to_pixel(WidePixel wide) { return (Pixel)(wide | wide >> 24); }

INLINE WidePixel wide_mix(WidePixel from, WidePixel to, uint32_t share) {
    return (from * (FULL_COVERAGE - share) + to * share) >> 8 & WIDE_CHANNELS;
}

typedef struct Cutout {
    const CellBody *body;
    Pose pose;
    Area box;         /* of its texture, in the shape's frame. No pixel reads past it. */
    size_t first;     /* the index of its first texel */
    Interval columns; /* of the picture */
    bool is_aligned;  /* its cells lie on positions of the grid, and are not filtered */
    bool has_facings; /* it may have directed cells, and the look shows them */
} Cutout;

enum { ALL_NEIGHBOURS = 0x1ff };

/* Start one zeroed. */
typedef struct Cutouts {
    LIST(Cutout) list;
    LIST(WidePixel) texels; /* row by row, for one cutout after another */
    LIST(uint16_t)
    neighbours; /* for each texel: a bit for each of the three by three round it that is opaque, row by row */
    LIST(uint32_t) by_handle; /* of a body: the index of its cutout plus 1, or 0. Set unless the list is empty. */
    StripBins bins;
    Vec2 corner, pixel; /* in cells: the picture's corner, and the size of a pixel */
} Cutouts;

bool cutouts_gather(Cutouts *cutouts, const Frame *frame, const CellPicture *picture, silt_error *error);
void cutouts_release(Cutouts *cutouts, const silt_allocator *allocator);

/* The pose in which a body is drawn. It is the true one, but a body that comes to rest square on the grid settles into
 * whole cells. */
Pose drawn_pose(const CellBody *body);

static inline int cutout_pitch(const Cutout *cutout) { return cutout->box.right - cutout->box.left; }

/* The point lies in the cutout's box. */
static inline size_t cutout_texel(const Cutout *cutout, int x, int y) {
    return cutout->first + (size_t)(y - cutout->box.top) * (size_t)cutout_pitch(cutout) +
           (size_t)(x - cutout->box.left);
}

/* The cell at a point of a body's own frame. It is empty if there is none. */
static inline Cell cutout_cell(const Bodies *bodies, const CellBody *body, int x, int y) {
    const int32_t index = shape_cell_at(&body->rigid.shape, x, y);
    if (index == NO_CELL) return (Cell){0};
    const Slot *slot = &body->slots.items[index];
    return body->is_damaged && slot_is_lost(bodies, body, slot) ? (Cell){0} : slot_cell(bodies, slot);
}

/* The position in the grid of such a cell, which must not be empty. */
static inline GridPoint cutout_position(const CellBody *body, int x, int y) {
    return body->slots.items[shape_cell_at(&body->rigid.shape, x, y)].at;
}
