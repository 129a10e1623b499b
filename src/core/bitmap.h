/* Points and boxes of a grid, and a set of the points in a box. */
#pragma once

#include "core/memory.h"
#include "core/vec2.h"

typedef struct GridPoint {
    int16_t x, y;
} GridPoint;

static inline GridPoint point_at(int x, int y) { return (GridPoint){(int16_t)x, (int16_t)y}; }
static inline GridPoint point_add(GridPoint a, GridPoint b) { return point_at(a.x + b.x, a.y + b.y); }
static inline bool points_equal(GridPoint a, GridPoint b) { return a.x == b.x && a.y == b.y; }
static inline Vec2 point_centre(GridPoint point) { return (Vec2){point.x + 0.5, point.y + 0.5}; }

/* The cell that holds a place, or the last that a GridPoint can name. */
static inline GridPoint point_under(Vec2 at) {
    const double far = INT16_MAX - 8;
    return point_at(floor_int(clamp_double(at.x, -far, far)), floor_int(clamp_double(at.y, -far, far)));
}

typedef LIST(GridPoint) GridPoints;

/* A box of whole cells. `right` and `bottom` are past the end. */
typedef struct Area {
    int left, top, right, bottom;
} Area;

static inline Area area_at(int x, int y) { return (Area){x, y, x + 1, y + 1}; }

static inline Area area_grow(Area box, int by) {
    return (Area){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline Area area_shift(Area box, GridPoint by) {
    return (Area){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline Area area_join(Area a, Area b) {
    return (Area){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                  max_int(a.bottom, b.bottom)};
}

static inline Area area_clip(Area a, Area b) {
    return (Area){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                  min_int(a.bottom, b.bottom)};
}

static inline bool area_is_empty(Area box) { return box.left >= box.right || box.top >= box.bottom; }

static inline bool area_has(Area box, int x, int y) {
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

/* One bit for each point. Start one zeroed, and release its `words.items`. Points outside the box read as absent. */
typedef struct Bitmap {
    Area box;
    int stride; /* words in a row */
    LIST(uint64_t) words;
} Bitmap;

/* Makes it the empty set of a box that is not empty. */
bool bitmap_reset(Bitmap *bitmap, Area box, const silt_allocator *allocator, silt_error *error);

/* Its first word begins at the box's left. There is a word of zeros at either end, and a row of them above and below.
 */
static inline uint64_t *bitmap_row(const Bitmap *bitmap, int y) {
    return bitmap->words.items + (ptrdiff_t)(y - bitmap->box.top + 1) * bitmap->stride + 1;
}

static inline bool bitmap_has(const Bitmap *bitmap, int x, int y) {
    const int i = x - bitmap->box.left;
    return area_has(bitmap->box, x, y) && bitmap_row(bitmap, y)[i >> 6] >> (i & 63) & 1;
}

/* The point lies in the box. */
static inline void bitmap_add(const Bitmap *bitmap, int x, int y) {
    const int i = x - bitmap->box.left;
    bitmap_row(bitmap, y)[i >> 6] |= (uint64_t)1 << (i & 63);
}

static inline void bitmap_remove(const Bitmap *bitmap, int x, int y) {
    const int i = x - bitmap->box.left;
    bitmap_row(bitmap, y)[i >> 6] &= ~((uint64_t)1 << (i & 63));
}

/* The 64 points from (x, y) on, the first in the lowest bit. */
static inline uint64_t bitmap_word(const Bitmap *bitmap, int x, int y) {
    const Area box = bitmap->box;
    if (y < box.top || y >= box.bottom || x <= box.left - 64 || x >= box.right) return 0;
    const int i = x - box.left;
    const uint64_t *word = bitmap_row(bitmap, y) + (i >> 6);
    return word[0] >> (i & 63) | word[1] << (63 - (i & 63)) << 1;
}

/* The eight neighbours of a point, clockwise from the one above it, as the low bits. */
unsigned bitmap_ring(const Bitmap *bitmap, int x, int y);

/* Into how many groups the members of such a ring fall, where those that touch at a corner are together. With more than
 * one, the point in the middle may be all that joins them. */
static inline int ring_groups(unsigned ring) {
    const unsigned next = (ring >> 1 | ring << 7) & 0xff, after_next = (ring >> 2 | ring << 6) & 0xff;
    return count_bits(~ring & (next | after_next) & 0x55); /* Yokoi's number: 0 if all four sides are members */
}

/* The ring of the middle of three rows, each of three bits from left to right. */
static inline unsigned ring_of_rows(unsigned above, unsigned own, unsigned below) {
    return (above >> 1 & 3) | (own & 4) | (below & 4) << 1 | (below & 2) << 3 | (below & 1) << 5 | (own & 1) << 6 |
           (above & 1) << 7;
}

enum { RING_SIDES = 0x55 };
