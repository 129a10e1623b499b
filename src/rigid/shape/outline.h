/* The outline of a set of cells: closed loops of the *faces* that part a member from a cell that is none. Cells that
 * touch at a corner are joined. A loop runs with the cells on its right, so clockwise round the outside.
 *
 *       > > >
 *     ^ # # # v      Each arrow is a face.
 *     ^ # # <
 *       < <
 */
#pragma once

#include "core/bitmap.h"

/* Clockwise. */
typedef enum FaceSide { FACE_UP, FACE_RIGHT, FACE_DOWN, FACE_LEFT } FaceSide;

typedef struct Face {
    GridPoint cell;
    uint8_t side;
} Face;

typedef struct Loop {
    uint32_t first, count; /* faces */
    bool is_outer;         /* otherwise it lines a hollow */
} Loop;

/* Start one zeroed. */
typedef struct Outline {
    LIST(Face) faces;
    LIST(Loop) loops;
} Outline;

/* `seen` is scratch. */
bool outline_trace(Outline *outline, const Bitmap *cells, Bitmap *seen, const silt_allocator *allocator,
                   silt_error *error);

/* Makes the outline the one loop that has this face, just as outline_trace would have it. */
bool outline_trace_loop(Outline *outline, const Bitmap *cells, Face any, const silt_allocator *allocator,
                        silt_error *error);

void outline_release(Outline *outline, const silt_allocator *allocator);

/* One cell outward from a side. That of the next side is the way in which the loop runs. */
static inline GridPoint side_step(int side) {
    static const GridPoint steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return steps[side & 3];
}

static inline Vec2 face_normal(Face face) { return (Vec2){side_step(face.side).x, side_step(face.side).y}; }
static inline Vec2 face_middle(Face face) { return vec2_add_scaled(point_centre(face.cell), face_normal(face), 0.5); }

/* `index` may be up to one round outside the loop. */
static inline uint32_t loop_wrap(Loop loop, int index) {
    const int count = (int)loop.count;
    if (index < 0) return (uint32_t)(index + count);
    return (uint32_t)(index < count ? index : index - count);
}

static inline Face loop_face(const Outline *outline, Loop loop, int index) {
    return outline->faces.items[loop.first + loop_wrap(loop, index)];
}
