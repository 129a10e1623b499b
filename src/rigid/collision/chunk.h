/* A square of the ground. It is seen with a margin round it, so that slopes run on smoothly into the next. Each loop of
 * its outline is traced only once a body comes near, since ground that burns or crumbles is new in every step. */
#pragma once

#include "rigid/shape/shape.h"

enum {
    CHUNK_BITS = 5,
    CHUNK_SIDE = 1 << CHUNK_BITS,
    CHUNK_WINDOW = 64,
    CHUNK_MARGIN = (CHUNK_WINDOW - CHUNK_SIDE) / 2
};

/* What one loop has added to the chunk's collider. */
typedef struct ChunkLoop {
    GridPoint start;
    Aabb bounds;
    uint32_t first_vertex, end_vertex, first_edge, end_edge;
} ChunkLoop;

/* Start one zeroed. */
typedef struct Chunk {
    Bitmap cells;                       /* of the window */
    uint64_t untraced[CHUNK_WINDOW][4]; /* the faces, by their row and side */
    uint64_t untraced_rows;             /* a bit for each row that may have any */
    LIST(ChunkLoop) loops;              /* in the order of their starts, and so not in that of their tracing */
    Collider collider;
} Chunk;

/* Gives the chunk new cells: a word for each row of the window that has its top left at `corner`. */
bool chunk_reset(Chunk *chunk, GridPoint corner, const uint64_t rows[CHUNK_WINDOW], const silt_allocator *allocator,
                 silt_error *error);

/* Makes `found` the chunk's vertices and edges that touch `near`. They do not depend on what was asked for before. If
 * it fails, the chunk must be reset. */
bool chunk_find(Chunk *chunk, Aabb near, Collider *found, ShapeScratch *scratch, const silt_allocator *allocator,
                silt_error *error);

void chunk_release(Chunk *chunk, const silt_allocator *allocator);
